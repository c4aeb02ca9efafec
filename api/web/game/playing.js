// The screen of a game that is being played.

import { guidePanel } from '../learn/guide.js';
import { api } from '../lib/api.js';
import { showBadge } from '../lib/badge.js';
import { fill, h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { titleOf } from '../lib/rulesets.js';
import { caveatOf } from '../plan/foresight.js';
import { savedPanel } from '../plan/saved.js';
import { button } from '../ui/forms.js';
import { announce } from '../ui/messages.js';
import { decision } from './decision.js';
import { dock } from './dock.js';
import { frame } from './frame.js';
import { guardTaps } from './guard.js';
import { roster, titleBar } from './heading.js';
import { LastVisit } from './last-visit.js';
import { logPanel } from './log.js';
import { news } from './news.js';
import { notesPanel } from './notes.js';
import { notices } from './notices.js';
import { notificationPanel } from './notifications.js';
import { ordersPanel } from './orders.js';
import { referencePanel } from './reference.js';
import { resourceBar } from './resources.js';
import { tablePanel } from './table.js';
import { whyNot } from './why-not.js';

/** @import { Stage } from '../board/stage.js' */
/** @import { LiveGame } from './live-game.js' */

/** Up to this many lines of news fit above the board of a phone. After a return, more are shown in its place. */
const GLIMPSE = 4;

/**
 * @param {LiveGame} live
 * @param {Stage} stage
 * @param {Api['Components']} components
 * @param {Child} offer what the visitor's link for a substitute offers
 * @param {HTMLElement | null} audit one that has failed, since this device saw the game end
 * @param {AbortSignal} signal
 */
export function playing(live, stage, components, offer, audit, signal) {
  const asks = h('div', { class: 'notices', tabindex: -1 });
  const tidings = h('div', { class: 'news' });
  const allNews = button('', () => page.showLead(), 'quiet', { 'data-key': 'all news' });
  // The way to all the news is offered only if the lines above the board do not hold it.
  const overflow = new ResizeObserver(([{ target }]) => (allNews.hidden = target.scrollHeight <= target.clientHeight));
  const panel = h('section', { class: 'dock', 'aria-label': t('game-dock') });
  const guide = guidePanel(live);
  const visit = new LastVisit(live, draw, signal);
  const steady = guardTaps([asks, guide, panel], signal);
  const log = { name: t('game-tab-log'), open: () => logPanel(live) };
  const page = frame(live, stage, {
    notices: asks,
    dock: [guide, panel],
    lead: live.game.you ? { name: t('game-tab-news'), open: () => tidings } : log,
    more: [
      { name: t('game-tab-rules'), open: () => referencePanel(live.game, components) },
      live.game.you && log,
      live.playing && { name: t('game-tab-plan'), open: async () => [savedPanel(live), await ordersPanel(live)] },
      live.game.you && { name: t('game-tab-notes'), open: () => notesPanel(live.path, signal) },
      { name: t('game-tab-table'), open: () => [tablePanel(live), live.seated && notificationPanel(live.game, signal)] },
    ],
    onRead: markRead,
    onLeave: putAway,
  });
  /** @type {Child} */
  let onward = null;
  let wasAsked = true;
  /** The entries up to which the news has been read, and has been taken from above the board. */
  let [read, glimpsed] = [-1, -1];

  function putAway() {
    glimpsed = live.game.seq;
    page.element.classList.remove('glimpsing');
  }

  function markRead() {
    putAway();
    read = live.game.seq;
    page.flagLead(false);
  }

  async function findNextGame() {
    const { items } = await api.get('/v1/me/games', { query: { waiting: true } });
    showBadge(items.length);
    const others = items.filter(({ id }) => id !== live.game.id);
    onward = others.length > 0
      ? h('a', { class: 'button primary', href: `/games/${others[0].id}` }, t('game-next-game', { count: others.length }))
      : h('a', { class: 'button quiet', href: '/' }, t('game-my-games'));
    if (!wasAsked && !live.planner) drawDock();
    steady();
  }

  function drawDock() {
    fill(panel, dock(live, stage, onward));
    stage.element.dataset.state = panel.dataset.state = live.planner ? 'plan' : live.game.you?.prompt ? 'turn' : 'wait';
  }

  /** @param {boolean} idle whether no turn or plan is being built */
  function drawNews(idle) {
    const returning = visit.look();
    const { sections, fresh } = news(live, visit, stage.board);
    const lines = h('div', { class: 'sections', tabindex: 0 }, sections);
    overflow.disconnect();
    overflow.observe(lines);
    allNews.hidden = true;
    allNews.textContent = t('game-news-all', { count: fresh });
    fill(tidings,
      h('div', { class: 'glimpse' }, button('×', markRead, 'quiet', { 'aria-label': t('game-news-put-away') }), allNews),
      lines,
      page.boardButton(t('game-to-board')));
    const unread = fresh > 0 && read < live.game.seq;
    page.element.classList.toggle('glimpsing', unread && idle && glimpsed < live.game.seq);
    page.flagLead(unread && idle);
    if (returning && idle && fresh > GLIMPSE) page.showLead();
  }

  function draw() {
    const { game, planner, turn } = live;
    const focused = document.activeElement;
    const asked = Boolean(game.you?.prompt);
    const idle = !planner && turn.steps.length === 0;
    const view = planner?.preview?.view ?? turn.preview?.view ?? game.view;
    // The link is a convenience, so its failure is not worth a message.
    if (wasAsked && !asked && game.you) findNextGame().catch(() => {});
    wasAsked = asked;
    if (panel.isConnected) document.title = `${asked ? t('game-title-your-turn', { title: titleOf(game) }) : titleOf(game)} · Parvis`;
    fill(page.head, titleBar(game, stage.board));
    fill(page.resources, resourceBar(stage.board, game.ruleset, game.you?.seat, view, game.view));
    fill(stage.roster, roster(game, components));
    fill(asks, audit, notices(live, offer));
    drawNews(idle);
    drawDock();
    // The board comes last, since it aims at its targets in the room that the rest leaves.
    stage.show({
      game: turn.preview ?? game,
      mode: planner ? 'plan' : live.playing ? 'play' : 'watch',
      view,
      before: idle ? visit.view : null,
      unknown: planner?.preview?.unknown,
      caveat: planner ? caveatOf(planner) : undefined,
      recent: turn.preview?.previewed_events ?? game.you?.since_last_turn,
      whyNot: live.playing ? (attempt) => whyNot(live, attempt) : undefined,
      ...decision(live),
    });
    steady();
    const prompt = panel.querySelector('h2');
    if (focused && !focused.isConnected && document.activeElement === document.body) prompt?.focus({ preventScroll: true });
    else announce(prompt?.textContent ?? '');
  }
  // Whoever answers the question wants to see what that does.
  panel.addEventListener('click', ({ target }) => target instanceof Element && target.closest('.choice, .actions button') && page.showBoard());
  live.watch(draw);
  draw();
  return page.element;
}
