// Clocks, and the ways out of a game or into it: claims, substitutes, aborting, resigning.

import { api } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { go, reopen, via } from '../lib/router.js';
import { me } from '../lib/session.js';
import { count, duration, listOf, localTime, pace } from '../lib/words.js';
import { button, copyable } from '../ui/forms.js';
import { entries } from '../ui/lists.js';
import { toast } from '../ui/messages.js';
import { seatName } from '../ui/seats.js';
import { agrees, openSheet } from '../ui/sheet.js';

/** @import { LiveGame } from './live-game.js' */

/** @param {LiveGame} live */
export function tablePanel(live) {
  const panel = h('div', { class: 'stack' });
  function draw() {
    const { game } = live;
    fill(panel,
      h('p', { class: 'soft' }, `${pace(game.clock)}. Times are in your own zone.`),
      entries(game.seats.map((seat) => [[h('p', {}, seatName(seat)), h('small', {}, clockInWords(game, seat))], null])),
      h('a', { href: `/games/${game.id}?at=${game.seq}` }, 'Step back through the game so far'),
      live.playing && h('div', { class: 'row' }, exits(live)));
  }
  live.watch(draw);
  draw();
  return panel;
}

/**
 * @param {Api['Game']} game
 * @param {Api['SeatState']} seat
 */
function clockInWords({ clock }, seat) {
  return [
    seat.waiting_since && `Asked ${localTime(seat.waiting_since)}`,
    clock && seat.deadline && `Due ${localTime(seat.deadline)}`,
    seat.bank_seconds != null && `${duration(seat.bank_seconds)} in the bank`,
    clock && !seat.bot && seat.vacation_seconds > 0 && `${duration(seat.vacation_seconds)} of vacation left`,
    seat.missed_turns > 0 && `${count(seat.missed_turns, 'turn')} missed in a row`,
    seat.votes_to_abort && 'Votes to abort',
  ].filter(Boolean).join(' · ');
}

/** @param {LiveGame} live */
function exits(live) {
  const { game, path } = live;
  const voted = game.seats[game.you?.seat ?? 0].votes_to_abort;
  async function resign() {
    if (await agrees('Resign?', 'A bot takes your seat, so that the others can finish. This cannot be undone.', 'Resign')) {
      await api.post('/v1/games/{id}/resign', { path }).then(reopen);
    }
  }
  return [
    button('Find a substitute', () => offerSeat(path), 'small'),
    voted ? button('Withdraw my vote', () => live.change(() => api.put('/v1/games/{id}/abort-vote', { path, body: { abort: false } })), 'small') : abortButton(live),
    button('Resign', resign, 'small danger'),
  ];
}

/** @param {LiveGame} live */
function abortButton(live) {
  return button('Vote to abort', async () => {
    if (!(await agrees('Vote to abort?', 'Once everybody who still plays has voted for it, the game ends without a result.', 'Vote'))) return;
    await live.change(() => api.put('/v1/games/{id}/abort-vote', { path: live.path, body: { abort: true } }));
  }, 'small');
}

/** @param {{id: string}} path */
async function offerSeat(path) {
  const [earlier] = (await api.get('/v1/games/{id}/seat-offers', { path })).items;
  await openSheet('Find a substitute', (close) => {
    const holder = h('div', { class: 'stack' });
    const revoke = button('Revoke the link', () => api.delete('/v1/games/{id}/seat-offers', { path }).then(() => (close(), toast('The link no longer works.'))), 'danger');
    async function create() {
      const { url, expires_at } = await api.post('/v1/games/{id}/seat-offers', { path, body: {} });
      fill(holder, copyable('Link for your substitute', url ?? '', `It works once, until ${localTime(expires_at)}.`), h('div', { class: 'row' }, revoke));
    }
    fill(holder,
      earlier && h('p', { class: 'warning' }, `A link that you made works until ${localTime(earlier.expires_at)}. A new one replaces it.`),
      h('div', { class: 'row' }, button('Make a link', create, 'primary'), earlier && revoke));
    return [h('p', {}, 'Whoever opens the link can take over your seat, with its secrets and its clock. You play on until then.'), holder];
  });
}

/**
 * What the other seats' absence or votes let the player do.
 * @param {LiveGame} live
 */
export function claims(live) {
  if (!live.playing) return null;
  const { game, path } = live;
  const others = game.seats.filter(({ user_id }) => user_id !== me()?.id);
  const overdue = game.clock?.on_timeout === 'bot' ? [] : others.filter(({ deadline }) => deadline && Date.parse(deadline) < Date.now());
  const voters = others.filter((seat) => seat.votes_to_abort).map(({ name }) => name ?? '');
  /** @param {Api['SeatState']} seat */
  async function claim({ seat, name }) {
    const consequence = game.clock ? `A bot plays this turn for ${name}.` : `A bot takes the seat of ${name} for the rest of the game.`;
    if (await agrees('Let a bot move?', consequence, 'Claim')) await live.change(() => api.post('/v1/games/{id}/claims', { path, body: { seat } }));
  }
  return [
    overdue.map((seat) => h('p', { class: 'warning row spread' }, `${seat.name} is out of time.`, button('Let a bot move', () => claim(seat), 'small'))),
    voters.length > 0 && !game.seats[game.you?.seat ?? 0].votes_to_abort
      && h('p', { class: 'warning row spread' }, `${listOf(voters)} would like to abort this game.`, abortButton(live)),
  ];
}

/**
 * What a visitor can do who is not seen to have a seat.
 * @param {Api['Game']} game
 * @param {string | null} code from a link for a substitute
 */
export function wayIn({ id, you }, code) {
  if (you || (me() && !code)) return null;
  const takeOver = () => api.post('/v1/games/{id}/substitute', { path: { id }, body: { code: code ?? '' } }).then(() => go(`/games/${id}`, { replace: true }));
  return h('p', { class: 'warning row spread' },
    code ? 'You are invited to take over a seat in this game.' : 'Is one of these seats yours?',
    me() ? button('Take the seat', takeOver, 'small primary') : h('a', { class: 'button small primary', href: via('/login') }, 'Log in to play'));
}
