// What the parts of the table share.

import { h } from '../../lib/dom.js';
import { icon } from './icons.js';

/**
 * @param {string} area its class, and its place in the grid
 * @param {Child} title
 * @param {Child} note shown beside the title
 * @param {...Child} content
 */
export const panel = (area, title, note, ...content) =>
  h('div', { class: ['panel', area] }, h('div', { class: 'panel-head' }, h('h2', {}, title), note && h('small', {}, note)), content);

/**
 * A thing with its number under it.
 * @param {Child} drawing
 * @param {number | string} amount
 */
export const heap = (drawing, amount) => h('div', { class: ['holding', amount === 0 && 'none'] }, icon(drawing), h('span', {}, amount));

/** Whether the page is one column, with the prompt held over its foot. */
export const isPhone = () => matchMedia('(max-width: 959px)').matches;
