// What the host can do with a table that has not started.

import { api, keyKeeper } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { rulesetOf } from '../lib/rulesets.js';
import { freeSeats, isMine } from '../lib/seating.js';
import { count } from '../lib/words.js';
import { button, form } from '../ui/forms.js';
import { agrees, openSheet } from '../ui/sheet.js';
import { strengthField } from '../ui/term-fields.js';
import { seatButton } from './seat-button.js';

/** @import { LiveGame } from './live-game.js' */

/**
 * @param {LiveGame} live
 * @param {Api['SeatState']} state
 */
export function seatTools(live, state) {
  const { path } = live;
  const { seat, name, user_id } = state;
  /** The seats may have changed while a question was open, and its answer must not hit somebody else. */
  function checkHolder() {
    if (live.game.seats[seat]?.user_id !== user_id) throw new Error(`${name} no longer sits there.`);
  }
  async function remove() {
    if (user_id && !(await agrees(`Remove ${name}?`, 'They are told, and can come back only if they are invited by name.', 'Remove'))) return;
    checkHolder();
    await live.change(() => api.delete('/v1/games/{id}/seats/{seat}', { path: { ...path, seat } }));
  }
  async function passOn() {
    if (!(await agrees(`Make ${name} the host?`, 'You keep your seat, but can no longer change or start the table.', 'Make host'))) return;
    checkHolder();
    await live.change(() => api.put('/v1/games/{id}/host', { path, body: { seat } }));
  }
  if (name === null) return seatButton('Add a bot', state, () => addBot(live, seat));
  return !isMine(state) && [user_id && seatButton('Make host', state, passOn), seatButton('Remove', state, remove, 'danger')];
}

/**
 * @param {LiveGame} live
 * @param {number} seat
 */
function addBot(live, seat) {
  const { game, path } = live;
  const starts = game.start_when_full && freeSeats(game).length === 1 && !game.seats.some(({ must_agree }) => must_agree);
  const keyFor = keyKeeper();
  return openSheet('Add a bot', (close) => form(starts ? 'Add it and start' : 'Add it', async ({ strength }) => {
    const body = { bot: /** @type {Api['Bot']} */ (strength), seat: game.seating === 'chosen' ? seat : undefined };
    await live.submit(() => api.post('/v1/games/{id}/bots', { path, body, key: keyFor(body) }));
    close();
  }, strengthField('The bot plays'), h('p', { class: 'soft' }, 'A game with one of the server’s bots is not rated.')));
}

/**
 * Starts the game, with fewer seats if some are free and the rules allow it.
 * @param {LiveGame} live
 */
export function startButton(live) {
  const { game, path } = live;
  const free = freeSeats(game).length;
  const taken = game.seats.length - free;
  if (game.seats.some(({ must_agree }) => must_agree)) return null;
  if (free === 0) return button('Start the game', () => live.change(() => api.post('/v1/games/{id}/start', { path })), 'primary');
  if (game.fork || taken < (rulesetOf(game.ruleset)?.min_seats ?? Infinity)) return null;
  return button(`Start with ${count(taken, 'player')}`, async () => {
    if (!(await agrees('Start with fewer players?', `The game begins now, without its ${count(free, 'free seat')}.`, 'Start'))) return;
    await live.change(() => api.post('/v1/games/{id}/start', { path, query: { drop_free_seats: true } }));
  });
}
