// What stands above the board because the table needs a word from the user, or has changed for them.

import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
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
    live.offline && notice('The server cannot be reached. This page will catch up by itself.'),
    live.undelivered && notice('Your turn did not reach the server in time, and the game has moved on without it.', button('OK', () => live.act(() => (live.undelivered = false)), 'small')),
    game.you ? lostSeat(live) : offer || withoutSeat(game),
    pauseNotice(live),
    // Whoever has forfeited has no turn to see to, and follows their request here.
    game.motions.filter((open) => waitsForMe(game, open) || (!live.playing && isMine(game.seats[open.proposed_by]))).map((open) => motionNotice(live, open)),
    live.playing && [claims(live), abortVote(live)],
  ];
}

/** @param {Api['Game']} game */
function withoutSeat(game) {
  if (!me()) return notice('Is one of these seats yours?', h('a', { class: 'button small primary', href: via('/login') }, 'Log in to play'));
  const seat = handedOver(game, me()?.id);
  return seat && notice(`${seat.name} has taken over your seat. Its result still counts for you.`);
}

/** @param {LiveGame} live */
function lostSeat(live) {
  const seat = live.game.seats.find((one) => one.left && isMine(one));
  if (!seat) return null;
  return seat.left === 'resigned'
    ? notice('You have resigned, and a bot plays your seat.')
    : notice('You were out of time for too long, and a bot plays your seat. You get it back if the others agree.', giveBackButton(live, seat));
}

/** @param {LiveGame} live */
function claims(live) {
  const { game, path } = live;
  if (game.clock?.on_timeout === 'bot' || pausedUntil(game)) return null;
  /** @param {Api['SeatState']} seat */
  async function claim({ seat, name }) {
    const consequence = game.clock ? `A bot plays this turn for ${name}.` : `A bot takes the seat of ${name} for the rest of the game.`;
    if (await agrees('Let a bot move?', consequence, 'Claim')) await live.change(() => api.post('/v1/games/{id}/claims', { path, body: { seat } }));
  }
  return game.seats
    .filter((seat) => !isMine(seat) && seat.deadline && Date.parse(seat.deadline) < Date.now())
    .map((seat) => notice(`${seat.name} is out of time.`, button('Let a bot move', () => claim(seat), 'small')));
}

/** @param {LiveGame} live */
function abortVote(live) {
  const { game } = live;
  const voters = votesBeforeMine(game);
  return voters.length > 0 && notice(`${namesOf(game, voters)} would like to abort this game. If you would not, just play on.`, abortButton(live));
}
