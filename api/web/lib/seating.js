// What a game's seats and standings say about its players.

import { t } from './language.js';
import { me } from './session.js';
import { listOf } from './words.js';

/** @typedef {Api['GameSummary']} Summary */

/** @param {Api['SeatState']} seat */
export const isMine = ({ user_id }) => user_id !== null && user_id === me()?.id;

/** @param {Summary} game */
export const isHost = ({ host }) => host === me()?.id;

/** @param {Summary} game */
export const freeSeats = ({ seats }) => seats.filter(({ name }) => name === null);

/** @type {(game: Summary, seats: number[]) => string} */
export const namesOf = (game, seats) => listOf(seats.map((seat) => game.seats[seat].name ?? ''));

/** @param {string | null} time */
const isAhead = (time) => time !== null && Date.parse(time) > Date.now();

/** @param {Api['SeatState']} seat whose vacation's end is wanted, if it is still to come */
export const awayUntil = ({ away_until }) => (isAhead(away_until) ? away_until : null);

/** @param {Summary} game whose pause's end is wanted, if it is still to come */
export const pausedUntil = ({ status, paused_until }) => (status === 'running' && isAhead(paused_until) ? paused_until : null);

/**
 * The people whom a game waits for. An open table waits for those who must agree to its terms, and then for its host to start it.
 * One that starts when full gets that far only if its creator's entropy has not arrived.
 * @param {Summary} game
 */
export function awaitedSeats(game) {
  const { status, seats } = game;
  if (status !== 'open') return seats.filter(({ seat, bot }) => !bot && game.waiting_for.includes(seat));
  const undecided = seats.filter(({ must_agree }) => must_agree);
  if (undecided.length > 0 || freeSeats(game).length > 0) return undecided;
  return seats.filter(({ user_id }) => user_id === game.host).slice(0, 1);
}

/** @type {(game: Summary, open: Api['OpenMotion']) => boolean} */
export const waitsForMe = ({ seats }, { waiting_for }) => waiting_for.some((seat) => isMine(seats[seat]));

/** @param {Summary} game whose seats that vote to abort are wanted, if the user still plays and has not voted */
export function votesBeforeMine({ status, seats }) {
  const mayVote = status === 'running' && seats.some((seat) => isMine(seat) && !seat.bot && !seat.votes_to_abort);
  return mayVote ? seats.filter(({ votes_to_abort }) => votes_to_abort).map(({ seat }) => seat) : [];
}

/** @param {Summary} game whose motions and vote to abort are counted, as far as the user has yet to answer them */
export const openQuestions = (game) => game.motions.filter((open) => waitsForMe(game, open)).length + Math.min(votesBeforeMine(game).length, 1);

/**
 * The seat that a user started the game in, if a substitute has it now.
 * @param {Summary} game
 * @param {string | undefined} user
 */
export const handedOver = ({ seats }, user) => seats.find(({ starter_id, user_id }) => starter_id === user && user_id !== user);

/** @param {Summary} game which has no winners unless it was played to its end */
export function winners({ status, standings }) {
  return status === 'finished' && standings ? standings.filter(({ rank }) => rank === standings[0].rank).map(({ seat }) => seat) : [];
}

/** @param {Summary} game whose leavers are wanted, as in "Ann and Bob resigned" */
export function departures(game) {
  return ['resigned', 'forfeited'].flatMap((how) => {
    const seats = (game.standings ?? game.seats).filter(({ left }) => left === how).map(({ seat }) => seat);
    return seats.length > 0 ? t(`games-left-${how}`, { names: namesOf(game, seats), count: seats.length }) : [];
  });
}
