// The user's address, and when they want to hear from the server.

import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { button, field, form, menu, tick } from '../ui/forms.js';
import { card, refreshable } from '../ui/lists.js';
import { toast } from '../ui/messages.js';
import { presentPassword } from '../ui/password-fields.js';
import { agrees } from '../ui/sheet.js';

export async function notificationSettings() {
  const [address, settings] = await Promise.all([refreshable(addressForm), api.get('/v1/me/notifications')]);
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = [...new Set([here, settings.time_zone ?? 'UTC', ...Intl.supportedValuesOf('timeZone')])];
  /** @param {Record<string, string>} values */
  async function save({ email, time_zone, digest_at, from, until, chat }) {
    if (Boolean(from) !== Boolean(until)) throw new Error('Quiet hours need both a beginning and an end.');
    const body = { email: /** @type {typeof settings.email} */ (email), time_zone, digest_at, quiet_hours: from ? { from, until } : null, chat: Boolean(chat) };
    // Only what was changed here, since an unsubscribe link or another device may have changed the rest.
    const changed = Object.entries(body).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(Reflect.get(settings, name)));
    await api.patch('/v1/me/notifications', { body: Object.fromEntries(changed) });
    Object.assign(settings, body);
    toast('Saved.');
  }
  return [
    card('Your address', address),
    card('When to write', form('Save', save,
      h('div', { class: 'fields' },
        menu('Send email', 'email', [['immediate', 'At once'], ['digest', 'Once a day'], ['off', 'Never']], settings.email),
        field('Daily email at', 'digest_at', { type: 'time', value: settings.digest_at, required: true })),
      h('div', { class: 'fields' },
        field('Quiet from', 'from', { type: 'time', value: settings.quiet_hours?.from }),
        field('Quiet until', 'until', { type: 'time', value: settings.quiet_hours?.until })),
      menu('Time zone', 'time_zone', zones.map((zone) => [zone, zone.replaceAll('_', ' ')]), settings.time_zone, `This device is in ${here}.`),
      tick('Also for chat messages', 'chat', settings.chat ?? false))),
  ];
}

/** @param {() => Promise<void>} again */
async function addressForm(again) {
  const { address, verified, pending, rejection, refusal } = await api.get('/v1/me/email');
  const unverified = pending ?? (verified ? null : address);
  async function remove() {
    if (await agrees('Remove your address?', 'You will get no more email, and cannot reset your password.', 'Remove it')) await api.delete('/v1/me/email').then(again);
  }
  const change = form('Send a link to verify it', ({ email, password }) => api.put('/v1/me/email', { body: { email, password } }).then(again),
    field('Email', 'email', { required: true, inputmode: 'email', autocomplete: 'email' }), presentPassword('Your password'));
  if (!address && !pending) return [h('p', {}, 'Without an address you get no email when it is your turn.'), change];
  return [
    address && h('p', {}, h('strong', {}, address), ' ', h('span', { class: 'badge' }, verified ? 'verified' : 'not verified')),
    unverified && h('p', { class: 'warning' }, `Open the link that was sent to ${unverified}. Until then no notices go there.`),
    rejection && h('p', { class: 'warning' }, `The mail server refused ${rejection.address}: ${rejection.reason}`),
    refusal && h('p', { class: 'warning' }, `Our last email to ${refusal.address} was refused, which may be this server’s fault. It is tried again for five days. The reason given: ${refusal.reason}`),
    h('div', { class: 'row' },
      (unverified || rejection) && button('Send the link again', () => api.post('/v1/me/email/verification').then(() => toast('Sent.'))),
      button('Remove', remove, 'danger')),
    h('details', {}, h('summary', {}, 'Change the address'), change),
  ];
}
