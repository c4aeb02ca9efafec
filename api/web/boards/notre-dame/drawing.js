// Shorthand for SVG.

import { svg } from '../../lib/dom.js';

/** @typedef {[fill: string, outline: string]} Shape */
/** @typedef {{x: number, y: number}} Point */

/** @param {Shape[]} shapes painted in order, each with an inked edge */
export const inked = (shapes) => svg('g', { stroke: '#33261c', 'stroke-width': 0.8, 'stroke-linejoin': 'round', 'stroke-linecap': 'round' },
  shapes.map(([fill, d]) => svg('path', { fill, d })));

/** @type {(x: number, y: number, radius: number) => string} */
export const ring = (x, y, r) => `M${x} ${y - r}a${r} ${r} 0 0 1 0 ${2 * r}a${r} ${r} 0 0 1 0 ${-2 * r}Z`;

/** @type {(x: number, foot: number, width: number, height: number) => string} a pointed arch, centred on x */
export const lancet = (x, foot, width, height) =>
  `M${x - width / 2} ${foot}v${width * 0.8 - height}q0 ${-width / 2} ${width / 2} ${-width * 0.8}q${width / 2} ${width * 0.3} ${width / 2} ${width * 0.8}V${foot}Z`;

/** @type {(point: Point, scale: number, ...children: Child[]) => SVGGElement} */
export const put = ({ x, y }, scale, ...children) => svg('g', { transform: `translate(${x} ${y}) scale(${scale})` }, children);

/** @type {(point: Point, size: number, text: Child, style?: string) => SVGTextElement} centred on the point */
export const lettering = ({ x, y }, size, text, style) => svg('text', { x, y: y + size * 0.35, 'font-size': size, class: style }, text);

/** @type {(viewBox: string, style: string, ...children: Child[]) => SVGSVGElement} one that a label speaks for */
export const picture = (viewBox, style, ...children) => svg('svg', { viewBox, class: style, 'aria-hidden': true }, children);

/** @type {(piece: Child) => SVGSVGElement} a piece in running text */
export const inline = (piece) => picture('-12 -12 24 24', 'inline', piece);

/** @type {<T>(length: number, make: (index: number) => T) => T[]} */
export const times = (length, make) => Array.from({ length }, (_, index) => make(index));

export const ORIGIN = { x: 0, y: 0 };
