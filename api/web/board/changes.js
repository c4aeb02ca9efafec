// What has changed on a board. A thing's label tells its state, so a label that an earlier position lacked marks a change.

import { h, svg } from '../lib/dom.js';

/**
 * The labels of all that a board draws when nothing can be chosen.
 * @param {Board} board
 * @param {Table} table
 */
export function labelsOf(board, table) {
  /** @type {Set<string>} */
  const labels = new Set();
  /** @type {Table['explain']} */
  const note = (element, { label }) => (labels.add(label), element);
  board.render({ ...table, choices: [], recent: [], selected: null, memory: { ...table.memory }, target: note, source: note, explain: note, control: note });
  return labels;
}

/**
 * Puts a dot on each thing that is marked as changed. The board must be laid out.
 * @param {Element} board
 */
export function addDots(board) {
  const things = [...board.querySelectorAll('.is-changed:not(:has(> .change))')];
  const boxes = things.map((thing) => thing instanceof SVGGElement && thing.getBBox());
  things.forEach((thing, index) => {
    const box = boxes[index];
    if (!box) return thing.append(h('i', { class: 'change' }));
    const inset = Math.min(box.width, box.height, 70) * 0.15;
    // A stroke of no length keeps its size at any scale.
    const d = `M${box.x + box.width - inset} ${box.y + inset}h.01`;
    thing.append(svg('g', { class: 'change' }, svg('path', { d }), svg('path', { d })));
  });
}
