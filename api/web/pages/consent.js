// `/authorize` and `/device`, where somebody else's app asks to act for the user.

import { api, isMissing } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { parts, t } from '../lib/language.js';
import { hasCode } from '../lib/problems.js';
import { go } from '../lib/router.js';
import { me } from '../lib/session.js';
import { button, field, form } from '../ui/forms.js';
import { gate } from '../ui/gate.js';

/** @import { ApiError } from '../lib/problems.js' */

/** A page that opens under a tap which was meant for the app's own must not take that tap for consent. */
const READING_MS = 1000;

/**
 * @param {Api['OauthRequest']} asked
 * @param {Child} where the sentence that says who gets the access
 * @param {(allow: boolean) => Promise<unknown>} answer
 */
function question({ client_id, scopes }, where, answer) {
  const allow = button(t('consent-allow'), () => answer(true), 'primary', { disabled: true });
  setTimeout(() => allow.removeAttribute('disabled'), READING_MS);
  return gate(t('consent-title'),
    h('p', {}, parts('consent-who', { app: h('bdi', {}, client_id), name: h('strong', {}, me()?.name) })),
    h('p', { class: 'warning' }, where),
    h('p', {}, t('consent-may')),
    h('ul', {}, [...new Set(['read', ...scopes])].map((scope) => h('li', {}, t(`consent-scope-${scope}`)))),
    h('p', { class: 'soft' }, t('consent-never')),
    h('div', { class: 'row' }, button(t('consent-deny'), () => answer(false)), allow));
}

/** A faulty request is shown, and never sent back: the user has not seen where that would lead. */
export async function authorizePage() {
  const query = { request: location.search.slice(1) };
  let asked;
  try {
    asked = await api.get('/v1/oauth/authorization', { query });
  } catch (error) {
    if (!hasCode(error, 'invalid_query')) throw error;
    return gate(t('consent-broken'), h('p', {}, t('consent-broken-text')), h('p', { class: 'warning' }, /** @type {ApiError} */ (error).detail));
  }
  return question(asked, parts('consent-goes-to', { destination: h('strong', {}, asked.destination) }), async (allow) => {
    location.replace((await api.post('/v1/oauth/authorization', { query, body: { allow } })).url);
  });
}

/** @param {Visit} visit */
export async function devicePage({ query }) {
  const [user_code, answered] = [query.get('user_code')?.toUpperCase().replace(/[^A-Z\d]/g, '').replace(/^.{4}(?=.)/, '$&-'), query.get('answered')];
  if (answered) return gate(t(answered === 'yes' ? 'consent-device-allowed' : 'consent-device-denied'), h('p', {}, t('consent-device-done')));
  if (!user_code) return askForCode();
  const path = { user_code };
  let asked;
  try {
    asked = await api.get('/v1/oauth/devices/{user_code}', { path });
  } catch (error) {
    if (isMissing(error)) return askForCode(/** @type {ApiError} */ (error).detail, user_code);
    throw error;
  }
  return question(asked, parts('consent-goes-to-device', { code: h('strong', {}, user_code) }), async (allow) => {
    await api.post('/v1/oauth/devices/{user_code}', { path, body: { allow } });
    await go(`/device?answered=${allow ? 'yes' : 'no'}`, { replace: true });
  });
}

/**
 * @param {string} [fault] of the code that was tried
 * @param {string} [value] that code
 */
const askForCode = (fault, value) => gate(t('consent-device-title'),
  fault && h('p', { class: 'warning', role: 'alert' }, fault),
  form(t('consent-device-next'), ({ user_code }) => go(`/device?${new URLSearchParams({ user_code })}`, { replace: true }),
    field(t('consent-device-code'), 'user_code', { value, required: true, autocomplete: 'off', autocapitalize: 'characters', spellcheck: 'false' })));
