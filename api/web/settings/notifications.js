// The user's address, and when they want to hear from the server.

import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { sameJson } from '../lib/json.js';
import { FieldError } from '../lib/problems.js';
import { deviceZone, zoneName } from '../lib/time-zone.js';
import { addressTrouble, awaitedAddress, emailField, resendButton } from '../ui/address.js';
import { keptForm } from '../ui/drafts.js';
import { button, field, menu, tick, valuesOf } from '../ui/forms.js';
import { card, upToDate } from '../ui/lists.js';
import { toast } from '../ui/messages.js';
import { presentPassword } from '../ui/password-fields.js';
import { agrees } from '../ui/sheet.js';

/**
 * @param {AbortSignal} signal
 * @param {boolean} correcting whether the user has come to change the address
 */
export async function notificationSettings(signal, correcting) {
  const [address, settings] = await Promise.all([
    upToDate(signal, () => api.get('/v1/me/email'), (status, again) => addressForm(status, again, correcting)),
    api.get('/v1/me/notifications'),
  ]);
  /** @param {Record<string, string>} values */
  async function save({ email, time_zone, digest_at, from, until, chat }) {
    if (Boolean(from) !== Boolean(until)) throw new FieldError(from ? 'until' : 'from', 'Quiet hours need both a beginning and an end.');
    const body = { email: /** @type {typeof settings.email} */ (email), time_zone, digest_at, quiet_hours: from ? { from, until } : null, chat: Boolean(chat) };
    // Only what was changed here, since an unsubscribe link or another device may have changed the rest.
    const changed = Object.entries(body).filter(([name, value]) => !sameJson(value, Reflect.get(settings, name)));
    await api.patch('/v1/me/notifications', { body: Object.fromEntries(changed) });
    Object.assign(settings, body);
    toast('Saved.');
  }
  return [
    card('Your address', address.element),
    card('When to write', keptForm('notifications', 'Save', save,
      h('div', { class: 'fields' },
        menu('Send email', 'email', [['immediate', 'At once'], ['digest', 'Once a day'], ['off', 'Never']], settings.email),
        field('Daily email at', 'digest_at', { type: 'time', value: settings.digest_at, required: true })),
      h('div', { class: 'fields' },
        field('Quiet from', 'from', { type: 'time', value: settings.quiet_hours?.from }),
        field('Quiet until', 'until', { type: 'time', value: settings.quiet_hours?.until })),
      zoneField(settings.time_zone ?? 'UTC'),
      tick('Also for chat messages', 'chat', settings.chat ?? false))),
    h('p', {}, h('a', { href: '/settings?tab=advanced' }, 'Get notices in Discord or Slack')),
  ];
}

/** @param {string} saved */
function zoneField(saved) {
  const here = deviceZone();
  const zones = [...new Set([here, saved, ...Intl.supportedValuesOf('timeZone')])];
  const element = menu('Time zone', 'time_zone', zones.map((zone) => [zone, zoneName(zone)]), saved, `For the times in emails, and those above. This device is in ${zoneName(here)}.`);
  const select = /** @type {HTMLSelectElement} */ (element.querySelector('select'));
  function adopt() {
    select.value = here;
    select.dispatchEvent(new Event('input', { bubbles: true }));
  }
  return [element, saved !== here && h('div', { class: 'row' }, button('Use this device’s time zone', adopt, 'small'))];
}

/**
 * @param {Api['EmailStatus']} status
 * @param {() => Promise<void>} again
 * @param {boolean} correcting
 */
function addressForm(status, again, correcting) {
  const { address, verified, rejection, refusal } = status;
  const [awaited, trouble, bounce] = [awaitedAddress(status), addressTrouble(status), rejection ?? refusal];
  async function remove() {
    if (await agrees('Remove your address?', 'You will get no more email, and cannot reset your password.', 'Remove it')) await api.delete('/v1/me/email').then(again);
  }
  const change = keptForm('address', 'Send a link to verify it', async ({ email, password }, element) => {
    await api.put('/v1/me/email', { body: { email, password } });
    element.reset();
    await again();
  }, emailField('Email', true), presentPassword('Your password'));
  if (!address) return [h('p', {}, 'Without an address you get no email when it is your turn, and cannot reset your password.'), change];
  return [
    h('p', {}, h('strong', {}, address), ' ', h('span', { class: 'badge' }, verified ? 'verified' : 'not verified')),
    trouble && h('p', { class: 'warning' }, trouble),
    refusal && h('p', { class: 'warning' }, `Our last email to ${refusal.address} was refused, which may be this server’s fault. We keep trying for five days.`),
    bounce && h('details', {}, h('summary', {}, 'What the mail server said'), h('code', {}, bounce.reason)),
    h('div', { class: 'row' }, awaited && resendButton(awaited), button('Remove', remove, 'danger')),
    h('details', { open: correcting || Boolean(valuesOf(change).email) }, h('summary', {}, awaited ? 'Correct the address' : 'Change the address'), change),
  ];
}
