// The sectors' buildings, each 60 wide and standing on the origin, and the cathedral.

import { inked, lancet, put, ring, times } from './drawing.js';

/** @import { Shape } from './drawing.js' */

const STONE = '#e9dcbd';
const SHADE = '#c9b68f';
const PLASTER = '#fbf3de';
const SLATE = '#566586';
const TILE = '#bd5a3a';
const OAK = '#6d4528';
const GOLD = '#edbf4f';
const PANE = 'var(--pane, #ffd36e)';

/** @type {(xs: number[], foot: number, width: number, height: number) => string} */
const arcade = (xs, foot, width, height) => xs.map((x) => lancet(x, foot, width, height)).join('');

/** @type {(xs: number[], top: number) => Shape} */
const windows = (xs, top) => [PANE, xs.map((x) => `M${x - 2.5} ${top}h5v7h-5Z`).join('')];

/** @type {Record<Api['NotreDameSector'], Shape[]>} */
const BUILDINGS = {
  school: [
    [STONE, 'M-28 0V-21H28V0Z'], [SLATE, 'M-30-21-24-32H24L30-21Z'], [PLASTER, 'M-8-21V-42H8V-21Z'], [SLATE, 'M-11-42 0-56 11-42Z'],
    [OAK, lancet(0, -26, 9, 14) + arcade([-20, -10, 0, 10, 20], 0, 7, 16)], [GOLD, 'M-3.5-28Q-2-30-2-33A2 2 0 0 1 2-33Q2-30 3.5-28Z'],
  ],
  bank: [
    [SHADE, 'M-23 0V-31H23V0Z'], [PLASTER, [-23, -12, 7, 18].map((x) => `M${x}-4v-26h5v26Z`).join('')], [OAK, lancet(0, -4, 9, 19)],
    [STONE, 'M-27 0V-4H27V0ZM-26-29V-33H26V-29Z'], ['#5d9683', 'M-28-33 0-51 28-33Z'], [GOLD, ring(0, -41, 9)], ['none', ring(0, -41, 5.5)],
  ],
  residence: [
    [PLASTER, 'M-16 0V-28H16V0Z'], ['#6a4a8c', 'M-17-28-10-42H10L17-28Z'], [STONE, 'M-27 0V-33H-14V0ZM14 0V-33H27V0Z'],
    ['#6a4a8c', 'M-30-33-20.5-53-11-33ZM11-33 20.5-53 30-33Z'], [OAK, lancet(0, 0, 10, 14)], windows([-20.5, -7, 7, 20.5], -25), windows([-20.5, 20.5], -13),
    [GOLD, 'M0-42V-55L10-52 0-48'],
  ],
  carriage_house: [
    ['#c79659', 'M-26 0V-24L0-43 26-24V0Z'], [OAK, 'M-30-22 0-49 30-22 26-20 0-41-26-20Z'], ['#402b1c', 'M-17 0V-14A17 14 0 0 1 17-14V0Z'],
    [GOLD, ring(0, -12, 11.5)], [PLASTER, ring(0, -12, 8.5)], ['none', 'M-8-12H8M0-20V-4M-6-18 6-6M6-18-6-6'], [GOLD, ring(0, -12, 2)], [PANE, ring(0, -34, 2.8)],
  ],
  hotel: [
    [SHADE, 'M-24 0V-16H10V0ZM3-42V-53H8V-38Z'], [PLASTER, 'M-27-16V-33L-7-49 13-33V-16Z'], ['none', 'M-27-32H13M-7-48V-16M-27-16-22-32M13-16 8-32M13-31H29M22-31v3'],
    [TILE, 'M-30-31-7-55 16-31 12-30-7-47-26-30Z'], [OAK, lancet(-14, 0, 9, 13)], windows([-15, 1], -28), windows([1], -12),
    ['#a8352a', 'M15-28H29V-16L22-12 15-16Z'], [GOLD, 'M18.5-25h7q0 5-3 5.5v2.5h2v1h-5v-1h2v-2.5q-3-.5-3-5.5Z'],
  ],
  park: [
    ['#9cb765', 'M-29 0Q-26-9 0-9T29 0Z'], [OAK, 'M-12-4V-24H-7V-4ZM15-4V-18H19V-4Z'], ['#77a653', 'M8-15A8 8 0 0 1 8-30 9 9 0 0 1 26-30 8 8 0 0 1 26-15Z'],
    ['#4a8549', 'M-20-20A10 10 0 0 1-23-38 13 13 0 0 1 3-40 10 10 0 0 1 1-20Z'], ['#e2583f', ring(-17, -29, 2) + ring(-9, -41, 2) + ring(-2, -29, 2)], ['#8fc4dc', 'M-3-3Q5-8 13-3Q5 1-3-3Z'],
  ],
  hospital: [
    [STONE, 'M-28 0V-20H28V0Z'], [TILE, 'M-30-20-25-31H25L30-20Z'], [PLASTER, 'M-14 0V-36L0-49 14-36V0Z'], [TILE, 'M-17-35 0-54 17-35 14-33 0-47-14-33Z'],
    [OAK, lancet(0, 0, 10, 15)], [PANE, arcade([-21, 21], -5, 6, 11)], ['#2f8a6c', 'M-3-38H3V-32H9V-26H3V-20H-3V-26H-9V-32H-3Z'],
  ],
};

