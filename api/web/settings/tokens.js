import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { FieldError } from '../lib/problems.js';
import { rulesets, titleOf } from '../lib/rulesets.js';
import { listOf, localDate, relativeTime } from '../lib/words.js';
import { keptForm } from '../ui/drafts.js';
import { button, field, menu, tick } from '../ui/forms.js';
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
      if (scopes.length === 0) throw new FieldError('scopes', 'Tick at least one thing that it may do.');
      const expires_at = values.days ? new Date(Date.now() + Number(values.days) * DAY).toISOString() : undefined;
      const { token } = await api.post('/v1/me/tokens', { body: { name: values.name, scopes, expires_at, game_id: values.game_id || undefined } });
      showSecret('Token', token);
      await again();
    }
    /** @param {Api['ApiToken']} token */
    async function revoke({ id, name }) {
      if (await agrees(`Revoke ${name}?`, 'Whatever uses it stops working at once.', 'Revoke')) await api.delete('/v1/me/tokens/{id}', { path: { id } }).then(again);
    }
    const [{ items }, games] = await Promise.all([api.get('/v1/me/tokens'), api.get('/v1/me/games', { query: { limit: 100 } }), rulesets()]);
    const ongoing = games.items.filter(({ status }) => status === 'open' || status === 'running');
    return [
      card('API tokens',
        h('p', { class: 'soft' }, 'A token lets a bot or another client use the ', h('a', { href: '/docs' }, 'API'), ' for you, without your password.'),
        entries(items.map((token) => [about(token), button('Revoke', () => revoke(token), 'small danger')]))),
      card('New token', keptForm('token', 'Make the token', create,
        field('What it is for', 'name', { required: true }),
        h('fieldset', { class: 'stack tight', name: 'scopes' }, h('legend', {}, 'It may'), SCOPES.map(([scope, label]) => tick(label, scope, scope !== 'manage'))),
        h('div', { class: 'fields' },
          menu('Expires', 'days', [[30, 'In 30 days'], [365, 'In a year'], ['', 'Never']], 365),
          menu('It works in', 'game_id', [['', 'All my games'], ...ongoing.map(gameOption)], '')))),
    ];
  });
}

/** @type {(game: Api['GameSummary']) => [string, string]} */
const gameOption = (game) => [game.id, `${titleOf(game)}: ${listOf(game.seats.flatMap(({ name }) => name ?? []))}`];

/** @param {Api['ApiToken']} token */
function about({ name, scopes, game_id, expires_at, last_used_at }) {
  return [
    h('p', {}, h('strong', {}, name), ' ', SCOPES.map(([scope, label]) => scopes.includes(scope) && h('span', { class: 'badge' }, label)), game_id && h('a', { href: `/games/${game_id}` }, 'In one game only')),
    h('small', {}, last_used_at ? ['Used ', relativeTime(last_used_at)] : 'Never used', expires_at && ` · expires ${localDate(expires_at)}`),
  ];
}
