// The latest standoff, whose rogues have long gone home by the time a player looks.

import { h } from '../../lib/dom.js';
import { seatName } from '../../ui/seats.js';
import { kindOf, PAID_SWORDSMAN, placeName, rated, whose } from './facts.js';
import { figure } from './pieces.js';

/** @import { Court } from './facts.js' */
/** @typedef {Api['CourtOfMiraclesRecap']} Recap */

/** @param {Court} table */
export function lastStandoff(table) {
  const recap = table.view.last_standoff;
  const when = recap && h('span', {}, `${placeName(table, recap.neighbourhood)}, turn ${recap.turn}`);
  return h('div', { class: 'standoff panel', role: 'group', 'aria-label': 'Last standoff' },
    h('p', { class: 'title' }, h('b', {}, 'Last standoff'), when),
    recap
      ? h('div', { class: 'things' }, fighters(table, recap), h('p', { class: 'verdict' }, seatName(table.seats[recap.winner]), ' ', verdict(table, recap)))
      : h('p', { class: 'known' }, "None yet. A neighbourhood has one when it holds three rogues, or when the King's Wrath falls on it."));
}

/** @type {(table: Court, recap: Recap) => Child} */
function fighters(table, { spots, winner }) {
  return spots.map((fighter, index) => {
    if (!fighter) return null;
    const { owner, rogue, paid } = fighter;
    const art = figure(table, { owner, rogue, strength: paid ? String(PAID_SWORDSMAN) : undefined });
    art.classList.toggle('victor', owner === winner);
    const label = `Spot ${index + 1}: ${whose(table, owner)} ${rogue ? rated(table, rogue) : 'rogue, not shown'}${paid ? ', paid' : ''}`;
    return table.explain(art, rogue ? { label, term: ['rogue', rogue] } : { label, text: 'A rogue alone in a standoff wins, and need not be shown.' });
  });
}

/** @type {(table: Court, recap: Recap) => string} */
function verdict(table, { spots, winner, strength, tied, neighbourhood, claimed }) {
  const own = spots.map((one) => (one?.rogue && one.owner === winner ? (one.paid ? PAID_SWORDSMAN : kindOf(table, one.rogue).strength) : 0));
  const extra = (strength ?? 0) - own.reduce((sum, one) => sum + one);
  const how = strength == null ? 'won unopposed' : tied ? `won a tie at ${strength}, from the lower spot` : `won with strength\u00a0${strength}`;
  const card = extra > 0 ? ` (${extra} from a card)` : '';
  return `${how}${card}${claimed && claimed !== neighbourhood ? `, and took ${placeName(table, claimed)}` : ''}.`;
}
