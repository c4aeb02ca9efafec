// How a game ended, and what can be taken away from it.

import { askForRematch } from '../audit/sitting.js';
import { deleteButton, mayDelete } from '../game/deletion.js';
import { keptReceipt } from '../game/receipts.js';
import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { download } from '../lib/download.js';
import { parts, t } from '../lib/language.js';
import { go } from '../lib/router.js';
import { isMine, namesOf, winners } from '../lib/seating.js';
import { me } from '../lib/session.js';
import { tournamentLink } from '../tournaments/at-table.js';
import { button, copyable } from '../ui/forms.js';
import { seatName } from '../ui/seats.js';

/**
 * @param {Api['Game']} game
 * @param {Board | null} board
 */
export async function result(game, board) {
  const { id, abort_reason, standings, you } = game;
  const rematch = async () => go(`/games/${(await askForRematch(id)).id}`);
  const ending = game.status === 'finished' && board?.ending?.(game.view);
  return h('section', { class: 'card result stack tight' },
    h('div', { class: 'row spread' }, h('h2', {}, verdict(game)), you && !game.imported && !game.sealed && button(t('replay-rematch'), rematch, 'small primary')),
    tournamentLink(game),
    abort_reason && h('p', {}, t(`replay-aborted-${abort_reason}`)),
    ending && h('p', { class: 'hint' }, ending),
    standings && h('table', { 'aria-label': t('replay-standings') }, h('tbody', {}, await Promise.all(standings.map((standing) => row(game, standing))))),
    tieBreak(game, board),
    standings?.some(({ left }) => left) && h('small', {}, botsWin(game), t('replay-leavers-last')),
    (await mayDelete(game)) && h('div', { class: 'row' }, deleteButton(game, () => go(game.imported ? '/import' : '/', { replace: true }))));
}

/** @param {Api['Game']} game */
function verdict(game) {
  const best = winners(game);
  if (best.length === 0) return t('replay-was-aborted');
  if (best.length > 1) return t('replay-shared-win', { names: namesOf(game, best) });
  return isMine(game.seats[best[0]]) ? t('replay-you-win') : t('replay-winner', { name: namesOf(game, best) });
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
  return leavers.length > 0 && [t('replay-bot-won', { names: namesOf(game, leavers) }), ' '];
}

/**
 * @param {Api['Game']} game
 * @param {NonNullable<Api['Game']['standings']>[number]} standing
 */
async function row(game, { seat, user_id, rank, score, left }) {
  const state = game.seats[seat];
  const notes = [left && t(`game-left-${left}`), user_id && user_id !== state.user_id && (await playingFor(user_id))].filter(Boolean);
  return h('tr', { class: winners(game).includes(seat) && 'own' },
    h('td', { class: 'rank' }, `${rank}.`),
    h('th', { scope: 'row' }, seatName(state), notes.length > 0 && h('small', {}, ` ${notes.join(', ')}`)),
    h('td', { class: 'number' }, score));
}

/** @param {string} id of a user who started the game, and may have erased their account since */
async function playingFor(id) {
  if (id === me()?.id) return t('replay-for-you');
  return api.get('/v1/users/{id}', { path: { id } }).then(({ name }) => t('replay-for-player', { name }), () => t('replay-for-former-player'));
}

/** @param {Api['Game']} game */
export function recordPanel(game) {
  const { id, ruleset } = game;
  const receipt = keptReceipt(game);
  return [
    h('p', {}, parts('replay-record-help', { command: h('code', {}, 'parvis verify') })),
    h('div', { class: 'row' }, button(t('replay-download'), () => download('/v1/games/{id}/record', { path: { id } }, `${ruleset}-${id}.json`))),
    receipt && copyable(t('replay-receipt'), receipt, t('replay-receipt-help')),
    h('p', { class: 'soft' }, t('replay-address')),
  ];
}
