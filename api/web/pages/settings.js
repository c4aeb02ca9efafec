// `/settings`

import { h } from '../lib/dom.js';
import { accountSettings } from '../settings/account.js';
import { notificationSettings } from '../settings/notifications.js';
import { orderSettings } from '../settings/orders.js';
import { tokenSettings } from '../settings/tokens.js';
import { vacationSettings } from '../settings/vacation.js';
import { webhookSettings } from '../settings/webhooks.js';
import { tabs } from '../ui/tabs.js';

/**
 * @param {Visit} visit
 * @returns {Page}
 */
export function settingsPage({ query }) {
  const { element } = tabs('Settings', [
    { name: 'Email', open: notificationSettings },
    { name: 'Vacation', open: vacationSettings },
    { name: 'Orders', open: orderSettings },
    { name: 'Account', open: accountSettings },
    { name: 'Webhooks', open: webhookSettings },
    { name: 'Tokens', open: tokenSettings },
  ], query.get('tab'));
  return { title: 'Settings', content: h('div', { class: 'page slim stack' }, h('h1', {}, 'Settings'), element) };
}
