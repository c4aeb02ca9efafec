// Followers and the spaces that they fill. Each kind has a sign as well as a colour.

import { svg } from '../../lib/dom.js';
import { seatColour, seatShape } from '../../ui/seats.js';

/** @import { Piece, Space } from './model.js' */

const PALE = '#fffaf0';
const DARK = '#2c2118';

/**
 * Signs are strokes within the square from -10 to 10.
 * @type {Record<string, {ground: string, ink: string, sign: string, solid?: string}>}
 */
const KINDS = {
  farmer: { ground: '#a8c75a', ink: DARK, sign: 'M0 9V-9M-5.5-8.5V-4Q-5.5 0 0 0T5.5-4V-8.5' },
  boatman: { ground: '#2f6fb0', ink: PALE, sign: 'M0-4.5V8M-4-2H4M-7.5 2Q-6 8 0 8T7.5 2M0-4.7a2 2 0 1 1 .01 0' },
  craftsman: { ground: '#8a5528', ink: PALE, sign: 'M1.5-1.5-6.5 6.5', solid: 'M-3.5-6 0-9.5 9.5 0 6 3.5Z' },
  trader: { ground: '#29262e', ink: PALE, sign: 'M0-8V7.5M-4 7.5H4M-6-5H6', solid: 'M-6-5-9.5 2Q-6 5-2.5 2ZM6-5 2.5 2Q6 5 9.5 2Z' },
  knight: { ground: '#b3301f', ink: PALE, sign: '', solid: 'M-7-7.5Q0-6 0-9 0-6 7-7.5V0Q7 6 0 9.5-7 6-7 0ZM-5 1 0-3.5 5 1 4 3.5 0 0-4 3.5Z' },
  scholar: { ground: '#b9bcc2', ink: DARK, sign: 'M0-4Q-3-7-8-6V5Q-3 4 0 7 3 4 8 5V-6Q3-7 0-4V7' },
  monk: { ground: '#efc13c', ink: DARK, sign: '', solid: 'M-2.5-9.5H2.5L1.5-4 7-5V.5L1.5-.5 2.8 9.5H-2.8L-1.5-.5-7 .5V-5L-1.5-4Z' },
  doctor: { ground: '#5b3a86', ink: PALE, sign: 'M-8-4H7', solid: 'M-5-4-4-9H3L4-4ZM-5.5-2H3Q9 1 9.5 8 5 4 1 4.5L0 8.5H-6.5ZM-.5-.7a1.4 1.4 0 1 0 .01 0Z' },
  corpse: { ground: '#47543f', ink: '#e9e6cf', sign: '', solid: 'M-4 8.5V5Q-8 3.5-8-1.5C-8-11 8-11 8-1.5Q8 3.5 4 5V8.5ZM-3.4-3a2.2 2.2 0 1 0 .01 0ZM3.4-3a2.2 2.2 0 1 0 .01 0ZM0 1.8-1.3 4.5H1.3Z' },
  technology: { ground: '#5a6678', ink: PALE, sign: 'M0-5a5 5 0 1 0 .01 0', solid: cogs() },
};

function cogs() {
  const corner = (/** @type {number} */ angle, /** @type {number} */ radius) => `${(Math.cos(angle) * radius).toFixed(1)} ${(Math.sin(angle) * radius).toFixed(1)}`;
  const angles = Array.from({ length: 8 }, (_, tooth) => (tooth * Math.PI) / 4);
  return angles.map((at) => `M${corner(at - 0.33, 5)} ${corner(at - 0.16, 9)} ${corner(at + 0.16, 9)} ${corner(at + 0.33, 5)}Z`).join('');
}

/** For the spaces that take followers of several kinds. */
const ANYBODY = { ground: '#a89a7c', ink: DARK, sign: 'M0-8a3.5 3.5 0 1 0 .01 0M-7 7.5Q-7 1.5 0 1.5T7 7.5Z', solid: '' };

/**
 * @param {{sign: string, solid?: string}} kind
 * @param {string} ink
 */
const signOf = ({ sign, solid }, ink) => [
  sign && svg('path', { d: sign, fill: 'none', stroke: ink, 'stroke-width': 2, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' }),
  solid && svg('path', { d: solid, fill: ink, 'fill-rule': 'evenodd' }),
];

/**
 * Puts a drawing that is 30 wide around the origin at a point, at a size.
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {...Child} parts
 */
export const at = (x, y, size, ...parts) => svg('g', { transform: `translate(${x} ${y}) scale(${size / 30})` }, parts);

/**
 * A round tile, 30 wide.
 * @param {Piece} piece
 * @param {number} [seat] whose colour and shape an own follower wears
 */
export function token(piece, seat = 0) {
  const kind = KINDS[piece.replace('own_', '')];
  const own = piece.startsWith('own_');
  return [
    svg('circle', { cy: 1.3, r: 14.6, fill: 'rgb(20 10 0 / 45%)' }),
    svg('circle', { r: 14.2, fill: kind.ground, stroke: 'light-dark(#3b2c1c, #d9ccb2)', 'stroke-width': 1 }),
    own && svg('circle', { r: 13.2, fill: 'none', stroke: seatColour(seat), 'stroke-width': 2.8 }),
    signOf(kind, kind.ink),
    own && [svg('circle', { cx: 10, cy: 10, r: 5.6, fill: 'var(--surface)' }), seatShape(seat, { x: 10, y: 10, size: 8 })],
  ];
}

/**
 * A space, 30 wide: its piece, or a faint print of what it needs.
 * @param {Space} space
 * @param {number} [seat]
 */
export function socket({ need, piece }, seat) {
  if (piece) return token(piece, seat);
  const kind = KINDS[need] ?? ANYBODY;
  const ink = `light-dark(color-mix(in srgb, ${kind.ground} 55%, #4a3d2c), color-mix(in srgb, ${kind.ground} 45%, #f1e7d3))`;
  return [
    svg('circle', { r: 13.6, fill: `color-mix(in srgb, ${kind.ground} 11%, var(--surface))`, stroke: 'var(--line-strong)', 'stroke-width': 0.8, 'stroke-dasharray': '2.2 2' }),
    svg('g', { transform: 'scale(0.8)' }, signOf(kind, ink)),
  ];
}

/** The ring of a live token. */
export const ring = () => svg('circle', { class: 'halo', r: 16.4 });
