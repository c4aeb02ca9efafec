// JSON in local storage. Where the browser refuses to store, values last as long as the page.

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {any} null if there is nothing
 */
export function recall(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(`parvis:${key}`) ?? 'null');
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
    if (value === null) localStorage.removeItem(`parvis:${key}`);
    else localStorage.setItem(`parvis:${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
