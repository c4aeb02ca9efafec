import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { language, t } from '../lib/language.js';
import { FieldError } from '../lib/problems.js';
import { relativeTime } from '../lib/words.js';
import { keptForm } from '../ui/drafts.js';
import { button, field, menu, tick } from '../ui/forms.js';
import { languageField, languages } from '../ui/languages.js';
import { card, entries, nothing, paged, refreshable } from '../ui/lists.js';
import { toast } from '../ui/messages.js';
import { agrees, openSheet } from '../ui/sheet.js';
import { showSecret } from './secret.js';

/** @typedef {NonNullable<Api['Webhook']['event_types']>[number]} EventType */

/** @type {EventType[]} */
const EVENTS = [
  'turn.ready', 'turn.reminder', 'turn.nudge', 'turn.timeout', 'plan.stopped',
  'game.invitation', 'game.ready', 'game.started', 'game.changed', 'game.finished', 'chat.message',
  'tournament.round', 'tournament.finished', 'tournament.changed',
];

/** @type {Api['Webhook']['format'][]} */
const FORMATS = ['discord', 'slack', 'standard'];

/** @param {Api['Webhook']['format']} format */
const formatName = (format) => t(`webhook-format-${format}`);

/** @param {EventType} type */
const eventName = (type) => (EVENTS.includes(type) ? t(`webhook-event-${type.replace('.', '_')}`) : t('webhook-test-event'));

export function webhookSettings() {
  return refreshable(async (again) => {
    /** @param {Record<string, string>} values */
    async function create(values) {
      const chosen = EVENTS.filter((type) => values[type]);
      if (chosen.length === 0) throw new FieldError('event_types', t('webhook-no-event'));
      // Without a format, the server tells it from the address.
      const body = { url: values.url, format: /** @type {Api['Webhook']['format']} */ (values.format) || undefined, event_types: chosen.length < EVENTS.length ? chosen : undefined };
      const { secret, format } = await api.post('/v1/me/webhooks', { body: { ...body, language: values.language } });
      if (format === 'standard') showSecret(t('webhook-secret'), secret);
      else toast(t('webhook-added', { app: formatName(format) }));
      await again();
    }
    const [{ items }, spoken] = await Promise.all([api.get('/v1/me/webhooks'), languages()]);
    const words = { label: t('language-webhook') };
    /** @param {Api['Webhook']} webhook */
    const ownLanguage = ({ id, language: own }) =>
      languageField(spoken, own ?? 'en', words, (tag) => api.patch('/v1/me/webhooks/{id}', { path: { id }, body: { language: tag } }).then(() => toast(t('settings-saved'))).then(again));
    return [
      card(t('webhook-heading'),
        h('p', { class: 'soft' }, t('webhook-help')),
        entries(items.map((webhook) => [[about(webhook), ownLanguage(webhook)], actions(webhook, again)]))),
      card(t('webhook-new'), keptForm('webhook', t('webhook-add'), create,
        field(t('webhook-address'), 'url', { type: 'url', required: true, placeholder: 'https://' }, t('webhook-address-help')),
        languageField(spoken, language, words),
        h('details', {}, h('summary', {}, t('webhook-more')), h('div', { class: 'stack' },
          h('fieldset', { class: 'stack tight', name: 'event_types' }, h('legend', {}, t('webhook-events')), EVENTS.map((type) => tick(eventName(type), type, true))),
          menu(t('webhook-format'), 'format', [['', t('webhook-any-format')], ...FORMATS.map((format) => /** @type {const} */ ([format, formatName(format)]))], ''))))),
    ];
  });
}

/** @param {Api['Webhook']} webhook */
function about({ url, format, event_types, enabled, disabled_reason }) {
  return [
    h('p', {}, h('code', {}, url)),
    h('small', {}, [formatName(format), ...(event_types?.map(eventName) ?? [t('webhook-all-events')])].join(' · ')),
    !enabled && h('p', { class: 'warning' }, t('webhook-paused'), ' ', disabled_reason),
  ];
}

/**
 * @param {Api['Webhook']} webhook
 * @param {() => Promise<void>} again
 */
function actions({ id, enabled, format }, again) {
  const path = { id };
  async function renew() {
    if (await agrees(t('webhook-renew-question'), t('webhook-renew-consequence'), t('webhook-renew-confirm'))) showSecret(t('webhook-secret'), (await api.post('/v1/me/webhooks/{id}/secret', { path })).secret);
  }
  async function remove() {
    if (await agrees(t('webhook-delete-question'), t('webhook-delete-consequence'), t('webhook-delete'))) await api.delete('/v1/me/webhooks/{id}', { path }).then(again);
  }
  return [
    enabled && button(t('webhook-test'), () => api.post('/v1/me/webhooks/{id}/ping', { path }).then(() => toast(t('webhook-test-sent'))), 'small'),
    button(t('webhook-deliveries'), () => deliveries(id), 'small'),
    button(enabled ? t('webhook-pause') : t('webhook-resume'), () => api.patch('/v1/me/webhooks/{id}', { path, body: { enabled: !enabled } }).then(again), 'small'),
    format === 'standard' && button(t('webhook-renew'), renew, 'small'),
    button(t('webhook-delete'), remove, 'small danger'),
  ];
}

/** @param {string} id of a webhook */
async function deliveries(id) {
  const resend = (/** @type {string} */ delivery) => api.post('/v1/me/webhooks/{id}/deliveries/{delivery}/redelivery', { path: { id, delivery } }).then(() => toast(t('webhook-resent')));
  const list = await paged((cursor) => api.get('/v1/me/webhooks/{id}/deliveries', { path: { id }, query: { cursor } }), (items) => entries(items.map(({ id, type, status, created_at, attempts: [last] }) => [
    [
      h('p', {}, eventName(type), ' ', h('span', { class: 'badge' }, t(`webhook-delivery-${status}`))),
      h('small', {}, relativeTime(created_at), last?.http_status && [' · ', h('code', {}, `HTTP ${last.http_status}`)], last?.error && ` · ${last.error}`),
    ],
    status !== 'pending' && button(t('webhook-resend'), () => resend(id), 'small'),
  ])) || nothing(t('webhook-no-deliveries')));
  await openSheet(t('webhook-deliveries'), () => list);
}
