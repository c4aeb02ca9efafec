import { loadBoard } from '../board/loading.js';
import { labels } from '../game/heading.js';
import { optionList } from '../game/reference.js';
import { h } from '../lib/dom.js';
import { rulesetOf, titleOf } from '../lib/rulesets.js';
import { me } from '../lib/session.js';
import { count, listOf, pace, relativeTime } from '../lib/words.js';
import { seatName } from './seats.js';

/** @param {string} ruleset whose emblem appears as soon as its board has loaded */
export function emblem(ruleset) {
  const holder = h('span', { class: 'emblem', 'aria-hidden': true });
  loadBoard(ruleset).then((board) => holder.append(board?.emblem?.() ?? h('img', { src: '/web/rose.svg', alt: '' })));
  return holder;
}

/** @param {Api['GameSummary']} game */
export const awaitedSeat = (game) => game.seats.find(({ seat, user_id, bot }) => !bot && user_id === me()?.id && game.waiting_for.includes(seat));

/**
 * @param {Api['GameSummary']} game
 * @returns {Child}
 */
function standing(game) {
  const names = (/** @type {number[]} */ seats) => listOf(seats.map((seat) => game.seats[seat].name ?? ''));
  const mine = awaitedSeat(game);
  if (game.status === 'open') return count(game.seats.filter(({ name }) => name === null).length, 'free seat');
  if (game.status !== 'running') return [game.outcome ? `Won by ${names(game.outcome.winners)}` : 'Aborted', ' · ', relativeTime(game.updated_at)];
  if (!mine) return `Round ${Math.max(game.round, 1)} · waiting for ${names(game.waiting_for)}`;
  const due = game.clock && mine.deadline ? ['Due ', relativeTime(mine.deadline)] : mine.waiting_since && ['Asked ', relativeTime(mine.waiting_since)];
  return [h('span', { class: 'badge urgent' }, 'Your turn'), ' ', due];
}

/**
 * @param {Api['GameSummary'][]} games
 * @param {(game: Api['GameSummary']) => Child} [extra]
 */
export function gameList(games, extra) {
  return h('ul', { class: 'games' }, games.map((game) => h('li', { class: ['card', awaitedSeat(game) && 'awaited'] },
    emblem(game.ruleset),
    h('div', { class: 'stack tight' },
      h('h3', {}, h('a', { href: `/games/${game.id}`, 'data-key': game.id }, titleOf(game))),
      h('p', {}, standing(game)),
      h('p', { class: 'row players' }, game.seats.filter(({ name }) => name !== null).map(seatName)),
      h('small', {}, [game.title && rulesetOf(game.ruleset)?.name, pace(game.clock), ...(game.status === 'open' ? optionList(game) : [])].filter(Boolean).join(' · '), ' ', labels(game)),
      extra?.(game)))));
}
