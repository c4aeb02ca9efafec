// The persons' portraits, put together from a robe, a face, hair, a hat and something to hold.

import { inked, put, ring } from './drawing.js';
import { bell, coin, prestige, skull } from './pieces.js';

/** @import { Shape } from './drawing.js' */

const [RED, BLUE, GREEN, PLUM, BROWN, BLACK] = ['#b23a2c', '#35559f', '#41774a', '#71468f', '#80593a', '#37323f'];
const [LINEN, STEEL, GOLD, GREY, FAIR] = ['#fbf3de', '#aeb6c2', '#edbf4f', '#d5d0c8', '#c98a3c'];
const SKINS = ['#f3d2ae', '#e3b68b', '#c8956a'];

/** @satisfies {Record<string, (colour: string) => Shape[]>} */
const HATS = {
  coif: () => [[LINEN, 'M-13 2Q-16-19 0-19T13 2Q10-9 0-10T-13 2Z']],
  cap: (colour) => [[colour, 'M-12-7Q-13-19 0-19T12-7Q0-11-12-7Z']],
  beret: (colour) => [[LINEN, 'M5-15Q12-29 23-24Q17-16 5-15Z'], [colour, 'M-11-8Q-22-13-10-18Q4-23 15-15Q17-10 11-8Z']],
  brim: (colour) => [[colour, 'M-10-10-8-25H8L10-10Z'], [GOLD, 'M-10-11v-3h20v3Z'], [colour, 'M-20-8Q0-16 20-8Q0-5-20-8Z']],
  hood: (colour) => [[colour, 'M-14 14Q-20-10 0-23Q20-10 14 14L8 10Q14-6 0-11Q-14-6-8 10Z']],
  tonsure: () => [[BROWN, 'M-11 0Q-14-10-8-11Q0-8 8-11Q14-10 11 0Q10-6 0-6T-11 0Z']],
  helmet: () => [[STEEL, 'M-11-8Q-11-20 0-23Q11-20 11-8Z'], [STEEL, 'M-18-5-11-10H11L18-5Z']],
  mitre: () => [[LINEN, 'M-10-8-12-19 0-31 12-19 10-8Z'], [GOLD, 'M-10-8v-3h8v-18l2-2 2 2v18h8v3Z']],
  crown: () => [[GOLD, 'M-11-8-13-22-6-15 0-24 6-15 13-22 11-8Z']],
  hennin: (colour) => [['#ffffffb0', 'M15-30Q30-14 23 10L15 2Z'], [colour, 'M-10-8 15-31 11-5Q2-12-10-8Z']],
  jester: () => [[RED, 'M-11-6Q-13-16-21-11Q-16-28 0-16V-9Z'], [GREEN, 'M11-6Q13-16 21-11Q16-28 0-16V-9Z'], [GOLD, ring(-21, -9, 2.6) + ring(21, -9, 2.6)]],
  beak: () => [[BLACK, 'M-10-10-8-22H8L10-10ZM-20-8Q0-15 20-8Q0-5-20-8Z'], [LINEN, 'M-10-5H10Q12 9 0 11Q-12 12-25 18Q-20 4-10-5Z'], [BLACK, ring(-4, -1, 2.6) + ring(5, -1, 2.6)]],
};

/** Each about 20 high around the origin. */
const PROPS = {
  coin, bell, skull, shield: prestige,
  jug: () => inked([['none', 'M4-5Q13-5 5 5'], [STEEL, 'M-6-9H5L3-5Q9 8 3 10H-4Q-9 6-3-5Z']]),
  book: () => inked([[RED, 'M-7-9H7V9H-7Z'], [GOLD, 'M-1-6H1V-3H4V-1H1V6H-1V-1H-4V-3H-1Z']]),
  flask: () => inked([['#8fd0b4', 'M-2-9H2V-3A7 7 0 1 1-2-3Z'], [BROWN, 'M-3-12H3V-9H-3Z']]),
  lute: () => inked([[BROWN, 'M-1-3 4-22 8-21 3-2Z'], [FAIR, 'M1-7Q12 6 2 11Q-12 11-6 0Z'], [BLACK, ring(0, 3, 2.2)]]),
  pike: () => inked([[BROWN, 'M-1 14V-32H1V14Z'], [STEEL, 'M0-44 2-34 8-37V-25L1-28H-2L-6-31-2-34Z']]),
  lantern: () => inked([['#ffd970', 'M-6-4H6L5 9H-5Z'], [BLACK, 'M-7-4 0-11 7-4ZM-6 9H6V11H-6ZM0-4V9']]),
  scroll: () => inked([[LINEN, 'M-6-10H8Q5-8 6 10H-8Q-5 8-6-10Z'], ['none', 'M-3-5H3M-3-2H3M-3 1H2'], [RED, ring(1, 6, 2.4)]]),
  key: () => inked([[GOLD, `M-1.2-3V12H6V9H1.2V7H5V4H1.2V-3Z${ring(0, -7, 5)}`], [BLACK, ring(0, -7, 2)]]),
  hammer: () => inked([[FAIR, 'M-1.5 13V-6H1.5V13Z'], [STEEL, 'M-8-12H8V-4H-8Z']]),
  cleaver: () => inked([[BROWN, 'M-4 13V2H-1V13Z'], [STEEL, 'M-4-13H7V3H-4Z']]),
  rose: () => inked([[GREEN, 'M0 12V-3M0 6Q7 5 7 0Q1 0 0 6Z'], ['#e0607a', ring(0, -6, 5)], ['none', 'M-2-6A2 2 0 1 1 0-4']]),
  mask: () => inked([[LINEN, 'M-8-8Q0-5 8-8Q9 8 0 10Q-9 8-8-8Z'], [BLACK, `${ring(-3.5, -2, 1.5)}${ring(3.5, -2, 1.5)}M-4 3Q0 9 4 3Z`]]),
};

