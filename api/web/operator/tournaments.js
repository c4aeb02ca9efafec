// Finding a tournament, and what an operator can do to one.

import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { rulesets } from '../lib/rulesets.js';
import { facts, isOn } from '../tournaments/parts.js';
import { button, field, form } from '../ui/forms.js';
import { entries, nothing, upToDateList } from '../ui/lists.js';
import { afterEachAct, askWhy } from './acts.js';

/** @param {AbortSignal} signal */
export async function tournamentSearch(signal) {
  let name = '';
  await rulesets();
  const list = await upToDateList(signal, (cursor) => api.get('/v1/operator/tournaments', { query: { name, cursor, limit: 20 } }),
    (all) => entries(all.map((one) => [about(one), [renameButton(one.id), isOn(one) && cancelButton(one.id)]])) || nothing(t('operator-tournaments-none')));
  afterEachAct(signal, list.again);
  const search = form(t('operator-search'), (values) => ((name = values.name), list.again()),
    field(t('operator-tournaments-name'), 'name', { type: 'search', autocomplete: 'off' }));
  search.className = 'inline';
  return [search, list.element];
}

/** @param {Api['TournamentSummary']} tournament */
const about = (tournament) => [h('p', { class: 'club-words' }, h('strong', {}, h('bdi', {}, tournament.name))), facts(tournament)];

/**
 * Each button reads the tournament first, since a report has the name that it had earlier.
 * @param {string} id
 */
const read = (id) => api.get('/v1/operator/tournaments/{id}', { path: { id } });

/** @param {string} id */
export const renameButton = (id) => button(t('operator-tournament-rename'), async () => askWhy({
  draft: `rename-tournament-${id}`,
  verb: t('operator-tournament-rename'),
  effect: t('operator-tournament-rename-effect'),
  fields: field(t('operator-tournament-name'), 'name', { required: true, maxlength: 60, value: (await read(id)).name, autocomplete: 'off' }),
  run: ({ name, reason }) => api.post('/v1/operator/tournaments/{id}/rename', { path: { id }, body: { name, reason } }),
}), 'small', { 'data-key': `rename tournament ${id}` });

/** @param {string} id */
export const cancelButton = (id) => button(t('operator-tournament-cancel'), async () => askWhy({
  draft: `cancel-tournament-${id}`,
  verb: t('operator-tournament-cancel'),
  title: t('operator-tournament-cancel-title', { name: (await read(id)).name }),
  effect: t('operator-tournament-cancel-effect'),
  run: ({ reason }) => api.post('/v1/operator/tournaments/{id}/cancel', { path: { id }, body: { reason } }),
}), 'small danger', { 'data-key': `cancel tournament ${id}` });
