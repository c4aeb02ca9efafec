// `/tournaments/new`

import { organises } from '../clubs/parts.js';
import { api, keyKeeper } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { go } from '../lib/router.js';
import { rulesetOf, rulesets } from '../lib/rulesets.js';
import { duration } from '../lib/words.js';
import { clockFields, clockOf, DAY, HOUR } from '../ui/clock-fields.js';
import { keptForm } from '../ui/drafts.js';
import { field, menu, settingFields, settingValues, tick } from '../ui/forms.js';
import { numberMenu } from '../ui/term-fields.js';
import { ALLOWANCES } from './terms.js';

const USUAL = { seats: 4, rounds: 3, clock: { per_turn_seconds: DAY } };
const MAX_ROUNDS = 30;
const ROUND_LENGTHS = [2 * HOUR, 6 * HOUR, DAY, 7 * DAY, 14 * DAY, 30 * DAY, 60 * DAY, 90 * DAY, 180 * DAY, 365 * DAY];

/** @param {Element} holder of a menu */
const chosenIn = (holder) => holder.querySelector('select')?.value;

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function newTournamentPage({ query }) {
  const [all, { items }] = await Promise.all([rulesets(), api.get('/v1/me/clubs')]);
  const clubs = items.filter(organises);
  const game = menu(t('lobby-game'), 'ruleset', all.map(({ id, name }) => [id, name]), all[0].id);
  const ruleset = () => rulesetOf(chosenIn(game) ?? '') ?? all[0];
  const [seats, finalists, options] = [h('div'), h('div'), h('div', { class: 'stack' })];

  function fitToGame() {
    const { min_seats: fewest, max_seats: most, options: settings } = ruleset();
    const within = (/** @type {number} */ count) => Math.min(Math.max(count, fewest), most);
    const sizes = Array.from({ length: most - fewest + 1 }, (_, index) => fewest + index);
    const best = chosenIn(finalists);
    fill(seats, numberMenu(t('tourney-seats'), 'seats', fewest, most, within(Number(chosenIn(seats) ?? USUAL.seats))));
    fill(finalists, menu(t('tourney-final'), 'finalists',
      [['', t('tourney-no-final')], ...sizes.map((count) => /** @type {const} */ ([count, t('tourney-finalists', { count })]))], best && within(Number(best))));
    fill(options, settingFields(settings));
  }

  const keyFor = keyKeeper();
  /** @param {Record<string, string>} values */
  async function create(values) {
    const body = {
      name: values.name,
      club: values.club || undefined,
      ruleset: ruleset().id,
      options: settingValues(ruleset().options, values),
      seats: Number(values.seats),
      rounds: Number(values.rounds),
      format: /** @type {Api['TournamentFormat']} */ (values.format),
      duplicate: Boolean(values.duplicate),
      clock: clockOf(values),
      finalists: Number(values.finalists) || undefined,
      round_seconds: Number(values.round_seconds) || undefined,
      allow: Object.fromEntries(ALLOWANCES.map(([name]) => [name, Boolean(values[`allow.${name}`])])),
    };
    const { id } = await api.post('/v1/tournaments', { body, key: keyFor(body) });
    await go(`/tournaments/${id}`);
  }

  game.addEventListener('change', fitToGame);
  fitToGame();
  const content = h('div', { class: 'page slim stack' }, h('h1', {}, t('tourney-new')), h('div', { class: 'card' },
    keptForm(`new-tournament-${query.get('club') ?? ''}`, t('tourney-create'), create,
      field(t('tourney-name'), 'name', { required: true, maxlength: 60, autocomplete: 'off' }),
      clubs.length > 0 && menu(t('tourney-club'), 'club', [['', t('tourney-club-none')], ...clubs.map(({ id, name }) => /** @type {const} */ ([id, name]))], query.get('club')),
      game,
      h('div', { class: 'fields' }, seats, numberMenu(t('tourney-rounds'), 'rounds', 1, MAX_ROUNDS, USUAL.rounds)),
      menu(t('tourney-format'), 'format', ['league', 'swiss'].map((format) => [format, t(`tourney-format-${format}`)]), 'league', t('tourney-format-help')),
      tick(t('tourney-duplicate'), 'duplicate', false, t('tourney-duplicate-help')),
      clockFields(USUAL.clock, { selfRunning: true }),
      h('details', {}, h('summary', {}, t('new-more')), h('div', { class: 'stack' },
        options,
        finalists,
        menu(t('tourney-round-length'), 'round_seconds',
          [['', t('tourney-round-length-usual')], ...ROUND_LENGTHS.map((seconds) => /** @type {const} */ ([seconds, duration(seconds)]))], '', t('tourney-round-length-help')),
        h('fieldset', { class: 'stack tight' }, h('legend', {}, t('tourney-allowed')),
          ALLOWANCES.map(([name, words]) => tick(t(`tourney-allow-${words}`), `allow.${name}`, true))))))));
  return { title: t('tourney-new'), content };
}
