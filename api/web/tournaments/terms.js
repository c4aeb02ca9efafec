// What an entrant agrees to: the terms, the points, and what a tournament cannot prevent.

import { optionList } from '../game/reference.js';
import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { pace, span } from '../lib/words.js';
import { card } from '../ui/lists.js';

/** @type {[name: keyof Api['TournamentAllowances'], words: string][]} with the last part of their messages' ids */
export const ALLOWANCES = [['undo', 'undo'], ['substitutes', 'substitutes'], ['vacations', 'vacations'], ['abort_votes', 'aborts']];

/** @param {(string | false)[]} sentences */
const list = (sentences) => h('ul', { class: 'clauses' }, sentences.map((sentence) => sentence && h('li', {}, sentence)));

/** @param {Api['Tournament']} tournament */
export function terms(tournament) {
  const { format, rounds, seats, clock, round_seconds, allow, duplicate, scoring } = tournament;
  return [
    card(t('tourney-terms'), list([
      t(`tourney-terms-${format}`),
      t('tourney-terms-size', { rounds, seats }),
      ...optionList(tournament),
      t('tourney-terms-clock', { pace: pace(clock) }),
      t('tourney-terms-round', { span: span(round_seconds) }),
      t('tourney-terms-absent'),
      ...ALLOWANCES.filter(([name]) => name !== 'vacations').map(([name, words]) => t(`tourney-terms-${words}`, { allowed: allow[name] !== false })),
      allow.vacations === false ? t('tourney-terms-no-vacations') : t('tourney-terms-vacations', { some: Boolean(clock.vacation_seconds), span: span(clock.vacation_seconds ?? 0) }),
      t('tourney-terms-blocks'),
    ])),
    duplicate && card(t('tourney-duplicate'), h('p', {}, t('tourney-terms-duplicate')), h('p', { class: 'warning' }, t('tourney-terms-telling'))),
    card(t('tourney-scoring'), list(scoring)),
  ];
}
