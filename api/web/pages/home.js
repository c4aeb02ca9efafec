// `/`: the games on offer, and after logging in, one's own with the most urgent first.

import { createGame } from '../audit/sitting.js';
import { myClubs } from '../clubs/elsewhere.js';
import { hasCourse, startGuidedGame } from '../learn/courses.js';
import { api, randomKey } from '../lib/api.js';
import { refreshBadge } from '../lib/badge.js';
import { h } from '../lib/dom.js';
import { parts, t } from '../lib/language.js';
import { follow } from '../lib/live.js';
import { go } from '../lib/router.js';
import { rulesets, titleOf } from '../lib/rulesets.js';
import { me } from '../lib/session.js';
import { operatorEntrance } from '../operator/entrance.js';
import { myTournaments } from '../tournaments/elsewhere.js';
import { button } from '../ui/forms.js';
import { awaitedSeat, emblem, gameList, handover } from '../ui/game-list.js';
import { upToDate, upToDateList } from '../ui/lists.js';
import { agrees } from '../ui/sheet.js';
import { skyline } from '../ui/skyline.js';
import { reminders } from './reminders.js';

/** A table for a first game, where the ruleset allows it. */
const QUICK_SEATS = 3;

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function homePage({ signal }) {
  const shelf = h('ul', { class: 'shelf' }, (await rulesets()).map(box));
  const user = me();
  if (!user) return { title: t('home-title'), content: [welcome(), h('div', { class: 'page stack' }, section(t('home-games'), shelf), promises(), footer())] };

  const [advice, invited, mine, tournaments, clubs] = await Promise.all([
    reminders(signal),
    upToDate(signal, () => api.get('/v1/me/invitations'), invitations),
    upToDateList(signal, (cursor) => api.get('/v1/me/games', { query: { cursor, limit: 30 } }), (games) => groups(games, user)),
    myTournaments(signal),
    myClubs(),
  ]);
  follow('/v1/me/stream', {}, signal, () => Promise.all([invited.again(), mine.again(), tournaments.again(), refreshBadge()]));
  const content = h('div', { class: 'page stack' },
    h('div', { class: 'row spread' }, h('h1', {}, t('home-my-games')), h('a', { href: `/users/${user.id}` }, h('bdi', {}, user.name))),
    operatorEntrance(), advice, invited.element, mine.element, tournaments.element, section(t('clubs-title'), clubs), section(t('home-start'), shelf), footer());
  return { title: t('home-my-games'), content };
}

/**
 * @param {string} title
 * @param {Child} content
 */
const section = (title, content) => h('section', { class: 'stack' }, h('h2', { class: 'ruled' }, title), content);

/**
 * @param {Api['GameSummary'][]} games
 * @param {{id: string, name: string}} user
 */
function groups(games, user) {
  const ended = (/** @type {Api['GameSummary']} */ game) => game.status === 'finished' || game.status === 'aborted';
  const all = [
    { title: t('home-for-you'), some: games.filter(awaitedSeat) },
    { title: t('home-for-others'), some: games.filter((game) => !awaitedSeat(game) && !ended(game)) },
    { title: t('home-ended'), some: games.filter(ended) },
  ];
  if (games.length === 0) return h('p', { class: 'soft' }, parts('home-no-games', { lobby: h('a', { href: '/lobby' }, t('home-no-games-lobby')) }));
  return all.map(({ title, some }) => some.length > 0 && section(title, gameList(some, (game) => handover(game, user))));
}

/**
 * @param {Api['Page_Invitation']} page
 * @param {() => Promise<void>} again
 */
function invitations({ items }, again) {
  /** @param {Api['GameSummary']} game */
  async function decline(game) {
    if (await agrees(t('home-decline-question'), t('home-decline-consequence', { title: titleOf(game) }), t('home-decline'))) await api.delete('/v1/me/invitations/{id}', { path: { id: game.id } }).then(again);
  }
  /** @param {Api['GameSummary']} game */
  const from = (game) => h('div', { class: 'row spread' },
    h('small', {}, t('home-invited-by', { name: items.find((one) => one.game === game)?.invited_by.name ?? '' })),
    button(t('home-decline'), () => decline(game), 'small'));
  return items.length > 0 && section(t('home-invitations'), gameList(items.map(({ game }) => game), from));
}

/** @param {Api['Ruleset']} ruleset */
function box({ id, name, summary, credits, min_seats, max_seats }) {
  // Tapping again after a lost answer finds the game that was made.
  const key = randomKey();
  async function play() {
    if (!me()) return go('/signup');
    const seats = Math.min(Math.max(QUICK_SEATS, min_seats), max_seats);
    const game = await createGame({ ruleset: id, seats, bots: Array(seats - 1).fill('strong') }, key);
    return go(`/games/${game.id}`);
  }
  return h('li', { class: 'card stack', 'data-ruleset': id },
    h('div', { class: 'row nowrap' }, emblem(id), h('div', {}, h('h3', {}, name), h('p', { class: 'kicker' }, t('home-players', { fewest: min_seats, most: max_seats })))),
    h('p', {}, summary),
    h('p', {}, h('a', { href: `/learn/${id}`, 'aria-label': t('home-how-to-play-game', { game: name }) }, t('home-how-to-play'))),
    h('small', {}, credits),
    hasCourse(id) && button(t('home-guided'), () => (me() ? startGuidedGame(id) : go(`/learn/${id}`)), 'primary'),
    h('div', { class: 'row' }, button(t('home-against-bots'), play), h('a', { class: 'button', href: `/new?ruleset=${id}` }, t('home-with-friends'))));
}

function welcome() {
  return h('section', { class: 'hero' },
    h('div', { class: 'stack' },
      h('h1', {}, t('home-motto')),
      h('p', {}, t('home-welcome')),
      h('div', { class: 'row' }, h('a', { class: 'button primary', href: '/signup' }, t('home-sign-up')), h('a', { class: 'button', href: '/lobby?status=running' }, t('home-watch')))),
    skyline());
}

function promises() {
  const all = [
    [t('home-try'), t('home-try-text')],
    [t('home-plan'), t('home-plan-text')],
    [t('home-fair'), t('home-fair-text')],
  ];
  return h('ul', { class: 'shelf promises' }, all.map(([title, text]) => h('li', {}, h('h3', {}, title), h('p', { class: 'soft' }, text))));
}

const footer = () => h('p', { class: 'row footer' }, h('a', { href: '/search' }, t('search-title')), h('a', { href: '/import' }, t('home-import')), h('a', { href: '/values' }, t('values-title')), h('a', { href: '/docs' }, t('home-programmers')));
