// Handing a seat over: making the offer, and taking it.

import { note } from '../audit/evidence.js';
import { api, isMissing } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { parts, t } from '../lib/language.js';
import { go, reopen, via } from '../lib/router.js';
import { me } from '../lib/session.js';
import { localTime } from '../lib/words.js';
import { button, copyable } from '../ui/forms.js';
import { notice } from '../ui/lists.js';
import { toast } from '../ui/messages.js';
import { seatName } from '../ui/seats.js';
import { openSheet } from '../ui/sheet.js';

/** @param {Api['Game']} game */
export async function offerSeat({ id, club, tournament }) {
  const path = { id };
  const [earlier] = (await api.get('/v1/games/{id}/seat-offers', { path })).items;
  await openSheet(t('game-substitute'), (close) => {
    const holder = h('div', { class: 'stack' });
    const revoke = button(t('game-substitute-revoke'), () => api.delete('/v1/games/{id}/seat-offers', { path }).then(() => (close(), toast(t('game-substitute-revoked')))), 'danger');
    async function create() {
      const { url, expires_at } = await api.post('/v1/games/{id}/seat-offers', { path, body: {} });
      fill(holder, copyable(t('game-substitute-link'), url ?? '', t('game-substitute-link-help', { time: localTime(expires_at) })), h('div', { class: 'row' }, revoke));
    }
    fill(holder,
      earlier && h('p', { class: 'warning' }, t('game-substitute-earlier', { time: localTime(earlier.expires_at) })),
      h('div', { class: 'row' }, button(t('game-substitute-make'), create, 'primary'), earlier && revoke));
    return [
      h('p', {}, t('game-substitute-help'), club && [' ', t('club-substitute-help')], tournament && [' ', t('tourney-substitute-help')]),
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
  if (!offer) return notice(t('game-substitute-dead'));
  async function take() {
    const taken = await api.post('/v1/games/{id}/substitute', { path, body: { code } }).catch(unlessGone);
    if (taken) note(me()?.id, taken);
    await (taken ? go(`/games/${id}`, { replace: true }) : reopen());
  }
  return notice(parts('game-substitute-offer', { name: seatName({ seat: offer.seat, name: offer.from.name }), time: localTime(offer.expires_at) }),
    me() ? button(t('game-substitute-take'), take, 'small primary') : h('a', { class: 'button small primary', href: via('/login') }, t('game-log-in')));
}
