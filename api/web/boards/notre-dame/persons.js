// The three persons for hire, and the plague that they bring.

import { playerName, standIn, termName } from '../../board/lookups.js';
import { h, svg } from '../../lib/dom.js';
import { count, listOf } from '../../lib/words.js';
import { seatMark } from '../../ui/seats.js';
import { inline, lancet, picture, times } from './drawing.js';
import { panel } from './panel.js';
import { rat } from './pieces.js';
import { portrait } from './portraits.js';

/** @import { Paris } from './facts.js' */

/** @param {Paris} table */
export function persons(table) {
  const { persons: shown, plague } = table.view;
  const assumed = shown.some(({ person }) => standIn(table, 'person', person));
  const total = table.explain(h('span', { class: 'more plague' }, inline(rat()), h('span', {}, `Plague ${plague}${assumed ? '*' : ''}`)), {
    label: `This round’s plague: ${count(plague, 'rat')}`,
    text: 'The rats on these three cards reach every borough, whoever is hired.'
      + (assumed ? ' The numbers of rats are stand-ins: the printed ones are not known to us.' : ''),
  });
  return panel('persons', 'For hire, a coin each', total,
    h('div', { class: 'three' }, shown.map((card, index) => personCard(table, card, index === shown.length - 1 ? 'grey' : 'brown'))),
    queue(table));
}

/** @param {Paris} table whose face-down persons are shown small, each with its rats */
function queue(table) {
  const cameos = Object.entries({ brown: table.view.brown_deck, grey: table.view.grey_deck })
    .flatMap(([deck, { cards, in_order: inOrder }]) => cards.map(({ person, rats }, index) => table.explain(
      h('span', { class: ['cameo', deck] }, picture('-22 -29 44 52', '', portrait(person)), h('b', {}, rats, standIn(table, 'person', person))),
      {
        label: `${termName(table, 'person', person)}, ${count(rats, 'rat')}, ${inOrder ? `card ${index + 1} of` : 'somewhere in'} the ${deck} deck`,
        term: ['person', person],
      })));
  const known = table.view.grey_deck.in_order ? ' (grey in order)' : '';
  return cameos.length > 0 && h('div', { class: 'queue' }, h('small', {}, `To come${known}, with their rats`), h('div', {}, cameos));
}

/** @type {(table: Paris, card: Api['NotreDamePersonCard'], deck: string) => HTMLElement} */
function personCard(table, { person, rats }, deck) {
  const name = termName(table, 'person', person);
  const hirers = table.view.players.filter(({ hired }) => hired.includes(person)).map(({ seat }) => seat);
  const face = h('div', { class: ['playing-card', deck] },
    picture('-45 -34 90 66', 'scene', svg('path', { class: 'niche', d: lancet(0, 33, 62, 72) }), portrait(person)),
    h('b', {}, name),
    // The glossary's first sentence is the effect; the second says when the person comes.
    h('span', {}, table.term('person', person)?.text.split('. ')[0]),
    h('span', { class: 'vermin' }, rats === 0 ? 'no rats' : times(rats, () => inline(rat())), standIn(table, 'person', person)),
    hirers.length > 0 && h('span', { class: 'hirers' }, hirers.map(seatMark)));
  return table.target(face, {
    label: `${name}, ${count(rats, 'rat')}${hirers.length > 0 ? `, hired by ${listOf(hirers.map((seat) => playerName(table, seat)))}` : ''}`,
    term: ['person', person],
    when: (command) => command.type === 'hire' && command.person === person,
  });
}
