// What stands above the board because the table needs a word from the user, or has changed for them.

import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { via } from '../lib/router.js';
import { handedOver, isMine, namesOf, pausedUntil, votesBeforeMine, waitsForMe } from '../lib/seating.js';
import { me } from '../lib/session.js';
import { button } from '../ui/forms.js';
import { notice } from '../ui/lists.js';
import { agrees } from '../ui/sheet.js';
import { giveBackButton, motionNotice, pauseNotice } from './motions.js';
import { abortButton } from './table.js';

/** @import { LiveGame } from './live-game.js' */

/**
 * @param {LiveGame} live
 * @param {Child} offer what the visitor's link for a substitute offers
 */
export function notices(live, offer) {
  const { game } = live;
  return [
    live.offline && notice(t('game-offline')),
    live.undelivered && notice(t('game-undelivered'), button(t('game-understood'), () => live.act(() => (live.undelivered = false)), 'small')),
    game.you ? lostSeat(live) : offer || withoutSeat(game),
    game.tournament?.played_out && notice(t('tourney-played-out')),
    pauseNotice(live),
    // Whoever has forfeited has no turn to see to, and follows their request here.
    game.motions.filter((open) => waitsForMe(game, open) || (!live.playing && isMine(game.seats[open.proposed_by]))).map((open) => motionNotice(live, open)),
    live.playing && [claims(live), abortVote(live)],
  ];
}

/** @param {Api['Game']} game */
function withoutSeat(game) {
  if (!me()) return notice(t('game-seat-yours'), h('a', { class: 'button small primary', href: via('/login') }, t('game-log-in')));
  const seat = handedOver(game, me()?.id);
  return seat && notice(t('game-handed-over', { name: seat.name ?? '' }));
}

/** @param {LiveGame} live */
function lostSeat(live) {
  const seat = live.game.seats.find((one) => one.left && isMine(one));
  if (!seat) return null;
  return seat.left === 'resigned'
    ? notice(t('game-you-resigned'))
    : notice(t('game-you-forfeited'), giveBackButton(live, seat));
}

/** @param {LiveGame} live */
function claims(live) {
  const { game, path } = live;
  if (game.clock?.on_timeout === 'bot' || pausedUntil(game)) return null;
  /** @param {Api['SeatState']} seat */
  async function claim({ seat, name }) {
    const consequence = game.clock ? t('game-claim-turn', { name: name ?? '' }) : t('game-claim-seat', { name: name ?? '' });
    if (await agrees(t('game-claim-question'), consequence, t('game-claim-agree'))) await live.change(() => api.post('/v1/games/{id}/claims', { path, body: { seat } }));
  }
  return game.seats
    .filter((seat) => !isMine(seat) && seat.deadline && Date.parse(seat.deadline) < Date.now())
    .map((seat) => notice(t('game-out-of-time', { name: seat.name ?? '' }), button(t('game-claim'), () => claim(seat), 'small')));
}

/** @param {LiveGame} live */
function abortVote(live) {
  const { game } = live;
  const voters = votesBeforeMine(game);
  return voters.length > 0 && notice(t('game-abort-wanted', { names: namesOf(game, voters), count: voters.length }), abortButton(live));
}
