// The tables of each round.

import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { me } from '../lib/session.js';
import { listOf } from '../lib/words.js';
import { menu } from '../ui/forms.js';
import { longList } from './long-list.js';
import { ruleButton } from './organising.js';
import { figure, nameOf, roundName } from './parts.js';

/** @import { LiveTournament } from './live-tournament.js' */

/** @param {Api['TournamentPerson']} person */
const isMe = ({ user_id }) => user_id === me()?.id;

/**
 * The latest round is shown, until the user chooses another.
 * @param {LiveTournament} live
 */
export function tables(live) {
  let chosen = 0;
  const round = () => chosen || live.tournament.round;
  const games = () => live.tournament.games.filter((game) => game.round === round());
  const choice = live.part(() => live.tournament.round, (latest) =>
    menu(t('tourney-round-field'), 'round', Array.from({ length: latest }, (_, index) => [index + 1, roundName(live.tournament, index + 1)]), round()));
  choice.addEventListener('change', () => {
    chosen = Number(choice.querySelector('select')?.value);
    live.redraw();
  });
  const byes = () => live.tournament.standings.filter(({ rounds }) => rounds[round() - 1]?.bye).map(({ name }) => name);
  return [
    choice,
    live.part(() => games().some(({ status }) => status === 'sealed'), (sealed) => sealed && h('p', { class: 'warning' }, t('tourney-round-sealed'))),
    longList(live, {
      items: games,
      names: ({ players }) => players.map(({ name }) => name),
      isOwn: ({ players }) => players.some(isMe),
      draw: (some) => h('div', { class: 'tables' }, some.map((game) => tableCard(live, game, t('tourney-table', { table: game.table }), ruleButton(live, game)))),
    }),
    live.part(byes, (names) => names.length > 0 && h('p', { class: 'soft' }, t('tourney-byes', { names: listOf(names) }))),
  ];
}

/**
 * @param {LiveTournament} live
 * @param {Api['TournamentGame']} game
 * @param {string} title
 * @param {Child} [tools]
 */
export function tableCard(live, game, title, tools) {
  const { status, ruled, players, is_final } = game;
  const href = live.addressOf(game);
  const isDecided = status === 'decided';
  const isAborted = isDecided && !ruled && players.every(({ score }) => score === null);
  const badges = [!isDecided && t(`tourney-game-${status}`), ruled && t('tourney-ruled'), isAborted && t('tourney-aborted')];
  const ordered = players.toSorted((one, other) => (one.rank ?? 0) - (other.rank ?? 0));
  const columns = [t('ranks-rank'), t('ranks-player'), t('tourney-score'), ...(is_final ? [] : [t('tourney-points')])];
  return h('section', { class: 'card stack tight table' },
    h('div', { class: 'row spread' },
      h('h3', {}, href ? h('a', { href, 'data-key': game.id }, title) : title),
      h('span', {}, badges.map((text) => text && h('span', { class: 'badge' }, text)))),
    isDecided
      ? h('table', { class: 'ranking' },
        h('thead', {}, h('tr', {}, columns.map((name, index) => h('th', { scope: 'col', class: index > 1 && 'number' }, name)))),
        h('tbody', {}, ordered.map((player) => h('tr', { class: isMe(player) && 'own' },
          h('td', {}, player.rank),
          h('th', { scope: 'row' }, nameOf(player), player.left && [' ', h('small', {}, t(`game-left-${player.left}`))]),
          h('td', { class: 'number' }, player.score ?? '–'),
          player.points !== null && h('td', { class: 'number' }, figure(player.points))))))
      : h('ul', { class: 'seated' }, players.map((player) => h('li', { class: isMe(player) && 'own' }, nameOf(player)))),
    tools && h('div', { class: 'row' }, tools));
}
