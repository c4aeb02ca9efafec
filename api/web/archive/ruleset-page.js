// `/statistics`: wins by turn order and typical scores of each game.

import { api } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { relabel } from '../lib/history.js';
import { t } from '../lib/language.js';
import { rulesetOf, rulesets } from '../lib/rulesets.js';
import { duration } from '../lib/words.js';
import { menu, valuesOf } from '../ui/forms.js';
import { card, nothing, upToDate } from '../ui/lists.js';
import { complain } from '../ui/messages.js';
import { bar, companyMenu, decimal, figureTable, optionMenus, optionsOf, percent, queryOf } from './parts.js';

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function statisticsPage({ query, signal }) {
  const choice = menu(t('lobby-game'), 'ruleset', (await rulesets()).map(({ id, name }) => [id, name]), query.get('ruleset'));
  const options = h('div', { class: 'option-menus' });
  const filters = h('form', { class: 'fields', 'aria-label': t('stats-filters') }, choice, companyMenu(query.get('with_bots')), options);
  const ruleset = () => rulesetOf(valuesOf(filters).ruleset);
  fill(options, optionMenus(ruleset(), query));
  choice.addEventListener('change', () => fill(options, optionMenus(ruleset(), new URLSearchParams())));

  async function read() {
    const values = valuesOf(filters);
    const query = { options: optionsOf(ruleset(), values), with_bots: values.with_bots ? values.with_bots === 'true' : undefined };
    return { values, ...(await api.get('/v1/rulesets/{id}/statistics', { path: { id: values.ruleset }, query })) };
  }
  const figures = await upToDate(signal, read, ({ values, by_seats }) => [
    by_seats.length > 0 ? h('div', { class: 'figure-cards' }, by_seats.map(ofSeatCount)) : nothing(t('stats-none')),
    h('p', { class: 'soft' }, t('stats-game-basis')),
    h('div', { class: 'row' }, h('a', { class: 'button', href: `/search?${queryOf(values)}` }, t('stats-find-games'))),
  ]);
  filters.addEventListener('change', () => {
    relabel(`/statistics?${queryOf(valuesOf(filters))}`);
    figures.again().catch(complain);
  });
  return { title: t('stats-games-title'), content: h('div', { class: 'page stack' }, h('h1', {}, t('stats-games-title')), filters, figures.element) };
}

/** Below so many wins for each seat, the usual margin of a share does not hold. */
const FEWEST_WINS = 5;

/** @param {Api['SeatCountFigures']} figures */
function ofSeatCount({ seats, games, by_turn_order, scores, winning_scores, typical_game_seconds }) {
  const even = 1 / seats;
  const margin = 1.96 * Math.sqrt((even * (1 - even)) / games);
  /**
   * @param {string} name
   * @param {Api['ScoreSpread']} spread
   */
  const row = (name, spread) => [name, decimal(spread.median), `${decimal(spread.lower_quartile)}–${decimal(spread.upper_quartile)}`, spread.highest];
  return card(t('stats-seat-count', { count: seats }),
    h('p', {}, t('stats-sample', { count: games, length: duration(typical_game_seconds) })),
    figureTable([t('stats-turn-order'), t('stats-wins'), t('stats-mean-score')],
      by_turn_order.map(({ turn_order, wins, mean_score }) => [[turn_order, bar(wins / games)], `${wins} (${percent(wins / games)})`, decimal(mean_score)])),
    h('small', {}, games * even < FEWEST_WINS ? t('stats-too-few') : t('stats-margin', { low: percent(even - margin), high: percent(even + margin) })),
    figureTable([t('stats-score-of'), t('stats-median'), t('stats-middle-half'), t('stats-highest')], [row(t('stats-everybody'), scores), row(t('stats-winners'), winning_scores)]));
}
