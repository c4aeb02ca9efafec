// `/leaderboard`

import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { FieldError } from '../lib/problems.js';
import { go } from '../lib/router.js';
import { rulesets } from '../lib/rulesets.js';
import { me } from '../lib/session.js';
import { field, form } from '../ui/forms.js';
import { card, nothing, upToDateList } from '../ui/lists.js';
import { pageTabs } from '../ui/page-tabs.js';
import { userLink } from '../ui/users.js';

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function leaderboardPage({ query, signal }) {
  const pool = query.get('pool') === 'bots' ? 'bots' : undefined;
  const boards = (await rulesets()).map(({ id, name }) => ({
    id,
    name,
    open: async () => (await upToDateList(signal, (cursor) => api.get('/v1/rulesets/{id}/leaderboard', { path: { id }, query: { pool, cursor } }), ranking)).element,
  }));
  const title = pool ? 'Leaderboard of programs' : 'Leaderboard';
  /** @param {Record<string, string>} values */
  async function find({ name }) {
    const [user] = (await api.get('/v1/users', { query: { name } })).items;
    if (!user) throw new FieldError('name', 'Nobody has that name. Check its spelling.');
    await go(`/users/${user.id}`);
  }
  const content = h('div', { class: 'page slim stack' },
    h('h1', {}, title),
    h('p', { class: 'soft' }, 'People and programs are rated apart. ',
      pool ? h('a', { href: '/leaderboard' }, 'See the people') : h('a', { href: '/leaderboard?pool=bots' }, 'See the programs')),
    h('div', { class: 'card' }, pageTabs('Games', boards, query.get('tab'))),
    card('Find a player', form('Find', find, field('Name', 'name', { required: true }))));
  return { title, content };
}

/** @param {Api['LeaderboardRow'][]} rows */
function ranking(rows) {
  if (rows.length === 0) return nothing('Nobody is ranked yet. Finish a rated game to be the first.');
  return h('table', { class: 'ranking' },
    h('thead', {}, h('tr', {}, ['Rank', 'Player', 'Rating', 'Wins'].map((name, index) => h('th', { scope: 'col', class: index > 1 && 'number' }, name)))),
    h('tbody', {}, rows.map(({ rank, user, rating, wins, games }) => h('tr', { class: user.id === me()?.id && 'own' },
      h('td', {}, rank), h('th', { scope: 'row' }, userLink(user)), [rating, `${wins} of ${games}`].map((figure) => h('td', { class: 'number' }, figure))))));
}
