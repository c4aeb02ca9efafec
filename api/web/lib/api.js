// The only module that talks to the server. It renews the login and repeats what is safe to repeat.

import { followAccount } from './language-choice.js';
import { language } from './language.js';
import { ApiError } from './problems.js';
import { endSession, keepSession, restart, session, startSession, userIsUnchanged } from './session.js';
import { onSite } from './site.js';

const RETRY_DELAYS = [400, 1500, 4000];
/** A request that has had no sign of an answer for so long counts as lost, and is not repeated either. */
const PATIENCE = 10_000;
/** For a file to go up, or an answer that has begun to come down, on a slow link. */
const TRANSFER_PATIENCE = 60_000;
const LOGIN_ENDED = ['token_expired', 'invalid_token'];
/** Posts that go without a login. One that has ended would ask for a password, even the very one that is being reset. */
const NEED_NO_LOGIN = ['/v1/users', '/v1/auth/logout', '/v1/auth/verify-email', '/v1/auth/forgot-password', '/v1/auth/reset-password'];

export { ApiError };

/** @param {unknown} error whether it is the game's answer that a move is not possible */
export const isRefusal = (error) => error instanceof ApiError && [409, 422].includes(error.status);

/** @param {unknown} error whether it says that there is no such thing, or that the user may not see it */
export const isMissing = (error) => error instanceof ApiError && error.status === 404;

/** @param {unknown} error which is thrown on, unless it is one that `isMissing` */
export function unlessMissing(error) {
  if (isMissing(error)) return null;
  throw error;
}

/** @type {(name: string) => Promise<boolean>} */
let askToLogIn = async () => false;

/** @param {typeof askToLogIn} ask says whether the user logged in again when asked, and did not decline */
export function whenLoginEnds(ask) {
  askToLogIn = ask;
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Not `randomUUID`, which a page served over plain HTTP lacks. */
export function randomKey() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Never settles once the user has changed, so that whatever waits for it is dropped with the page. */
const onlyForSameUser = () => new Promise((resolve) => userIsUnchanged() && resolve(undefined));

/**
 * Every request but the `anonymous` ones goes through here: none is sent, and no answer or failure is passed on, after the user has changed.
 * @param {string} url
 * @param {RequestInit} init
 * @param {boolean} [streaming] leaves the body unread, and sets it no time limit
 */
async function exchange(url, init, streaming) {
  await onlyForSameUser();
  return fetchAnswer(url, init, streaming).finally(onlyForSameUser);
}

/**
 * @param {string} url
 * @param {RequestInit} init
 * @param {boolean} [streaming]
 */
async function fetchAnswer(url, init, streaming) {
  const limit = new AbortController();
  const giveUpAfter = (/** @type {number} */ time) => setTimeout(() => limit.abort(), time);
  let timer = giveUpAfter(init.body instanceof Blob ? TRANSFER_PATIENCE : PATIENCE);
  let response, answer;
  try {
    response = await fetch(onSite(url), { ...init, headers: { ...init.headers, 'accept-language': language }, signal: init.signal ? AbortSignal.any([init.signal, limit.signal]) : limit.signal });
    if (streaming && response.ok) return response;
    clearTimeout(timer);
    timer = giveUpAfter(TRANSFER_PATIENCE);
    const text = await response.text();
    // A hotel's network may answer with a page of its own, which is no answer of the server's.
    if (text && (response.ok || response.headers.get('content-type')?.includes('problem+json'))) answer = JSON.parse(text);
  } catch {
    throw new ApiError({ status: 0, code: 'offline' });
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return answer;
  throw new ApiError({ status: response.status, code: 'unknown', ...answer, wait: Number(response.headers.get('retry-after')) });
}

/** @param {unknown} body */
const jsonPost = (body) => ({ method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) });

/**
 * @param {string} name
 * @param {string} password
 * @param {string} [address] to show if the page was another user's, or in another language; the call then never settles
 */
export async function logIn(name, password, address) {
  const tokens = await exchange('/v1/auth/login', jsonPost({ name, password }));
  const account = await exchange('/v1/me', { headers: { authorization: `Bearer ${tokens.access_token}` } });
  startSession(tokens, account, address);
  followAccount(account, address);
  await onlyForSameUser();
}

/** @type {Promise<void> | null} */
let renewing = null;

/** @param {string} stale the access token that no longer works */
function renew(stale) {
  const refresh = async () => {
    const present = session();
    if (present?.access !== stale) return;
    keepSession(await exchange('/v1/auth/refresh', jsonPost({ refresh_token: present.refresh })), present.user);
  };
  // A refresh token works once, so tabs take turns.
  const inTurn = async () => (navigator.locks ? await navigator.locks.request('parvis-refresh', refresh) : refresh());
  renewing ??= inTurn()
    .catch(async (error) => {
      if (!(error instanceof ApiError) || error.transient || error.status === 429) throw error;
      if (await askToLogIn(session()?.user.name ?? '')) return;
      // Declining is a no to whatever waited, also when another tab has logged in meanwhile.
      if (session()?.access === stale) endSession();
      else restart();
    })
    .finally(() => (renewing = null));
  return renewing;
}

/**
 * @param {string} url
 * @param {RequestInit} init
 * @param {boolean} [streaming]
 */
async function authorized(url, init, streaming) {
  const send = () => {
    const token = session()?.access;
    return exchange(url, { ...init, headers: { ...init.headers, ...(token && { authorization: `Bearer ${token}` }) } }, streaming);
  };
  const before = session();
  if (before && before.expires < Date.now() + 10_000) await renew(before.access);
  const used = session()?.access;
  try {
    return await send();
  } catch (error) {
    if (!used || !(error instanceof ApiError) || !LOGIN_ENDED.includes(error.code)) throw error;
    await renew(used);
    return send();
  }
}

/**
 * @param {string} route
 * @param {{path?: any, query?: any}} call
 */
function address(route, { path, query }) {
  const given = Object.entries(query ?? {}).filter(([, value]) => value != null && value !== '');
  const search = new URLSearchParams(given).toString();
  return route.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(path[name])) + (search && `?${search}`);
}

