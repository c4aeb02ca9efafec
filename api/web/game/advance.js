// What a player has decided in advance: the saved plan, and standing orders.

import { api } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { rulesetOf } from '../lib/rulesets.js';
import { button, form, settingFields, settingValues } from '../ui/forms.js';
import { toast } from '../ui/messages.js';
import { safeguards } from './plan-steps.js';

/** @import { LiveGame } from './live-game.js' */

/** @param {LiveGame} live */
export async function advancePanel(live) {
  const { path } = live;
  const saved = h('div', { class: 'stack tight' });
  function draw() {
    const steps = live.plan?.steps ?? [];
    fill(saved, h('h3', {}, 'Your plan'), steps.length === 0
      ? h('p', { class: 'soft' }, 'None. Choose “Plan ahead” when you confirm a turn, or while you wait: your moves are then played the moment they are due.')
      : [
        h('ol', { class: 'steps' }, steps.map(({ label, round, step }) => h('li', {}, label, ' ', h('small', {}, `round ${round} `), safeguards(step)))),
        h('div', { class: 'row' }, button('Remove the plan', () => live.change(() => api.delete('/v1/games/{id}/plan', { path })), 'small')),
      ]);
  }
  live.watch(draw);
  draw();

  const settings = rulesetOf(live.game.ruleset)?.orders ?? [];
  if (settings.length === 0) return saved;
  const { orders } = await api.get('/v1/games/{id}/orders', { path });
  /** @param {Record<string, string>} values */
  async function save(values) {
    await api.put('/v1/games/{id}/orders', { path, body: { orders: settingValues(settings, values) } });
    toast('Your standing orders are saved.');
    await live.refresh();
  }
  return [saved, h('h3', {}, 'Standing orders'), form('Save the orders', save, settingFields(settings, { ...orders }))];
}
