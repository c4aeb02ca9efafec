// `/settings`

import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { accountSettings, programSetting } from '../settings/account.js';
import { grantSettings } from '../settings/grants.js';
import { notificationSettings } from '../settings/notifications.js';
import { orderSettings } from '../settings/orders.js';
import { tokenSettings } from '../settings/tokens.js';
import { vacationSettings } from '../settings/vacation.js';
import { webhookSettings } from '../settings/webhooks.js';
import { pageTabs } from '../ui/page-tabs.js';

/**
 * @param {Visit} visit
 * @returns {Page}
 */
export function settingsPage({ query, signal }) {
  const tab = query.get('tab');
  const element = pageTabs(t('site-settings'), [
    { id: 'notifications', name: t('reach-tab'), open: () => notificationSettings(signal, query.has('change')) },
    { id: 'vacation', name: t('settings-vacation'), open: vacationSettings },
    { id: 'orders', name: t('settings-orders'), open: orderSettings },
    { id: 'account', name: t('settings-account'), open: () => Promise.all([accountSettings(signal), grantSettings()]) },
    { id: 'advanced', name: t('settings-advanced'), open: () => Promise.all([webhookSettings(), tokenSettings(), programSetting()]) },
  ], tab === 'webhooks' || tab === 'tokens' ? 'advanced' : tab);
  return { title: t('site-settings'), content: h('div', { class: 'page slim stack' }, h('h1', {}, t('site-settings')), element) };
}
