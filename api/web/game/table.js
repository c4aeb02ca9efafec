// The Table tab: each seat's clock, the open motions, and the ways out of a game.

import { api } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { go } from '../lib/router.js';
import { awayUntil } from '../lib/seating.js';
import { duration, localTime, pace } from '../lib/words.js';
import { allows, sealedNote, tournamentLink } from '../tournaments/at-table.js';
import { button } from '../ui/forms.js';
import { entries } from '../ui/lists.js';
import { seatName } from '../ui/seats.js';
import { agrees } from '../ui/sheet.js';
import { deleteButton } from './deletion.js';
import { extendButton, giveBackButton, motionNotice, pauseButton, pauseNotice } from './motions.js';
import { nudgeButton } from './nudge.js';
import { reportButton } from './reporting.js';
import { offerSeat } from './substitutes.js';

/** @import { LiveGame } from './live-game.js' */

/** @param {LiveGame} live */
export function tablePanel(live) {
  const panel = h('div', { class: 'stack' });
  function draw() {
    const { game } = live;
    fill(panel,
      h('p', { class: 'soft' }, t('game-pace', { pace: pace(game.clock) })),
      tournamentLink(game),
      sealedNote(game),
      pauseNotice(live),
      game.motions.map((open) => motionNotice(live, open)),
      entries(game.seats.map((seat) => [
        [h('p', {}, seatName(seat)), h('small', {}, clockInWords(game, seat))],
        [live.playing && [nudgeButton(game, seat), extendButton(live, seat)], giveBackButton(live, seat), reportButton(game, seat)],
      ])),
      h('a', { href: `/games/${game.id}?at=${game.seq}` }, t('game-step-back')),
      h('div', { class: 'row' },
        live.playing && [allows(game, 'vacations') && pauseButton(live), exits(live)],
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
  if (seat.left) return seat.left === 'resigned' ? t('game-clock-resigned') : t('game-clock-forfeited');
  const away = awayUntil(seat);
  return [
    seat.waiting_since && t('game-clock-asked', { time: localTime(seat.waiting_since) }),
    seat.deadline && (clock ? t('game-clock-due', { time: localTime(seat.deadline) }) : t('game-clock-claimable', { time: localTime(seat.deadline) })),
    away && t('game-clock-away', { time: localTime(away) }),
    seat.bank_seconds != null && t('game-clock-bank', { span: duration(seat.bank_seconds) }),
    !seat.bot && seat.vacation_seconds > 0 && t('game-clock-vacation', { span: duration(seat.vacation_seconds) }),
    seat.missed_turns > 0 && t('game-clock-missed', { count: seat.missed_turns }),
    seat.votes_to_abort && t('game-clock-votes'),
  ].filter(Boolean).join(' · ');
}

/** @param {LiveGame} live */
function exits(live) {
  const { game, path } = live;
  const voted = game.seats[game.you?.seat ?? 0].votes_to_abort;
  async function resign() {
    const consequence = t('game-resign-effect');
    if (await agrees(t('game-resign-question'), consequence, t('game-resign'))) await live.change(() => api.post('/v1/games/{id}/resign', { path }));
  }
  return [
    allows(game, 'substitutes') && button(t('game-substitute'), () => offerSeat(game), 'small'),
    voted ? button(t('game-abort-withdraw'), () => live.change(() => api.put('/v1/games/{id}/abort-vote', { path, body: { abort: false } })), 'small') : allows(game, 'abort_votes') && abortButton(live),
    button(t('game-resign'), resign, 'small danger'),
  ];
}

/** @param {LiveGame} live */
export function abortButton(live) {
  return button(t('game-abort'), async () => {
    if (!(await agrees(t('game-abort-question'), t('game-abort-effect'), t('game-abort-agree')))) return;
    await live.change(() => api.put('/v1/games/{id}/abort-vote', { path: live.path, body: { abort: true } }));
  }, 'small');
}
