// Where things lie in the round city. Angles are in turns, clockwise from the bottom.

import { times } from './drawing.js';

/** @import { Point } from './drawing.js' */
/** @import { Colour, Paris } from './facts.js' */

/** @typedef {{turn: number, radius: number}} Bearing */

/** The outer edge of each ring. */
export const RADIUS = { parvis: 116, streets: 338, sectors: 440, river: 490, rim: 528 };

/** @type {(turn: number, radius: number) => Point} */
export const polar = (turn, radius) => ({
  x: Math.round(-10 * radius * Math.sin(2 * Math.PI * turn)) / 10,
  y: Math.round(10 * radius * Math.cos(2 * Math.PI * turn)) / 10,
});

/** @type {(from: number, to: number, radius: number) => string} an arc of under half a turn, without its first command */
export function arc(from, to, radius) {
  const [start, end] = [polar(from, radius), polar(to, radius)];
  return `${start.x} ${start.y}A${radius} ${radius} 0 0 ${Number(to > from)} ${end.x} ${end.y}`;
}

/** @type {(from: number, to: number, inner: number, outer: number) => string} */
export const band = (from, to, inner, outer) => `M${arc(from, to, outer)}L${arc(to, from, inner)}Z`;

/**
 * The middle of a borough. The viewer's lies at the bottom.
 * @type {(table: Paris, colour: Colour) => number}
 */
export function turnOf({ view: { boroughs }, you }, colour) {
  const home = boroughs.findIndex(({ owner }) => owner === (you ?? 0));
  return ((boroughs.findIndex((borough) => borough.colour === colour) - home + boroughs.length) % boroughs.length) / boroughs.length;
}

/** @type {Record<Api['NotreDameSpot'], [shareOfBorough: number, radius: number]>} */
const SPOTS = { centre: [0, 236], inner_left: [0.25, 158], inner_right: [-0.25, 158], outer_left: [0.31, 298], outer_right: [-0.31, 298] };

/** @type {(spot: Api['NotreDameSpot'], middle: number, boroughs: number) => Bearing} */
export const bearing = (spot, middle, boroughs) => ({ turn: middle + SPOTS[spot][0] / boroughs, radius: SPOTS[spot][1] });

/**
 * The points of a street. One that crosses a border keeps wide of the markets that it passes.
 * @type {(ends: Bearing[], crossing: boolean) => Point[]}
 */
export function course(ends, crossing) {
  const [outer, inner] = [...ends].sort((one, other) => other.radius - one.radius);
  return times(21, (step) => {
    const along = step / 20;
    return polar(outer.turn + (inner.turn - outer.turn) * along, outer.radius + (inner.radius - outer.radius) * along ** (crossing ? 2.6 : 1));
  });
}
