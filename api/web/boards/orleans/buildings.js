// A small picture of each place, 44 wide and 32 high, standing on the origin.

import { shape } from './icons.js';

const MATERIALS = {
  wall: 'light-dark(#f6ecd2, #b9ab8e)',
  stone: 'light-dark(#cfc5b0, #8e8797)',
  roof: 'light-dark(#b4593c, #a5543b)',
  slate: '#5c6f94',
  straw: '#d9b254',
  wood: '#a9794a',
  leaf: '#6f9450',
  water: '#7fb2d1',
  dark: '#4a3826',
  line: 'none',
};

/** @typedef {[material: keyof MATERIALS, outline: string][]} Picture */

/**
 * @param {number} x of the middle
 * @param {number} half the width
 * @param {number} eaves
 * @param {keyof MATERIALS} [roof]
 * @returns {Picture}
 */
const house = (x, half, eaves, roof = 'roof') => [
  ['wall', `M${x - half} 0V${-eaves}H${x + half}V0Z`],
  [roof, `M${x - half - 2} ${-eaves} ${x} ${-eaves - half - 2} ${x + half + 2} ${-eaves}Z`],
  ['dark', `M${x - 1.5} 0V-5H${x + 1.5}V0Z`],
];

/**
 * A long building with its roof towards the viewer.
 * @param {keyof MATERIALS} roof
 * @returns {Picture}
 */
const hall = (roof) => [
  ['wall', 'M-17 0V-13H17V0Z'],
  [roof, 'M-20-13-14-22H14L20-13Z'],
  ['dark', 'M-2.5 0V-6Q0-10 2.5-6V0ZM-12-9h3v4h-3ZM9-9h3v4H9Z'],
];

/**
 * @param {number} x
 * @param {number} height
 * @returns {Picture}
 */
const tower = (x, height) => [['stone', `M${x - 6} 0V${-height}h3v3h1.5v-3h3v3h1.5v-3h3V0Z`], ['dark', `M${x - 0.6} ${8 - height}h1.2v4h-1.2Z`]];

/** @type {Picture} */
const CART = [['wood', 'M-16-13H12L10-6H-14Z'], ['line', 'M11-8 21-5'], ['straw', 'M-9-10a5 5 0 1 0 .01 0M5-10a5 5 0 1 0 .01 0'], ['line', 'M-9-10V0M-14-5H-4M5-10V0M0-5H10']];
/** @type {Picture} */
const BOAT = [['line', 'M0-9V-31'], ['wall', 'M-10-27H10Q14-19 10-12H-10Q-6-19-10-27Z'], ['wood', 'M-19-12Q0-6 19-12L13-2H-13Z'], ['water', 'M-21 0V-3q3.5-3 7 0t7 0 7 0 7 0 7 0 7 0V0Z']];
/** @type {Picture} */
const CHURCH = [['wall', 'M-6 0V-11H18V0Z'], ['slate', 'M-6-11V-18H14L20-11Z'], ...house(-11, 5, 19, 'slate'), ['line', 'M-11-26V-32M-13.5-30H-8.5M1-7v3M7-7v3M13-7v3']];
/** @type {Picture} */
const BARREL = [['wood', 'M7 0Q4-7 7-14H18Q21-7 18 0Z'], ['line', 'M6-4H19M6-10H19']];
/** @type {Picture} */
const HOSPICE = [...hall('slate'), ['roof', 'M-2-31H2V-27H6V-23H2V-19H-2V-23H-6V-27H-2Z']];
/** @type {Picture} */
const OPEN_BOOK = [['roof', 'M-19-20H19V0H-19Z'], ['wall', 'M0-20Q-7-25-17-22V-3Q-7-6 0-2 7-6 17-3V-22Q7-25 0-20V-2'], ['line', 'M-13-17h9M-13-13h9M-13-9h9M4-17h9M4-13h9']];
/** @type {Picture} */
const FLASK = [['wall', 'M-3-27H3V-18L12-3Q13 0 9 0H-9Q-13 0-12-3L-3-18Z'], ['leaf', 'M-7.8-10H7.8L12-3Q13 0 9 0H-9Q-13 0-12-3Z'], ['wood', 'M-4-30H4V-26H-4Z']];

