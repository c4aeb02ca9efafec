import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { rulesets } from '../lib/rulesets.js';
import { keptForm } from '../ui/drafts.js';
import { settingFields, settingValues } from '../ui/forms.js';
import { card, refreshable } from '../ui/lists.js';
import { toast } from '../ui/messages.js';
import { forgetButton } from '../ui/saved-orders.js';

export async function orderSettings() {
  const all = (await rulesets()).filter(({ orders }) => orders.length > 0);
  return [
    h('p', { class: 'soft' }, 'Standing orders answer routine questions for you. What you save here applies to all your games of a title, under way or to come.'),
    await Promise.all(all.map(async (ruleset) => card(ruleset.name, await ordersOf(ruleset)))),
  ];
}

/** @param {Api['Ruleset']} ruleset */
function ordersOf(ruleset) {
  const path = { ruleset: ruleset.id };
  return refreshable(async (again) => {
    const { orders, saved } = await api.get('/v1/me/orders/{ruleset}', { path });
    /** @param {Record<string, string>} values */
    async function save(values) {
      await api.put('/v1/me/orders/{ruleset}', { path, body: { orders: settingValues(ruleset.orders, values) } });
      toast(`Your standing orders are saved for all your games of ${ruleset.name}.`);
      await again();
    }
    const fieldsFor = (option = '') => settingFields(ruleset.orders.filter((order) => (order.option ?? '') === option), { ...orders });
    const optional = ruleset.options.filter(({ name }) => fieldsFor(name).length > 0)
      .map(({ name, label }) => h('fieldset', { class: 'stack' }, h('legend', {}, `With ${label}`), fieldsFor(name)));
    return [
      h('p', { class: 'soft' }, saved ? 'These are your saved orders.' : 'These are the defaults.'),
      keptForm(`orders-${ruleset.id}`, 'Save the orders', save, fieldsFor(), optional),
      saved && h('div', { class: 'row' }, forgetButton(ruleset, again)),
    ];
  });
}
