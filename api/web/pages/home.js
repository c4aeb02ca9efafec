// `/`: the games on offer, and after logging in, one's own with the most urgent first.

import { api, randomKey } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { follow } from '../lib/live.js';
import { go } from '../lib/router.js';
import { rulesets, titleOf } from '../lib/rulesets.js';
import { me } from '../lib/session.js';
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
  if (!user) return { title: 'Board games, a move a day', content: [welcome(), h('div', { class: 'page stack' }, section('The games', shelf), promises(), footer())] };

  const [advice, invited, mine] = await Promise.all([
    reminders(signal),
    upToDate(signal, () => api.get('/v1/me/invitations'), invitations),
    upToDateList(signal, (cursor) => api.get('/v1/me/games', { query: { cursor, limit: 30 } }), (games) => groups(games, user)),
  ]);
  follow('/v1/me/stream', {}, signal, () => Promise.all([invited.again(), mine.again()]));
  const content = h('div', { class: 'page stack' },
    h('div', { class: 'row spread' }, h('h1', {}, 'My games'), h('a', { href: `/users/${user.id}` }, h('bdi', {}, user.name))),
    advice, invited.element, mine.element, section('Start a game', shelf), footer());
  return { title: 'My games', content };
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
  const all = {
    'Waiting for you': games.filter(awaitedSeat),
    'Waiting for others': games.filter((game) => !awaitedSeat(game) && !ended(game)),
    Ended: games.filter(ended),
  };
  if (games.length === 0) return h('p', { class: 'soft' }, 'None yet. Try one against the bots, or find a table in the ', h('a', { href: '/lobby' }, 'lobby'), '.');
  return Object.entries(all).map(([title, some]) => some.length > 0 && section(title, gameList(some, (game) => handover(game, user))));
}

/**
 * @param {Api['Page_Invitation']} page
 * @param {() => Promise<void>} again
 */
function invitations({ items }, again) {
  /** @param {Api['GameSummary']} game */
  async function decline(game) {
    if (await agrees('Decline this invitation?', `You will not play at “${titleOf(game)}”.`, 'Decline')) await api.delete('/v1/me/invitations/{id}', { path: { id: game.id } }).then(again);
  }
  /** @param {Api['GameSummary']} game */
  const from = (game) => h('div', { class: 'row spread' },
    h('small', {}, `From ${items.find((one) => one.game === game)?.invited_by.name}`),
    button('Decline', () => decline(game), 'small'));
  return items.length > 0 && section('Invitations', gameList(items.map(({ game }) => game), from));
}

/** @param {Api['Ruleset']} ruleset */
function box({ id, name, summary, credits, min_seats, max_seats }) {
  // Tapping again after a lost answer finds the game that was made.
  const key = randomKey();
  async function play() {
    if (!me()) return go('/signup');
    const seats = Math.min(Math.max(QUICK_SEATS, min_seats), max_seats);
    const game = await api.post('/v1/games', { body: { ruleset: id, seats, bots: Array(seats - 1).fill('strong') }, key });
    return go(`/games/${game.id}`);
  }
  return h('li', { class: 'card stack', 'data-ruleset': id },
    h('div', { class: 'row nowrap' }, emblem(id), h('div', {}, h('h3', {}, name), h('p', { class: 'kicker' }, `${min_seats} to ${max_seats} players`))),
    h('p', {}, summary),
    h('p', {}, h('a', { href: `/learn/${id}`, 'aria-label': `How to play ${name}` }, 'How to play')),
    h('small', {}, credits),
    h('div', { class: 'row' }, button('Play against bots', play, 'primary'), h('a', { class: 'button', href: `/new?ruleset=${id}` }, 'With friends')));
}

function welcome() {
  return h('section', { class: 'hero' },
    h('div', { class: 'stack' },
      h('h1', {}, 'Board games, a\u00a0move\u00a0a\u00a0day'),
      h('p', {}, 'Meet your friends on the cathedral square. Take your turn over breakfast; we will tell you when the next one is due.'),
      h('div', { class: 'row' }, h('a', { class: 'button primary', href: '/signup' }, 'Sign up'), h('a', { class: 'button', href: '/lobby?status=running' }, 'Watch a game'))),
    skyline());
}

function promises() {
  const all = [
    ['Try before you move', 'Build a turn tap by tap, see where it leads, and go back as often as you like.'],
    ['Nobody waits', 'Give your next moves in advance, with fallbacks. They are played the moment they are due.'],
    ['A fair deal', 'Replay any finished game with all cards open, or download its record and check it yourself.'],
  ];
  return h('ul', { class: 'shelf promises' }, all.map(([title, text]) => h('li', {}, h('h3', {}, title), h('p', { class: 'soft' }, text))));
}

const footer = () => h('p', { class: 'row footer' }, h('a', { href: '/import' }, 'Import a game’s record'), h('a', { href: '/docs' }, 'For programmers'));
