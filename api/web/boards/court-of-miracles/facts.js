// Look-ups that the parts of the board share.

import { playerName } from '../../board/lookups.js';
import { count } from '../../lib/words.js';

/** @typedef {Table<Api['CourtOfMiraclesView'], Api['CourtOfMiraclesCommand']>} Court */
/** @typedef {Api['CourtOfMiraclesRogue']} Rogue */
/** @typedef {Api['CourtOfMiraclesSpot']} Spot */
/** @typedef {Api['CourtOfMiraclesNeighbourhood']} Place */

export const TOKENS = 6;
export const PAID_SWORDSMAN = 3;

/** @type {(table: Court, seat: number) => string} */
export const whose = (table, seat) => (seat === table.you ? 'your' : `${playerName(table, seat)}'s`);

/** @type {(table: Court, id: Place) => string} */
export const placeName = (table, id) => table.view.neighbourhoods.find((place) => place.id === id)?.name ?? id;

/** @type {(one: Spot, other: Spot | null | undefined) => boolean} */
export const sameSpot = (one, other) => one.neighbourhood === other?.neighbourhood && one.number === other.number;

/** @type {(table: Court, rogue: Rogue) => Api['CourtOfMiraclesRogueView']} */
export const kindOf = (table, rogue) => table.view.rogues.filter((kind) => kind.rogue === rogue)[0];

/** @type {(table: Court, rogue: Rogue) => string} */
export const rated = (table, rogue) => `${kindOf(table, rogue).name}, strength ${kindOf(table, rogue).strength}`;

/**
 * A rogue's glossary term is also assumed when only its number of copies is, so this asks the file.
 * @type {(table: Court, rogue: Rogue) => string}
 */
export function strengthText(table, rogue) {
  /** @type {Api['Assumption'][]} */
  const assumed = table.components.assumed;
  const isStandIn = assumed.some(({ key }) => ['strengths', 'strengths.*', `strengths.${rogue}`].includes(key));
  return `${kindOf(table, rogue).strength}${isStandIn ? '*' : ''}`;
}

/** @param {Api['CourtOfMiraclesReward']} reward */
export function rewardText(reward) {
  if (reward.type === 'right_hand') return 'your Right-Hand';
  return count(reward.amount, { coins: 'coin', cards: 'card', king: 'King step' }[reward.type]);
}

/**
 * The key by which a piece is picked up. Two rogues of one kind differ in `index`.
 * @type {(kind: string, id: string | number, index?: number) => string}
 */
export const handle = (kind, id, index = 0) => `${kind}:${id}:${index}`;

/**
 * The id of what is picked up, if it is of this kind.
 * @type {(table: Court, kind: string) => string | undefined}
 */
export function held(table, kind) {
  const [heldKind, id] = table.selected?.split(':') ?? [];
  return heldKind === kind ? id : undefined;
}
