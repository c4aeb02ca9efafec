import { fill, h } from '../lib/dom.js';
import { relabel } from '../lib/history.js';
import { t } from '../lib/language.js';
import { pathOf } from '../lib/site.js';
import { button } from './forms.js';
import { messageOf } from './messages.js';
import { tabs } from './tabs.js';

/**
 * Tabs of which the open one is named in the address as `?tab=ID`, so that a reload or Back returns to it.
 * There may be any number: they stay in one row, which scrolls sideways if it must.
 * @param {string} label
 * @param {{id: string, name: string, open: () => Promise<Child>}[]} all
 * @param {string | null} [first] an id, in any case
 */
export function pageTabs(label, all, first) {
  /** @param {string} chosen */
  function note(chosen) {
    const query = new URLSearchParams(location.search);
    query.set('tab', all.find(({ name }) => name === chosen)?.id ?? '');
    relabel(`${pathOf()}?${query}`);
  }
  const { element, list } = tabs(label, all.map(({ name, open }) => ({ name, open: () => withRetry(open) })), all.find(({ id }) => id === first?.toLowerCase())?.name, note);
  element.classList.add('page-tabs');
  list.addEventListener('click', () => centreOpenTab(list));
  // The row has no width until it is on the page.
  new ResizeObserver(() => centreOpenTab(list)).observe(list);
  return element;
}

/**
 * Scrolls the row alone, and never the page, so that the open tab's neighbours show too.
 * @param {HTMLElement} list
 */
function centreOpenTab(list) {
  const [row, tab] = [list, list.querySelector('[aria-selected="true"]') ?? list].map((one) => one.getBoundingClientRect());
  list.scrollLeft += (tab.left + tab.right - row.left - row.right) / 2;
}

/** @param {() => Promise<Child>} open */
async function withRetry(open) {
  const holder = h('div', { class: 'stack' });
  /** @param {unknown} error */
  const failure = (error) => [h('p', { class: 'problem', role: 'alert' }, messageOf(error)), h('div', { class: 'row' }, button(t('ui-try-again'), attempt))];
  async function attempt() {
    fill(holder, await open().catch(failure));
  }
  await attempt();
  return holder;
}