/**
 * @template {Method} M
 * @param {M} method
 * @param {typeof exchange} [carrier] in place of those that serve the page's user
 * @returns {Caller<M>}
 */
function caller(method, carrier) {
  return async (route, call = {}) => {
    const { key, file } = call;
    const body = file ?? (call.body == null ? null : JSON.stringify(call.body));
    const headers = { ...(body != null && { 'content-type': 'application/json' }), ...(key && { 'idempotency-key': key }) };
    const init = { method: method.toUpperCase(), headers, body };
    const repeatable = method === 'get' || key || route.endsWith('/previews') || route === '/v1/move-links/view';
    const send = carrier ?? (method === 'post' && NEED_NO_LOGIN.includes(route) ? exchange : authorized);
    const began = Date.now();
    for (let attempt = 0; ; attempt++) {
      try {
        return await send(address(route, call), init);
      } catch (error) {
        const worthRepeating = repeatable && attempt < RETRY_DELAYS.length && Date.now() - began < PATIENCE;
        if (!worthRepeating || !(error instanceof ApiError && error.transient)) throw error;
        await pause(RETRY_DELAYS[attempt]);
      }
    }
  };
}

export const api = {
  get: caller('get'),
  post: caller('post'),
  put: caller('put'),
  patch: caller('patch'),
  delete: caller('delete'),
};

/** For a page that serves no user: it neither sends the browser's login nor minds a change of it. */
export const anonymous = { get: caller('get', fetchAnswer), post: caller('post', fetchAnswer) };

/**
 * An answer with its body unread: a file, or server-sent events, for which `EventSource` could not send a token.
 * @param {PathWith<'get'>} route
 * @param {{path?: object, query?: object}} call
 * @param {AbortSignal} [signal]
 * @returns {Promise<Response>}
 */
export function openRaw(route, call, signal) {
  return authorized(address(route, call), { signal }, true);
}

/**
 * Every item of a list.
 * @template Item
 * @param {(cursor: string | undefined) => Promise<{items: Item[], next: string | null}>} page
 */
export async function allPages(page) {
  const all = [];
  for (let cursor; ; ) {
    const { items, next } = await page(cursor);
    all.push(...items);
    if (!next) return all;
    cursor = next;
  }
}

/** Gives the same `Idempotency-Key` for as long as a form is sent with the same content. */
export function keyKeeper() {
  let last = { content: '', key: '' };
  return (/** @type {unknown} */ body) => {
    const content = JSON.stringify(body);
    if (content !== last.content) last = { content, key: randomKey() };
    return last.key;
  };
}
