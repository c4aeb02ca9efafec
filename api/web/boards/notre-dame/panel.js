import { h } from '../../lib/dom.js';

/**
 * A titled part of the board.
 * @param {string} style
 * @param {string} title
 * @param {Child} aside at the end of the title's line
 * @param {...Child} content
 */
export const panel = (style, title, aside, ...content) => h('div', { class: ['part', style], role: 'group', 'aria-label': title },
  h('div', { class: 'part-head' }, h('b', { 'aria-hidden': true }, title), aside), content);
