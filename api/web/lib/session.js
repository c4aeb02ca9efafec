// The login, which all tabs share.

import { recall, remember } from './storage.js';

/** @typedef {{access: string, refresh: string, expires: number, user: {id: string, name: string}}} Session */

/** @returns {Session | null} */
export const session = () => recall('session');

export const me = () => session()?.user ?? null;

/**
 * @param {Api['Tokens']} tokens
 * @param {Session['user']} user
 */
export function keepSession(tokens, { id, name }) {
  const expires = Date.now() + tokens.expires_in * 1000;
  remember('session', { access: tokens.access_token, refresh: tokens.refresh_token, expires, user: { id, name } });
}

export const forgetSession = () => remember('session', null);

/** @param {string} name */
export function renameMe(name) {
  const present = session();
  if (present) remember('session', { ...present, user: { ...present.user, name } });
}
