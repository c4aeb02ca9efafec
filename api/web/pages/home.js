// `/`

import { api, randomKey } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { go } from '../lib/router.js';
import { rulesets } from '../lib/rulesets.js';
import { me } from '../lib/session.js';
import { button } from '../ui/forms.js';

/** @returns {Promise<Page>} */
export async function homePage() {
  /** @param {Api['Ruleset']} ruleset */
  async function play({ id, min_seats }) {
    if (!me()) return go('/signup');
    const body = { ruleset: id, seats: min_seats, bots: Array(min_seats - 1).fill('strong') };
    return go(`/games/${(await api.post('/v1/games', { body, key: randomKey() })).id}`);
  }
  const cards = (await rulesets()).map((ruleset) => h('section', { class: 'card stack' },
    h('h2', {}, ruleset.name), h('p', {}, ruleset.summary), button('Play against bots', () => play(ruleset), 'primary')));
  return { title: 'Board games, a move a day', content: h('div', { class: 'page stack' }, h('h1', {}, 'Board games, a move a day'), cards) };
}
