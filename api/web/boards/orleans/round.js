// The hour glass: this round's event, and how far the game has come.

import { standIn, termName } from '../../board/lookups.js';
import { h } from '../../lib/dom.js';
import { count, inWords } from '../../lib/words.js';
import { hourglass, icon } from './icons.js';

/** @import { Game } from './model.js' */

/**
 * Graded events share one glossary entry for their three strengths, so the tile says its own.
 * @type {Record<string, (amount: number) => string>}
 */
const GRADED = {
  income: (amount) => `After the actions, each player gains ${count(amount, 'coin')} for each level of their status.`,
  trading_day: (amount) => `After the actions, each player gains ${count(amount, 'coin')} for each station they have built.`,
  harvest: (amount) => `After the actions, each player returns ${amount} food, or pays for each that is missing.`,
  taxes: (amount) => `After the actions, each player pays 1 coin per ${count(amount, 'good')} they hold.`,
};

/** @param {Game} table */
export function round(table) {
  const { round: now, rounds, hourglass: tile, possible_events: possible } = table.view;
  const name = tile ? termName(table, 'event', tile.event) : inWords(table.view.phase);
  const graded = tile && table.options.graded_events === true && !table.view.plague && GRADED[tile.event]?.(tile.amount ?? 0);
  const effect = tile ? graded || table.term('event', tile.event)?.text : 'No event has been turned yet.';
  const names = possible.map(({ event }) => termName(table, 'event', event));
  const later = [...new Set(names)].map((one) => `${one} ×${names.filter((other) => other === one).length}`);
  return table.explain(
    h('div', { class: 'event' },
      icon(hourglass()),
      h('p', {}, h('b', {}, name, tile && standIn(table, 'event', tile.event)), ' ', effect),
      h('div', { class: 'rounds' }, Array.from({ length: rounds }, (_, index) => h('i', { class: [index < now && 'past', index + 1 === now && 'now'] })))),
    {
      label: `Round ${now} of ${rounds}: ${name}. ${graded || ''}`.trim(),
      term: tile ? ['event', tile.event] : undefined,
      text: later.length > 0 ? `May still come: ${later.join(', ')}.` : 'No event follows this one.',
    },
  );
}
