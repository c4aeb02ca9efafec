// What can still be gained: goods, monks, technology and place tiles.

import { h } from '../../lib/dom.js';
import { count } from '../../lib/words.js';
import { crate } from './icons.js';
import { aboutGood, aboutPiece, anyOf, is, offers } from './model.js';
import { heap, isPhone, panel } from './panel.js';
import { token } from './pieces.js';
import { tileOnOffer } from './place.js';

/** @import { Game } from './model.js' */

/** @param {Game} table */
export function supply(table) {
  const { goods, followers, technology } = table.view.supply;
  const monks = followers.find(({ piece }) => piece === 'monk')?.count ?? 0;
  /**
   * @param {Child} drawing
   * @param {number} amount
   * @param {string} what
   * @param {string} text
   */
  const pile = (drawing, amount, what, text) =>
    table.explain(heap(drawing, amount), { label: `${what} in the supply`, text });
  return panel('supply', 'Supply', '', h('div', { class: 'holdings' },
    goods.map((stock) => pile(crate(stock.good), stock.count, `${stock.count} ${stock.good}`, aboutGood(stock))),
    pile(token('monk'), monks, count(monks, 'monk'), aboutPiece('monk')),
    pile(token('technology'), technology, count(technology, 'technology tile'), aboutPiece('technology'))));
}

/**
 * The two stacks, folded away on a phone until one has to choose from them.
 * @param {Game} table
 */
export function tiles(table) {
  const choosing = offers(table, anyOf(is('take_tile'), is('veto')));
  const open = choosing || !isPhone();
  const stacks = ['I', 'II'].map((numeral, index) => {
    const stack = table.view.supply.tiles.filter((tile) => tile.stack === index + 1);
    return h('details', { open, 'data-key': `stack ${numeral} ${open} ${choosing}` },
      h('summary', {}, `Stack ${numeral} `, h('small', {}, count(stack.length, 'tile'))),
      h('div', { class: 'places' }, stack.map((tile) => tileOnOffer(table, tile))));
  });
  return panel('tiles', 'Place tiles', choosing ? 'Tap a tile' : 'Gained on the trader track', stacks);
}
