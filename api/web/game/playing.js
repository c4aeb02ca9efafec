// The screen of a game that is being played.

import { fill, h } from '../lib/dom.js';
import { announce } from '../ui/messages.js';
import { tabs } from '../ui/tabs.js';
import { decision, dock } from './dock.js';
import { heading } from './heading.js';
import { logPanel } from './log.js';
import { referencePanel } from './reference.js';

/** @import { Stage } from '../board/stage.js' */
/** @import { Sitting } from './sitting.js' */

/**
 * @param {Sitting} sitting
 * @param {Stage} stage
 * @param {Api['Components']} components
 */
export function playing(sitting, stage, components) {
  const top = h('header', { class: 'game-head' });
  const news = h('div', { class: 'news' });
  const panel = h('section', { class: 'dock', 'aria-label': 'Your move' });
  const side = tabs('About this game', [
    { name: 'Log', open: () => logPanel(sitting) },
    { name: 'Reference', open: () => referencePanel(sitting.game, components) },
  ]);

  function draw() {
    const { game, planner, turn } = sitting;
    const focused = document.activeElement;
    fill(top, heading(game));
    fill(news, sinceLastTurn(game));
    stage.show({
      game: turn.preview ?? game,
      mode: planner ? 'plan' : sitting.playing ? 'play' : 'watch',
      view: planner?.projection.view,
      recent: turn.preview?.previewed_events ?? game.you?.since_last_turn,
      ...decision(sitting),
    });
    fill(panel, dock(sitting, stage, null));
    panel.dataset.state = planner ? 'plan' : game.you?.prompt ? 'turn' : 'wait';
    stage.element.dataset.state = panel.dataset.state;
    const prompt = panel.querySelector('h2');
    if (focused && !focused.isConnected && document.activeElement === document.body) prompt?.focus({ preventScroll: true });
    else announce(prompt?.textContent ?? '');
  }
  sitting.watch(draw);
  draw();
  return h('div', { class: 'game' }, top, news, stage.element, panel, h('div', { class: 'side card' }, side.element));
}

/** @param {Api['Game']} game */
function sinceLastTurn({ you }) {
  const events = you?.since_last_turn ?? [];
  return events.length > 0 && h('details', { class: 'card', open: true, 'data-key': 'news' },
    h('summary', {}, you?.last_turn === null ? 'So far' : 'Since your last turn'),
    h('ul', { class: 'events', tabindex: 0, 'aria-label': 'What has happened' }, events.map(({ text }) => h('li', {}, text))));
}
