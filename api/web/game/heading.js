// What stands above every game's board: its title, and who sits where.

import { h } from '../lib/dom.js';
import { rulesetOf, titleOf } from '../lib/rulesets.js';
import { awayUntil, winners } from '../lib/seating.js';
import { duration, inWords, localTime, pace, relativeTime } from '../lib/words.js';
import { seatName } from '../ui/seats.js';

/** @param {Api['GameSummary']} game */
export function labels(game) {
  const rating = game.pool === 'mixed' ? 'unrated: people and programs' : game.rated && (game.pool === 'bots' ? 'rated among programs' : 'rated');
  const all = [rating, game.private && 'private', game.seeded && 'seeded', game.fork && 'fork', game.imported && 'imported'];
  return all.filter(Boolean).map((label) => h('span', { class: 'badge' }, label));
}

/** @param {Api['Game']} game */
export function heading(game) {
  const running = game.status === 'running';
  const taken = game.seats.filter(({ name }) => name !== null);
  const facts = [
    game.title && rulesetOf(game.ruleset)?.name,
    running && game.round > 0 && `Round ${game.round}`,
    running && game.phase && inWords(game.phase),
    pace(game.clock),
  ];
  return [
    h('div', { class: 'game-title' }, h('h1', {}, titleOf(game)), h('p', { class: 'soft' }, facts.filter(Boolean).join(' · '), ' ', labels(game))),
    game.status !== 'open' && taken.length > 0 && h('ul', { class: 'seats', 'aria-label': 'Players' }, taken.map((seat) => chip(game, seat))),
  ];
}

/**
 * @param {Api['Game']} game
 * @param {Api['SeatState']} seat
 */
function chip(game, seat) {
  const waited = game.waiting_for.includes(seat.seat);
  const away = game.status === 'running' && !seat.bot && awayUntil(seat);
  const state = [
    game.you?.seat === seat.seat && 'you',
    seat.bot_account && 'program',
    seat.left,
    game.status === 'running' && seat.bot && seat.user_id && 'a bot plays',
    winners(game).includes(seat.seat) && 'winner',
    waited && (game.clock && seat.deadline ? ['due ', relativeTime(seat.deadline)] : 'to move'),
    !waited && game.status === 'running' && !seat.left && seat.bank_seconds != null && `${duration(seat.bank_seconds)} left`,
    away && `away until ${localTime(away)}`,
  ].filter(Boolean);
  return h('li', { class: waited && 'waited' },
    seat.user_id && !seat.erased && !game.imported ? h('a', { href: `/users/${seat.user_id}` }, seatName(seat)) : seatName(seat),
    state.length > 0 && h('small', {}, state.map((one, index) => [index > 0 && ', ', one])));
}
