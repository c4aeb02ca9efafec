// The table of which kinds of notice go to which channel. A row stands for several of the API's event types.

import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { channelName } from './channels.js';

/** @import { Channel } from './channels.js' */

/** @returns {{label: string, types: Api['EventType'][]}[]} */
const kinds = () => [
  { label: t('kinds-turn'), types: ['turn.ready', 'plan.stopped'] },
  { label: t('kinds-reminders'), types: ['turn.reminder', 'turn.nudge', 'turn.timeout'] },
  { label: t('kinds-invitations'), types: ['game.invitation', 'game.ready'] },
  { label: t('kinds-games'), types: ['game.started', 'game.finished'] },
  { label: t('kinds-table'), types: ['game.changed'] },
  { label: t('kinds-tournaments'), types: ['tournament.round', 'tournament.finished', 'tournament.changed'] },
  { label: t('letters-chat'), types: ['chat.message'] },
];

/**
 * @param {Api['NotificationSettings']} settings
 * @param {Channel[]} channels
 */
export function kindTable(settings, channels) {
  const rows = kinds().map(({ label, types }) => ({
    label,
    cells: channels.map((channel) => {
      // Whether chat is mailed is not in `skip`, but a field of its own.
      const isChatField = channel === 'email' && types.includes('chat.message');
      const sent = types.filter((type) => (isChatField ? settings.chat : !settings.skip?.[channel]?.includes(type)));
      const name = `${channel}:${types[0]}`;
      const box = h('input', { type: 'checkbox', name, checked: sent.length > 0, 'aria-label': t('kinds-box', { kind: label, channel: channelName(channel) }) });
      box.indeterminate = sent.length > 0 && sent.length < types.length;
      return { channel, types, name, box, isChatField, saved: box.checked, wasMixed: box.indeterminate };
    }),
  }));
  const cells = rows.flatMap((row) => row.cells);

  return {
    element: h('table', { class: 'kinds' },
      h('thead', {}, h('tr', {}, [t('kinds-caption'), ...channels.map(channelName)].map((name) => h('th', { scope: 'col' }, name)))),
      h('tbody', {}, rows.map((row) => h('tr', {}, h('th', { scope: 'row' }, row.label), row.cells.map(({ box }) => h('td', {}, h('label', {}, box))))))),

    /**
     * The fields to send. A channel's list is replaced whole, so the boxes that were changed are laid over the list as
     * it now is, which may have types that this client does not know, or another device's changes.
     * @param {Record<string, string>} values of the form
     * @returns {Promise<Pick<Api['NotificationChanges'], 'chat' | 'skip'>>}
     */
    async changes(values) {
      const changed = cells.filter(({ name, box, saved, wasMixed }) => Boolean(values[name]) !== saved || (wasMixed && !box.indeterminate));
      const chat = changed.find(({ isChatField }) => isChatField);
      const listed = changed.filter((cell) => cell !== chat);
      const present = listed.length > 0 ? (await api.get('/v1/me/notifications')).skip : undefined;
      /** @type {Partial<Record<Channel, Api['EventType'][]>>} */
      const skip = {};
      for (const { channel, types, name } of listed) {
        const rest = (skip[channel] ?? present?.[channel] ?? []).filter((type) => !types.includes(type));
        skip[channel] = values[name] ? rest : [...rest, ...types];
      }
      return { ...(chat && { chat: Boolean(values[chat.name]) }), ...(listed.length > 0 && { skip }) };
    },

    /** @param {Record<string, string>} values that the server now has */
    noteSaved(values) {
      for (const cell of cells) Object.assign(cell, { saved: Boolean(values[cell.name]), wasMixed: cell.box.indeterminate });
    },
  };
}
