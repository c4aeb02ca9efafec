// `/new`

import { createGame } from '../audit/sitting.js';
import { clubField } from '../clubs/elsewhere.js';
import { keyKeeper } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { relabel } from '../lib/history.js';
import { t } from '../lib/language.js';
import { go } from '../lib/router.js';
import { rulesets } from '../lib/rulesets.js';
import { clockFields, clockOf, DAY } from '../ui/clock-fields.js';
import { keptForm } from '../ui/drafts.js';
import { field, settingFields, settingValues, tick } from '../ui/forms.js';
import { emblem } from '../ui/game-list.js';
import { numberMenu, seatingField, seatingOf, startField, startsWhenFull, strengthField } from '../ui/term-fields.js';

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function newGamePage({ query }) {
  const privacy = tick(t('new-private'), 'private', false, t('new-private-help'));
  const [all, club] = await Promise.all([rulesets(), clubField(query.get('club'), privacy)]);
  let ruleset = all.find(({ id }) => id === query.get('ruleset')) ?? all[0];
  let seats = 3;
  const table = h('div', { class: 'fields' });
  const options = h('div', { class: 'stack' });
  const keyFor = keyKeeper();

  function drawTable() {
    seats = Math.min(Math.max(seats, ruleset.min_seats), ruleset.max_seats);
    const bots = Math.min(Number(table.querySelector('select[name="bots"] :checked')?.getAttribute('value') ?? 0), seats - 1);
    const players = numberMenu(t('new-players'), 'seats', ruleset.min_seats, ruleset.max_seats, seats);
    const strength = table.lastElementChild ?? strengthField(t('new-strength'));
    players.querySelector('select')?.setAttribute('data-key', 'seats');
    players.addEventListener('change', () => ((seats = Number(players.querySelector('select')?.value)), drawTable()));
    const robots = numberMenu(t('new-bots'), 'bots', 0, seats - 1, bots);
    const offerStrength = () => strength.toggleAttribute('hidden', robots.querySelector('select')?.value === '0');
    robots.addEventListener('change', offerStrength);
    offerStrength();
    fill(table, players, robots, strength);
  }

  /** @param {Api['Ruleset']} chosen */
  function choose(chosen) {
    ruleset = chosen;
    fill(options, h('p', { class: 'soft' }, ruleset.summary, ' ', h('a', { href: `/learn/${ruleset.id}` }, t('home-how-to-play'))), settingFields(ruleset.options));
    drawTable();
  }

  /** @param {Record<string, string>} values */
  async function create(values) {
    const body = {
      ruleset: ruleset.id,
      seats,
      options: settingValues(ruleset.options, values),
      bots: Array(Number(values.bots)).fill(values.strength),
      clock: clockOf(values),
      title: values.title.trim() || undefined,
      seed: values.seed.trim() || undefined,
      private: Boolean(values.private),
      club: values.club || undefined,
      seating: seatingOf(values),
      start_when_full: startsWhenFull(values),
    };
    await go(`/games/${(await createGame(body, keyFor(body))).id}`);
  }

  choose(ruleset);
  const content = h('div', { class: 'page slim stack' }, h('h1', {}, t('lobby-new-game')), h('div', { class: 'card' }, keptForm('new-game', t('new-create'), create,
    h('fieldset', {}, h('legend', { class: 'unseen' }, t('lobby-game')), h('div', { class: 'picker' }, all.map((one) =>
      h('label', {}, emblem(one.id), h('span', {}, one.name), h('input', { type: 'radio', name: 'ruleset', checked: one === ruleset, onchange: () => (choose(one), query.set('ruleset', one.id), relabel(`/new?${query}`)) }))))),
    options, table, clockFields({ per_turn_seconds: 2 * DAY }),
    field(t('new-title'), 'title', { maxlength: 80 }),
    club, privacy,
    h('details', {}, h('summary', {}, t('new-more')), h('div', { class: 'stack' },
      seatingField('random'),
      startField(true),
      field(t('new-seed'), 'seed', { maxlength: 1000 }, t('new-seed-help')))))));
  return { title: t('lobby-new-game'), content };
}
