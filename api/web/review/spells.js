// Whose a seat's chance is: its player's, or that of the bot that took over.

import { t } from '../lib/language.js';

/** @type {(review: Api['Review'], seat: number, seq: number) => boolean} */
export const isBots = ({ seats }, seat, seq) => seats[seat].bot_spells.some(({ from, until }) => from <= seq && seq < (until ?? Infinity));

/** @type {(game: Api['Game'], review: Api['Review'], seat: number, seq: number) => string} */
export function playedBy(game, review, seat, seq) {
  const name = game.seats[seat].name ?? '';
  return isBots(review, seat, seq) ? t('review-bot-for', { name }) : name;
}
