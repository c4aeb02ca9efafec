// The Table tab: each seat's clock, the open motions, and the ways out of a game.

import { api } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { go } from '../lib/router.js';
import { awayUntil } from '../lib/seating.js';
import { count, duration, inWords, localTime, pace } from '../lib/words.js';
import { button } from '../ui/forms.js';
import { entries } from '../ui/lists.js';
import { seatName } from '../ui/seats.js';
import { agrees } from '../ui/sheet.js';
import { deleteButton } from './deletion.js';
import { extendButton, giveBackButton, motionNotice, pauseButton, pauseNotice } from './motions.js';
import { nudgeButton } from './nudge.js';
import { offerSeat } from './substitutes.js';

/** @import { LiveGame } from './live-game.js' */

/** @param {LiveGame} live */
export function tablePanel(live) {
  const panel = h('div', { class: 'stack' });
  function draw() {
    const { game } = live;
    fill(panel,
      h('p', { class: 'soft' }, `${pace(game.clock)}. Times are in your own zone.`),
      pauseNotice(live),
      game.motions.map((open) => motionNotice(live, open)),
      entries(game.seats.map((seat) => [
        [h('p', {}, seatName(seat)), h('small', {}, clockInWords(game, seat))],
        [live.playing && [nudgeButton(game, seat), extendButton(live, seat)], giveBackButton(live, seat)],
      ])),
      h('a', { href: `/games/${game.id}?at=${game.seq}` }, 'Step back through the game so far'),
      h('div', { class: 'row' },
        live.playing && [pauseButton(live), exits(live)],
        game.you?.can_delete && deleteButton(game, () => go('/', { replace: true }))));
  }
  live.watch(draw);
  draw();
  return panel;
}

/**
 * @param {Api['Game']} game
 * @param {Api['SeatState']} seat
 */
function clockInWords({ clock }, seat) {
  if (seat.left) return `${inWords(seat.left)}; a bot plays`;
  const away = awayUntil(seat);
  return [
    seat.waiting_since && `Asked ${localTime(seat.waiting_since)}`,
    seat.deadline && `${clock ? 'Due' : 'The seat can be claimed from'} ${localTime(seat.deadline)}`,
    away && `Away until ${localTime(away)}`,
    seat.bank_seconds != null && `${duration(seat.bank_seconds)} in the bank`,
    !seat.bot && seat.vacation_seconds > 0 && `${duration(seat.vacation_seconds)} of vacation left`,
    seat.missed_turns > 0 && `${count(seat.missed_turns, 'turn')} missed in a row`,
    seat.votes_to_abort && 'Votes to abort',
  ].filter(Boolean).join(' · ');
}

/** @param {LiveGame} live */
function exits(live) {
  const { game, path } = live;
  const voted = game.seats[game.you?.seat ?? 0].votes_to_abort;
  async function resign() {
    const consequence = 'A bot takes your seat, so that the others can finish. You rank below all who stay, however well it does. This cannot be undone.';
    if (await agrees('Resign?', consequence, 'Resign')) await live.change(() => api.post('/v1/games/{id}/resign', { path }));
  }
  return [
    button('Find a substitute', () => offerSeat(path), 'small'),
    voted ? button('Withdraw my vote', () => live.change(() => api.put('/v1/games/{id}/abort-vote', { path, body: { abort: false } })), 'small') : abortButton(live),
    button('Resign', resign, 'small danger'),
  ];
}

/** @param {LiveGame} live */
export function abortButton(live) {
  return button('Vote to abort', async () => {
    if (!(await agrees('Vote to abort?', 'Once everybody who still plays has voted for it, the game ends, and none of them loses.', 'Vote'))) return;
    await live.change(() => api.put('/v1/games/{id}/abort-vote', { path: live.path, body: { abort: true } }));
  }, 'small');
}
