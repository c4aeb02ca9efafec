// The screen of a game that is being played.

import { api } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { titleOf } from '../lib/rulesets.js';
import { openQuestions } from '../lib/seating.js';
import { caveatOf } from '../plan/foresight.js';
import { savedPanel } from '../plan/saved.js';
import { announce, toast } from '../ui/messages.js';
import { tabs } from '../ui/tabs.js';
import { chatPanel } from './chat.js';
import { decision } from './decision.js';
import { dock } from './dock.js';
import { heading } from './heading.js';
import { logPanel } from './log.js';
import { news } from './news.js';
import { notesPanel } from './notes.js';
import { notices } from './notices.js';
import { ordersPanel } from './orders.js';
import { referencePanel } from './reference.js';
import { tablePanel } from './table.js';

/** @import { Stage } from '../board/stage.js' */
/** @import { LiveGame } from './live-game.js' */

/**
 * @param {LiveGame} live
 * @param {Stage} stage
 * @param {Api['Components']} components
 * @param {Child} offer what the visitor's link for a substitute offers
 */
export function playing(live, stage, components, offer) {
  const top = h('header', { class: 'game-head' });
  const tidings = h('div', { class: 'news' });
  const panel = h('section', { class: 'dock', 'aria-label': 'Your move' });
  const side = tabs('About this game', [
    { name: 'Log', open: () => logPanel(live) },
    live.game.you && { name: 'Chat', open: () => chatPanel(live) },
    live.playing && { name: 'Plan', open: async () => [savedPanel(live), await ordersPanel(live)] },
    live.game.you && { name: 'Notes', open: () => notesPanel(live.path) },
    { name: 'Rules', open: () => referencePanel(live.game, components) },
    { name: 'Table', open: () => tablePanel(live) },
  ]);
  live.chat.addEventListener('message', () => side.flag('Chat') && toast('There is a new message in the chat.'));
  /** @type {Child} */
  let onward = null;
  let wasAsked = true;
  let lastTurn = live.game.you?.last_turn;
  let questions = openQuestions(live.game);

  async function findNextGame() {
    const { items } = await api.get('/v1/me/games', { query: { waiting: true } });
    const others = items.filter(({ id }) => id !== live.game.id);
    onward = others.length > 0
      ? h('a', { class: 'button primary', href: `/games/${others[0].id}` }, `Next game (${others.length})`)
      : h('a', { class: 'button quiet', href: '/' }, 'My games');
    if (!wasAsked && !live.planner) fill(panel, dock(live, stage, onward));
  }

  function draw() {
    const { game, planner, turn } = live;
    const focused = document.activeElement;
    fill(top, heading(game));
    fill(tidings, notices(live, offer), news(live, stage.newsSense));
    const asked = Boolean(game.you?.prompt);
    // The link is a convenience, so its failure is not worth a message.
    if (wasAsked && !asked && game.you) findNextGame().catch(() => {});
    wasAsked = asked;
    if (top.isConnected) document.title = `${asked ? 'Your turn · ' : ''}${titleOf(game)} · Parvis`;
    stage.show({
      game: turn.preview ?? game,
      mode: planner ? 'plan' : live.playing ? 'play' : 'watch',
      view: planner?.preview?.view,
      unknown: planner?.preview?.unknown,
      caveat: planner ? caveatOf(planner) : undefined,
      recent: turn.preview?.previewed_events ?? game.you?.since_last_turn,
      ...decision(live),
    });
    fill(panel, dock(live, stage, onward));
    panel.dataset.state = planner ? 'plan' : game.you?.prompt ? 'turn' : 'wait';
    stage.element.dataset.state = panel.dataset.state;
    // On a phone the news may be far above the part of the board where the move was made.
    if (lastTurn !== game.you?.last_turn) requestAnimationFrame(() => requestAnimationFrame(() => tidings.querySelector('.upshots')?.scrollIntoView({ block: 'nearest' })));
    lastTurn = game.you?.last_turn;
    if (openQuestions(game) > questions && tidings.getBoundingClientRect().top < 0) toast('The table asks for your answer, above the board.');
    questions = openQuestions(game);
    const prompt = panel.querySelector('h2');
    if (focused && !focused.isConnected && document.activeElement === document.body) prompt?.focus({ preventScroll: true });
    else announce(prompt?.textContent ?? '');
  }
  live.watch(draw);
  draw();
  return h('div', { class: 'game' }, top, tidings, stage.element, h('div', { class: 'rail' }, panel, h('div', { class: 'side card' }, side.element)));
}
