// `/users/ID` and `/leaderboard`

import { allPages, api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { go } from '../lib/router.js';
import { rulesetOf, rulesets } from '../lib/rulesets.js';
import { me } from '../lib/session.js';
import { count, localDate } from '../lib/words.js';
import { button, field, form } from '../ui/forms.js';
import { emblem, gameList } from '../ui/game-list.js';
import { card, nothing, paged, refreshable } from '../ui/lists.js';
import { agrees } from '../ui/sheet.js';
import { tabs } from '../ui/tabs.js';

export const blockedUsers = () => allPages((cursor) => api.get('/v1/me/blocks', { query: { cursor } }));

/** @param {Api['Player']} user */
export const userLink = ({ id, name, bot }) => [h('a', { href: `/users/${id}` }, h('bdi', {}, name)), ' ', bot && h('span', { class: 'badge' }, 'program')];

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function profilePage({ id }) {
  const [user] = await Promise.all([api.get('/v1/users/{id}', { path: { id } }), rulesets()]);
  const ratings = user.ratings.map(({ ruleset, rating, games, wins }) => h('li', { class: 'card row nowrap' }, emblem(ruleset),
    h('div', {}, h('h3', {}, rulesetOf(ruleset)?.name ?? ruleset), h('p', { class: 'figure' }, rating), h('small', {}, `${count(wins, 'win')} in ${count(games, 'game')}`))));
  const content = h('div', { class: 'page stack' },
    h('div', { class: 'row spread' },
      h('div', {}, h('h1', {}, user.name), h('p', { class: 'soft' }, `${user.bot ? 'A program, here' : 'Here'} since ${localDate(user.created_at)}`)),
      me() && me()?.id !== id && (await blocking(user))),
    h('h2', { class: 'ruled' }, 'Ratings'),
    ratings.length > 0 ? h('ul', { class: 'shelf' }, ratings) : nothing('No rated game finished yet.'),
    h('h2', { class: 'ruled' }, 'Recent games'),
    user.recent_games.length > 0 ? gameList(user.recent_games) : nothing('No public games yet.'));
  return { title: user.name, content };
}

/** @param {Api['Player']} user */
function blocking({ id, name }) {
  const consequence = 'You will not sit at the same new table, invite each other, or see each other’s chat. Games that you share go on.';
  return refreshable(async (again) => ((await blockedUsers()).some((user) => user.id === id)
    ? button('Unblock', () => api.delete('/v1/me/blocks/{id}', { path: { id } }).then(again))
    : button('Block', async () => (await agrees(`Block ${name}?`, consequence, 'Block')) && api.put('/v1/me/blocks/{id}', { path: { id } }).then(again))));
}

/** @returns {Promise<Page>} */
export async function leaderboardPage() {
  const boards = (await rulesets()).map(({ id, name }) => ({
    name,
    open: () => paged((cursor) => api.get('/v1/rulesets/{id}/leaderboard', { path: { id }, query: { cursor } }), ranking),
  }));
  /** @param {Record<string, string>} values */
  async function find({ name }) {
    const [user] = (await api.get('/v1/users', { query: { name } })).items;
    if (!user) throw new Error('Nobody has that name.');
    await go(`/users/${user.id}`);
  }
  const content = h('div', { class: 'page slim stack' },
    h('h1', {}, 'Leaderboard'),
    h('div', { class: 'card' }, tabs('Games', boards).element),
    card('Find a player', form('Find', find, field('Name', 'name', { required: true }))));
  return { title: 'Leaderboard', content };
}

/** @param {Api['LeaderboardRow'][]} rows */
function ranking(rows) {
  if (rows.length === 0) return nothing('Nobody is ranked yet. Finish a rated game to be the first.');
  return h('table', {},
    h('thead', {}, h('tr', {}, ['Rank', 'Player', 'Rating', 'Wins', 'Games'].map((name, index) => h('th', { scope: 'col', class: index > 1 && 'number' }, name)))),
    h('tbody', {}, rows.map(({ rank, user, rating, wins, games }) => h('tr', { class: user.id === me()?.id && 'own' },
      h('td', {}, rank), h('th', { scope: 'row' }, userLink(user)), [rating, wins, games].map((figure) => h('td', { class: 'number' }, figure))))));
}
