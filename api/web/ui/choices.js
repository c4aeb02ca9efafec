import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';

/** From this many choices on, the list has a search field. */
const MANY = 12;

/**
 * The plain list, from which any decision of any ruleset can be taken.
 * @template {{label: string, irreversible: boolean}} Choice
 * @param {Choice[]} choices
 * @param {(choice: Choice) => void} choose
 */
export function choiceList(choices, choose) {
  const items = choices.map((choice) => h('li', {},
    h('button', { type: 'button', class: 'choice', onclick: () => choose(choice) },
      h('span', {}, choice.label),
      choice.irreversible && h('span', { class: 'badge' }, t('ui-no-undo')))));
  const search = h('input', { type: 'search', 'aria-label': t('ui-search-choices'), placeholder: t('ui-search-choices') });
  search.addEventListener('input', () => {
    const words = folded(search.value).split(/\s+/);
    items.forEach((item, index) => (item.hidden = !words.every((word) => folded(choices[index].label).includes(word))));
  });
  return h('div', { class: 'stack tight' }, choices.length >= MANY && search, h('ul', { class: 'choices' }, items));
}

/** @param {string} text to compare without regard to case and accents */
export const folded = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
