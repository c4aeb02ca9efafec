// What has happened since the player last looked: what their move set off, what their plan and orders did, the table's affairs, and the rest.

import { h } from '../lib/dom.js';
import { withAnswers, withoutIdleAnswers } from './answers.js';

/** @import { Line } from './answers.js' */
/** @import { LiveGame } from './live-game.js' */

/**
 * @param {string} title
 * @param {string} key
 * @param {Child[]} items
 * @param {boolean} [open]
 */
const section = (title, key, items, open = true) => items.length > 0 && h('details', { class: key, open, 'data-key': key },
  h('summary', {}, title), h('ul', { class: 'events', tabindex: 0, 'aria-label': title }, items));

/** @param {Line[]} lines */
const items = (lines) => lines.map(({ event, answer }) =>
  (answer ? h('li', { class: 'by-order' }, `Your standing order: ${answer.label}`) : h('li', {}, event.text)));

/**
 * Outages, votes, motions and the like, which would be lost among the moves.
 * @param {Api['You']} you
 */
function affairs({ last_turn, since_last_turn }) {
  // What comes before the game's first event is the waiting room's.
  const start = last_turn === null ? since_last_turn.findIndex(({ detail }) => detail) : 0;
  return since_last_turn.filter(({ detail }, index) => !detail && index >= start);
}

/**
 * @param {LiveGame} live
 * @param {Pick<Board, 'isUpshot' | 'declines'>} board without `isUpshot`, the whole last turn is shown
 */
export function news({ game: { you }, plan }, { isUpshot, declines }) {
  if (!you) return null;
  const own = withoutIdleAnswers(withAnswers(you.last_turn_events, you.answers.filter(({ seq }) => seq === you.last_turn)), declines);
  const since = withoutIdleAnswers(withAnswers(you.since_last_turn, you.answers.filter(({ seq }) => seq !== you.last_turn)), declines);
  const upshots = you.last_turn_events.filter(({ detail }) => detail && isUpshot?.(detail, you.seat));
  const report = (plan?.report ?? []).filter(({ kind, notable }) => kind !== 'order' || notable);
  const ordered = own.some(({ answer }) => answer);
  const atTable = affairs(you);
  const onlyAffairs = atTable.length === since.length;
  const sections = [
    section('Your last move set off', 'upshots', upshots.map(({ text }) => h('li', {}, text))),
    section('What your plan and orders did', 'report', report.map(({ text, notable }) => h('li', { class: notable && 'notable' }, text))),
    section('At the table, latest first', 'affairs', atTable.toReversed().map(({ text }) => h('li', {}, text))),
    !onlyAffairs && section(you.last_turn === null ? 'So far' : 'Since your last turn', 'since', items(since)),
    (!isUpshot || ordered || upshots.length > 0) && section(ordered ? 'Your last turn, with your orders' : 'Your last turn in full', 'own', items(own), !isUpshot),
  ];
  return sections.some(Boolean) && h('div', { class: 'card' }, sections);
}
