// The standings with their cross table, and each entrant's games.

import { h } from '../lib/dom.js';
import { download } from '../lib/download.js';
import { t } from '../lib/language.js';
import { me } from '../lib/session.js';
import { button } from '../ui/forms.js';
import { openSheet } from '../ui/sheet.js';
import { longList } from './long-list.js';
import { replaceButton, withdrawButton } from './organising.js';
import { figure, nameOf, roundName } from './parts.js';
import { tableCard } from './tables.js';

/** @import { LiveTournament } from './live-tournament.js' */
/** @typedef {Api['TournamentStanding']} Line */

/** @param {Line} line */
const isOwn = ({ user_id }) => user_id === me()?.id;

/** @param {LiveTournament} live */
export function standings(live) {
  const { path } = live;
  return h('section', { class: 'card stack', 'aria-label': t('tourney-tab-standings') },
    longList(live, { items: () => live.tournament.standings, names: ({ name }) => [name], isOwn, draw: (lines) => crossTable(live, lines) }),
    h('small', {}, t('tourney-cross-help'), live.tournament.duplicate && [' ', t('tourney-cross-duplicate')]),
    h('div', { class: 'row' }, button(t('tourney-csv'), () => download('/v1/tournaments/{id}/standings.csv', { path }, `standings-${path.id}.csv`), 'small')));
}

/**
 * The rank, name and points stay in view, while the rounds and tie-breaks scroll beside them.
 * @param {LiveTournament} live
 * @param {Line[]} lines
 */
function crossTable(live, lines) {
  const { tournament } = live;
  const rounds = Array.from({ length: tournament.round }, (_, index) => index + 1);
  /** @type {(short: string, full: string) => Child} */
  const column = (short, full) => h('th', { scope: 'col', title: full }, h('span', { 'aria-hidden': true }, short), h('span', { class: 'unseen' }, full));
  return h('div', { class: 'cross', role: 'group', tabindex: 0, 'aria-label': t('tourney-cross'), 'data-key': 'cross' }, h('table', {},
    h('thead', {}, h('tr', {},
      [t('ranks-rank'), t('ranks-player'), t('tourney-points')].map((name) => h('th', { scope: 'col' }, name)),
      rounds.map((round) => column(round > tournament.rounds ? t('tourney-final') : t('tourney-round-short', { round }), roundName(tournament, round))),
      [t('ranks-wins'), t('tourney-opposition'), t('tourney-score')].map((name) => h('th', { scope: 'col' }, name)))),
    h('tbody', {}, lines.map((line) => h('tr', { class: isOwn(line) && 'own' },
      h('td', {}, line.rank),
      h('th', { scope: 'row' },
        h('button', { 'data-key': line.user_id, onclick: () => showEntrant(live, line) }, nameOf(line)),
        line.withdrawn && h('small', {}, t('tourney-withdrawn')),
        // The final comes before the points, and its column is out of sight on a phone.
        line.final_rank !== null && h('small', {}, t('tourney-final'), ': ', t('tourney-place', { rank: line.final_rank }))),
      h('td', {}, figure(line.points)),
      line.rounds.map((result) => h('td', {}, cell(result))),
      [line.wins, line.opposition, line.score].map((value) => h('td', {}, figure(value))))))));
}

/** @param {Api['TournamentCell']} result */
function cell({ game, bye, rank, points }) {
  if (!game && !bye) return '–';
  if (!bye && rank === null) return h('small', {}, t('tourney-cell-open'));
  return [points !== null && figure(points), h('small', {}, bye ? t('tourney-cell-bye') : t('tourney-place', { rank: rank ?? 0 }))];
}

/**
 * Whom an entrant has met, and how each game ended.
 * @param {LiveTournament} live
 * @param {Line} line
 */
function showEntrant(live, line) {
  const { tournament } = live;
  const { rank, points, wins, opposition, score, withdrawn } = line;
  return openSheet(line.name, (close) => h('div', { class: 'stack tournament' },
    h('p', {}, t('tourney-line', { rank, points: figure(points), wins, opposition: figure(opposition), score })),
    withdrawn && h('p', { class: 'warning' }, t(`tourney-withdrawn-${withdrawn}`)),
    h('div', { class: 'row' }, h('a', { href: `/users/${line.user_id}` }, t('tourney-profile')), replaceButton(live, line, close), withdrawn !== 'organiser' && withdrawButton(live, line, close)),
    line.rounds.map(({ game: id, bye }, index) => {
      const game = tournament.games.find((one) => one.id === id);
      const round = roundName(tournament, index + 1);
      return game ? tableCard(live, game, t('tourney-round-table', { round, table: game.table })) : h('p', { class: 'soft' }, bye ? t('tourney-round-bye', { round }) : t('tourney-round-missed', { round }));
    })));
}
