import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { rulesets, titleOf } from '../lib/rulesets.js';
import { localTime } from '../lib/words.js';
import { keptForm } from '../ui/drafts.js';
import { button, field } from '../ui/forms.js';
import { card, refreshable } from '../ui/lists.js';

/** Without a limit, a date field takes years of six digits, which are not dates to anybody else. */
const LAST_DAY = '2999-12-31';

export async function vacationSettings() {
  return card('Vacation', await refreshable(async (again) => {
    const [{ until, uncovered_games }] = await Promise.all([api.get('/v1/me/vacation'), rulesets()]);
    /** @param {Record<string, string>} values */
    const leave = (values) => api.put('/v1/me/vacation', { body: { until: new Date(`${values.until}T23:59`).toISOString() } }).then(again);
    return [
      h('p', {}, until ? `You are away until ${localTime(until)}.` : 'Pause your clocks in all your games, as far as each game’s allowance goes. You can still move.'),
      uncovered_games.map((game) => h('p', { class: 'warning' },
        'In ', h('a', { href: `/games/${game.game_id}` }, h('bdi', {}, titleOf(game))),
        game.paused_until ? ` your time runs again from ${localTime(game.paused_until)}.` : ' your time is running.',
        ' You could miss a turn or lose your seat before you are back.')),
      keptForm('vacation', until ? 'Change the day' : 'Go on vacation', leave, field('Last day away', 'until', { type: 'date', required: true, max: LAST_DAY })),
      until && h('div', { class: 'row' }, button('I am back', () => api.delete('/v1/me/vacation').then(again))),
    ];
  }));
}
