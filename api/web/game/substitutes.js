// Handing a seat over: making the offer, and taking it.

import { api, isMissing } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { go, reopen, via } from '../lib/router.js';
import { me } from '../lib/session.js';
import { localTime } from '../lib/words.js';
import { button, copyable } from '../ui/forms.js';
import { notice } from '../ui/lists.js';
import { toast } from '../ui/messages.js';
import { seatName } from '../ui/seats.js';
import { openSheet } from '../ui/sheet.js';

export const DEAD_OFFER = 'This link to take over a seat no longer works: it was used or revoked, or has expired. Ask for a new one.';

/** @param {{id: string}} path */
export async function offerSeat(path) {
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
    return [
      h('p', {}, 'Whoever opens the link can take over your seat, with its secrets and its clock. You play on until then. The result counts for whoever started the game.'),
      holder,
    ];
  });
}

/**
 * What a link for a substitute offers.
 * @param {Api['Game']} game
 * @param {string} code
 */
export async function offerNotice({ id }, code) {
  const path = { id };
  /** @param {unknown} error */
  function unlessGone(error) {
    if (isMissing(error)) return null;
    throw error;
  }
  const offer = await api.get('/v1/games/{id}/substitute', { path, query: { code } }).catch(unlessGone);
  if (!offer) return notice(DEAD_OFFER);
  async function take() {
    const taken = await api.post('/v1/games/{id}/substitute', { path, body: { code } }).catch(unlessGone);
    await (taken ? go(`/games/${id}`, { replace: true }) : reopen());
  }
  return notice([seatName({ seat: offer.seat, name: offer.from.name }), ` offers you their seat in this game, until ${localTime(offer.expires_at)}.`],
    me() ? button('Take the seat', take, 'small primary') : h('a', { class: 'button small primary', href: via('/login') }, 'Log in to play'));
}
