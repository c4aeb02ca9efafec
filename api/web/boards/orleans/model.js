// The game's types, and its things in words.

import { recentDetails } from '../../board/lookups.js';
import { count } from '../../lib/words.js';
import { CORPSES, DOCTOR } from './words.en.js';

/**
 * @typedef {Api['OrleansView']} View
 * @typedef {Api['OrleansCommand']} Command
 * @typedef {Table<View, Command>} Game
 * @typedef {View['players'][number]} Player
 * @typedef {Player['places'][number]} Place
 * @typedef {Place['spaces'][number]} Space
 * @typedef {Player['market'][number]} Piece
 * @typedef {Player['goods'][number]['good']} Good
 * @typedef {View['tracks'][number]['steps'][number]} Reward
 * @typedef {(command: Command) => boolean} When
 */

/**
 * @param {Game} table
 * @param {When} when
 */
export const offers = (table, when) => table.choices.some(({ command }) => when(command));

/**
 * Matches the commands that have all these fields.
 * @param {Command['type']} type
 * @param {Record<string, unknown>} [fields]
 * @returns {When}
 */
export const is = (type, fields = {}) => (command) => has(command, { type, ...fields });

/**
 * Matches giving up an item that has all these fields.
 * @param {Extract<Command, {type: 'surrender'}>['item']['kind']} kind
 * @param {Record<string, unknown>} [fields]
 * @returns {When}
 */
export const surrenders = (kind, fields = {}) => (command) => command.type === 'surrender' && has(command.item, { kind, ...fields });

/**
 * @param {...When} whens
 * @returns {When}
 */
export const anyOf = (...whens) => (command) => whens.some((when) => when(command));

/**
 * Whether an event with all these fields has just happened.
 * @param {Game} table
 * @param {Record<string, unknown>} fields
 */
export const justNow = (table, fields) => recentDetails(table).some((event) => has(event, fields));

/**
 * @param {object} thing
 * @param {Record<string, unknown>} fields
 */
const has = (thing, fields) => Object.entries(fields).every(([name, value]) => Reflect.get(thing, name) === value);

/** @param {string} id of a piece or a need */
export const plain = (id) => id.replaceAll('_', ' ');

/** @param {Space[]} spaces */
export function spacesInWords(spaces) {
  const holds = spaces.flatMap(({ piece }) => (piece ? [plain(piece)] : []));
  const lacks = spaces.flatMap(({ need, piece }) => (piece ? [] : [NEEDS[need] ?? need]));
  return [holds.length > 0 && `holds ${holds.join(', ')}`, lacks.length > 0 && `lacks ${lacks.join(', ')}`].filter(Boolean).join('; ') || 'no spaces';
}

/** @type {Record<string, string>} */
const NEEDS = { any: 'any follower', neutral: 'a neutral follower', layman: 'a neutral follower other than a monk' };

/** @param {Piece} piece */
export function aboutPiece(piece) {
  if (piece === 'monk') return 'A monk can stand in for any other follower on a place, but not at a deed.';
  if (piece === 'doctor') return DOCTOR.about;
  if (piece === 'corpse') return CORPSES.about;
  if (piece === 'technology') return 'A technology tile is installed when you pass, and fills one action space for the rest of the game.';
  if (piece.startsWith('own_')) return `One of a player’s first four followers. It fills a ${piece.slice(4)} space, is never lost, and cannot serve a deed.`;
  return `A neutral follower. It fills a ${piece} space on a place, or can be sent to a deed for good.`;
}

/** @param {Player['goods'][number]} stock */
export function aboutGood({ good, points }) {
  const food = ['grain', 'cheese', 'wine'].includes(good) ? ' It counts as food.' : '';
  return `Each ${good} scores ${count(points, 'point')} at the end.${food}`;
}

/** @param {Player} player whose Cemetery counts as part of the market */
export function corpsesOf({ bag: tiles, market: stalls, plague }) {
  const bag = tiles.find(({ piece }) => piece === 'corpse')?.count ?? 0;
  const market = stalls.filter((piece) => piece === 'corpse').length + Number(plague?.corpse_in_cemetery ?? false);
  return { bag, market, all: bag + market };
}
