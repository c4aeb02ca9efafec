// The announcement, who may register, and codes for those who are invited.

import { anonymous, api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { onSite } from '../lib/site.js';
import { localDate } from '../lib/words.js';
import { showSecret } from '../settings/secret.js';
import { refreshAnnouncement } from '../ui/announcement.js';
import { keptForm } from '../ui/drafts.js';
import { button, field, menu } from '../ui/forms.js';
import { card, entries, refreshable, upToDateList } from '../ui/lists.js';
import { acted, afterEachAct, askWhy, reasonField } from './acts.js';

const MODES = /** @type {const} */ (['open', 'invitation', 'closed']);

/** @param {AbortSignal} signal */
export const siteSettings = (signal) => Promise.all([refreshable(announcementCard), refreshable(registrationCard), codeCard(signal)]);

/** @param {() => Promise<void>} again */
async function announcementCard(again) {
  const { announcement } = await anonymous.get('/v1/site');
  /** @type {(text: string | null, reason: string) => Promise<void>} */
  async function announce(text, reason) {
    await api.put('/v1/operator/announcement', { body: { text, reason } });
    await Promise.all([again(), refreshAnnouncement()]);
  }
  const clear = () => askWhy({ draft: 'clear', verb: t('operator-announcement-clear'), effect: t('operator-announcement-clear-effect'), run: ({ reason }) => announce(null, reason) });
  return card(t('announcement-label'),
    announcement && [h('blockquote', { class: 'quoted written', dir: 'auto' }, announcement.text), h('div', { class: 'row' }, button(t('operator-announcement-clear'), clear, 'small'))],
    keptForm('operator-announcement', t('operator-announce'), ({ text, reason }) => announce(text, reason).then(() => acted()),
      field(t('operator-announcement-text'), 'text', { required: true, maxlength: 500, autocomplete: 'off' }, t('operator-announcement-help')),
      reasonField()));
}

/** @param {() => Promise<void>} again */
async function registrationCard(again) {
  const present = await api.get('/v1/operator/registration');
  /** @param {Record<string, string>} values */
  async function save({ mode, reason }) {
    await api.put('/v1/operator/registration', { body: { mode: MODES.find((known) => known === mode) ?? null, reason } });
    acted();
    await again();
  }
  /** @type {[string, string][]} */
  const options = MODES.map((mode) => [mode, t(`operator-mode-${mode}`)]);
  return card(t('operator-registration'), keptForm('operator-registration', t('settings-save'), save,
    menu(t('operator-registration-who'), 'mode', [['', t('operator-mode-default', { mode: t(`operator-mode-${present.default}`) })], ...options], present.mode ?? ''),
    reasonField()));
}

/** @param {AbortSignal} signal */
async function codeCard(signal) {
  const list = await upToDateList(signal, (cursor) => api.get('/v1/operator/registration-codes', { query: { cursor, limit: 20 } }), (codes) => entries(codes.map(codeEntry)));
  afterEachAct(signal, list.again);
  /** @type {(values: Record<string, string>, form: HTMLFormElement) => Promise<void>} */
  async function make({ uses, days, reason }, form) {
    const { code } = await api.post('/v1/operator/registration-codes', { body: { uses: Number(uses), days: Number(days), reason } });
    form.reset();
    acted();
    showSecret(t('operator-code-link'), location.origin + onSite(`/signup?invitation=${code}`));
  }
  return card(t('operator-codes'), h('p', { class: 'soft' }, t('operator-codes-help')), keptForm('operator-code', t('operator-code-make'), make,
    h('div', { class: 'fields' },
      field(t('operator-code-uses'), 'uses', { type: 'number', required: true, min: 1, max: 1000, value: 1 }),
      field(t('operator-code-days'), 'days', { type: 'number', required: true, min: 1, max: 3650, value: 14 })),
    reasonField()), list.element);
}

/**
 * @param {Api['ListedRegistrationCode']} code
 * @returns {[Child, Child]}
 */
function codeEntry({ id, reason, uses_left, expires_at }) {
  const withdraw = () => askWhy({
    draft: `withdraw-${id}`,
    verb: t('operator-code-withdraw'),
    effect: t('operator-code-withdraw-effect'),
    run: (values) => api.post('/v1/operator/registration-codes/{id}/withdraw', { path: { id }, body: { reason: values.reason } }),
  });
  return [
    [reason && h('p', { class: 'written' }, h('bdi', {}, reason)), h('small', {}, t('operator-code-left', { count: uses_left, date: localDate(expires_at) }))],
    button(t('operator-code-withdraw'), withdraw, 'small danger', { 'data-key': `withdraw ${id}` }),
  ];
}
