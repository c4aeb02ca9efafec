import { city, neighbourhood, renownSquare } from '../../boards/court-of-miracles/city.js';
import { guilds } from '../../boards/court-of-miracles/guilds.js';
import { quay } from '../../boards/court-of-miracles/quay.js';
import { lastStandoff } from '../../boards/court-of-miracles/standoff.js';
import { track } from '../../boards/court-of-miracles/track.js';
import { tray } from '../../boards/court-of-miracles/tray.js';
import { h } from '../../lib/dom.js';

/** @type {Record<string, (table: import('../../boards/court-of-miracles/facts.js').Court) => Child>} */
export const PICTURES = {
  city,
  guilds,
  quay,
  tray,
  king: track,
  standoff: lastStandoff,
  neighbourhoods: (table) => h('div', { class: 'city' }, table.view.neighbourhoods.slice(2, 4).map((place) => neighbourhood(table, place))),
  square: (table) => h('div', { class: 'city' }, neighbourhood(table, table.view.neighbourhoods[1]), renownSquare(table)),
};
