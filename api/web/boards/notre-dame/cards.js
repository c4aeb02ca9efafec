// The action cards in the viewer's hand and draft.

import { termName } from '../../board/lookups.js';
import { h, svg } from '../../lib/dom.js';
import { listOf } from '../../lib/words.js';
import { seatShape } from '../../ui/seats.js';
import { building, smallCathedral } from './buildings.js';
import { picture, put } from './drawing.js';
import { shapeOf } from './facts.js';
import { panel } from './panel.js';
import { friend } from './pieces.js';

/** @import { Paris, Player } from './facts.js' */

/** @type {Record<Api['NotreDameAction'], string>} */
const GISTS = {
  school: 'A cube for each piece',
  bank: 'A coin for each piece',
  residence: '1 prestige for each piece',
  carriage_house: 'A step for each piece',
  hotel: 'A coin, a cube or a rat fewer',
  park: 'A rat fewer; more prestige',
  hospital: 'A rat fewer; less plague',
  notre_dame: 'Give coins for prestige',
  trusted_friend: 'Use a sector without a cube',
};

/** @param {Api['NotreDameAction']} action drawn like a building */
export function actionArt(action) {
  if (action === 'trusted_friend') return put({ x: 0, y: -21 }, 2.1, friend());
  return action === 'notre_dame' ? smallCathedral() : building(action);
}

/** @type {(table: Paris, card: Api['NotreDameCard'], state: string) => Caption} */
const cardCaption = (table, { action, colour }, state) =>
  ({ label: `${termName(table, 'action', action)}, ${colour} card, ${state}`, term: ['action', action] });

/** @type {(table: Paris, card: Api['NotreDameCard'], state: 'on offer' | 'kept' | 'in hand' | 'played') => HTMLElement} */
function actionCard(table, card, state) {
  const { action, colour } = card;
  const face = h('div', { class: ['playing-card', colour, state === 'played' && 'spent'] },
    picture('-45 -64 90 70', 'scene',
      svg('path', { class: 'lawn', d: 'M-45 6V-3Q0-9 45-3V6Z' }), actionArt(action),
      seatShape(shapeOf(table, colour), { x: -37, y: -56, size: 9, fill: 'var(--own)' })),
    h('b', {}, termName(table, 'action', action)),
    h('span', {}, state === 'played' ? 'Played' : GISTS[action]));
  return table.target(face, {
    ...cardCaption(table, card, state),
    when: (command) => 'card' in command && command.card.action === action && command.card.colour === colour,
  });
}

/** @type {(table: Paris, card: Api['NotreDameCard'], state: string) => HTMLElement} a card too small for words */
export const smallCard = (table, card, state) => table.explain(
  h('span', { class: ['small-card', card.colour] }, picture('-33 -64 66 72', '', actionArt(card.action))), cardCaption(table, card, state));

/** @type {(table: Paris, player: Player) => Child} */
export function hand(table, { hand: held, offer, played, deck }) {
  const drafting = table.view.phase === 'draft';
  const cards = [
    ...(held ?? []).map((card) => actionCard(table, card, drafting ? 'kept' : 'in hand')),
    ...(offer ?? []).map((card) => actionCard(table, card, 'on offer')),
    ...played.map((card) => actionCard(table, card, 'played')),
  ];
  if (drafting) cards.slice(0, held?.length).forEach((card) => card.append(h('i', { class: 'ribbon', 'aria-hidden': true }, 'Kept')));
  const toCome = deck && table.explain(h('span', { class: 'more' }, h('span', {}, `${deck.length} in your deck`)), {
    label: 'Your deck',
    text: deck.length > 0 ? `Still to be drawn in this period: ${listOf(deck.map((action) => termName(table, 'action', action)))}.` : 'It is empty until the next period.',
  });
  return cards.length > 0 && panel('hand', drafting ? 'Your draft' : 'Your hand', toCome, h('div', { class: 'three' }, cards));
}
