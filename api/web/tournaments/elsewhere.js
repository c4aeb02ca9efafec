// What the home page, a club's page and the settings show of tournaments.

import { organises } from '../clubs/parts.js';
import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { parts, t } from '../lib/language.js';
import { rulesets } from '../lib/rulesets.js';
import { awaitedSeat } from '../ui/game-list.js';
import { linkButton } from '../ui/gate.js';
import { nothing, upToDate, upToDateList } from '../ui/lists.js';
import { tournamentList } from './parts.js';

/** A user has no more than this many that have not ended. */
const MAX_ONGOING = 50;

/** The user's tournaments that have not ended, the running ones first. */
async function ongoing() {
  const pages = await Promise.all(/** @type {const} */ (['running', 'open']).map((status) => api.get('/v1/me/tournaments', { query: { status, limit: MAX_ONGOING } })));
  return pages.flatMap(({ items }) => items);
}

/**
 * For the home page, each with the user's next game in it.
 * @param {AbortSignal} signal
 */
export function myTournaments(signal) {
  async function read() {
    const all = await ongoing();
    // That list has the games that go on before those that have ended.
    const { items } = all.some(({ status }) => status === 'running') ? await api.get('/v1/me/games', { query: { limit: 100 } }) : { items: [] };
    return { all, games: items.filter(({ status, tournament }) => tournament && status === 'running') };
  }
  return upToDate(signal, read, ({ all, games }) => all.length > 0 && [
    h('h2', { class: 'ruled' }, t('tourney-title')),
    tournamentList(all, ({ id, round }) => {
      const game = games.find(({ tournament }) => tournament?.id === id && tournament.round === round);
      return game && h('div', { class: 'row' }, linkButton(t('tourney-next-game'), `/games/${game.id}`, awaitedSeat(game) ? 'small primary' : 'small'));
    }),
  ]);
}

/**
 * @param {Api['Club']} club
 * @param {AbortSignal} signal
 */
export async function tournamentsTab(club, signal) {
  await rulesets();
  const list = await upToDateList(signal, (cursor) => api.get('/v1/clubs/{id}/tournaments', { path: { id: club.id }, query: { cursor, limit: 20 } }),
    (all) => (all.length > 0 ? tournamentList(all) : nothing(t('tourney-none-in-club'))));
  return [
    h('h2', { class: 'unseen' }, t('tourney-title')),
    organises(club) && h('div', { class: 'row' }, linkButton(t('tourney-new'), `/tournaments/new?club=${club.id}`, 'primary')),
    list.element,
  ];
}

/** For the vacation's settings, where they must be known before one leaves. A round can begin meanwhile, so the games alone would not tell. */
export async function vacationWarnings() {
  return (await ongoing()).filter(({ allow }) => allow.vacations === false).map(({ id, name }) =>
    h('p', { class: 'warning' }, parts('tourney-no-vacation', { tournament: h('a', { href: `/tournaments/${id}` }, h('bdi', {}, name)) })));
}