/** @type {Record<string, Picture>} */
const PICTURES = {
  farm_house: [...hall('straw'), ['stone', 'M7-19V-27H11V-19Z']],
  village: [...house(0, 7, 19), ...house(-12, 6, 10, 'straw'), ...house(12, 6, 12)],
  university: [...hall('slate'), ...house(0, 6, 22, 'slate'), ['straw', 'M0-19a2.5 2.5 0 1 0 .01 0']],
  castle: [['stone', 'M-10 0V-16H10V0Z'], ...tower(-13, 25), ...tower(13, 25), ['dark', 'M-4 0V-7Q0-13 4-7V0Z'], ['roof', 'M0-16V-31L7-28 0-25']],
  monastery: CHURCH,
  ship: BOAT,
  wagon: [['wall', 'M-15-13Q-17-27-8-27H4Q13-27 11-13Z'], ['line', 'M-6-27V-13M3-27V-13'], ...CART],
  guildhall: [['wall', 'M-13 0V-17h4v-5h4v-5h3v-4h4v4h3v5h4v5h4V0Z'], ['dark', 'M-9 0V-5Q-6-9-3-5V0ZM3 0V-5Q6-9 9-5V0Z'], ['roof', 'M-3.5-20H3.5V-15L0-11.5-3.5-15Z']],
  scriptorium: [...OPEN_BOOK, ['straw', 'M6-8Q9-26 21-31 20-18 6-8Z']],
  town_hall: [['wall', 'M-4-20V-26H4V-20Z'], ['roof', 'M-6-26 0-33 6-26Z'], ...hall('roof')],
  infirmary: HOSPICE,
  hospital: HOSPICE,
  hayrick: [['line', 'M0-24V-31'], ['straw', 'M-16 0Q-16-20 0-26 16-20 16 0Z'], ['line', 'M-8-4Q-8-13-4-18M1-3V-13M9-5Q8-13 5-17']],
  cheese_factory: [...house(-7, 10, 14), ['straw', 'M5 0V-5H21V0ZM7-5V-10H19V-5Z']],
  winery: [...house(-7, 10, 14), ...BARREL],
  wool_manufacturer: [['line', 'M-8-8V0M7-8V0'], ['wall', 'M-12-8q-7-4-2-9 0-7 7-5 4-5 9-1 8-2 8 5 5 6-1 10-4 3-8 1-6 3-13-1Z'], ['dark', 'M10-20q8-2 10 6-6 3-10-6Z']],
  tailor_shop: [['slate', 'M-5-27Q0-22 5-27L17-19 13-14 8-17 11 0H-11L-8-17-13-14-17-19Z'], ['straw', 'M-8.5-13H8.5V-10H-8.5Z']],
  brewery: [['stone', 'M-15-15V-28H-11V-15Z'], ...house(-7, 10, 14, 'slate'), ...BARREL],
  windmill: [...house(0, 6, 16), ['straw', 'M0-18-13-28-9-32ZM0-18 10-31 14-27ZM0-18 13-8 9-4ZM0-18-10-5-14-9Z']],
  library: [['roof', 'M-17 0V-24H-10V0Z'], ['slate', 'M-10 0V-28H-3V0Z'], ['leaf', 'M-3 0V-22H4V0Z'], ['straw', 'M12 0 4-23 10-25 18-2Z']],
  bathhouse: [['wood', 'M-16-14H16L13 0H-13Z'], ['water', 'M-16-14Q0-20 16-14 0-10-16-14Z'], ['line', 'M-14-6H14M-7-20q-3-3 0-5t0-5M1-20q-3-3 0-5t0-5M9-20q-3-3 0-5t0-5']],
  herb_garden: [['wood', 'M-19 0V-5H19V0Z'], ['leaf', 'M-10-5q-10-4-8-13 8 2 8 13 0-11 6-14 3 9-6 14ZM9-5Q0-14 8-27 16-15 9-5q2-9 10-10 0 8-10 10Z']],
  sacristy: CHURCH,
  shipping_line: [...BOAT, ['roof', 'M0-32 8-30 0-28Z']],
  cellar: [['stone', 'M-20 0V-10Q-20-27 0-27T20-10V0Z'], ['dark', 'M-13 0V-9Q-13-21 0-21T13-9V0Z'], ['wood', 'M0-15a7.5 7.5 0 1 0 .01 0']],
  office: [...house(-6, 10, 17, 'slate'), ['wood', 'M7 0V-10H20V0ZM7-10 20 0M20-10 7 0']],
  pharmacy: [['wood', 'M0-13 11-29 15-26 6-13Z'], ['stone', 'M-15-16H15Q14-5 6-3L9 0H-9L-6-3Q-14-5-15-16Z']],
  horse_wagon: [['straw', 'M-14-13V-22H-3V-13ZM-3-13Q-3-26 4-26T10-13Z'], ...CART],
  laboratory: FLASK,
  school: [...house(0, 14, 12), ['straw', 'M-3-15Q-3-22 0-22T3-15Z']],
  gunpowder_tower: [...tower(-5, 30), ...BARREL],
  cemetery: [['stone', 'M-17 0V-14Q-10-24-3-14V0ZM8 0V-14H3V-18H8V-24H12V-18H17V-14H12V0Z'], ['leaf', 'M-21 0Q0-7 21 0Z']],
  back_door: [['stone', 'M-17 0V-27H17V0Z'], ['dark', 'M-8 0V-15Q0-28 8-15V0Z'], ['wood', 'M-8 0V-15Q-4-20 2-19V2Z']],
  healing_spring: [['water', 'M-1-9Q-2-24-13-17-6-33 0-21 6-33 13-17 2-24 1-9Z'], ['stone', 'M-17-10H17L13 0H-13Z']],
  city: [['stone', 'M-21 0V-11H21V0Z'], ...house(-7, 5, 22, 'slate'), ...house(7, 5, 22, 'slate'), ['wall', 'M-3 0V-17H3V0Z'], ...house(-18, 3.5, 14), ...house(18, 3.5, 14)],
};

/** @param {string} place */
export const building = (place) => PICTURES[place].map(([material, outline]) => shape(outline, MATERIALS[material], undefined, 0.9));
