// The board of Notre Dame.

import { standIn } from '../../board/lookups.js';
import { h, svg } from '../../lib/dom.js';
import { westFront } from './buildings.js';
import { calendar } from './calendar.js';
import { hand } from './cards.js';
import { city } from './city.js';
import { picture, put } from './drawing.js';
import { viewer } from './facts.js';
import { gifts } from './gifts.js';
import { ownBorough, rivals } from './households.js';
import { persons } from './persons.js';

/** @import { Paris } from './facts.js' */

/** @typedef {'cards' | 'borough' | 'persons' | 'city'} Part */

/** @type {Partial<Record<Api['NotreDameCommand']['type'], Part>>} where a command is chosen, if not among the cards */
const CHOSEN_IN = { drive: 'city', hire: 'persons', choose_sector: 'borough', choose_pieces: 'borough', return_cube: 'borough' };

/** @param {Paris} table */
export function render(table) {
  const you = viewer(table);
  const own = (/** @type {string[]} */ ...fields) => fields.map((field) => `/players/${table.you}/${field}`);
  /** @type {Record<Part, Child>} */
  const parts = {
    borough: you && table.unsure(ownBorough(table, you), ...own('coins', 'prestige', 'supply', 'reserve', 'sectors', 'rats', 'messages')),
    cards: you && (gifts(table) || table.unsure(hand(table, you), ...own('hand', 'offer'))),
    persons: table.unsure(persons(table), '/persons', '/plague'),
    city: table.unsure(city(table), '/boroughs', '/cathedral'),
  };
  const first = leadingPart(table);
  return h('div', { class: ['isle', table.view.players.length === 2 && 'for-two'] },
    parts[first],
    Object.entries(parts).map(([name, part]) => name !== first && part),
    calendar(table),
    rivals(table),
    h('p', { class: 'legend' },
      'Tap anything to have it explained. A star marks a piece that has just arrived, a padlock a message that you cannot take yet.',
      table.glossary.some(({ assumed }) => assumed) && ' * A stand-in of ours: the printed value is not known to us.',
      standIn(table, 'spot', 'centre') && ' The street map is a stand-in too.'));
}

/**
 * What comes first on a phone. It stays there while a finished turn waits to be confirmed.
 * @type {(table: Paris) => Part}
 */
function leadingPart({ choices, memory, mode }) {
  if (mode === 'watch' || mode === 'replay') return 'city';
  if (choices.length > 0) memory.first = CHOSEN_IN[choices[0].command.type] ?? 'cards';
  return memory.first ?? 'borough';
}

/** @type {(event: Api['NotreDameEvent'], seat: number) => boolean} */
export function isUpshot(event, seat) {
  if (event.type === 'cathedral_scored') return true;
  if (!('seat' in event) || event.seat !== seat) return false;
  return event.type === 'prestige_gained' ? event.source === 'cathedral' : ['plague_spread', 'plague_struck'].includes(event.type);
}

/** The west front against the evening sky. */
export function emblem() {
  return picture('0 0 48 48', '',
    svg('rect', { width: 48, height: 48, rx: 9, fill: '#27407f' }),
    svg('circle', { cx: 24, cy: 22, r: 18, fill: '#e5b552' }),
    put({ x: 24, y: 45 }, 0.31, westFront()));
}
