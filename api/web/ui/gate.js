import { h } from '../lib/dom.js';

/**
 * A page that is one small card.
 * @param {string} title
 * @param {...Child} content
 * @returns {Page}
 */
export const gate = (title, ...content) => ({ title, content: h('section', { class: 'card narrow gate stack' }, h('h1', {}, title), content) });

/**
 * @param {string} label
 * @param {string} href
 * @param {string} [kind] as for `button`
 */
export const linkButton = (label, href, kind) => h('a', { class: ['button', kind], href }, label);
