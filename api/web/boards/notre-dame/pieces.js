// The playing pieces, each about 20 wide around the origin. `--own` is their owner's colour.

import { svg } from '../../lib/dom.js';
import { seatShape } from '../../ui/seats.js';
import { inked, lettering, ORIGIN, put, ring, times } from './drawing.js';

const OWN = 'var(--own, #b9a98a)';
const GOLD = '#edbf4f';

/** @param {number} [seat] whose shape it bears, where cubes of several seats mix */
export const cube = (seat) => svg('g', {},
  inked([[OWN, 'M-9-5-4-10H10V4L5 9H-9Z'], ['#ffffff59', 'M-9-5-4-10H10L5-5Z'], ['#00000047', 'M5-5 10-10V4L5 9Z']]),
  seat !== undefined && seatShape(seat, { x: -2, y: 2, size: 9, fill: 'var(--on-own)' }));

export const friend = () => inked([
  [OWN, 'M-8 10Q-7-1-3-3H3Q7-1 8 10Z'], ['#f3d2ae', ring(0, -6, 4.2)], [OWN, 'M-7-7Q-5-13 1-12 6-12 7-7Z'], ['#fffaf0', 'M2-11Q5-17 10-15Q8-11 2-11ZM-4-2 0 3 4-2Z'],
]);

export const coin = () => inked([[GOLD, ring(0, 0, 9.5)], ['#f8dc8a', ring(0, 0, 6.5)], ['#b07d1c', 'M0-4.5 3 0 0 4.5-3 0Z']]);

/** A lily on a shield. */
export const prestige = () => inked([
  ['#2d4a9c', 'M-9-10H9V1Q9 8 0 11Q-9 8-9 1Z'],
  ['#ffd970', 'M0-8.5Q4-4 1.5 0Q5-5 7.5-1Q7 3 3 2L3.5 5 1.5 4 0 8-1.5 4-3.5 5-3 2Q-7 3-7.5-1Q-5-5-1.5 0Q-4-4 0-8.5Z'],
]);

export const rat = () => svg('g', { class: 'rat' },
  svg('path', { class: 'tail', d: 'M-7 3Q-12 2-10.5-3T-6-8' }),
  svg('path', { d: `M-8 5Q-9-4-1-4Q3-4 5-2L11.5 3Q9 5 4 4.5L5 7H2L1 5H-3L-2 7H-6Z${ring(4, -3.6, 2.5)}` }),
  svg('circle', { class: 'eye', cx: 6.6, cy: 1, r: 0.9 }));

export const skull = () => inked([
  ['#fffaf0', 'M-4 9V5A8 8 0 1 1 4 5V9Z'], ['#33261c', `${ring(-3.2, -1, 1.9)}${ring(3.2, -1, 1.9)}M-1.3 9V6M1.3 9V6`],
]);

/** The start player's. */
export const bell = () => inked([['#6d4528', ring(0, 8, 2.4)], [GOLD, 'M-9 7Q-5 3-5-3Q-5-8-1-8V-10H1V-8Q5-8 5-3Q5 3 9 7Z']]);

export const padlock = () => inked([
  ['#dfe3ea', 'M-6-1V-4A6 6 0 0 1 6-4V-1H3V-4A3 3 0 0 0-3-4V-1Z'], ['#4a4452', 'M-8-1H8V10H-8Z'], ['#fffaf0', ring(0, 4.5, 2.4)],
]);

/** Marks what has just arrived. */
export const spark = () => inked([['#ffd54f', 'M0-10 2.6-2.6 10 0 2.6 2.6 0 10-2.6 2.6-10 0-2.6-2.6Z']]);

/** @param {number} seat */
export const carriage = (seat) => svg('g', {},
  inked([[OWN, 'M-9-8H7L8-1H12V1L7 5H-6Q-10 1-9-8Z'], [GOLD, `M-10.5-8Q-1-13 8.5-8Z${ring(-6, 6.5, 3.8)}${ring(7, 7, 3.2)}`], ['#6d4528', ring(-6, 6.5, 1.6) + ring(7, 7, 1.3)]]),
  seatShape(seat, { x: -0.8, y: -2.6, size: 8, fill: 'var(--on-own)' }));

const healing = () => svg('g', {}, inked([['#d9efe0', ring(0, 0, 10)]]), put(ORIGIN, 0.72, rat()),
  svg('path', { d: 'M-7 7 7-7', stroke: '#c23a28', 'stroke-width': 2 }));

export const PERKS = { coin, cube: () => cube(), heal: healing };

const MESSAGE_PRESTIGE = { coin: 1, cube: 2, heal: 3, prestige: 4 };

/**
 * A letter with its prestige and its gift.
 * @param {Api['NotreDameMessageKind']} kind
 * @param {number} [shape] the one that stands for its colour
 */
export const message = (kind, shape) => svg('g', {},
  svg('rect', { x: -11.5, y: -8, width: 23, height: 16, rx: 2, fill: '#fffaf0', stroke: OWN, 'stroke-width': 1.4 }),
  lettering({ x: -5.2, y: 0 }, 13, MESSAGE_PRESTIGE[kind], 'on-paper'),
  put({ x: 4.4, y: 0 }, 0.54, svg('g', { class: 'plain' }, kind === 'prestige' ? prestige() : PERKS[kind]())),
  shape !== undefined && svg('g', { class: 'seal' }, seatShape(shape, { y: 10, size: 9, fill: OWN })));

/**
 * What stands in one place, in a row around the origin. Past `most`, one cube and a numeral stand for all.
 * @param {{cubes: number, friend: boolean}} pieces
 * @param {number} most
 */
export function pile({ cubes, friend: withFriend }, most) {
  const row = cubes + Number(withFriend) > most
    ? [cube(), lettering(ORIGIN, cubes > 9 ? 18 : 24, cubes, 'on-paper')]
    : times(cubes, () => cube());
  if (withFriend) row.push(put({ x: 0, y: -2 }, 1.25, friend()));
  const width = row.length * 20 + 8;
  return row.length > 0 && [
    svg('rect', { class: 'plinth', x: -width / 2, y: -12.5, width, height: 25, rx: 7 }),
    row.map((piece, index) => put({ x: (index - (row.length - 1) / 2) * 20, y: 0 }, 0.92, piece)),
  ];
}
