// Holds the result that a page shows against the record. docs/clocks.md says how standings follow from an outcome.

import { sameJson, sameValue } from '../lib/json.js';

/** @import { GameRecord } from './hashes.js' */

/**
 * @param {GameRecord} record
 * @param {Api['Game']} game
 */
export function showsResultOf(record, game) {
  const { outcome, standings, seats, status } = game;
  if (!sameValue(record.outcome ?? null, outcome ?? null) || (status === 'finished') !== Boolean(outcome)) return false;
  if (!standings) return !outcome;
  if (!sameJson(standings.map(({ seat }) => seat).sort((a, b) => a - b), seats.map(({ seat }) => seat))) return false;

  const stayers = standings.filter(({ left }) => !left).map(({ seat }) => seat);
  /** @type {(one: number, other: number) => boolean} on the board, where a tie-break may part equal scores */
  const beats = (one, other) => Boolean(outcome
    && (Number(outcome.winners.includes(one)) - Number(outcome.winners.includes(other)) || outcome.scores[one] - outcome.scores[other]) > 0);
  return standings.every(({ seat, rank, score, left }, index) => score === (outcome ? outcome.scores[seat] : null)
    && (left ? rank > stayers.length : rank === 1 + stayers.filter((other) => beats(other, seat)).length)
    && rank >= (standings[index - 1]?.rank ?? 1)
    && mayHaveLeft(record, game, seat, left));
}

/**
 * Leaving ranks a seat last, so a false word of it would change the winner. How many missed turns forfeit a seat is a
 * rule of the table, which the browser does not repeat.
 * @param {GameRecord} record
 * @param {Api['Game']} game
 * @param {number} seat
 * @param {string | null} left
 */
function mayHaveLeft({ entries }, { imported, seats }, seat, left) {
  const resigners = entries.filter(({ action }) => action.type === 'resign').map(({ actor }) => actor.user);
  // An import's seats name no users.
  if (left === 'resigned') return imported ? resigners.length > 0 : resigners.some((user) => user === seats[seat].user_id);
  if (left) return entries.some(({ action }) => action.type === 'timeout' && action.seat === seat);
  return !resigners.some((user) => user === seats[seat].user_id);
}
