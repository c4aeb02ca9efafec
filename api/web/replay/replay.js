// The screen of a game that has ended, and of the past of one that has not.

import { chatPanel } from '../game/chat.js';
import { heading } from '../game/heading.js';
import { logList, readLog } from '../game/log.js';
import { notesPanel } from '../game/notes.js';
import { referencePanel } from '../game/reference.js';
import { api } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { coalesced } from '../lib/live.js';
import { relabel } from '../lib/router.js';
import { inWords } from '../lib/words.js';
import { button, menu } from '../ui/forms.js';
import { complain } from '../ui/messages.js';
import { tabs } from '../ui/tabs.js';
import { scorePanel } from './chart.js';
import { forkFrom } from './fork.js';
import { recordPanel, result } from './result.js';

/** @import { Stage } from '../board/stage.js' */
/** @import { LiveGame } from '../game/live-game.js' */

/**
 * @param {LiveGame} live
 * @param {Stage} stage
 * @param {Api['Components']} components
 * @param {Visit} visit
 */
export async function replay(live, stage, components, { query, signal }) {
  const { game, path, invitation } = live;
  const ended = game.status !== 'running';
  const ending = ended && (await result(game));
  if (!game.view) return h('div', { class: 'page slim stack' }, heading(game), ending);
  /** @type {(readonly [string, string])[]} */
  const viewers = [['all', 'Everything open'], ...game.seats.map(({ seat, name }) => /** @type {const} */ ([String(seat), `As ${name}`])), ['spectator', 'As a spectator']];
  let eyes = ended ? (viewers.find(([value]) => value === query.get('as')) ?? viewers[0])[0] : undefined;
  let log = await readLog(game.id, { as: eyes, invitation });
  const first = log.find(({ type }) => type === 'start')?.seq ?? 0;
  const within = (/** @type {number} */ seq) => Math.min(Math.max(seq, first), game.seq);
  let at = within(/^\d+$/.test(query.get('at') ?? '') ? Number(query.get('at')) : game.seq);

  const where = h('h2');
  const told = h('ul', { class: 'events told', tabindex: 0, 'aria-label': 'What happened in this entry', 'aria-live': 'polite' });
  const slider = h('input', { type: 'range', min: first, max: game.seq, value: at, 'aria-label': 'Position', oninput: () => show(slider.valueAsNumber) });
  const entries = h('div');
  const scores = scorePanel(game, invitation, show);

  const load = coalesced(async () => {
    const [seq, as] = [at, eyes];
    const then = await api.get('/v1/games/{id}', { path, query: { at: seq, as, invitation } });
    if (signal.aborted) return;
    const events = log.find((item) => item.seq === seq)?.events ?? [];
    const place = then.status === 'running' ? `Round ${then.round}, ${inWords(then.phase ?? '').toLowerCase()}` : 'The end';
    stage.show({ game: then, mode: 'replay', recent: events, you: as === undefined ? undefined : /\d/.test(as) ? Number(as) : null });
    fill(where, place, h('small', {}, ` · entry ${seq} of ${game.seq}`));
    fill(told, events.map(({ text }) => h('li', {}, text)));
    slider.ariaValueText = `Entry ${seq} of ${game.seq}: ${place}`;
    scores.mark(seq);
    if (seq === at && as === eyes && slider.isConnected) relabel(`/games/${game.id}?at=${seq}${as && as !== 'all' ? `&as=${as}` : ''}`);
  });

  /** @param {number} seq */
  function show(seq) {
    slider.valueAsNumber = at = within(seq);
    load().catch(complain);
  }

  const drawLog = () => fill(entries, logList(game.id, log, show));
  const viewer = menu('Seen', 'as', viewers, eyes);
  viewer.querySelector('label')?.classList.add('unseen');
  viewer.addEventListener('change', async () => {
    const as = viewer.querySelector('select')?.value;
    try {
      [log, eyes] = [await readLog(game.id, { as, invitation }), as];
      if (entries.isConnected) drawLog();
      await load();
    } catch (error) {
      complain(error);
    }
  });

  document.addEventListener('keydown', (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const taken = event.target instanceof Element && event.target.closest('input, select, textarea, dialog, [role="tab"]');
    if (!step || taken || event.altKey || event.metaKey) return;
    event.preventDefault();
    show(at + step);
  }, { signal });

  /**
   * @param {string} sign
   * @param {string} label
   * @param {() => number} to
   */
  const stepper = (sign, label, to) => button(sign, () => show(to()), 'stepper', { 'aria-label': label });
  const controls = h('section', { class: 'dock', 'aria-label': 'Replay' },
    where, told,
    h('div', { class: 'row nowrap' }, stepper('‹', 'Previous entry', () => at - 1), slider, stepper('›', 'Next entry', () => at + 1)),
    h('div', { class: 'row nowrap actions' }, ended
      ? [viewer, button('Fork from here', () => forkFrom(game, Math.max(first, Math.min(at, game.seq - 1))))]
      : h('a', { class: 'button primary', href: `/games/${game.id}` }, 'Back to the game')));
  const side = tabs('About this game', [
    { name: 'Scores', open: scores.open },
    { name: 'Log', open: () => (drawLog(), entries) },
    game.you && { name: 'Chat', open: () => chatPanel(live, signal) },
    game.you && { name: 'Notes', open: () => notesPanel(path) },
    { name: 'Rules', open: () => referencePanel(game, components) },
    ended && { name: 'Record', open: () => recordPanel(game) },
  ]);
  await load();
  return h('div', { class: 'game' },
    h('header', { class: 'game-head' }, heading(game)),
    h('div', { class: 'news' }, ending),
    stage.element,
    h('div', { class: 'rail' }, controls, h('div', { class: 'side card' }, side.element)));
}
