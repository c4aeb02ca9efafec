import { api, keyKeeper } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { go, via } from '../lib/router.js';
import { me } from '../lib/session.js';
import { clockFields, clockOf } from '../ui/clock-fields.js';
import { form, menu, tick } from '../ui/forms.js';
import { openSheet } from '../ui/sheet.js';

/**
 * Asks how to go on from a position, and opens the new game.
 * @param {Api['Game']} game
 * @param {number} at
 */
export function forkFrom({ id, seats, you }, at) {
  if (!me()) return go(via('/login'));
  const keyFor = keyKeeper();
  return openSheet(`Fork from entry ${at}`, (close) => form('Start the fork', async (values) => {
    const own_seats = seats.map(({ seat }) => seat).filter((seat) => values[`seat.${seat}`]);
    if (own_seats.length === 0) throw new Error('Take at least one seat.');
    const bots = values.others ? Array(seats.length - own_seats.length).fill(values.others) : [];
    const body = { at, own_seats, bots, fresh_future: Boolean(values.fresh), clock: clockOf(values) };
    const fork = await api.post('/v1/games/{id}/forks', { path: { id }, body, key: keyFor(body) });
    close();
    await go(`/games/${fork.id}`);
  },
  h('p', { class: 'soft' }, 'A new game goes on from this position. It is not rated.'),
  h('fieldset', { class: 'stack tight' }, h('legend', {}, 'You play'), seats.map(({ seat, name }) => tick(`The seat of ${name}`, `seat.${seat}`, seat === (you?.seat ?? 0)))),
  menu('The other seats go to', 'others', [['strong', 'Bots that play to win'], ['random', 'Bots that play at random'], ['', 'Friends']], 'strong'),
  tick('Shuffle what nobody knew', 'fresh', false, 'Otherwise the same cards come as they did.'),
  clockFields(null)));
}
