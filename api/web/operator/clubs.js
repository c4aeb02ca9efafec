// Finding a club, and what an operator can do to one.

import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { button, field, form } from '../ui/forms.js';
import { entries, nothing, upToDateList } from '../ui/lists.js';
import { afterEachAct, askWhy } from './acts.js';

/** @param {AbortSignal} signal */
export async function clubSearch(signal) {
  let name = '';
  const list = await upToDateList(signal, (cursor) => api.get('/v1/operator/clubs', { query: { name, cursor, limit: 20 } }),
    (clubs) => entries(clubs.map((club) => [about(club), clubTools(club.id)])) || nothing(t('operator-clubs-none')));
  afterEachAct(signal, list.again);
  const search = form(t('operator-search'), (values) => ((name = values.name), list.again()), field(t('operator-clubs-name'), 'name', { type: 'search', autocomplete: 'off' }));
  search.className = 'inline';
  return [search, list.element];
}

/** @param {Api['ManagedClub']} club */
const about = ({ name, description, open, member_count }) => [
  h('p', { class: 'club-words' }, h('strong', {}, h('bdi', {}, name))),
  description !== '' && h('p', { class: 'club-words soft' }, h('bdi', {}, description)),
  h('small', {}, open ? t('club-kind-open') : t('club-kind-closed'), ' · ', t('club-member-count', { count: member_count })),
];

/**
 * Each reads the club first, since a report has the words that it had earlier.
 * @param {string} id
 */
export function clubTools(id) {
  const path = { id };
  const read = () => api.get('/v1/operator/clubs/{id}', { path });
  async function rename() {
    const club = await read();
    askWhy({
      draft: `rename-club-${id}`,
      verb: t('operator-club-rename'),
      effect: t('operator-club-rename-effect'),
      fields: [
        field(t('club-name'), 'name', { required: true, maxlength: 60, value: club.name, autocomplete: 'off' }),
        field(t('club-description'), 'description', { maxlength: 500, value: club.description, autocomplete: 'off' }),
      ],
      run: ({ name, description, reason }) => api.post('/v1/operator/clubs/{id}/rename', { path, body: { name, description, reason } }),
    });
  }
  async function close() {
    const { name } = await read();
    askWhy({
      draft: `close-club-${id}`,
      verb: t('club-close'),
      title: t('operator-club-close-title', { name }),
      effect: t('club-close-consequence'),
      run: ({ reason }) => api.post('/v1/operator/clubs/{id}/close', { path, body: { reason } }),
    });
  }
  return [
    button(t('operator-club-rename'), rename, 'small', { 'data-key': `rename club ${id}` }),
    button(t('club-close'), close, 'small danger', { 'data-key': `close club ${id}` }),
  ];
}
