// The apps that the user has allowed to act for them.

import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { parts, t } from '../lib/language.js';
import { localDate, relativeTime } from '../lib/words.js';
import { button } from '../ui/forms.js';
import { card, entries, refreshable } from '../ui/lists.js';
import { agrees } from '../ui/sheet.js';

export function grantSettings() {
  return refreshable(async (again) => {
    /** @param {Api['OauthGrant']} grant */
    async function revoke({ id, client_id }) {
      if (await agrees(t('grants-revoke-question', { app: client_id }), t('grants-revoke-consequence'), t('token-revoke'))) await api.delete('/v1/me/grants/{id}', { path: { id } }).then(again);
    }
    const { items } = await api.get('/v1/me/grants');
    return card(t('grants-heading'), items.length === 0
      ? h('p', { class: 'soft' }, t('grants-none'))
      : entries(items.map((grant) => [about(grant), button(t('token-revoke'), () => revoke(grant), 'small danger')])));
  });
}

/** @param {Api['OauthGrant']} grant */
function about({ client_id, destination, scopes, created_at, last_used_at }) {
  return [
    h('p', {}, h('strong', {}, h('bdi', {}, client_id)), ' ', scopes.map((scope) => h('span', { class: 'badge' }, t(`token-scope-${scope}`)))),
    h('small', {}, destination ?? t('grants-device'), ' · ', t('grants-since', { date: localDate(created_at) }), ' · ',
      last_used_at ? parts('token-used', { when: relativeTime(last_used_at) }) : t('token-unused')),
  ];
}
