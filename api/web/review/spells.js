// Whose a seat's chance is: that of whoever held it then, or of the bot that took over.

import { t } from '../lib/language.js';

/** @type {(review: Api['Review'], seat: number, seq: number) => boolean} */
export const isBots = ({ seats }, seat, seq) => seats[seat].bot_spells.some(({ from, until }) => from <= seq && seq < (until ?? Infinity));

/** @type {(review: Api['Review'], seat: number, seq: number) => string} */
export const holderAt = ({ seats }, seat, seq) => (seats[seat].holders.findLast(({ from }) => from <= seq) ?? seats[seat].holders[0]).name;

/** @type {(review: Api['Review'], seat: number, seq: number) => string} */
export function playedBy(review, seat, seq) {
  const name = holderAt(review, seat, seq);
  return isBots(review, seat, seq) ? t('review-bot-for', { name }) : name;
}

/** @type {(game: Api['Game'], decision: Api['ReviewedDecision']) => Api['DecidedBy']} In its own seat, a bot is the player. */
export const decidedBy = ({ seats }, { seat, by }) => (by === 'bot' && seats[seat].bot && !seats[seat].left ? 'player' : by);
