// How a game ended, and what can be taken away from it.

import { deleteButton, mayDelete } from '../game/deletion.js';
import { keptReceipt } from '../game/receipts.js';
import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { download } from '../lib/download.js';
import { go } from '../lib/router.js';
import { isMine, namesOf, winners } from '../lib/seating.js';
import { me } from '../lib/session.js';
import { button, copyable } from '../ui/forms.js';
import { seatName } from '../ui/seats.js';

/** @type {Record<Api['AbortReason'], string>} */
const ABORTED = {
  cancelled: 'Its host cancelled it.',
  expired: 'It did not start in time.',
  agreed: 'The players agreed to stop.',
  abandoned: 'Its players left it.',
  operator: 'The server’s operator ended it.',
};

/**
 * @param {Api['Game']} game
 * @param {Board | null} board
 */
export async function result(game, board) {
  const { id, abort_reason, standings, you } = game;
  const rematch = async () => go(`/games/${(await api.post('/v1/games/{id}/rematch', { path: { id }, body: {} })).id}`);
  const ending = game.status === 'finished' && board?.ending?.(game.view);
  return h('section', { class: 'card result stack tight' },
    h('div', { class: 'row spread' }, h('h2', {}, verdict(game)), you && !game.imported && button('Rematch', rematch, 'small primary')),
    abort_reason && h('p', {}, ABORTED[abort_reason]),
    ending && h('p', { class: 'hint' }, ending),
    standings && h('table', { 'aria-label': 'Standings' }, h('tbody', {}, await Promise.all(standings.map((standing) => row(game, standing))))),
    tieBreak(game, board),
    standings?.some(({ left }) => left) && h('small', {}, botsWin(game), 'Whoever leaves ranks below all who stay, whatever the score.'),
    (await mayDelete(game)) && h('div', { class: 'row' }, deleteButton(game, () => go(game.imported ? '/import' : '/', { replace: true }))));
}

/** @param {Api['Game']} game */
function verdict(game) {
  const best = winners(game);
  if (best.length === 0) return 'The game was aborted';
  if (best.length > 1) return `${namesOf(game, best)} share the win`;
  return isMine(game.seats[best[0]]) ? 'You win' : `${namesOf(game, best)} wins`;
}

/**
 * Says what decided, if the best scores are level.
 * @param {Api['Game']} game
 * @param {Board | null} board
 */
function tieBreak({ status, standings, seats, view }, board) {
  const level = (status === 'finished' && standings?.filter(({ score, left }) => !left && score === standings[0].score)) || [];
  if (level.length < 2 || !board?.tieBreak) return null;
  const { rule, figures } = board.tieBreak(view);
  return h('div', { class: 'tie-break' }, h('p', {}, rule),
    h('p', { class: 'row' }, level.map(({ seat }) => h('span', {}, seatName(seats[seat]), ': ', h('b', {}, figures[seat])))));
}

/** @param {Api['Game']} game whose log ends by naming the board's winners, who may have left */
function botsWin(game) {
  const leavers = game.outcome?.winners.filter((seat) => game.seats[seat].left && !winners(game).includes(seat)) ?? [];
  return leavers.length > 0 && `On the board, a bot won for ${namesOf(game, leavers)}. `;
}

/**
 * @param {Api['Game']} game
 * @param {NonNullable<Api['Game']['standings']>[number]} standing
 */
async function row(game, { seat, user_id, rank, score, left }) {
  const state = game.seats[seat];
  const notes = [left, user_id && user_id !== state.user_id && `playing for ${await nameOf(user_id)}`].filter(Boolean);
  return h('tr', { class: winners(game).includes(seat) && 'own' },
    h('td', { class: 'rank' }, `${rank}.`),
    h('th', { scope: 'row' }, seatName(state), notes.length > 0 && h('small', {}, ` ${notes.join(', ')}`)),
    h('td', { class: 'number' }, score));
}

/** @param {string} id of a user who started the game, and may have erased their account since */
async function nameOf(id) {
  return id === me()?.id ? 'you' : api.get('/v1/users/{id}', { path: { id } }).then(({ name }) => name, () => 'a former player');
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
