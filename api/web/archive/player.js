// The statistics on a player's profile.

import { loadBoard } from '../board/loading.js';
import { api } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { rulesetOf } from '../lib/rulesets.js';
import { me } from '../lib/session.js';
import { duration } from '../lib/words.js';
import { button, valuesOf } from '../ui/forms.js';
import { card, nothing, upToDate } from '../ui/lists.js';
import { complain, messageOf } from '../ui/messages.js';
import { userLink } from '../ui/users.js';
import { bar, companyMenu, decimal, figureTable, percent, queryOf } from './parts.js';
import { ratingChart } from './rating-chart.js';
import { saveRecords } from './records.js';

/**
 * It fills itself in, since the rest of a profile need not wait for it, nor fail with it.
 * @param {Api['Player']} user
 * @param {AbortSignal} signal
 */
export function playerStatistics(user, signal) {
  const filters = h('form', { class: 'fields', 'aria-label': t('stats-filters') }, companyMenu(null));
  const holder = h('div', { class: 'stack' });
  async function read() {
    const figures = await api.get('/v1/users/{id}/statistics', { path: { id: user.id }, query: valuesOf(filters) });
    const names = await Promise.all(figures.rulesets.map(async ({ ruleset }) => (await loadBoard(ruleset))?.SOURCES ?? {}));
    return { figures, names };
  }
  async function load() {
    try {
      const { element, again } = await upToDate(signal, read, ({ figures, names }) => draw(user, figures, names));
      filters.onchange = () => again().catch(complain);
      fill(holder, filters, element);
    } catch (error) {
      fill(holder, h('p', { class: 'problem' }, messageOf(error)), h('div', { class: 'row' }, button(t('ui-try-again'), load)));
    }
  }
  load();
  return h('section', { class: 'stack statistics' }, h('h2', { class: 'ruled' }, t('stats-title')), holder,
    h('p', { class: 'soft' }, t('stats-player-basis')),
    h('div', { class: 'row' },
      h('a', { class: 'button', href: `/search?${queryOf({ player: user.name })}` }, t('stats-find-games')),
      me()?.id === user.id && button(t('stats-download-own'), () => saveRecords({ player: user.id }))));
}

/**
 * @param {Api['Player']} user
 * @param {Api['PlayerStatistics']} figures
 * @param {Record<string, string>[]} names of the sources of points, for each of its rulesets
 */
function draw(user, { games, wins, left, rulesets, opponents, ratings }, names) {
  if (games === 0) return nothing(t('stats-none'));
  return [
    h('p', {}, [t('profile-wins', { wins, games }), left > 0 && t('stats-left', { count: left })].filter(Boolean).join(' · ')),
    h('div', { class: 'figure-cards' },
      rulesets.map((results, index) => ofRuleset(results, ratings.filter(({ ruleset }) => ruleset === results.ruleset), names[index])),
      opponents.length > 0 && card(t('stats-opponents'),
        figureTable([t('stats-opponent'), t('stats-ahead'), t('stats-level'), t('stats-behind')], opponents.map((one) => [opponent(user, one), one.ahead, one.level, one.behind])))),
  ];
}

/**
 * @param {Api['Player']} of
 * @param {Api['OpponentResults']} opponent
 */
function opponent(of, { user, bot, games }) {
  const count = t('stats-game-count', { count: games });
  return [
    user ? userLink(user) : t('stats-bot', { bot: bot ?? '' }),
    h('small', {}, user ? h('a', { href: `/search?${queryOf({ player: of.name, opponent: user.name })}` }, count) : count),
  ];
}

/**
 * @param {Api['RulesetResults']} results
 * @param {Api['RatingHistory'][]} histories
 * @param {Record<string, string>} names
 */
function ofRuleset({ ruleset, by_seats, points, pace }, histories, names) {
  return card(rulesetOf(ruleset)?.name ?? ruleset,
    figureTable([t('stats-seats'), t('stats-games'), t('stats-wins'), t('stats-mean-rank')],
      by_seats.map(({ seats, games, wins, mean_rank }) => [seats, games, `${wins} (${percent(wins / games)})`, decimal(mean_rank)])),
    histories.map(({ pool, points }) => points.length > 1 && [h('h3', {}, pool === 'bots' ? t('stats-rating-programs') : t('stats-rating')), ratingChart(points)]),
    points && sources(points, names),
    pace && [h('h3', {}, t('stats-pace')),
      h('p', {}, t('stats-waits', { typical: duration(pace.typical_wait_seconds), mean: duration(pace.mean_wait_seconds), count: pace.waits }))],
    h('p', {}, h('a', { href: `/statistics?ruleset=${ruleset}` }, t('stats-of-game'))));
}

/**
 * @param {Api['PlayerPoints']} points
 * @param {Record<string, string>} names
 */
function sources({ games, mean, best, sources }, names) {
  const largest = Math.max(1, ...sources.map((one) => Math.abs(one.mean)));
  return [
    h('h3', {}, t('stats-points')),
    h('p', {}, t('stats-scores', { mean: decimal(mean), best, count: games })),
    figureTable([t('stats-source'), t('stats-mean')], sources.map((one) => [[names[one.source] ?? one.source, bar(one.mean / largest)], decimal(one.mean)])),
  ];
}
