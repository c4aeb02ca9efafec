import { fill, h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { messageOf } from './messages.js';

/** @typedef {{name: string, icon?: Element, open: () => Child | Promise<Child>}} Tab */

let serial = 0;

/**
 * A row of tabs, along which the arrow keys move.
 * @param {string} label
 * @param {...Child} buttons
 */
export function tabList(label, ...buttons) {
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const { key, target } = event;
    const all = [...list.querySelectorAll('button')];
    const step = { ArrowLeft: all.length - 1, ArrowRight: 1 }[key];
    const next = step && all[(all.findIndex((tab) => tab === target) + step) % all.length];
    if (!next) return;
    // The key would also scroll the row, and push the tab out of view.
    event.preventDefault();
    next.focus();
    next.click();
  }
  const list = h('div', { role: 'tablist', 'aria-label': label, onkeydown }, buttons);
  return list;
}

/**
 * Tabs whose panels are made when they are first opened.
 * @param {string} label
 * @param {(Tab | false | null)[]} offered
 * @param {string | null} [first] the name of the tab to open, in any case
 * @param {(name: string) => void} [onChoose] hears of each tab that the user chooses
 */
export function tabs(label, offered, first, onChoose) {
  const group = ++serial;
  const all = offered.flatMap((tab) => tab || []);
  const id = (/** @type {number} */ index) => `tab-${group}-${index}`;
  const buttons = all.map(({ name, icon }, index) =>
    h('button', { role: 'tab', id: id(index), 'data-news': t('ui-tab-news'), 'aria-controls': `${id(index)}-panel`, onclick: () => (select(index), onChoose?.(name)) }, icon, name));
  const panels = all.map((_, index) => h('div', { role: 'tabpanel', class: 'stack', id: `${id(index)}-panel`, 'aria-labelledby': id(index) }));
  const list = tabList(label, buttons);
  const opened = new Set();
  let present = 0;

  /** @param {string | null} [name] */
  const indexOf = (name) => all.findIndex((tab) => tab.name.toLowerCase() === name?.toLowerCase());

  /** @param {number} chosen */
  async function select(chosen) {
    present = chosen;
    buttons.forEach((tab, index) => {
      tab.ariaSelected = String(index === chosen);
      tab.tabIndex = index === chosen ? 0 : -1;
      panels[index].hidden = index !== chosen;
    });
    if (opened.has(chosen)) return;
    opened.add(chosen);
    try {
      fill(panels[chosen], await all[chosen].open());
    } catch (error) {
      opened.delete(chosen);
      fill(panels[chosen], h('p', { class: 'problem', role: 'alert' }, messageOf(error)));
    }
  }

  select(Math.max(0, indexOf(first)));
  return {
    element: h('div', { class: 'tabs' }, list, panels),
    list,
    panels,
    get present() {
      return all[present].name;
    },
    /** @param {string} [name] of the tab to open, if not the first */
    open: (name) => select(Math.max(0, indexOf(name))),
    /**
     * @param {string} name
     * @param {boolean} hasNews whether the tab has something new in it
     */
    flag: (name, hasNews) => void buttons[indexOf(name)]?.classList.toggle('has-news', hasNews),
  };
}
