import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { FieldError } from '../lib/problems.js';
import { relativeTime } from '../lib/words.js';
import { keptForm } from '../ui/drafts.js';
import { button, field, menu, tick } from '../ui/forms.js';
import { card, entries, nothing, paged, refreshable } from '../ui/lists.js';
import { toast } from '../ui/messages.js';
import { agrees, openSheet } from '../ui/sheet.js';
import { showSecret } from './secret.js';

/** @typedef {NonNullable<Api['Webhook']['event_types']>[number]} EventType */

/** @type {[EventType, string][]} */
const EVENTS = [
  ['turn.ready', 'It is my turn'],
  ['turn.reminder', 'My time is running out'],
  ['turn.nudge', 'Another player nudges me'],
  ['turn.timeout', 'My time has run out'],
  ['plan.stopped', 'My plan has stopped'],
  ['game.invitation', 'I am invited'],
  ['game.ready', 'My table is full, and waits for me to start it'],
  ['game.started', 'A game starts'],
  ['game.changed', 'Something happens at a table, such as a vote or a resignation'],
  ['game.finished', 'A game ends'],
  ['chat.message', 'Somebody writes in a chat'],
];

/** @type {Record<Api['Webhook']['format'], string>} */
const FORMATS = { discord: 'Discord', slack: 'Slack', standard: 'Signed JSON, for a program' };
/** @type {Record<Api['DeliveryStatus'], string>} */
const STATES = { pending: 'on its way', delivered: 'delivered', failed: 'failed', skipped: 'no longer needed' };

/** @param {EventType} type */
const eventName = (type) => EVENTS.find(([one]) => one === type)?.[1] ?? 'A test';

export function webhookSettings() {
  return refreshable(async (again) => {
    /** @param {Record<string, string>} values */
    async function create(values) {
      const chosen = EVENTS.map(([type]) => type).filter((type) => values[type]);
      if (chosen.length === 0) throw new FieldError('event_types', 'Tick at least one event.');
      // Without a format, the server tells it from the address.
      const body = { url: values.url, format: /** @type {Api['Webhook']['format']} */ (values.format) || undefined, event_types: chosen.length < EVENTS.length ? chosen : undefined };
      const { secret, format } = await api.post('/v1/me/webhooks', { body });
      if (format === 'standard') showSecret('Signing secret', secret);
      else toast(`Your notices now go to ${FORMATS[format]}. Press “Test” to see one.`);
      await again();
    }
    const { items } = await api.get('/v1/me/webhooks');
    return [
      card('Discord, Slack and other webhooks',
        h('p', { class: 'soft' }, 'Have your notices sent to a Discord or Slack channel, or to a program of your own. Opponents may read a channel, so it gets the table’s chat and otherwise only what a spectator sees.'),
        entries(items.map((webhook) => [about(webhook), actions(webhook, again)]))),
      card('New webhook', keptForm('webhook', 'Add the webhook', create,
        field('Address', 'url', { type: 'url', required: true, placeholder: 'https://' }, 'Paste the webhook address that Discord or Slack gives you for the channel.'),
        h('details', {}, h('summary', {}, 'Choose the events and the format'), h('div', { class: 'stack' },
          h('fieldset', { class: 'stack tight', name: 'event_types' }, h('legend', {}, 'Send a notice when'), EVENTS.map(([type, label]) => tick(label, type, true))),
          menu('Format', 'format', [['', 'As suits the address'], ...Object.entries(FORMATS)], ''))))),
    ];
  });
}

/** @param {Api['Webhook']} webhook */
function about({ url, format, event_types, enabled, disabled_reason }) {
  return [
    h('p', {}, h('code', {}, url)),
    h('small', {}, [FORMATS[format], ...(event_types?.map(eventName) ?? ['All events'])].join(' · ')),
    !enabled && h('p', { class: 'warning' }, `Paused. ${disabled_reason ?? ''}`),
  ];
}

/**
 * @param {Api['Webhook']} webhook
 * @param {() => Promise<void>} again
 */
function actions({ id, enabled, format }, again) {
  const path = { id };
  async function renew() {
    if (await agrees('Make a new secret?', 'Your program will need the new one.', 'Make it')) showSecret('Signing secret', (await api.post('/v1/me/webhooks/{id}/secret', { path })).secret);
  }
  async function remove() {
    if (await agrees('Delete this webhook?', 'Its deliveries go with it.', 'Delete')) await api.delete('/v1/me/webhooks/{id}', { path }).then(again);
  }
  return [
    enabled && button('Test', () => api.post('/v1/me/webhooks/{id}/ping', { path }).then(() => toast('A test is on its way.')), 'small'),
    button('Deliveries', () => deliveries(id), 'small'),
    button(enabled ? 'Pause' : 'Resume', () => api.patch('/v1/me/webhooks/{id}', { path, body: { enabled: !enabled } }).then(again), 'small'),
    format === 'standard' && button('New secret', renew, 'small'),
    button('Delete', remove, 'small danger'),
  ];
}

/** @param {string} id of a webhook */
async function deliveries(id) {
  const resend = (/** @type {string} */ delivery) => api.post('/v1/me/webhooks/{id}/deliveries/{delivery}/redelivery', { path: { id, delivery } }).then(() => toast('It is sent again.'));
  const list = await paged((cursor) => api.get('/v1/me/webhooks/{id}/deliveries', { path: { id }, query: { cursor } }), (items) => entries(items.map(({ id, type, status, created_at, attempts: [last] }) => [
    [
      h('p', {}, eventName(type), ' ', h('span', { class: 'badge' }, STATES[status])),
      h('small', {}, relativeTime(created_at), last?.http_status && ` · HTTP ${last.http_status}`, last?.error && ` · ${last.error}`),
    ],
    status !== 'pending' && button('Send again', () => resend(id), 'small'),
  ])) || nothing('Nothing has been sent in the last week.'));
  await openSheet('Deliveries', () => list);
}
