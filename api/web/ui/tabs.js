import { fill, h } from '../lib/dom.js';
import { messageOf } from './messages.js';

/** @typedef {{name: string, open: () => Child | Promise<Child>}} Tab */

/**
 * Tabs whose panels are made when they are first opened.
 * @param {string} label
 * @param {(Tab | false | null)[]} offered
 * @param {string | null} [first] the name of the tab to open, in any case
 */
export function tabs(label, offered, first) {
  const all = offered.flatMap((tab) => tab || []);
  const id = (/** @type {number} */ index) => `${label}-${index}`.replace(/\W/g, '-');
  const buttons = all.map(({ name }, index) =>
    h('button', { role: 'tab', id: id(index), 'aria-controls': `${id(index)}-panel`, onclick: () => select(index) }, name));
  const panels = all.map((_, index) => h('div', { role: 'tabpanel', class: 'stack', id: `${id(index)}-panel`, 'aria-labelledby': id(index) }));
  const opened = new Set();
  let present = 0;

  /** @param {number} chosen */
  async function select(chosen) {
    present = chosen;
    buttons.forEach((tab, index) => {
      tab.ariaSelected = String(index === chosen);
      tab.tabIndex = index === chosen ? 0 : -1;
      panels[index].hidden = index !== chosen;
    });
    buttons[chosen].classList.remove('has-news');
    if (opened.has(chosen)) return;
    opened.add(chosen);
    try {
      fill(panels[chosen], await all[chosen].open());
    } catch (error) {
      opened.delete(chosen);
      fill(panels[chosen], h('p', { class: 'problem', role: 'alert' }, messageOf(error)));
    }
  }

  /** @param {KeyboardEvent} event */
  function onkeydown({ key }) {
    const step = { ArrowLeft: all.length - 1, ArrowRight: 1 }[key];
    if (!step) return;
    select((present + step) % all.length);
    buttons[present].focus();
  }

  select(Math.max(0, all.findIndex(({ name }) => name.toLowerCase() === first?.toLowerCase())));
  return {
    element: h('div', { class: 'tabs' }, h('div', { role: 'tablist', 'aria-label': label, onkeydown }, buttons), panels),
    /**
     * @param {string} name of a tab with something new in it
     * @returns {boolean} whether it is closed
     */
    flag(name) {
      const index = all.findIndex((tab) => tab.name === name);
      if (index !== present) buttons[index]?.classList.add('has-news');
      return index !== present;
    },
  };
}
