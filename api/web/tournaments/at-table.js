// What a game's screen and the lists of games say of a tournament's game.

import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { poll } from '../lib/live.js';
import { reopen } from '../lib/router.js';

/** @type {(game: Api['GameSummary'], what: keyof Api['TournamentAllowances']) => boolean} outside a tournament, everything */
export const allows = ({ tournament }, what) => tournament?.allow[what] !== false;

/** @param {Api['GameSummary']} game */
export function tournamentLink({ tournament }) {
  if (!tournament) return null;
  const { id, round, table, is_final } = tournament;
  return h('a', { class: 'to-tournament', href: `/tournaments/${id}` }, is_final ? t('tourney-final-link') : t('tourney-game-link', { round, table }));
}

/** @param {Api['Game']} game */
export const sealedNote = ({ sealed }) => sealed && h('p', { class: 'warning' }, t('tourney-sealed'));

/**
 * For a game that has ended but is sealed. No stream tells of the round's end, so it asks, and then opens the screen anew.
 * @param {Api['Game']} game
 * @param {AbortSignal} signal
 */
export function reopenOnceUnsealed(game, signal) {
  poll(document.body, signal, async () => {
    const { sealed } = await api.get('/v1/games/{id}', { path: { id: game.id } });
    if (!sealed && !signal.aborted) await reopen();
  });
}
