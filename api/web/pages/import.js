// `/import`

import { deleteButton } from '../game/deletion.js';
import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { go } from '../lib/router.js';
import { rulesets } from '../lib/rulesets.js';
import { field, form } from '../ui/forms.js';
import { gameList } from '../ui/game-list.js';
import { refreshable } from '../ui/lists.js';

/** @returns {Promise<Page>} */
export async function importPage() {
  await rulesets();
  const upload = form('Import', async (_, element) => {
    const game = await api.post('/v1/imports', { file: /** @type {File} */ (new FormData(element).get('record')) });
    await go(`/games/${game.id}`);
  }, field('Record', 'record', { type: 'file', accept: '.json,application/json', required: true }, 'A finished game’s record, from this server or any other. It is verified, and can then be replayed and forked.'));
  const earlier = await refreshable(async (again) => {
    const { items } = await api.get('/v1/imports');
    return items.length > 0 && [h('h2', { class: 'ruled' }, 'Your imports'), gameList(items, (game) => h('div', { class: 'row' }, deleteButton(game, again)))];
  });
  return { title: 'Import a record', content: h('div', { class: 'page slim stack' }, h('h1', {}, 'Import a record'), h('div', { class: 'card' }, upload), earlier) };
}
