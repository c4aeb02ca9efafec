import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { parts, t } from '../lib/language.js';
import { rulesets, titleOf } from '../lib/rulesets.js';
import { localTime } from '../lib/words.js';
import { vacationWarnings } from '../tournaments/elsewhere.js';
import { keptForm } from '../ui/drafts.js';
import { button, field } from '../ui/forms.js';
import { card, refreshable } from '../ui/lists.js';

/** Without a limit, a date field takes years of six digits, which are not dates to anybody else. */
const LAST_DAY = '2999-12-31';

export async function vacationSettings() {
  return card(t('settings-vacation'), await refreshable(async (again) => {
    const [{ until, uncovered_games }, warnings] = await Promise.all([api.get('/v1/me/vacation'), vacationWarnings(), rulesets()]);
    /** @param {Record<string, string>} values */
    const leave = (values) => api.put('/v1/me/vacation', { body: { until: new Date(`${values.until}T23:59`).toISOString() } }).then(again);
    return [
      h('p', {}, until ? t('away-until', { time: localTime(until) }) : t('away-help')),
      warnings,
      uncovered_games.map(uncovered),
      keptForm('vacation', until ? t('away-change') : t('away-go'), leave, field(t('away-last-day'), 'until', { type: 'date', required: true, max: LAST_DAY })),
      until && h('div', { class: 'row' }, button(t('away-back'), () => api.delete('/v1/me/vacation').then(again))),
    ];
  }));
}

/** @param {Api['Vacation']['uncovered_games'][number]} game whose clock the vacation does not stop for all its length */
function uncovered(game) {
  const link = h('a', { href: `/games/${game.game_id}` }, h('bdi', {}, titleOf(game)));
  const { paused_until: until } = game;
  return h('p', { class: 'warning' }, until ? parts('away-runs-again', { game: link, time: localTime(until) }) : parts('away-running', { game: link }));
}
