// Each seat's chance of winning over a game.

import { svg } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { seatColour, seatShape } from '../ui/seats.js';
import { percent, pointAt } from './figures.js';
import { isBots } from './spells.js';

const WHOLE = { width: 334, height: 168, left: 36, right: 326, top: 8, bottom: 136 };
const STRIP = { width: 300, height: 36, left: 0, right: 300, top: 2, bottom: 34 };
/** The least distance between two rounds' numbers. */
const LABEL_ROOM = 16;

/**
 * A seat's points, cut where a bot took over or gave the seat back. Each stretch begins where the last one ends.
 * @param {Api['Review']} review which has points
 * @param {number} seat
 */
function stretches(review, seat) {
  /** @type {{bots: boolean, through: Api['ChancePoint'][]}[]} */
  const all = [];
  for (const point of review.points) {
    const [bots, last] = [isBots(review, seat, point.seq), all.at(-1)];
    if (last?.bots === bots) last.through.push(point);
    else all.push({ bots, through: [...(last?.through.slice(-1) ?? []), point] });
  }
  return all;
}

/**
 * The lines, and a cursor that `mark` moves.
 * @param {Api['Review']} review which has points
 * @param {number} last the game's last entry
 * @param {(seq: number) => void} show
 * @param {typeof WHOLE} box
 */
function plot(review, last, show, { width, height, left, right, top, bottom }) {
  const { points, seats } = review;
  const first = points[0].seq;
  const span = Math.max(1, last - first);
  const x = (/** @type {number} */ seq) => left + ((seq - first) / span) * (right - left);
  const y = (/** @type {number} */ chance) => bottom - chance * (bottom - top);
  const cursor = svg('line', { class: 'cursor', y1: 0, y2: bottom + 2 });
  /** @param {MouseEvent} event */
  function onclick({ clientX }) {
    const drawn = element.getBoundingClientRect();
    show(first + Math.round(((((clientX - drawn.left) / drawn.width) * width - left) / (right - left)) * span));
  }
  const element = svg('svg', { class: 'chances', viewBox: `0 0 ${width} ${height}`, onclick }, cursor,
    seats.map(({ seat, bot_spells }) => [
      stretches(review, seat).map(({ bots, through }) => svg('polyline', {
        class: bots ? 'bots' : 'own', stroke: seatColour(seat), points: through.map(({ seq, chances }) => `${x(seq).toFixed(1)},${y(chances[seat]).toFixed(1)}`).join(' '),
      })),
      bot_spells.map(({ from }) => svg('path', { class: 'takeover', stroke: seatColour(seat), d: `M${x(from).toFixed(1)} ${top}V${bottom}` })),
    ]));
  const mark = (/** @type {number} */ seq) => cursor.setAttribute('transform', `translate(${x(seq)} 0)`);
  return { element, mark, x, y };
}

/**
 * The bare lines, to lie over the replay's slider. That does the same for a keyboard or a screen reader.
 * @param {Api['Review']} review which has points
 * @param {number} last the game's last entry
 * @param {(seq: number) => void} show
 */
export function chanceStrip(review, last, show) {
  const { element, mark } = plot(review, last, show, STRIP);
  element.classList.add('strip');
  element.setAttribute('preserveAspectRatio', 'none');
  element.setAttribute('aria-hidden', 'true');
  return { element, mark };
}

/**
 * The lines with their scales and turning points.
 * @param {Api['Review']} review which has points
 * @param {number} last the game's last entry
 * @param {(seq: number) => void} show
 */
export function chanceChart(review, last, show) {
  const { element, mark, x, y } = plot(review, last, show, WHOLE);
  const { left, right, bottom } = WHOLE;
  let labelled = -Infinity;
  const rounds = review.points.filter(({ round, seq }, index, all) => {
    const fits = round > 0 && round !== all[index - 1]?.round && x(seq) - labelled >= LABEL_ROOM;
    if (fits) labelled = x(seq);
    return fits;
  });
  element.setAttribute('role', 'img');
  element.setAttribute('aria-label', t('review-chart'));
  element.prepend(svg('g', {},
    [0, 0.25, 0.5, 0.75, 1].map((level) => [
      svg('line', { x1: left, x2: right, y1: y(level), y2: y(level) }),
      svg('text', { x: left - 4, y: y(level) + 4, 'text-anchor': 'end' }, percent(level)),
    ]),
    rounds.map(({ round, seq }) => svg('text', { x: x(seq), y: bottom + 16, 'text-anchor': 'middle' }, round)),
    svg('text', { x: (left + right) / 2, y: bottom + 29, 'text-anchor': 'middle' }, t('replay-chart-round'))));
  element.append(svg('g', {}, review.seats.map(({ seat, turning_points }) => turning_points.map(({ cause, seq }) => {
    const place = { x: x(seq), y: y(pointAt(review, seq).chances[seat]) };
    return cause === 'choice' ? seatShape(seat, { ...place, size: 10 }) : svg('circle', { cx: place.x, cy: place.y, r: 4, stroke: seatColour(seat) });
  }))));
  return { element, mark };
}
