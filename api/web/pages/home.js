// `/`: the games on offer, and after logging in, one's own with the most urgent first.

import { api, randomKey } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { coalesced, follow } from '../lib/live.js';
import { go } from '../lib/router.js';
import { rulesets } from '../lib/rulesets.js';
import { me } from '../lib/session.js';
import { button } from '../ui/forms.js';
import { awaitedSeat, emblem, gameList, handover } from '../ui/game-list.js';
import { paged } from '../ui/lists.js';
import { skyline } from '../ui/skyline.js';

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

  const mine = h('div', { class: 'stack' });
  const load = coalesced(async () => fill(mine, await Promise.all([invitations(load), paged((cursor) => api.get('/v1/me/games', { query: { cursor, limit: 30 } }), (games) => groups(games, user))])));
  await load();
  follow('/v1/me/stream', {}, signal, load);
  const content = h('div', { class: 'page stack' },
    h('div', { class: 'row spread' }, h('h1', {}, 'My games'), h('a', { href: `/users/${user.id}` }, h('bdi', {}, user.name))),
    mine, section('Start a game', shelf), footer());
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
 * @param {() => Promise<void>} reload
 * @returns {Promise<Child>}
 */
async function invitations(reload) {
  const { items } = await api.get('/v1/me/invitations');
  /** @param {Api['GameSummary']} game */
  const decline = ({ id }) => h('div', { class: 'row spread' },
    h('small', {}, `From ${items.find(({ game }) => game.id === id)?.invited_by.name}`),
    button('Decline', () => api.delete('/v1/me/invitations/{id}', { path: { id } }).then(reload), 'small'));
  return items.length > 0 && section('Invitations', gameList(items.map(({ game }) => game), decline));
}

/** @param {Api['Ruleset']} ruleset */
function box({ id, name, summary, credits, min_seats, max_seats }) {
  async function play() {
    if (!me()) return go('/signup');
    const seats = Math.min(Math.max(QUICK_SEATS, min_seats), max_seats);
    const game = await api.post('/v1/games', { body: { ruleset: id, seats, bots: Array(seats - 1).fill('strong') }, key: randomKey() });
    return go(`/games/${game.id}`);
  }
  return h('li', { class: 'card stack', 'data-ruleset': id },
    h('div', { class: 'row nowrap' }, emblem(id), h('div', {}, h('h3', {}, name), h('p', { class: 'kicker' }, `${min_seats} to ${max_seats} players`))),
    h('p', {}, summary),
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

const footer = () => h('p', { class: 'row footer' }, h('a', { href: '/import' }, 'Import a record'), h('a', { href: '/docs' }, 'The API, for clients and bots'));
