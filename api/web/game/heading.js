// What names a game on its page: its title, how it stands, and who sits where.

import { h } from '../lib/dom.js';
import { parts, t } from '../lib/language.js';
import { rulesetOf, titleOf } from '../lib/rulesets.js';
import { awayUntil, pausedUntil, winners } from '../lib/seating.js';
import { duration, localTime, pace, relativeTime } from '../lib/words.js';
import { tournamentLink } from '../tournaments/at-table.js';
import { seatName } from '../ui/seats.js';
import { setName } from '../values/set-name.js';

/** @param {Api['GameSummary']} game */
export function labels(game) {
  const rating = game.pool === 'mixed' ? t('game-badge-mixed') : game.rated && (game.pool === 'bots' ? t('game-badge-rated-programs') : t('game-badge-rated'));
  // Outside a club, a tournament's game is private only until its deal is open.
  const privacy = game.private && (game.club ? t('club-badge') : !game.tournament && t('game-badge-private'));
  const all = [rating, privacy, game.tournament?.duplicate && t('tourney-duplicate'), game.seeded && t('game-badge-seeded'), game.fork && t('game-badge-fork'), game.imported && t('game-badge-imported')];
  return [all.filter(Boolean).map((label) => h('span', { class: 'badge' }, label)), tournamentLink(game)];
}

/** @param {Api['Game']} game */
const terms = (game) => h('p', { class: 'soft' }, [game.title && rulesetOf(game.ruleset)?.name, pace(game.clock)].filter(Boolean).join(' · '), ' ', labels(game));

/** @param {Api['Game']} game that has no board to show */
export const heading = (game) => h('div', { class: 'game-title' }, h('h1', {}, titleOf(game)), terms(game));

/** @type {(game: Api['Game'], board: Board | null) => string} the round and its phase */
export const stageOf = ({ status, round, phase }, board) =>
  (status === 'running' ? [round > 0 && t('game-round', { round }), phase && board?.PHASES?.[phase]].filter(Boolean).join(' · ') : t('game-the-end'));

/**
 * The line that stays above the board, with the nearest deadline: the user's own, if they have one.
 * @param {Api['Game']} game
 * @param {Board | null} board
 * @param {Api['Game']} [shown] an earlier position, if that is on the board
 */
export function titleBar(game, board, shown = game) {
  const asked = game.you?.prompt ? [game.you.seat] : null;
  const [deadline] = game.clock ? (asked ?? game.waiting_for).flatMap((seat) => game.seats[seat].deadline ?? []).sort() : [];
  return [
    h('a', { class: 'home', href: '/', 'aria-label': t('game-home') }, h('img', { src: '/web/rose.svg', alt: '', width: 26, height: 26 })),
    h('div', { class: 'game-title' }, h('h1', {}, titleOf(game)), h('p', {}, stageOf(shown, board))),
    game.status === 'running' && h('p', { class: ['due', asked && 'yours'] },
      h('b', {}, asked ? t('game-your-turn') : t('game-waiting')),
      pausedUntil(game) ? h('span', {}, t('game-paused')) : deadline && h('span', {}, parts('game-due', { when: relativeTime(deadline) }))),
  ];
}

/**
 * @param {Api['Game']} game
 * @param {Api['Components']} components
 */
export function roster(game, components) {
  const taken = game.seats.filter(({ name }) => name !== null);
  return [taken.length > 0 && h('ul', { class: 'seats', 'aria-label': t('game-players') }, taken.map((seat) => chip(game, seat))), terms(game), h('p', { class: 'soft' }, setName(components))];
}

/**
 * @param {Api['Game']} game
 * @param {Api['SeatState']} seat
 */
function chip(game, seat) {
  const waited = game.waiting_for.includes(seat.seat);
  const away = game.status === 'running' && !seat.bot && awayUntil(seat);
  const state = [
    game.you?.seat === seat.seat && t('game-seat-you'),
    seat.bot_account && t('game-seat-program'),
    seat.left && t(`game-left-${seat.left}`),
    game.status === 'running' && seat.bot && seat.user_id && t('game-seat-bot-plays'),
    winners(game).includes(seat.seat) && t('game-seat-winner'),
    waited && (game.clock && seat.deadline ? parts('game-due', { when: relativeTime(seat.deadline) }) : t('game-seat-to-move')),
    !waited && game.status === 'running' && !seat.left && seat.bank_seconds != null && t('game-seat-bank', { span: duration(seat.bank_seconds) }),
    away && t('game-seat-away', { time: localTime(away) }),
  ].filter(Boolean);
  return h('li', { class: waited && 'waited' },
    seat.user_id && !seat.erased && !game.imported ? h('a', { href: `/users/${seat.user_id}` }, seatName(seat)) : seatName(seat),
    state.length > 0 && h('small', {}, state.map((one, index) => [index > 0 && ', ', one])));
}
