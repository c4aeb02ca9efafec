// What stands in each neighbourhood: a picture 186 wide, with the ground at 58.

import { box, disc, paint } from './icons.js';

/** @import { Shape } from './icons.js' */

const [WALL, MASONRY, SLATE, TIMBER, PANE, ROOF, CLOTH] =
  ['--plaster', '--masonry', '--slate', '--timber', '--pane', '--roof', '--awning'].map((name) => `var(${name})`);
const GROUND = 58;

/** @type {(times: number, outline: (index: number) => string) => string} */
const repeat = (times, outline) => Array.from({ length: times }, (_, index) => outline(index)).join('');

/** @type {(x: number, top: number, width: number) => string} */
const arch = (x, top, width) => `M${x} ${GROUND}V${top + width / 2}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${GROUND}Z`;

/** @type {(x: number, eaves: number, width: number, rise: number) => string} */
const gable = (x, eaves, width, rise) => `M${x - 2} ${eaves}l${width / 2 + 2} ${-rise}l${width / 2 + 2} ${rise}Z`;

/** @type {(x: number, eaves: number, width: number, roof?: string) => Shape[]} */
function house(x, eaves, width, roof = ROOF) {
  const bays = Math.round(width / 11);
  const bay = width / bays;
  const height = GROUND - eaves;
  return [
    [WALL, box(x, eaves, width, height)],
    [TIMBER, repeat(bays + 1, (index) => box(x + index * bay - 0.5, eaves, 1, height)) + box(x, eaves + 12, width, 1.2)],
    [PANE, repeat(bays, (index) => box(x + (index + 0.5) * bay - 2, eaves + 3.5, 4, 5.5))],
    [roof, gable(x, eaves, width, Math.min(16, width * 0.6))],
  ];
}

/** @type {(x: number, eaves: number, width: number) => Shape[]} */
const tower = (x, eaves, width) => [
  [MASONRY, box(x, eaves, width, GROUND - eaves)],
  [SLATE, gable(x, eaves, width, width * 0.95)],
  [PANE, box(x + width / 2 - 1.2, eaves + 5, 2.4, 7)],
];

/** @type {(x: number) => Shape[]} */
const stall = (x) => [
  [TIMBER, box(x + 1, 44, 1.2, 14) + box(x + 22, 44, 1.2, 14) + box(x, 52, 24, 6)],
  [WALL, box(x, 39, 24, 7)],
  [CLOTH, repeat(3, (index) => `M${x + index * 9.6} 39h4.8v7a2.4 2.4 0 0 1-4.8 0Z`)],
  ['var(--gold)', repeat(4, (index) => disc(x + 5.5 + index * 4.4, 50.5, 1.8))],
];

/** @type {Shape} */
const FAR_ROOFS = ['var(--far)', 'M0 58V30l9-9 9 9v-6h4v4l10-8 10 10h6V20l4-16 4 16v10l12-8 12 9v-7l9-8 9 8v6h12l9-10 9 10v-8h4v6l10-7 10 9V22l3-10 3 10v9l10-8 10 8h8v27Z'];

/** @type {Record<Api['CourtOfMiraclesNeighbourhood'], Shape[]>} */
const SKYLINES = {
  tavern: [
    ...house(4, 36, 24, SLATE), [MASONRY, box(96, 6, 6, 14)],
    ...house(52, 27, 62), [ROOF, 'M47 27 59 11H107L119 27Z'], ...house(73, 19, 20, SLATE).slice(-1), [WALL, box(74, 19, 18, 8)], [PANE, box(80, 20, 6, 6)],
    [TIMBER, arch(76, 42, 14)], ['var(--wood)', box(36, 30, 16, 1.4) + disc(122, 53, 5) + disc(132, 53, 5) + disc(127, 44.5, 5)],
    [PANE, arch(79, 45, 8) + box(57, 44, 11, 8) + box(98, 44, 11, 8)],
    [WALL, disc(122, 53, 1) + disc(132, 53, 1) + disc(127, 44.5, 1)], ['var(--gold)', 'M37 32h11v7q-5.5 6-11 0Z'],
  ],
  halles: [
    [MASONRY, box(36, 31, 84, 27)], [TIMBER, repeat(5, (index) => arch(40 + index * 16, 37, 12))],
    [PANE, repeat(5, (index) => disc(46 + index * 16, 44, 1.8))],
    [SLATE, `M31 32 45 14H111L125 32Z${gable(73, 8, 10, 7)}`], [WALL, box(73, 8, 10, 6) + repeat(4, (index) => gable(52 + index * 15.5, 27, 5, 7))],
    ...stall(5), ...stall(124),
  ],
  egyptienne: [
    ...house(4, 30, 22), ...house(27, 22, 21, SLATE), ...house(49, 33, 22), ...house(124, 34, 22),
    [MASONRY, `M74 58V32L91 17l17 15v26Z`], [SLATE, 'M71 33 91 14l20 19-2 2-18-16-18 16Z'], ...tower(108, 17, 13),
    [PANE, disc(91, 32, 4.5)], [TIMBER, arch(85, 42, 12) + box(90.3, 6, 1.4, 9) + box(88, 8.5, 6, 1.4)],
  ],
  grand_court: [
    ...house(4, 26, 23, SLATE), ...house(28, 35, 22), ...house(122, 27, 23, SLATE),
    [MASONRY, 'M58 58V27h6v-6h9v-4h14v5h7v4h9v7h8v8h5v17Z'], [TIMBER, arch(70, 28, 28)],
    ['#d9622b', 'M84 33q11 11 8 19t-16 1q-3-6 2-12 0 5 3 5 4-5 3-13Z'], ['#f6cf5b', 'M84 45q6 7 3 11h-6q-3-5 3-11Z'],
    [CLOTH, 'M27 27l8 2-5 6ZM39 30h8l-4 7ZM50 30l8-2-2 7ZM104 27l8 2-5 6ZM114 29l8-1-3 7Z'],
  ],
  chatelet: [
    ...house(4, 37, 22), [MASONRY, box(30, 38, 116, 20) + repeat(13, (index) => box(30 + index * 9.2, 34, 5.5, 4)) + box(66, 22, 40, 36)],
    [SLATE, 'M66 22 74 9H98l8 13Z'], ...tower(50, 20, 18), ...tower(104, 20, 18),
    [TIMBER, arch(76, 35, 20)], [PANE, repeat(4, (index) => box(79 + index * 4.3, 41, 1.1, 12)) + box(78, 44, 16, 1.1) + box(78, 49, 16, 1.1) + box(84, 26, 4, 5)],
  ],
};

/** @param {Api['CourtOfMiraclesNeighbourhood']} id */
export const skyline = (id) => paint([FAR_ROOFS, ...SKYLINES[id]]);

/** The two ends of the King's track, standing on the origin. */
export const louvre = () => paint([
  [MASONRY, 'M-14 0V-19h7v6H7v-6h7V0Z'], [SLATE, 'M-15.5-19l5-9 5 9ZM5.5-19l5-9 5 9ZM-7-13l3-7h8l3 7Z'], [PANE, 'M-3 0v-5a3 3 0 0 1 6 0v5Z'],
]);
export const scaffold = () => paint([
  ['var(--wood)', 'M-13 0V-7H13V0H10V-4H-10V0ZM7-7V-25H-6V-28H10V-7ZM1-25 7-18V-21L4-25Z'],
  ['var(--ink-soft)', `${box(-4.5, -25, 1, 7)}${disc(-4, -15.5, 3)}`], ['var(--sky)', disc(-4, -15.5, 1.8)],
]);
