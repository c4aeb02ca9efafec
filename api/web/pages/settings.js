// `/settings`

import { h } from '../lib/dom.js';
import { accountSettings, programSetting } from '../settings/account.js';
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
  const element = pageTabs('Settings', [
    { id: 'email', name: 'Email', open: () => notificationSettings(signal, query.has('change')) },
    { id: 'vacation', name: 'Vacation', open: vacationSettings },
    { id: 'orders', name: 'Orders', open: orderSettings },
    { id: 'account', name: 'Account', open: () => accountSettings(signal) },
    { id: 'advanced', name: 'Advanced', open: () => Promise.all([webhookSettings(), tokenSettings(), programSetting()]) },
  ], tab === 'webhooks' || tab === 'tokens' ? 'advanced' : tab);
  return { title: 'Settings', content: h('div', { class: 'page slim stack' }, h('h1', {}, 'Settings'), element) };
}
