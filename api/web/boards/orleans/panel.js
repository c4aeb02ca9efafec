// The frame around each part of the table.

import { h } from '../../lib/dom.js';

/**
 * @param {string} area its class, and its place in the grid
 * @param {Child} title
 * @param {Child} note shown beside the title
 * @param {...Child} content
 */
export const panel = (area, title, note, ...content) =>
  h('div', { class: ['panel', area] }, h('div', { class: 'panel-head' }, h('h2', {}, title), note && h('small', {}, note)), content);
