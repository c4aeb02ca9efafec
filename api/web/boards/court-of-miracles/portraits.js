// The nine rogues, each as a bust within a circle of radius 20. Pieces keep their colours at night.

import { box, disc, paint } from './icons.js';

/** @import { Shape } from './icons.js' */

const [INK, SKIN, GOLD, STEEL, RED, LINEN] = ['#2c2118', '#e9b98f', '#e0aa35', '#8e9aa8', '#b0302a', '#fbf4e2'];
const SHOULDERS = 'M-14 14.3C-12 7-6 6 0 6S12 7 14 14.3A20 20 0 0 1-14 14.3Z';

/** @type {Shape[]} */
const HEAD = [[SKIN, `M-7-3a7 8 0 0 1 14 0q0 7-4 9v3l-3 2-3-2v-3q-4-2-4-9Z`], [INK, disc(-2.8, -2, 1) + disc(2.8, -2, 1)]];

/** @type {Record<Api['CourtOfMiraclesRogue'], Shape[]>} */
const BUSTS = {
  henchman: [
    ['#6b4a2e', SHOULDERS], ['#85603a', 'M0-18Q12-11 11 2L8 11 0 15-8 11-11 2Q-12-11 0-18Z'], ...HEAD,
    ['#85603a', 'M-9-3Q-8-13 0-14 8-13 9-3 4-7 0-7T-9-3Z'], [INK, 'M-7.5 0Q0 1.5 7.5 0L5 8 0 13-5 8Z'],
  ],
  beggar: [
    ['#8b8a78', SHOULDERS], ['#b9b6ae', 'M-10 4Q-12-13 0-13T10 4Z'], ...HEAD,
    ['#d8d5cc', 'M-7 0Q0 5 7 0L5 8 2 7 0 12-2 7-5 8Z'], [LINEN, 'M-8-8-6-11 8-4 7 0 1-1Z'],
    [GOLD, disc(0, 12.5, 2.5)], ['#6b4a2e', 'M-8 13H8Q7 19 0 19T-8 13Z'],
  ],
  right_hand: [
    ['#23305a', SHOULDERS], ...HEAD, [GOLD, `M-8 8Q0 17 8 8L9 9.5Q0 19-9 9.5Z${disc(0, 15.5, 2.6)}`],
    [RED, 'M2-10Q5-20 14-14 8-14 6-8Z'], [INK, 'M-15-4Q-11-8-7-8-7-15 0-15T7-8Q11-8 15-4 0-7-15-4Z'],
    [INK, 'M-6 1Q-3 3 0 1 3 3 6 1 4 5 0 3-4 5-6 1ZM-1.5 5h3L0 9Z'],
  ],
  brute: [
    ['#d9a074', 'M-18 8.7Q-14 1 0 1T18 8.7A20 20 0 0 1-18 8.7Z'], ['#4a3526', 'M-11 3H-7L-4 12H4L7 3H11V16.7A20 20 0 0 1-11 16.7Z'],
    [SKIN, `M-8-7a8 8 0 0 1 16 0l1.5 10Q8 8 0 8T-9.5 3Z`], [INK, `${disc(-3.4, -3.5, 1)}${disc(3.4, -3.5, 1)}M-7-8 0-5.5 7-8V-6L0-4-7-6ZM-4 2H4V4H-4Z`],
    [RED, 'M2-13 3-14 7-9 6-8.5Z'], [GOLD, disc(-9.5, 0, 1.8)],
  ],
  pickpocket: [
    ['#3f7048', SHOULDERS], ...HEAD, [INK, 'M-8-5H8V-1Q4 2 0-1-4 2-8-1Z'], [LINEN, disc(-3.2, -2.3, 1.2) + disc(3.2, -2.3, 1.2)],
    ['#3f7048', 'M-9-6Q-7-17 4-16L14-11 7-11 9-6Q0-8-9-6Z'], [GOLD, 'M-2 12-3.5 9H3.5L2 12Q7 18 0 19-7 18-2 12Z'],
  ],
  priest: [
    ['#3a3138', SHOULDERS], ['#544850', 'M-11 4Q0 8 11 4L8 10 0 12-8 10Z'], ...HEAD,
    ['#6b4a2e', 'M-8 0Q-10-7-6-9 0-6 6-9 10-7 8 0L6-5Q0-3.5-6-5Z'], ['#d9705c', disc(0, 1, 1.6)],
    [GOLD, box(-1, 11, 2, 8) + box(-3.5, 13, 7, 2)],
  ],
  soothsayer: [
    ['#5d3585', SHOULDERS], ...HEAD, ['#7b4aa8', 'M-9-3Q-14-15 0-18 14-15 9-3L0-8Z'], [GOLD, 'M0-15 2.5-11 0-7-2.5-11Z'],
    ['#a9dcec', disc(0, 12.5, 6)], [LINEN, disc(-2, 10.5, 1.6)],
  ],
  swordsman: [
    [STEEL, SHOULDERS], [RED, 'M-10 8.5-6 6.5 10 17 5 19Z'], ...HEAD,
    ['#6c7886', 'M-14-10Q-10-6-7-8-7-13-2-14L0-18 2-14Q7-13 7-8 10-6 14-10 11-4 0-5-11-4-14-10Z'], [INK, 'M-4 3Q0 0 4 3Z'],
    ['#55606d', 'M-15.5-8-14-12-12.5-8V7H-15.5Z'], [GOLD, box(-17.5, 6, 7, 2) + box(-15, 8, 2, 4)],
  ],
  courtesan: [
    ['#8f3f1e', `M-11 8Q-13-13 0-13T11 8Z${disc(0, -14, 4.5)}`], [RED, SHOULDERS], [SKIN, 'M-7 7H7Q4 13 0 13T-7 7Z'], ...HEAD,
    ['#8f3f1e', 'M-8-2Q-8-12 0-12T8-2Q2-5 0-9-2-5-8-2Z'], [RED, `M-2.2 3Q0 1 2.2 3 0 5-2.2 3Z${disc(7, -9, 2.6)}`],
    [LINEN, 'M-5 18-15 9Q-11 2-3 6Z'],
  ],
};

/** @param {Api['CourtOfMiraclesRogue']} rogue */
export const portrait = (rogue) => paint([['#f4e6c3', disc(0, 0, 20)], ...BUSTS[rogue]]);

/** The Penniless King, standing on the origin, 28 high. */
export const king = () => paint([
  ['#8f2a48', 'M-4-15H4L9-1 6-3 4 0 1-2-2 0-4-3-6 0-9-1Z'], [SKIN, disc(0, -17.5, 4.6)], ['#d8d5cc', 'M-4.5-17Q0-15 4.5-17L0-8Z'],
  [GOLD, 'M-5-20-6-27-2.5-24 0-28.5 2.5-24 6-27 5-20Z'], [INK, disc(-1.7, -18.3, 0.7) + disc(1.7, -18.3, 0.7)],
]);
