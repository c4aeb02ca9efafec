// Times, counts and names in words. Dates are in the reader's own zone and format.

import { h } from './dom.js';

/** @type {[string, number][]} */
const UNITS = [['day', 86_400], ['hour', 3600], ['minute', 60], ['second', 1]];

/**
 * @param {number} number
 * @param {string} noun
 */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? '' : 's'}`;

/** @param {string} name in snake case */
export const inWords = (name) => name.replace(/[_.-]/g, ' ').replace(/^./, (first) => first.toUpperCase());

/** @param {string[]} names */
export const listOf = (names) => new Intl.ListFormat('en-GB').format(names);

/**
 * @param {string} name
 * @param {number} longest in characters, with the ellipsis
 */
export function clipped(name, longest) {
  const letters = [...name];
  return letters.length > longest ? `${letters.slice(0, longest - 1).join('')}…` : name;
}

/** @param {number} seconds */
export function duration(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= 1.98 * size || seconds === size) ?? ['second', 1];
  return count(Math.round(seconds / size), unit);
}

/** @param {string} time */
export function localTime(time) {
  const format = /** @type {const} */ ({ weekday: 'short', day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' });
  return new Date(time).toLocaleString(undefined, format);
}

/** @param {string} time */
export const localDate = (time) => new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' });

/** @param {string} time */
function fromNow(time) {
  const seconds = (Date.parse(time) - Date.now()) / 1000;
  if (seconds > 5) return `in ${duration(seconds)}`;
  return seconds > -60 ? 'just now' : `${duration(-seconds)} ago`;
}

/** @param {string} time shown as "in 3 hours" or "2 days ago", and kept current */
export const relativeTime = (time) => h('time', { class: 'relative', datetime: time, title: localTime(time) }, fromNow(time));

setInterval(() => {
  for (const time of document.querySelectorAll('time.relative')) time.textContent = fromNow(time.getAttribute('datetime') ?? '');
}, 15_000);

/** @param {Api['Clock'] | null} clock */
export function pace(clock) {
  if (clock?.per_turn_seconds) return `${duration(clock.per_turn_seconds)} a turn`;
  if (!clock?.bank_seconds) return 'No clock';
  return `Bank of ${duration(clock.bank_seconds)}${clock.increment_seconds ? ` + ${duration(clock.increment_seconds)}` : ''}`;
}
