import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { localDate, relativeTime } from '../lib/words.js';
import { button, field, form, menu, tick } from '../ui/forms.js';
import { card, entries, refreshable } from '../ui/lists.js';
import { agrees } from '../ui/sheet.js';
import { showSecret } from './secret.js';

/** @type {[Api['Scope'], string][]} */
const SCOPES = [['read', 'See my games'], ['play', 'Play for me'], ['manage', 'Change my settings']];
const DAY = 86_400_000;

export function tokenSettings() {
  return refreshable(async (again) => {
    /** @param {Record<string, string>} values */
    async function create(values) {
      const scopes = SCOPES.map(([scope]) => scope).filter((scope) => values[scope]);
      const expires_at = values.days ? new Date(Date.now() + Number(values.days) * DAY).toISOString() : undefined;
      const { token } = await api.post('/v1/me/tokens', { body: { name: values.name, scopes, expires_at, game_id: values.game_id.trim() || undefined } });
      showSecret('Token', token);
      await again();
    }
    /** @param {Api['ApiToken']} token */
    async function revoke({ id, name }) {
      if (await agrees(`Revoke ${name}?`, 'Whatever uses it stops working at once.', 'Revoke')) await api.delete('/v1/me/tokens/{id}', { path: { id } }).then(again);
    }
    const { items } = await api.get('/v1/me/tokens');
    return [
      card('API tokens',
        h('p', { class: 'soft' }, 'A token lets a bot or another client use the ', h('a', { href: '/docs' }, 'API'), ' for you, without your password.'),
        entries(items.map((token) => [about(token), button('Revoke', () => revoke(token), 'small danger')]))),
      card('New token', form('Make the token', create,
        field('What it is for', 'name', { required: true }),
        h('fieldset', { class: 'stack tight' }, h('legend', {}, 'It may'), SCOPES.map(([scope, label]) => tick(label, scope, scope !== 'manage'))),
        h('div', { class: 'fields' },
          menu('Expires', 'days', [[30, 'In 30 days'], [365, 'In a year'], ['', 'Never']], 365),
          field('Only in game (id)', 'game_id')))),
    ];
  });
}

/** @param {Api['ApiToken']} token */
function about({ name, scopes, game_id, expires_at, last_used_at }) {
  return [
    h('p', {}, h('strong', {}, name), ' ', scopes.map((scope) => h('span', { class: 'badge' }, scope)), game_id && h('a', { href: `/games/${game_id}` }, 'one game')),
    h('small', {}, last_used_at ? ['Used ', relativeTime(last_used_at)] : 'Never used', expires_at && ` · expires ${localDate(expires_at)}`),
  ];
}
