// `/leaderboard`

import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { FieldError } from '../lib/problems.js';
import { go } from '../lib/router.js';
import { rulesets } from '../lib/rulesets.js';
import { me } from '../lib/session.js';
import { botDirectory } from '../ui/bot-directory.js';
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
  const title = pool ? t('ranks-programs-title') : t('ranks-title');
  /** @param {Record<string, string>} values */
  async function find({ name }) {
    const [user] = (await api.get('/v1/users', { query: { name } })).items;
    if (!user) throw new FieldError('name', t('ranks-not-found'));
    await go(`/users/${user.id}`);
  }
  const content = h('div', { class: 'page slim stack' },
    h('h1', {}, title),
    h('p', { class: 'soft' }, t('ranks-apart'), ' ',
      pool ? h('a', { href: '/leaderboard' }, t('ranks-people')) : h('a', { href: '/leaderboard?pool=bots' }, t('ranks-programs'))),
    h('div', { class: 'card' }, pageTabs(t('ranks-games'), boards, query.get('tab'))),
    h('div', { class: 'row' },
      me() && h('a', { class: 'button', href: `/users/${me()?.id}` }, t('stats-own')),
      h('a', { class: 'button', href: '/statistics' }, t('stats-games-title')), h('a', { class: 'button', href: '/search' }, t('search-title'))),
    pool && (await botDirectory()),
    card(t('ranks-find-player'), form(t('ranks-find'), find, field(t('ranks-name'), 'name', { required: true }))));
  return { title, content };
}

/** @param {Api['LeaderboardRow'][]} rows */
function ranking(rows) {
  if (rows.length === 0) return nothing(t('ranks-empty'));
  return h('table', { class: 'ranking' },
    h('thead', {}, h('tr', {}, [t('ranks-rank'), t('ranks-player'), t('ranks-rating'), t('ranks-wins')].map((name, index) => h('th', { scope: 'col', class: index > 1 && 'number' }, name)))),
    h('tbody', {}, rows.map(({ rank, user, rating, wins, games }) => h('tr', { class: user.id === me()?.id && 'own' },
      h('td', {}, rank), h('th', { scope: 'row' }, userLink(user)), [rating, t('ranks-wins-of', { wins, games })].map((figure) => h('td', { class: 'number' }, figure))))));
}
