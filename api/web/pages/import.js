// `/import`

import { deleteButton } from '../game/deletion.js';
import { api } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { FieldError, hasCode } from '../lib/problems.js';
import { go } from '../lib/router.js';
import { rulesets } from '../lib/rulesets.js';
import { field, form } from '../ui/forms.js';
import { gameList } from '../ui/game-list.js';
import { upToDate } from '../ui/lists.js';

/** @type {Partial<Record<string, string>>} */
const FAULTS = {
  malformed_json: 'This file is not a game’s record. Choose the file that “Download the record” gave you.',
  body_too_large: 'This file is too large to be imported. Is it a game’s record?',
  invalid_record: 'This record does not check out. It may have been changed, or its game may not have ended.',
};

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function importPage({ signal }) {
  await rulesets();
  const finding = h('div');
  /**
   * @param {unknown} error
   * @returns {never}
   */
  function refuse(error) {
    if (!hasCode(error, ...Object.keys(FAULTS))) throw error;
    fill(finding, h('details', {}, h('summary', {}, 'What the check found'), h('code', {}, error.detail)));
    throw new FieldError('record', FAULTS[error.code] ?? error.message);
  }
  const upload = form('Import', async (_, element) => {
    fill(finding);
    const game = await api.post('/v1/imports', { file: /** @type {File} */ (new FormData(element).get('record')) }).catch(refuse);
    await go(`/games/${game.id}`);
  }, field('Record', 'record', { type: 'file', accept: '.json,application/json', required: true }, 'A finished game’s record, from this server or any other. It is verified, and can then be replayed and forked.'));
  const earlier = await upToDate(signal, () => api.get('/v1/imports'), ({ items }, again) =>
    items.length > 0 && [h('h2', { class: 'ruled' }, 'Your imports'), gameList(items, (game) => h('div', { class: 'row' }, deleteButton(game, again)))]);
  return { title: 'Import a record', content: h('div', { class: 'page slim stack' }, h('h1', {}, 'Import a record'), h('div', { class: 'card stack' }, upload, finding), earlier.element) };
}
