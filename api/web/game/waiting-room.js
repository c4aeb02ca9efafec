// The screen of a game that has not started.

import { api, randomKey } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { go, reopen, via } from '../lib/router.js';
import { rulesetOf } from '../lib/rulesets.js';
import { me } from '../lib/session.js';
import { count } from '../lib/words.js';
import { button, copyable, field, form } from '../ui/forms.js';
import { emblem } from '../ui/game-list.js';
import { card, entries, refreshable } from '../ui/lists.js';
import { toast } from '../ui/messages.js';
import { seatName } from '../ui/seats.js';
import { agrees } from '../ui/sheet.js';
import { userLink } from '../ui/users.js';
import { chatPanel } from './chat.js';
import { heading } from './heading.js';
import { keepReceipt } from './receipts.js';
import { optionList } from './reference.js';

/** @import { LiveGame } from './live-game.js' */

/** @param {LiveGame} live */
export async function waitingRoom(live) {
  const { game } = live;
  const seated = game.seats.some(({ user_id }) => user_id && user_id === me()?.id);
  const table = h('section', { class: 'card stack' });
  const draw = () => fill(table, seats(live, seated));
  live.watch(draw);
  draw();
  const [invite, chat] = seated ? await Promise.all([refreshable((again) => invitations(live, again)), chatPanel(live)]) : [];
  return h('div', { class: 'page slim stack' },
    h('header', { class: 'row nowrap' }, emblem(game.ruleset), heading(game)),
    h('p', {}, rulesetOf(game.ruleset)?.summary, ' ', h('span', { class: 'soft' }, optionList(game).join(' · '))),
    table,
    invite && card('Invite friends', invite),
    chat && card('Chat', chat));
}

/**
 * @param {LiveGame} live
 * @param {boolean} seated
 */
function seats(live, seated) {
  const { game, path, invitation } = live;
  const free = game.seats.filter(({ name }) => name === null).length;
  const created = game.creator === me()?.id;
  /** @param {number} [seat] */
  const join = (seat) => api.post('/v1/games/{id}/join', { path, body: { invitation, seat, entropy: randomKey() } }).then(keepReceipt).then(() => go(`/games/${game.id}`, { replace: true }));
  async function leave() {
    if (created && !(await agrees('Cancel this game?', 'The table is closed for everybody.', 'Cancel the game'))) return;
    await api.post('/v1/games/{id}/leave', { path });
    await go('/');
  }
  const shuffle = () => api.post('/v1/games/{id}/entropy', { path, body: { entropy: randomKey() } }).then(keepReceipt)
    .then(() => toast('Your own randomness is now part of the deal.'));
  const mayJoin = !seated && free > 0;
  return [
    h('h2', {}, free > 0 ? `Waiting for ${count(free, 'more player')}` : 'The table is full'),
    entries(game.seats.map((seat) => [
      h('span', { class: seat.name === null && 'soft' }, seatName(seat)),
      mayJoin && me() && game.seating === 'chosen' && seat.name === null && button(`Take seat ${seat.seat + 1}`, () => join(seat.seat), 'small'),
    ])),
    h('small', {}, game.seating === 'random' && 'The order of play is drawn at the start. ', game.start_when_full ? 'The game starts when the table is full.' : 'Its creator starts the game.'),
    h('div', { class: 'row' },
      mayJoin && (me() ? button('Join', () => join(), 'primary') : [
        h('a', { class: 'button primary', href: via('/signup') }, 'Sign up to join'),
        h('a', { class: 'button', href: via('/login') }, 'Log in'),
      ]),
      created && free === 0 && button('Start the game', () => api.post('/v1/games/{id}/start', { path }).then(reopen), 'primary'),
      seated && !game.seeded && button('Add to the shuffle', shuffle),
      seated && button(created ? 'Cancel the game' : 'Leave', leave, 'danger')),
  ];
}

/**
 * @param {LiveGame} live
 * @param {() => Promise<void>} again
 */
async function invitations({ game, path }, again) {
  const [link, guests] = await Promise.all([api.get('/v1/games/{id}/invitation', { path }), api.get('/v1/games/{id}/guests', { path })]);
  const byName = form('Invite', ({ name }) => api.post('/v1/games/{id}/guests', { path, body: { name } }).then(again), field('Or a player by name', 'name', { required: true }));
  byName.classList.add('inline');
  return [
    copyable('Invitation link', link.url, 'Anybody who has it can join.'),
    link.code && game.creator === me()?.id && h('div', { class: 'row' }, button('Replace the link', () => api.post('/v1/games/{id}/invitation', { path }).then(again), 'small')),
    byName,
    entries(guests.items.map((guest) => [
      userLink(guest),
      button('Withdraw', () => api.delete('/v1/games/{id}/guests/{user_id}', { path: { ...path, user_id: guest.id } }).then(again), 'small'),
    ])),
  ];
}
