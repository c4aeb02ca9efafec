// `/users/ID`

import { api } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { onReturn } from '../lib/returning.js';
import { rulesetOf, rulesets } from '../lib/rulesets.js';
import { me } from '../lib/session.js';
import { count, localDate } from '../lib/words.js';
import { button } from '../ui/forms.js';
import { emblem, gameList, handover } from '../ui/game-list.js';
import { nothing, refreshable } from '../ui/lists.js';
import { agrees } from '../ui/sheet.js';
import { blockedUsers } from '../ui/users.js';

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function profilePage({ id, signal }) {
  const read = () => api.get('/v1/users/{id}', { path: { id } });
  const [user] = await Promise.all([read(), rulesets()]);
  const results = h('div', { class: 'stack' }, record(user));
  onReturn(signal, async () => fill(results, record(await read())));
  const content = h('div', { class: 'page stack' },
    h('div', { class: 'row spread' },
      h('div', {}, h('h1', {}, user.name), h('p', { class: 'soft' }, user.bot ? `A program, here since ${localDate(user.created_at)}` : `Here since ${localDate(user.created_at)}`)),
      me() && me()?.id !== id && (await blocking(user))),
    results);
  return { title: user.name, content };
}

/** @param {Api['Profile']} user */
function record(user) {
  const ratings = user.ratings.map(({ ruleset, pool, rating, games, wins }) => h('li', { class: 'card row nowrap' }, emblem(ruleset),
    h('div', {}, h('h3', {}, rulesetOf(ruleset)?.name ?? ruleset), h('p', { class: 'figure' }, rating), h('small', {}, `${count(wins, 'win')} in ${count(games, 'game')}`, pool === 'bots' && ' among programs'))));
  return [
    h('h2', { class: 'ruled' }, 'Ratings'),
    ratings.length > 0 ? h('ul', { class: 'shelf' }, ratings) : nothing('No rated game finished yet.'),
    h('h2', { class: 'ruled' }, 'Recent games'),
    user.recent_games.length > 0 ? gameList(user.recent_games, (game) => handover(game, user)) : nothing('No public games yet.'),
  ];
}

/** @param {Api['Player']} user */
function blocking({ id, name }) {
  const consequence = 'You will not sit at the same new table, invite each other, or see each other’s chat. Games that you share go on.';
  return refreshable(async (again) => ((await blockedUsers()).some((user) => user.id === id)
    ? button('Unblock', () => api.delete('/v1/me/blocks/{id}', { path: { id } }).then(again))
    : button('Block', async () => (await agrees(`Block ${name}?`, consequence, 'Block')) && api.put('/v1/me/blocks/{id}', { path: { id } }).then(again))));
}
