// `/lobby`: public games to join, watch or replay.

import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { relabel } from '../lib/history.js';
import { rulesets } from '../lib/rulesets.js';
import { menu, valuesOf } from '../ui/forms.js';
import { gameList } from '../ui/game-list.js';
import { nothing, upToDateList } from '../ui/lists.js';
import { complain } from '../ui/messages.js';

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function lobbyPage({ query, signal }) {
  const filters = h('form', { class: 'fields', 'aria-label': 'Filters' },
    menu('Show', 'status', [['open', 'Open tables'], ['running', 'Being played'], ['finished', 'Finished']], query.get('status')),
    menu('Game', 'ruleset', [['', 'Any'], ...(await rulesets()).map(({ id, name }) => /** @type {const} */ ([id, name]))], query.get('ruleset')),
    menu('Pace', 'pace', [['', 'Any'], ['live', 'Minutes'], ['fast', 'Hours'], ['slow', 'Days'], ['unlimited', 'No clock']], query.get('pace')));
  const none = () => nothing('No such game just now. ', h('a', { href: '/new' }, 'Open a table'), ', and others can join you.');

  const list = await upToDateList(signal, (cursor) => api.get('/v1/games', { query: { ...valuesOf(filters), cursor } }), (games) => (games.length > 0 ? gameList(games) : none()));
  filters.addEventListener('change', () => {
    relabel(`/lobby?${new URLSearchParams(valuesOf(filters))}`);
    list.again().catch(complain);
  });
  const head = h('div', { class: 'row spread' }, h('h1', {}, 'Lobby'), h('a', { class: 'button primary', href: '/new' }, 'New game'));
  return { title: 'Lobby', content: h('div', { class: 'page stack' }, head, filters, h('section', { 'aria-label': 'Games' }, list.element)) };
}
