// Those who have entered before the start, and the reserves.

import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { me } from '../lib/session.js';
import { card, entries, nothing } from '../ui/lists.js';
import { longList } from './long-list.js';
import { withdrawButton } from './organising.js';
import { nameOf } from './parts.js';

/** @import { LiveTournament } from './live-tournament.js' */

/** @type {(live: LiveTournament, items: () => Api['TournamentPerson'][]) => HTMLElement} */
const people = (live, items) => longList(live, {
  items,
  names: ({ name }) => [name],
  isOwn: ({ user_id }) => user_id === me()?.id,
  draw: (some) => entries(some.map((person) => [h('a', { href: `/users/${person.user_id}` }, nameOf(person)), withdrawButton(live, person)])) || nothing(t('tourney-no-entrants')),
});

/** @param {LiveTournament} live */
export const entrants = (live) => card(t('tourney-entrants'), people(live, () => live.tournament.standings.filter(({ withdrawn }) => !withdrawn)));

/** @param {LiveTournament} live */
export function reserves(live) {
  const list = people(live, () => live.tournament.reserves);
  return live.part(() => live.tournament.reserves.length > 0, (any) => any && card(t('tourney-reserves'), list));
}
