// What a table decides by agreement: a pause, more time, a seat given back.

import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { isMine, namesOf, pausedUntil, waitsForMe } from '../lib/seating.js';
import { duration, localTime } from '../lib/words.js';
import { DAY, HOUR, MINUTE, spanMenu } from '../ui/clock-fields.js';
import { button, field, form } from '../ui/forms.js';
import { notice } from '../ui/lists.js';
import { openSheet } from '../ui/sheet.js';
import { seatButton } from './seat-button.js';

/** @import { LiveGame } from './live-game.js' */
/** @typedef {Api['Game']['motions'][number]} OpenMotion */
/** @typedef {OpenMotion['motion']} Motion */

/** @type {(live: LiveGame, motion: Motion, agree?: boolean) => Promise<Api['Game']>} */
const send = ({ path }, motion, agree = true) => api.post('/v1/games/{id}/motions', { path, body: { motion, agree } });

/**
 * @param {Api['Game']} game
 * @param {OpenMotion} open
 */
function sentence({ seats }, { motion, proposed_by }) {
  const asks = isMine(seats[proposed_by]) ? 'You ask' : `${seats[proposed_by].name} asks`;
  if (motion.type === 'pause') return `${asks} to pause the game until ${localTime(motion.until)}.`;
  const whom = isMine(seats[motion.seat]) ? 'you' : seats[motion.seat].name;
  const own = motion.seat === proposed_by;
  if (motion.type === 'extend') return own ? `${asks} for ${duration(motion.seconds)} more.` : `${asks} to give ${whom} ${duration(motion.seconds)} more.`;
  return own ? `${asks} to have the forfeited seat back.` : `${asks} to give ${whom} the forfeited seat back.`;
}

/**
 * An open motion, with the answers that the user can give.
 * @param {LiveGame} live
 * @param {OpenMotion} open
 */
export function motionNotice(live, open) {
  const { game } = live;
  const { motion } = open;
  const seat = 'seat' in motion ? game.seats[motion.seat] : null;
  /** @type {(label: string, agree: boolean, kind?: string) => HTMLElement} */
  const answer = (label, agree, kind = '') =>
    button(label, () => live.change(() => send(live, motion, agree)), `small ${kind}`, { 'data-key': `${label} ${motion.type} ${seat?.seat}` });
  if (waitsForMe(game, open)) return notice(sentence(game, open), answer('Agree', true, 'primary'), answer('Decline', false));
  const hasSay = live.playing || (motion.type === 'give_back' && seat !== null && isMine(seat));
  return notice(`${sentence(game, open)} Waiting for ${namesOf(game, open.waiting_for)}.`,
    hasSay && answer(isMine(game.seats[open.proposed_by]) ? 'Withdraw' : 'Decline', false));
}

/** @param {LiveGame} live */
export function pauseNotice(live) {
  const until = pausedUntil(live.game);
  const resume = () => live.change(() => api.delete('/v1/games/{id}/pause', { path: live.path }));
  return until && notice(`The game is paused until ${localTime(until)}. No clock runs, but moves are still taken.`, live.playing && button('End the pause', resume, 'small'));
}

/**
 * @param {LiveGame} live
 * @param {string} title
 * @param {string} effect
 * @param {Child} input
 * @param {(values: Record<string, string>) => Motion} motionOf
 */
function propose(live, title, effect, input, motionOf) {
  return openSheet(title, (close) => form('Propose', (values) => live.submit(() => send(live, motionOf(values))).then(close),
    h('p', { class: 'soft' }, effect), input));
}

/** @param {LiveGame} live */
export function pauseButton(live) {
  /** @type {(values: Record<string, string>) => Motion} */
  function motionOf({ until }) {
    const end = new Date(until);
    if (!(end.getTime() > Date.now())) throw new Error('Choose a time that is still to come.');
    return { type: 'pause', until: end.toISOString() };
  }
  const effect = 'Once all who still play agree, no clock runs until then. Any player can end the pause.';
  const ask = () => propose(live, 'Pause the game', effect, field('Until', 'until', { type: 'datetime-local', required: true }), motionOf);
  return !pausedUntil(live.game) && button('Propose a pause', ask, 'small');
}

/**
 * @param {LiveGame} live
 * @param {Api['SeatState']} seat
 */
export function extendButton(live, seat) {
  const ask = () => propose(live, isMine(seat) ? 'Ask for more time' : `More time for ${seat.name}`, 'The present deadline moves once all the other players agree.',
    spanMenu('More time', 'seconds', [10 * MINUTE, HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY], DAY),
    ({ seconds }) => ({ type: 'extend', seat: seat.seat, seconds: Number(seconds) }));
  return live.game.clock && seat.deadline && !seat.bot && seatButton('More time', seat, ask);
}

/**
 * Proposes that a forfeited seat goes back to its player, unless somebody has already.
 * @param {LiveGame} live
 * @param {Api['SeatState']} seat
 */
export function giveBackButton(live, seat) {
  const proposed = live.game.motions.some(({ motion }) => motion.type === 'give_back' && motion.seat === seat.seat);
  if (seat.left !== 'forfeited' || seat.erased || proposed) return null;
  const ask = () => live.change(() => send(live, { type: 'give_back', seat: seat.seat }));
  return isMine(seat) ? button('Ask for my seat back', ask, 'small primary') : live.playing && seatButton('Give the seat back', seat, ask);
}
