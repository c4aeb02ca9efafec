// The Plague's cards: indulgences in a hand and on display, and the three plague cards.

import { standIn, termName } from '../../board/lookups.js';
import { h } from '../../lib/dom.js';
import { count } from '../../lib/words.js';
import { progress } from './goals.js';
import { citizen, coin, crate, icon, journey, placeTile, scroll, star, station } from './icons.js';
import { anyOf, is } from './model.js';
import { panel } from './panel.js';
import { token } from './pieces.js';
import { GOALS } from './words.en.js';

/** @import { Game, Player, View } from './model.js' */
/** @typedef {NonNullable<View['plague']>} Plague */

/**
 * A card's picture, by the first pattern that its id matches.
 * @type {[RegExp, () => Child][]}
 */
const PICTURES = [
  [/^(visit|deliver)/, () => journey('road')],
  [/^build|station/, () => station()],
  [/coins/, () => coin()],
  .../** @type {const} */ (['grain', 'cheese', 'wine', 'wool', 'brocade']).map((good) => /** @type {[RegExp, () => Child]} */ ([new RegExp(good), () => crate(good)])),
  [/status/, () => star('')],
  [/technology/, () => token('technology')],
  [/tile/, () => placeTile('')],
  [/citizen/, citizen],
  [/monks/, () => token('monk')],
];

/**
 * @param {Game} table
 * @param {Plague['display'][number]} indulgence
 * @param {'in hand' | 'played' | 'on display' | 'to choose from'} where
 * @param {Player} [player] whose way to it is shown
 */
function letter(table, { card, points }, where, player) {
  const name = termName(table, 'indulgence', card);
  const picture = PICTURES.find(([pattern]) => pattern.test(card))?.[1] ?? scroll;
  const way = where === 'played' ? [{ text: 'Played', state: 'met' }] : progress(table, player, card);
  return table.target(
    h('div', { class: ['letter', where === 'played' && 'played'] },
      icon(picture()),
      h('span', { class: 'wording' }, name),
      h('b', { class: 'seal' }, points, standIn(table, 'indulgence', card)),
      h('span', { class: 'progress' }, way.map(({ text, state }) => h('span', { class: state }, text)))),
    {
      label: [`${name}, ${count(points, 'point')}, ${where}`, ...(where === 'played' ? [] : way.map(({ text }) => text))].join('. '),
      term: ['indulgence', card],
      when: anyOf(is('take_indulgence', { card }), is('play_indulgence', { card })),
    },
  );
}

/** @param {...Child} cards */
const letters = (...cards) => h('div', { class: 'letters tasks' }, cards);

/** @param {string} text */
const back = (text) => h('div', { class: 'letter back' }, icon(scroll()), h('span', {}, text));

/**
 * @param {Game} table
 * @param {Player} player
 */
export function hand(table, player) {
  const { plague } = player;
  if (!plague) return null;
  const cards = [
    ...plague.hand.map((card) => letter(table, card, 'in hand', player)),
    ...plague.hidden_hand.map((deck) => table.explain(back(`Deck ${deck.toUpperCase()}`), {
      label: `A hidden indulgence from deck ${deck.toUpperCase()}`,
      text: 'Only its holder knows it. It scores nothing unless it is played.',
    })),
    ...plague.played.map((card) => letter(table, card, 'played')),
  ];
  return cards.length > 0 && h('div', { class: 'hand' }, h('h3', {}, GOALS.heading), h('p', { class: 'gist' }, GOALS.gist), letters(cards));
}

/**
 * @param {Game} table
 * @param {Plague} plague
 */
export function plaguePanel(table, plague) {
  const seen = table.view.players.flatMap((player) => player.plague?.seen ?? []);
  const you = table.you === null ? undefined : table.view.players[table.you];
  const edicts = [
    h('h3', {}, 'Plague cards'),
    plague.cards.map((card) => {
      const label = termName(table, 'plague_card', card);
      return table.explain(h('div', { class: 'edict' }, icon(token('corpse')), h('span', {}, label)), { label, term: ['plague_card', card] });
    }),
  ];
  return panel('plague', 'The Plague', `${count(plague.corpses, 'corpse')} in the supply`,
    seen.length > 0 && [h('h3', {}, 'Seen through the Back Door'), letters(seen.map((card) => letter(table, card, 'to choose from', you)))],
    h('h3', {}, 'Indulgences on display'),
    letters(
      plague.display.map((card) => letter(table, card, 'on display', you)),
      table.target(back(`${plague.deck} left`), {
        label: `Deck of ${count(plague.deck, 'indulgence')}`,
        text: 'The Infirmary gives a card from the display, or the top one of this deck, unseen.',
        when: is('draw_indulgence'),
      })),
    edicts);
}
