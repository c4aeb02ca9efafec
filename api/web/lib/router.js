// Turns addresses into screens without loading the page anew.

import { fill, h, landmark } from './dom.js';
import { me, userIsUnchanged } from './session.js';
import { onSite, pathOf } from './site.js';

/** @typedef {{path: string, open: (visit: Visit) => Promise<Page> | Page, private?: boolean}} Route */

/** @type {Route[]} */
let routes = [];
let leaving = new AbortController();
let shown = '';
let afterEach = () => {};

/**
 * @param {Route[]} all
 * @param {() => void} onChange
 */
export function startRouter(all, onChange) {
  routes = all;
  afterEach = onChange;
  addEventListener('popstate', () => shown !== location.pathname + location.search && reopen());
  document.addEventListener('click', (event) => {
    const link = event.target instanceof Element && event.target.closest('a');
    const plain = event.button === 0 && !event.ctrlKey && !event.metaKey && !event.shiftKey && !event.altKey;
    if (!link || !plain || link.hash || link.origin !== location.origin || !match(pathOf(link))) return;
    event.preventDefault();
    go(pathOf(link) + link.search);
  });
  return reopen();
}

/** @param {string} pathname */
function match(pathname) {
  for (const route of routes) {
    const found = pathname.match(`^${route.path.replace('{id}', '([^/]+)')}$`);
    if (found) return { route, id: found[1] ?? '' };
  }
  return null;
}

/**
 * @param {string} address
 * @param {{replace?: boolean}} [how]
 */
export function go(address, { replace } = {}) {
  history[replace ? 'replaceState' : 'pushState'](null, '', onSite(address));
  return reopen();
}

/**
 * Changes the address of the screen that is shown.
 * @param {string} address
 */
export function relabel(address) {
  history.replaceState(null, '', onSite(address));
  shown = location.pathname + location.search;
}

/** @param {'/login' | '/signup'} page which then leads back to the present address */
export const via = (page) => `${page}?next=${encodeURIComponent(pathOf() + location.search)}`;

/**
 * Opens the screen of the present address afresh.
 * @returns {Promise<void>}
 */
export async function reopen() {
  leaving.abort();
  if (!userIsUnchanged()) return;
  const { signal } = (leaving = new AbortController());
  const found = match(pathOf());
  if (found?.route.private && !me()) return go(via('/login'), { replace: true });
  const first = shown === '';
  shown = location.pathname + location.search;
  const main = landmark('main');
  main.setAttribute('aria-busy', 'true');
  let page;
  try {
    if (!found) throw new Error('There is no such page.');
    page = await found.route.open({ id: found.id, query: new URLSearchParams(location.search), signal });
  } catch (error) {
    page = failure(error);
  }
  if (signal.aborted || !userIsUnchanged()) return;
  document.title = `${page.title} · Parvis`;
  fill(main, page.content);
  main.removeAttribute('aria-busy');
  afterEach();
  scrollTo(0, 0);
  if (!first) main.focus({ preventScroll: true });
}

/**
 * @param {unknown} error
 * @returns {Page}
 */
function failure(error) {
  const title = 'This page cannot be shown';
  const content = h('section', { class: 'card narrow stack' },
    h('h1', {}, title),
    h('p', { role: 'alert' }, error instanceof Error ? error.message : String(error)),
    h('div', { class: 'row' },
      !me() && h('a', { class: 'button primary', href: via('/login') }, 'Log in'),
      h('button', { class: 'button', onclick: reopen }, 'Try again'),
      h('a', { class: 'button quiet', href: '/' }, 'Home')));
  return { title, content };
}
