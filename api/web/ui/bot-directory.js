// The programs that can be invited to a table.

import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { rulesetOf } from '../lib/rulesets.js';
import { card, entries, nothing, paged } from './lists.js';
import { userLink } from './users.js';

export async function botDirectory() {
  const list = await paged((cursor) => api.get('/v1/bots', { query: { cursor } }),
    (bots) => (bots.length === 0 ? nothing(t('directory-empty')) : entries(bots.map((bot) => [[h('p', {}, userLink(bot.user)), h('small', {}, gamesOf(bot))], null]))));
  return card(t('directory-heading'), h('p', { class: 'soft' }, t('directory-help')), list);
}

/** @param {Api['ListedBot']} bot */
function gamesOf({ rulesets, ratings }) {
  return rulesets.map((id) => {
    const [game, rated] = [rulesetOf(id)?.name ?? id, ratings.find(({ ruleset, pool }) => ruleset === id && pool === 'bots')];
    return rated ? t('directory-rated', { game, rating: String(rated.rating) }) : game;
  }).join(' · ');
}
