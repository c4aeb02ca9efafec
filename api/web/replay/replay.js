// The screen of a game that has ended, and of the past of one that has not.

import { eventText } from '../game/answers.js';
import { frame } from '../game/frame.js';
import { heading, roster, stageOf, titleBar } from '../game/heading.js';
import { logList, readLog } from '../game/log.js';
import { notesPanel } from '../game/notes.js';
import { referencePanel } from '../game/reference.js';
import { resourceBar } from '../game/resources.js';
import { api } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { coalesced } from '../lib/live.js';
import { relabel } from '../lib/router.js';
import { reviewOf } from '../review/review.js';
import { reopenOnceUnsealed } from '../tournaments/at-table.js';
import { button, menu } from '../ui/forms.js';
import { complain } from '../ui/messages.js';
import { scorePanel } from './chart.js';
import { forkFrom } from './fork.js';
import { recordPanel, result } from './result.js';

/** @import { Stage } from '../board/stage.js' */
/** @import { LiveGame } from '../game/live-game.js' */

/**
 * @param {LiveGame} live
 * @param {Stage} stage
 * @param {Api['Components']} components
 * @param {HTMLElement | null} audit
 * @param {Visit} visit
 */
export async function replay(live, stage, components, audit, { query, signal }) {
  const { game, path, invitation } = live;
  const ended = game.status !== 'running';
  const ending = ended && (await result(game, stage.board));
  /** Whether all of the game may be seen and copied. */
  const isOpen = ended && !game.sealed;
  if (ended && !isOpen) reopenOnceUnsealed(game, signal);
  if (!game.view) return h('div', { class: 'page slim stack' }, heading(game), ending, audit);
  /** @type {(readonly [string, string])[]} */
  const viewers = [['all', t('replay-seen-all')], ...game.seats.map(({ seat, name }) => /** @type {const} */ ([String(seat), t('replay-seen-as', { name: name ?? '' })])), ['spectator', t('replay-seen-spectator')]];
  const eyes = isOpen ? (viewers.find(([value]) => value === query.get('as')) ?? viewers[0])[0] : undefined;
  let log = await readLog(game.id, { as: eyes, invitation });
  const first = log.find(({ type }) => type === 'start')?.seq ?? 0;
  const within = (/** @type {number} */ seq) => Math.min(Math.max(seq, first), game.seq);
  /**
   * The position on show, and the one that the controls ask for. If that cannot be fetched, they go back to this.
   * @type {{at: number, eyes?: string, decision?: Api['ReviewedDecision']}}
   */
  let shown = { at: within(/^\d+$/.test(query.get('at') ?? '') ? Number(query.get('at')) : game.seq), eyes };
  let wanted = shown;
  /** As they were held at the position on show, since a seat can change hands. */
  let { seats } = game;
  const fork = (/** @type {number} */ seq, /** @type {number} */ seat) => forkFrom({ ...game, seats }, log, seq, seat);
  const viewingSeat = () => (shown.eyes === undefined ? (game.you?.seat ?? null) : /\d/.test(shown.eyes) ? Number(shown.eyes) : null);

  const where = h('h2');
  const told = h('ul', { class: 'events told', tabindex: 0, 'aria-label': t('replay-told'), 'aria-live': 'polite' });
  const slider = h('input', { type: 'range', min: first, max: game.seq, value: shown.at, 'aria-label': t('replay-position'), oninput: () => goTo(slider.valueAsNumber) });
  const viewer = menu(t('replay-seen'), 'as', viewers, eyes);
  const viewerMenu = /** @type {HTMLSelectElement} */ (viewer.querySelector('select'));
  viewer.querySelector('label')?.classList.add('unseen');
  viewerMenu.addEventListener('change', () => want({ at: wanted.at, eyes: viewerMenu.value }));
  const entries = h('div');
  const drawLog = () => fill(entries, logList(game.id, log, (seq) => (goTo(seq), page.showBoard())));
  const scores = scorePanel(game, invitation, goTo, stage.board?.SOURCES);
  const review = isOpen && log.some(({ type }) => type === 'turn') ? reviewOf(game, signal, query.get('decision'), {
    goTo,
    showOnBoard: (seq, decision) => (want({ at: within(seq), eyes: decision ? String(decision.seat) : wanted.eyes, decision }), page.showBoard()),
    fork,
  }) : null;

  const load = coalesced(async () => {
    const position = wanted;
    const { at, eyes: as, decision } = position;
    const otherEyes = as !== shown.eyes;
    const [then, itsLog, advised] = await Promise.all([
      api.get('/v1/games/{id}', { path, query: { at, as, invitation } }),
      otherEyes ? readLog(game.id, { as, invitation }) : log,
      decision && review?.scene(decision),
    ]);
    if (signal.aborted) return;
    [shown, log, seats] = [position, itsLog, then.seats];
    for (const { seat, name } of seats) viewerMenu.options[seat + 1].text = t('replay-seen-as', { name: name ?? '' });
    if (otherEyes && entries.isConnected) drawLog();
    const events = log.find(({ seq }) => seq === at)?.events ?? [];
    const move = t('replay-move', { number: at - first, count: game.seq - first });
    fill(where, stageOf(then, stage.board), ' ', h('small', {}, move));
    if (ended) fill(page.head, titleBar(game, stage.board, then));
    fill(told, events.map((event) => h('li', {}, eventText(event))));
    fill(page.resources, resourceBar(stage.board, game.ruleset, viewingSeat() ?? game.you?.seat, advised?.view ?? then.view));
    stage.show({ game: then, mode: 'replay', recent: events, you: viewingSeat(), ...advised });
    slider.ariaValueText = `${move}: ${stageOf(then, stage.board)}`;
    scores.mark(at);
    review?.mark(position);
    if (position === wanted && slider.isConnected) relabel(`/games/${game.id}?at=${at}${as && as !== 'all' ? `&as=${as}` : ''}${decision ? `&decision=${decision.number}` : ''}`);
  });

  /** @param {typeof shown} position */
  function setControls(position) {
    wanted = position;
    slider.valueAsNumber = position.at;
    viewerMenu.value = position.eyes ?? '';
  }

  /** @param {typeof shown} position */
  function want(position) {
    setControls(position);
    load().catch((error) => (setControls(shown), complain(error)));
  }

  /** @param {number} seq */
  function goTo(seq) {
    want({ eyes: wanted.eyes, at: within(seq) });
  }

  document.addEventListener('keydown', (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const taken = event.target instanceof Element && event.target.closest('input, select, textarea, dialog, [role="tab"]');
    if (!step || taken || event.altKey || event.metaKey) return;
    event.preventDefault();
    goTo(wanted.at + step);
  }, { signal });

  /** @type {(sign: string, label: string, step: number) => HTMLElement} */
  const stepper = (sign, label, step) => button(sign, () => goTo(wanted.at + step), 'stepper', { 'aria-label': label });
  const page = frame(live, stage, {
    dock: h('section', { class: 'dock replaying', 'aria-label': t('replay-title') },
      where, told, review?.note, review?.strip,
      h('div', { class: 'row nowrap' }, stepper('‹', t('replay-previous'), -1), slider, stepper('›', t('replay-next'), 1)),
      h('div', { class: 'row actions' }, ended
        ? isOpen && [viewer, button(t('replay-fork'), () => fork(shown.at, viewingSeat() ?? game.you?.seat ?? 0))]
        : h('a', { class: 'button primary', href: `/games/${game.id}` }, t('replay-back')))),
    lead: { name: ended ? t('replay-tab-result') : t('replay-tab-scores'), open: async () => [ending, review?.panel, await scores.open(), audit, page.boardButton(t('replay-step-through'))] },
    more: [
      { name: t('game-tab-log'), open: () => (drawLog(), entries) },
      { name: t('game-tab-rules'), open: () => referencePanel(game, components) },
      game.you && { name: t('game-tab-notes'), open: () => notesPanel(path, signal) },
      isOpen && { name: t('replay-tab-record'), open: () => recordPanel(game) },
    ],
    pollChatUntil: signal,
  });
  fill(page.head, titleBar(game, stage.board));
  fill(stage.roster, roster(game, components));
  if (ended && shown.at === game.seq) page.showLead();
  await load();
  review?.resume();
  return page.element;
}
