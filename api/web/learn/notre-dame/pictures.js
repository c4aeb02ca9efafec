import { calendar } from '../../boards/notre-dame/calendar.js';
import { hand } from '../../boards/notre-dame/cards.js';
import { city } from '../../boards/notre-dame/city.js';
import { harbour, ownBorough } from '../../boards/notre-dame/households.js';
import { persons } from '../../boards/notre-dame/persons.js';
import { h } from '../../lib/dom.js';

/** @type {Record<string, (table: import('../../boards/notre-dame/facts.js').Paris) => Child>} */
export const PICTURES = {
  calendar,
  city,
  persons,
  borough: (table) => ownBorough(table, table.view.players[0]),
  hand: (table) => hand(table, table.view.players[0]),
  rats: (table) => h('div', { class: table.view.players[0].colour }, harbour(table, table.view.players[0])),
};
