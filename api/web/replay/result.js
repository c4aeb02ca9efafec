// How a game ended, and what can be taken away from it.

import { keptReceipt } from '../game/receipts.js';
import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { download } from '../lib/download.js';
import { go } from '../lib/router.js';
import { listOf } from '../lib/words.js';
import { button, copyable } from '../ui/forms.js';
import { seatName } from '../ui/seats.js';

/** @type {Record<Api['AbortReason'], string>} */
const ABORTED = {
  cancelled: 'Its creator cancelled it.',
  expired: 'It did not start in time.',
  agreed: 'The players agreed to stop.',
  abandoned: 'Its players left it.',
  operator: 'The server’s operator ended it.',
};

/** @param {Api['Game']} game */
export function result({ id, outcome, abort_reason, seats, you }) {
  const rematch = you && button('Rematch', async () => go(`/games/${(await api.post('/v1/games/{id}/rematch', { path: { id }, body: {} })).id}`), 'small primary');
  const head = (/** @type {string} */ text) => h('div', { class: 'row spread' }, h('h2', {}, text), rematch);
  if (!outcome) return h('section', { class: 'card result stack tight' }, head('The game was aborted'), h('p', {}, abort_reason && ABORTED[abort_reason]));
  const { winners, scores } = outcome;
  const won = (/** @type {number} */ seat) => Number(winners.includes(seat));
  const ranked = seats.toSorted((one, other) => won(other.seat) - won(one.seat) || scores[other.seat] - scores[one.seat]);
  const names = listOf(winners.map((seat) => seats[seat].name ?? ''));
  return h('section', { class: 'card result stack tight' },
    head(winners.length > 1 ? `${names} share the win` : you?.seat === winners[0] ? 'You win' : `${names} wins`),
    h('table', { 'aria-label': 'Final scores' }, h('tbody', {}, ranked.map((seat) => h('tr', { class: won(seat.seat) > 0 && 'own' },
      h('th', { scope: 'row' }, seatName(seat)), h('td', { class: 'number' }, scores[seat.seat]))))));
}

/** @param {Api['Game']} game */
export function recordPanel(game) {
  const { id, ruleset } = game;
  const receipt = keptReceipt(game);
  return [
    h('p', {}, 'The record is the whole game in one file. ', h('code', {}, 'parvis verify'), ' checks the deal and every move without the server.'),
    h('div', { class: 'row' }, button('Download the record', () => download('/v1/games/{id}/record', { path: { id } }, `${ruleset}-${id}.json`))),
    receipt && copyable('Your last receipt', receipt, 'Give it to parvis verify as --receipt, to prove that nothing up to your last move was rewritten.'),
    h('p', { class: 'soft' }, 'The address of this page always leads to the position that is shown.'),
  ];
}
