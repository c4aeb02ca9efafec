// What the screens of tournaments share.

import { h } from '../lib/dom.js';
import { language, t } from '../lib/language.js';
import { rulesetOf } from '../lib/rulesets.js';
import { pace } from '../lib/words.js';
import { emblem } from '../ui/game-list.js';

/** @typedef {Api['TournamentSummary']} Summary */
/** @typedef {Api['TournamentPerson']} Person */

/** @type {(tournament: Summary, round: number) => string} */
export const roundName = ({ rounds }, round) => (round > rounds ? t('tourney-final') : t('tourney-round', { round }));

/** @param {Summary} tournament */
export const isOn = ({ status }) => status === 'open' || status === 'running';

/** @param {number} points */
export const figure = (points) => points.toLocaleString(language, { maximumFractionDigits: 2 });

/** @param {Person} person */
export const nameOf = ({ name }) => h('bdi', {}, name);

/** @param {Summary} tournament */
function stage({ status, round, rounds }) {
  if (status !== 'running') return t(`tourney-status-${status}`);
  if (round === 0) return t('tourney-status-starting');
  return round > rounds ? t('tourney-final') : t('tourney-round-of', { round, rounds });
}

/** @param {Summary} tournament */
export function facts(tournament) {
  const { ruleset, format, clock, duplicate, entrant_count: count } = tournament;
  return [
    h('p', {}, stage(tournament), ' · ', t('tourney-entrant-count', { count })),
    h('small', {}, [rulesetOf(ruleset)?.name ?? ruleset, t(`tourney-format-${format}`), pace(clock)].join(' · '), ' ',
      duplicate && h('span', { class: 'badge' }, t('tourney-duplicate'))),
  ];
}

/**
 * @param {Summary[]} all
 * @param {(tournament: Summary) => Child} [extra]
 */
export const tournamentList = (all, extra) => h('ul', { class: 'games' }, all.map((tournament) => h('li', { class: 'card' },
  emblem(tournament.ruleset),
  h('div', { class: 'stack tight' },
    h('h3', {}, h('a', { href: `/tournaments/${tournament.id}`, 'data-key': tournament.id }, h('bdi', {}, tournament.name))),
    facts(tournament),
    extra?.(tournament)))));
