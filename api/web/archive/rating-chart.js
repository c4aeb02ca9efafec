// A player's rating over time.

import { svg } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { localDate } from '../lib/words.js';

const [LEFT, RIGHT, TOP, BOTTOM] = [38, 326, 10, 120];

/** @param {Api['RatingPoint'][]} points at least one, the earliest first */
export function ratingChart(points) {
  const [first, last] = [points[0], points[points.length - 1]];
  const ratings = points.map(({ rating }) => rating);
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const step = [10, 20, 50, 100, 200].find((size) => (most - least) / size <= 4) ?? 500;
  const [low, high] = [Math.floor(least / step) * step, Math.floor(most / step + 1) * step];
  const length = Date.parse(last.at) - Date.parse(first.at);
  const x = (/** @type {string} */ at) => (length > 0 ? LEFT + ((Date.parse(at) - Date.parse(first.at)) / length) * (RIGHT - LEFT) : RIGHT);
  const y = (/** @type {number} */ rating) => BOTTOM - ((rating - low) / (high - low)) * (BOTTOM - TOP);
  const levels = Array.from({ length: (high - low) / step + 1 }, (_, index) => low + index * step);
  const label = t('stats-rating-chart', { first: String(first.rating), last: String(last.rating), from: localDate(first.at), to: localDate(last.at) });
  return svg('svg', { class: 'chart rating-chart', viewBox: '0 0 334 142', role: 'img', 'aria-label': label },
    levels.map((level) => [svg('line', { x1: LEFT, x2: RIGHT, y1: y(level), y2: y(level) }), svg('text', { x: LEFT - 6, y: y(level) + 4, 'text-anchor': 'end' }, level)]),
    svg('text', { x: LEFT, y: BOTTOM + 17 }, localDate(first.at)),
    svg('text', { x: RIGHT, y: BOTTOM + 17, 'text-anchor': 'end' }, localDate(last.at)),
    svg('polyline', { points: points.map(({ at, rating }) => `${x(at)},${y(rating)}`).join(' ') }),
    svg('circle', { cx: x(last.at), cy: y(last.rating), r: 3.5 }));
}
