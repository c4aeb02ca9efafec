// The three areas of a board. A narrow stage shows one at a time, side by side; a wide one lays out their parts together.

import { h } from '../lib/dom.js';

/** @type {Record<Area, string>} */
export const AREA_NAMES = { board: 'Board', mine: 'Mine', players: 'Players' };

/**
 * @param {(string | false | null | undefined)[]} classes of the element that holds them
 * @param {Record<Area, Child>} parts an area without any is left out
 * @param {Area} lead where the decision in hand is taken, if it has targets in several areas
 */
export function areas(classes, parts, lead) {
  const names = /** @type {Area[]} */ (Object.keys(AREA_NAMES));
  const all = names.map((name) =>
    h('div', { class: 'area', role: 'group', tabindex: 0, 'aria-label': AREA_NAMES[name], 'data-area': name, 'data-lead': name === lead }, parts[name]));
  return h('div', { class: ['areas', ...classes] }, all.filter((area) => area.hasChildNodes()));
}
