// `/users/ID`

import { playerStatistics } from '../archive/player.js';
import { api } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { onReturn } from '../lib/returning.js';
import { rulesetOf, rulesets } from '../lib/rulesets.js';
import { me } from '../lib/session.js';
import { localDate } from '../lib/words.js';
import { button } from '../ui/forms.js';
import { emblem, gameList, handover } from '../ui/game-list.js';
import { nothing, refreshable } from '../ui/lists.js';
import { report } from '../ui/reporting.js';
import { agrees } from '../ui/sheet.js';
import { blockedUsers } from '../ui/users.js';

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function profilePage({ id, signal }) {
  const read = () => api.get('/v1/users/{id}', { path: { id } });
  const [user] = await Promise.all([read(), rulesets()]);
  const [rated, played] = [ratings(user), recentGames(user)].map((part) => h('div', { class: 'stack' }, part));
  onReturn(signal, async () => {
    const now = await read();
    fill(rated, ratings(now));
    fill(played, recentGames(now));
  });
  const content = h('div', { class: 'page stack' },
    h('div', { class: 'row spread' },
      h('div', {}, h('h1', {}, user.name), h('p', { class: 'soft' }, user.bot ? t('profile-program-since', { date: localDate(user.created_at) }) : t('profile-since', { date: localDate(user.created_at) }))),
      me() && me()?.id !== id && h('div', { class: 'row' }, await blocking(user), button(t('report-button'), () => report(user), 'quiet'))),
    rated, playerStatistics(user, signal), played);
  return { title: user.name, content };
}

/** @param {Api['Profile']} user */
function ratings(user) {
  const cards = user.ratings.map(({ ruleset, pool, rating, games, wins }) => h('li', { class: 'card row nowrap' }, emblem(ruleset),
    h('div', {}, h('h3', {}, rulesetOf(ruleset)?.name ?? ruleset), h('p', { class: 'figure' }, rating), h('small', {}, pool === 'bots' ? t('profile-wins-among-programs', { wins, games }) : t('profile-wins', { wins, games })))));
  return [
    h('h2', { class: 'ruled' }, t('profile-ratings')),
    cards.length > 0 ? h('ul', { class: 'shelf' }, cards) : nothing(t('profile-no-ratings')),
  ];
}

/** @param {Api['Profile']} user */
function recentGames(user) {
  return [
    h('h2', { class: 'ruled' }, t('profile-recent')),
    user.recent_games.length > 0 ? gameList(user.recent_games, (game) => handover(game, user)) : nothing(t('profile-no-games')),
  ];
}

/** @param {Api['Player']} user */
function blocking({ id, name }) {
  const consequence = t('profile-block-consequence');
  return refreshable(async (again) => ((await blockedUsers()).some((user) => user.id === id)
    ? button(t('profile-unblock'), () => api.delete('/v1/me/blocks/{id}', { path: { id } }).then(again))
    : button(t('profile-block'), async () => (await agrees(t('profile-block-question', { name }), consequence, t('profile-block'))) && api.put('/v1/me/blocks/{id}', { path: { id } }).then(again))));
}
