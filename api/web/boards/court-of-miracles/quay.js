// The bank of the Seine, with the deck, the discards and the bag.

import { svg } from '../../lib/dom.js';
import { count, listOf } from '../../lib/words.js';
import { whose } from './facts.js';
import { tallied } from './guilds.js';
import { at, icon, paint, words } from './icons.js';
import { cardBack, tag } from './pieces.js';

/** @import { Court } from './facts.js' */

/** @type {(name: string, size: number, art: Child) => SVGGElement} */
const pile = (name, size, art) => svg('g', {},
  svg('rect', { class: 'halo', x: -40, y: -27, width: 80, height: 64, rx: 7 }), art, tag(19, 11, String(size)), words(0, 32, 'caption', name));

/** @type {(lead: string, names: string[]) => string} */
const sentence = (lead, names) => (names.length > 0 ? ` ${lead} ${listOf(names)}.` : '');

/** @param {Court} table */
export function quay(table) {
  const { deck, deck_size: deckSize, discards, bag_size: bagSize, known_in_bag: inBag, seine_size: seineSize, players } = table.view;
  const stack = svg('g', { transform: 'translate(0 -3) scale(1.7)' }, at(-1.5, 1.2, cardBack()), cardBack());
  const heap = svg('g', { class: 'on-piece', transform: 'translate(0 -3) rotate(-8)' },
    svg('rect', { class: 'crest', x: -12, y: -17, width: 24, height: 34, rx: 3 }), icon('mask', { size: 17 }));
  const sack = paint([['var(--wood)', 'M-5-12-10-21Q0-18 10-21L5-12Q21 2 14 15 0 20-14 15-21 2-5-12Z'], ['#e0aa35', 'M-7-14H7V-11H-7Z']]);
  const boat = paint([['var(--wood)', 'M-24 4H14L8 13H-18ZM-6-21H-4.5V4H-6Z'], ['#fbf4e2', 'M-3-20Q11-10 9 1H-3Z']]);
  const drowned = players.map(({ seat, sent_to_seine: sent }) => sentence(`From ${whose(table, seat)} guild:`, tallied(table, sent ?? [])));
  const waves = Array.from({ length: 5 }, (_, row) => `M${284 - row * 3 + (row % 2) * 12} ${9 + row * 9}${'q4-4 8 0t8 0m12 0'.repeat(4)}`);

  return svg('svg', { class: 'quay panel', viewBox: '0 0 372 68', role: 'group', 'aria-label': 'Deck, discards, bag and Seine' },
    svg('path', { fill: 'var(--water)', d: 'M280 0H372V68H262Q284 36 280 0Z' }),
    svg('path', { class: 'waves', d: waves.join('') }),
    at(46, 29, table.target(pile('Deck', deckSize, stack), {
      label: `The deck, ${count(deckSize, 'card')}`,
      text: `A hand holds 4 plot cards, and you may play one a turn. An empty deck is made anew from the discards.${sentence('It holds', deck?.map(({ name }) => name) ?? [])}`,
      direct: true,
      when: ({ type }) => type === 'draw' || type === 'take_card',
    })),
    at(132, 29, table.explain(pile('Discards', discards.length, heap), {
      label: `The discards, ${count(discards.length, 'card')}`,
      text: `Everybody may look through them.${sentence('They are', discards.map(({ name }) => name))}`,
    })),
    at(218, 29, table.target(pile('Bag', bagSize, sack), {
      label: `The bag, ${count(bagSize, 'rogue')}`,
      text: `Recruits come from here, at the Tavern or by a card.${sentence('You know that it holds:', tallied(table, inBag))}`,
      direct: true,
      when: ({ type }) => type === 'recruit',
    })),
    at(326, 29, table.target(pile('Seine', seineSize, boat), {
      label: `The Seine, ${count(seineSize, 'rogue')}`,
      text: `Rogues that were replaced or turned away leave the game here, unseen.${drowned.join('')}`,
      when: ({ type }) => type === 'reject_recruits',
    })));
}
