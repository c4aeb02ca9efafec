// JSON in local storage. Where the browser refuses to store, values last as long as the page.

import { ROOT } from './site.js';

/** Sites under two paths of one host share its storage. */
const PREFIX = `${ROOT}parvis:`;

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {any} null if there is nothing
 */
export function recall(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value null to forget
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** @param {string} key whether its value will outlast the page */
export const isSaved = (key) => !unsaved.has(key);

/** @param {(key: string) => boolean} wanted */
export const keysWhere = (wanted) => [...new Set([...unsaved.keys(), ...savedKeys()])].filter(wanted);

/** @param {(key: string) => boolean} unwanted */
export function forgetWhere(unwanted) {
  for (const key of keysWhere(unwanted)) remember(key, null);
}

function savedKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
