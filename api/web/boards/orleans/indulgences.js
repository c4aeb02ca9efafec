// The Plague's cards: indulgences in a hand and on display, and the three plague cards.

import { standIn, termName } from '../../board/lookups.js';
import { h } from '../../lib/dom.js';
import { count } from '../../lib/words.js';
import { citizen, coin, crate, icon, journey, placeTile, scroll, star, station } from './icons.js';
import { anyOf, is } from './model.js';
import { panel } from './panel.js';
import { token } from './pieces.js';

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
 */
function letter(table, { card, points }, where) {
  const name = termName(table, 'indulgence', card);
  const picture = PICTURES.find(([pattern]) => pattern.test(card))?.[1] ?? scroll;
  return table.target(
    h('div', { class: ['letter', where === 'played' && 'played'] },
      h('span', { class: 'wording' }, name),
      where === 'played' ? h('small', {}, 'Played') : icon(picture()),
      h('b', { class: 'seal' }, points, standIn(table, 'indulgence', card))),
    { label: `${name}, ${count(points, 'point')}, ${where}`, term: ['indulgence', card], when: anyOf(is('take_indulgence', { card }), is('play_indulgence', { card })) },
  );
}

/** @param {string} text */
const back = (text) => h('div', { class: 'letter back' }, icon(scroll()), h('span', {}, text));

/**
 * @param {Game} table
 * @param {Player} player
 */
export function hand(table, { plague }) {
  if (!plague) return null;
  const cards = [
    ...plague.hand.map((card) => letter(table, card, 'in hand')),
    ...plague.hidden_hand.map((deck) => table.explain(back(`Deck ${deck.toUpperCase()}`), {
      label: `A hidden indulgence from deck ${deck.toUpperCase()}`,
      text: 'Only its holder knows it. It scores nothing unless it is played.',
    })),
    ...plague.played.map((card) => letter(table, card, 'played')),
  ];
  return cards.length > 0 && h('div', { class: 'hand' }, h('h3', {}, 'Indulgences'), h('div', { class: 'letters' }, cards));
}

/**
 * @param {Game} table
 * @param {Plague} plague
 */
export function plaguePanel(table, plague) {
  const seen = table.view.players.flatMap((player) => player.plague?.seen ?? []);
  return panel('plague', 'The Plague', `${count(plague.corpses, 'corpse')} in the supply`,
    seen.length > 0 && [h('h3', {}, 'Seen through the Back Door'), h('div', { class: 'letters' }, seen.map((card) => letter(table, card, 'to choose from')))],
    h('h3', {}, 'Indulgences on display'),
    h('div', { class: 'letters' },
      table.target(back(`${plague.deck} left`), {
        label: `Deck of ${count(plague.deck, 'indulgence')}`,
        text: 'The Infirmary gives a card from the display, or the top one of this deck, unseen.',
        when: is('draw_indulgence'),
      }),
      plague.display.map((card) => letter(table, card, 'on display'))),
    h('h3', {}, 'Plague cards'),
    plague.cards.map((card) => {
      const label = termName(table, 'plague_card', card);
      return table.explain(h('div', { class: 'edict' }, icon(token('corpse')), h('span', {}, label)), {
        label,
        text: 'One of the three plague cards that were turned at the start. It binds every player for the whole game.',
      });
    }));
}
