import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { localTime } from '../lib/words.js';
import { button, field, form } from '../ui/forms.js';
import { card, refreshable } from '../ui/lists.js';

export async function vacationSettings() {
  return card('Vacation', await refreshable(async (again) => {
    const { until, uncovered_games } = await api.get('/v1/me/vacation');
    /** @param {Record<string, string>} values */
    const leave = ({ last_day }) => api.put('/v1/me/vacation', { body: { until: new Date(`${last_day}T23:59`).toISOString() } }).then(again);
    return [
      h('p', {}, until ? `You are away until ${localTime(until)}.` : 'Pause your clocks in all your games, as far as each game’s allowance goes. You can still move.'),
      uncovered_games.map(({ game_id, paused_until }) => h('p', { class: 'warning' },
        'In ', h('a', { href: `/games/${game_id}` }, 'this game'), paused_until ? ` your clock runs again on ${localTime(paused_until)}.` : ' your clock is running.')),
      form(until ? 'Change the day' : 'Go on vacation', leave, field('Last day away', 'last_day', { type: 'date', required: true })),
      until && h('div', { class: 'row' }, button('I am back', () => api.delete('/v1/me/vacation').then(again))),
    ];
  }));
}
