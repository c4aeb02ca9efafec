// The square before the cathedral, seen from the river.

import { svg } from '../lib/dom.js';

const GROUND = 232;

/**
 * A pointed arch.
 * @param {number} x of its middle
 * @param {number} y of its foot
 * @param {number} width
 * @param {number} height
 * @param {string} kind
 */
function arch(x, y, width, height, kind) {
  const [half, spring] = [width / 2, y - height + width * 0.8];
  return svg('path', { class: kind, d: `M${x - half} ${y}V${spring}q0 ${-width * 0.55} ${half} ${-width * 0.8}q${half} ${width * 0.25} ${half} ${width * 0.8}V${y}z` });
}

/**
 * A half-timbered house, whose size and windows follow from its place in the row.
 * @param {number} x
 * @param {number} index
 */
function house(x, index) {
  const top = GROUND - 50 - ((index * 7) % 4) * 11;
  const lit = (/** @type {number} */ window) => ((index * 5 + window) % 3 === 0 ? 'pane' : 'pane lit');
  return [
    svg('rect', { class: index % 2 ? 'wall' : 'wall pale', x, y: top, width: 46, height: GROUND - top }),
    svg('path', { class: 'timber', d: `M${x} ${top}V${GROUND}M${x} ${top + 24}h46M${x + 23} ${top}v24M${x} ${top + 46}l12-22M${x + 46} ${top + 46}l-12-22` }),
    svg('path', { class: index % 3 ? 'tiles' : 'slate', d: `M${x - 4} ${top}l27 ${-26 - (index % 3) * 6}l27 ${26 + (index % 3) * 6}z` }),
    [8, 30].map((offset, window) => svg('rect', { class: lit(window), x: x + offset, y: top + 7, width: 8, height: 11 })),
    arch(x + 23, GROUND, 11, 19, 'pane'),
  ];
}

function cathedral() {
  return svg('g', {},
    svg('path', { class: 'slate', d: 'M-7 110 0 8l7 102zM-30 112l30-26 30 26z' }),
    svg('path', { class: 'wall pale', d: `M-78 ${GROUND}V42h52v66h52V42h52V${GROUND}z` }),
    svg('path', { class: 'ledge', d: `M-81 42h58M23 42h58M-81 108H81M-81 168H81M-81 177H81M-26 108V${GROUND}M26 108V${GROUND}` }),
    [-63, -41, 41, 63].map((x) => [arch(x, 100, 12, 48, 'pane'), arch(x, 160, 11, 34, 'pane lit')]),
    [-52, 0, 52].map((x) => [arch(x, GROUND, 38, 48, 'wall'), arch(x, GROUND, 24, 36, 'pane')]),
    svg('image', { href: '/web/rose.svg', x: -23, y: 115, width: 46, height: 46 }));
}

export function skyline() {
  const row = Array.from({ length: 20 }, (_, index) => index);
  return svg('svg', { class: 'skyline', viewBox: '-1000 0 2000 264', preserveAspectRatio: 'xMidYMax slice', 'aria-hidden': true },
    svg('circle', { class: 'sun', cx: 150, cy: 78, r: 30 }),
    row.map((index) => [house(92 + index * 46, index + 1), house(-138 - index * 46, index + 6)]),
    cathedral(),
    svg('rect', { class: 'quay', x: -1000, y: GROUND, width: 2000, height: 9 }),
    svg('rect', { class: 'river', x: -1000, y: GROUND + 9, width: 2000, height: 24 }),
    svg('path', { class: 'ripple', d: row.map((index) => `M${index * 100 - 980} ${249 + (index % 2) * 7}q7-4 14 0t14 0t14 0`).join('') }));
}
