// `/search`: finished games by player, game, options and date.

import { api } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { relabel } from '../lib/history.js';
import { parts, t } from '../lib/language.js';
import { FieldError } from '../lib/problems.js';
import { rulesetOf, rulesets } from '../lib/rulesets.js';
import { button, field, form, menu, valuesOf } from '../ui/forms.js';
import { gameList } from '../ui/game-list.js';
import { nothing, paged } from '../ui/lists.js';
import { companyMenu, optionMenus, optionsOf, queryOf } from './parts.js';
import { saveRecords } from './records.js';

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function searchPage({ query, signal }) {
  const all = await rulesets();
  const choice = menu(t('lobby-game'), 'ruleset', [['', t('lobby-any-game')], ...all.map(({ id, name }) => /** @type {const} */ ([id, name]))], query.get('ruleset'));
  const counts = Array.from({ length: Math.max(...all.map(({ max_seats }) => max_seats)) }, (_, index) => index + 1).filter((count) => all.some(({ min_seats }) => min_seats <= count));
  const options = h('div', { class: 'option-menus' }, optionMenus(rulesetOf(query.get('ruleset') ?? ''), query));
  const results = h('section', { class: 'stack', 'aria-label': t('search-results') });

  /** @param {Record<string, string>} values */
  async function search(values) {
    fill(results);
    const filters = await filtersOf(values);
    const list = await paged((cursor) => api.get('/v1/finished-games', { query: { ...filters, cursor } }), (games) => (games.length > 0 ? gameList(games) : nothing(t('search-none'))));
    if (signal.aborted) return;
    if (element.isConnected) relabel(`/search?${queryOf(values)}`);
    fill(results, list,
      h('div', { class: 'row' }, button(t('search-download'), () => saveRecords(filters))),
      h('small', {}, parts('search-download-help', { command: h('code', {}, 'parvis verify') })));
  }
  const date = (/** @type {string} */ label, /** @type {string} */ name) => field(label, name, { type: 'date', max: '9998-12-31', value: query.get(name) });
  const element = form(t('search-submit'), search, h('div', { class: 'fields' },
    field(t('search-player'), 'player', { value: query.get('player') }), field(t('search-opponent'), 'opponent', { value: query.get('opponent') }),
    date(t('search-from'), 'from'), date(t('search-to'), 'to'),
    choice, menu(t('stats-seats'), 'seats', [['', t('stats-any')], ...counts.map((count) => /** @type {const} */ ([count, String(count)]))], query.get('seats')),
    companyMenu(query.get('with_bots')), options));
  choice.addEventListener('change', () => fill(options, optionMenus(rulesetOf(valuesOf(element).ruleset), new URLSearchParams())));
  // A name in the address that nobody has is shown as the form would show it, once that is on the page.
  await search(valuesOf(element)).catch((error) => {
    if (!(error instanceof FieldError)) throw error;
    setTimeout(() => element.requestSubmit());
  });
  return { title: t('search-title'), content: h('div', { class: 'page stack' }, h('h1', {}, t('search-title')), h('p', { class: 'soft' }, t('search-basis')), element, results) };
}

/** @param {Record<string, string>} values of the form, as the API's parameters */
async function filtersOf(values) {
  const { ruleset, seats, with_bots, from, to } = values;
  if (from && to && to < from) throw new FieldError('to', t('search-dates-reversed'));
  const [player, opponent] = [await userNamed(values, 'player'), await userNamed(values, 'opponent')];
  if (player && player === opponent) throw new FieldError('opponent', t('search-same-player'));
  return {
    ruleset,
    player,
    opponent,
    seats: seats ? Number(seats) : undefined,
    with_bots: with_bots ? with_bots === 'true' : undefined,
    options: optionsOf(rulesetOf(ruleset), values),
    from: from && midnight(from, 0),
    before: to && midnight(to, 1),
  };
}

/**
 * @param {Record<string, string>} values
 * @param {string} key of the field
 */
async function userNamed(values, key) {
  if (!values[key].trim()) return undefined;
  const [user] = (await api.get('/v1/users', { query: { name: values[key] } })).items;
  if (!user) throw new FieldError(key, t('ranks-not-found'));
  return user.id;
}

/**
 * The beginning of a day in the reader's own zone.
 * @param {string} date
 * @param {number} daysLater
 */
function midnight(date, daysLater) {
  const time = new Date(`${date}T00:00`);
  time.setDate(time.getDate() + daysLater);
  return time.toISOString();
}