/** @param {Api['NotreDameSector']} sector */
export const building = (sector) => inked(BUILDINGS[sector]);

/** @param {number} variant of a house in which nothing happens */
export function townhouse(variant) {
  const eaves = -24 - (variant % 3) * 5;
  return inked([
    [variant % 2 ? PLASTER : STONE, `M-17 0V${eaves}H17V0Z`], [variant % 2 ? TILE : SLATE, `M-21 ${eaves}l21-19 21 19Z`],
    [OAK, lancet(-7, 0, 8, 12)], windows([-7, 7], eaves + 3),
  ]);
}

/** The west front, 100 wide and 134 high with the spire. */
export function westFront() {
  const petals = times(8, (index) => ring(8 * Math.cos((index * Math.PI) / 4), -56 + 8 * Math.sin((index * Math.PI) / 4), 2.8));
  return inked([
    [SLATE, 'M-4-92 0-134 4-92ZM-15-80 0-100 15-80Z'],
    [SHADE, 'M-50 0V-30L-42-46H42L50-30V0Z'],
    [STONE, 'M-42 0V-118H-14V-84H14V-118H42V0Z'],
    [SHADE, 'M-44-116v-5h32v5ZM12-116v-5h32v5ZM-44-72v-3h88v3ZM-44-33v-8h88v8ZM-17 0V-72h3V0ZM14 0V-72h3V0Z'],
    [STONE, [-44, -16, 12, 40].map((x) => `M${x}-121l2-6 2 6Z`).join('')],
    ['#3b3550', arcade([-34, -22, 22, 34], -88, 7, 25) + arcade(times(11, (index) => index * 7.4 - 37), -75, 3.6, 8)],
    [PLASTER, arcade(times(14, (index) => index * 6 - 39), -34, 2.6, 6) + arcade([-29, 29], 0, 20, 27) + lancet(0, 0, 24, 31) + ring(0, -56, 14)],
    [PANE, arcade([-34, -25, 25, 34], -46, 6, 19)],
    ['#2d4a9c', ring(0, -56, 12)], ['#e2583f', petals.filter((_, index) => index % 2).join('')],
    [GOLD, petals.filter((_, index) => index % 2 === 0).join('') + ring(0, -56, 3.4)],
    [OAK, arcade([-29, 29], 0, 12, 20) + lancet(0, 0, 15, 24)], ['none', 'M-29 0V-19M0 0V-23M29 0V-19'],
  ]);
}

/** The cathedral at the size of a sector's building. */
export const smallCathedral = () => put({ x: 0, y: 0 }, 0.45, westFront());