/** @type {Record<string, (colour: string) => Shape>} */
const HAIR = {
  short: (colour) => [colour, 'M-12 6Q-16-14 0-14T12 6Z'],
  long: (colour) => [colour, 'M-15 20Q-17-15 0-15T15 20Z'],
};

/** @type {Record<Api['NotreDamePerson'], [robe: string, hat: keyof typeof HATS, prop: keyof typeof PROPS, hair: string, style: 'short' | 'long' | 'beard']>} */
const LOOKS = {
  hostess: [RED, 'coif', 'jug', FAIR, 'long'],
  money_lender: [GREEN, 'cap', 'coin', GREY, 'beard'],
  monk: [BROWN, 'tonsure', 'book', BROWN, 'short'],
  doctor: [BLACK, 'beak', 'flask', BLACK, 'long'],
  minstrel: [BLUE, 'beret', 'lute', FAIR, 'short'],
  fool: [GOLD, 'jester', 'mask', BROWN, 'short'],
  city_guard: [RED, 'helmet', 'pike', BROWN, 'beard'],
  night_watch: [BLUE, 'hood', 'lantern', GREY, 'beard'],
  bishop: [PLUM, 'mitre', 'book', GREY, 'short'],
  manager: [BLUE, 'cap', 'scroll', BLACK, 'short'],
  nurse: [BLUE, 'coif', 'flask', BROWN, 'long'],
  scholar: [BLACK, 'cap', 'book', GREY, 'beard'],
  priest: [BLACK, 'tonsure', 'scroll', BROWN, 'short'],
  steward: [GREEN, 'beret', 'key', BROWN, 'beard'],
  bell_ringer: [BROWN, 'hood', 'bell', FAIR, 'short'],
  guild_master: [PLUM, 'beret', 'key', FAIR, 'beard'],
  beggar_king: [BROWN, 'crown', 'jug', GREY, 'beard'],
  lawyer: [BLACK, 'cap', 'scroll', GREY, 'long'],
  spy: [BLACK, 'hood', 'mask', BLACK, 'short'],
  gypsies: [GREEN, 'cap', 'lute', BLACK, 'long'],
  coachman: [BROWN, 'brim', 'lantern', BROWN, 'beard'],
  merchant: [RED, 'beret', 'coin', BLACK, 'beard'],
  benefactor: [PLUM, 'brim', 'coin', GREY, 'short'],
  butcher: [LINEN, 'cap', 'cleaver', FAIR, 'beard'],
  lady_of_the_court: [BLUE, 'hennin', 'rose', FAIR, 'long'],
  mayor: [RED, 'brim', 'key', GREY, 'beard'],
  carpenter: [GREEN, 'cap', 'hammer', BROWN, 'beard'],
  advisor: [PLUM, 'hood', 'scroll', GREY, 'beard'],
  guard: [BLUE, 'helmet', 'shield', BLACK, 'short'],
  host: [BROWN, 'cap', 'jug', FAIR, 'beard'],
  gravedigger: [BLACK, 'brim', 'skull', GREY, 'short'],
  actress: [GREEN, 'crown', 'mask', RED, 'long'],
  mistress: [RED, 'hennin', 'rose', BLACK, 'long'],
};

/**
 * A bust from -32 to 32 both ways.
 * @param {Api['NotreDamePerson']} person
 */
export function portrait(person) {
  const [robe, hat, prop, hair, style] = LOOKS[person];
  const skin = SKINS[person.length % SKINS.length];
  /** @type {Shape[]} */
  const beard = style === 'beard' ? [[hair, 'M-10 1Q-10 16 0 19Q10 16 10 1Q7 7 0 5Q-7 7-10 1Z']] : [];
  return [
    inked([
      (HAIR[style] ?? HAIR.short)(hair), [robe, 'M-25 34Q-25 16-6 13H6Q25 16 25 34Z'], [LINEN, 'M-9 14 0 25 9 14 5 12H-5Z'], [skin, 'M-4 9V14L0 18 4 14V9Z'],
      [skin, 'M-10-3Q-10-14 0-14T10-3Q10 12 0 12T-10-3Z'], ...beard,
      [BLACK, ring(-4, -2, 0.8) + ring(4, -2, 0.8)], ['none', 'M0-1-1.2 3.5H.8M-3 7Q0 9 3 7'], ...HATS[hat](robe),
    ]),
    put({ x: 22, y: 20 }, 0.95, PROPS[prop]()),
  ];
}
