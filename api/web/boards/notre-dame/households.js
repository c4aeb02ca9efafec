// What each player has: the viewer's borough drawn large, and everybody's purse, messages and rats.

import { playerName, termName } from '../../board/lookups.js';
import { h, svg } from '../../lib/dom.js';
import { count } from '../../lib/words.js';
import { seatName } from '../../ui/seats.js';
import { actionArt, smallCard } from './cards.js';
import { inline, picture, put } from './drawing.js';
import { cathedralMark, justArrived, sectorMark, shapeOf, whose } from './facts.js';
import { bell, coin, cube, message, pile, prestige, spark } from './pieces.js';
import { forecast, ratCaption, ratTrack } from './rats.js';

/** @import { Paris, Place, Player } from './facts.js' */

/** @type {(table: Paris, player: Player) => HTMLElement} */
export function ownBorough(table, player) {
  return h('div', { class: ['household own', player.colour], role: 'group', 'aria-label': 'Your borough' },
    heading(table, player),
    purse(table, player),
    h('div', { class: 'sectors' },
      player.sectors.map((sector) => table.target(tile(table, player, sector.sector, sector), sectorMark(table, player, sector))),
      table.target(tile(table, player, 'cathedral', { cubes: player.cathedral_cubes, friend: false }), cathedralMark(table))),
    harbour(table, player),
    h('div', { class: 'holdings' }, letters(table, player)));
}

/** @param {Paris} table */
export function rivals(table) {
  const { players } = table.view;
  const clockwise = table.you === null ? players : [...players.slice(table.you + 1), ...players.slice(0, table.you)];
  return h('div', { class: 'rivals' }, clockwise.map((player) => table.unsure(
    h('div', { class: ['household', player.colour], role: 'group', 'aria-label': playerName(table, player.seat) },
      heading(table, player), purse(table, player), harbour(table, player),
      h('div', { class: 'holdings' }, letters(table, player), cards(table, player))),
    `/players/${player.seat}`)));
}

/** @type {(table: Paris, player: Player, place: Place, pieces: {cubes: number, friend: boolean}) => HTMLElement} */
function tile(table, player, place, pieces) {
  const action = place === 'cathedral' ? 'notre_dame' : place;
  const { decision } = player;
  const leaving = decision?.type === 'move_to' && decision.pieces.from === place;
  return h('div', { class: ['sector', pieces.cubes > 0 || pieces.friend ? 'occupied' : 'vacant'] },
    picture('-45 -62 90 82', 'scene',
      svg('path', { class: 'lawn', d: 'M-45 20V-3Q0-9 45-3V20Z' }),
      svg('g', { class: 'house' }, actionArt(action)),
      put({ x: 0, y: 8 }, 0.8, pile(pieces, 5)),
      justArrived(table, player, place) && put({ x: 35, y: -52 }, 0.7, spark())),
    h('b', {}, termName(table, 'action', action)),
    leaving && h('i', { class: 'ribbon' }, 'From here'));
}

/** @type {(table: Paris, player: Player) => HTMLElement} */
function heading(table, { seat }) {
  return h('div', { class: 'household-head' },
    seatName(table.seats[seat]),
    seat === table.view.start_seat && table.explain(h('span', {}, inline(bell())), {
      label: `${playerName(table, seat)} starts this round`,
      text: 'Cards are played and persons hired clockwise from the bell, which moves on after each round.',
    }),
    table.waitingFor.includes(seat) && h('span', { class: 'badge' }, 'to move'));
}

/** @type {(table: Paris, player: Player) => HTMLElement} */
function purse(table, player) {
  const { prestige: points, park_bonus: bonus, coins, supply, reserve } = player;
  const pool = table.view.coin_pool;
  /** @type {(piece: Child, amount: Child, unit: string, label: string, text: string) => HTMLElement} */
  const holding = (piece, amount, unit, label, text) => table.explain(
    h('span', { class: ['holding', unit] }, inline(piece), h('b', {}, amount), h('small', {}, unit)), { label: `${whose(table, player)} ${label}`, text });
  return h('div', { class: 'purse' },
    holding(prestige(), points ?? '?', 'prestige', `prestige: ${points ?? 'secret'}`, `The most prestige wins.${bonus > 0 ? ` The Park adds ${bonus} to each gain.` : ''}`),
    holding(coin(), coins, 'coins', `purse: ${count(coins, 'coin')}`,
      `Coins hire persons and are given to Notre Dame.${typeof pool === 'number' ? ` The common pool has ${pool} left; once it is empty, an opponent who has the most coins pays.` : ''}`),
    holding(cube(), supply, 'supply', `supply: ${count(supply, 'cube')}`, 'Action cards place these cubes. With none left, a card moves a cube that is on the board.'),
    holding(cube(), reserve, 'reserve', `reserve: ${count(reserve, 'cube')}`, 'These cubes must be gained, as from the Cloister School, before a card can place them.'));
}

/** @type {(table: Paris, player: Player) => HTMLElement} */
export function harbour(table, player) {
  const doomed = (player.rats_after_plague ?? 0) > table.view.rat_limit;
  return table.explain(
    h('div', { class: ['harbour', doomed && 'doomed'] }, ratTrack(table, player), h('span', {}, forecast(table, player))), ratCaption(table, player));
}

/** @type {(table: Paris, player: Player) => Child} */
function letters(table, player) {
  return player.messages.map(({ colour, kind }) => table.explain(
    h('span', { class: ['letter', colour] }, picture('-13 -10 26 26', '', message(kind, shapeOf(table, colour)))),
    { label: `${whose(table, player)} ${colour} message`, term: ['message', kind] }));
}

/** @type {(table: Paris, player: Player) => HTMLElement} another seat's, face up where the view shows them */
function cards(table, { seat, played, hand, hand_size: held, offer }) {
  const name = playerName(table, seat);
  const backs = Array.from({ length: held }, () => h('span', { class: 'small-card back' }));
  return h('span', { class: 'row-of-cards' },
    played.map((card) => smallCard(table, card, `played by ${name}`)),
    hand && held + (offer?.length ?? 0) > 0 && h('small', {}, 'holds'),
    hand?.map((card) => smallCard(table, card, `held by ${name}`))
      ?? (held > 0 && table.explain(h('span', { class: 'row-of-cards' }, backs), { label: `${count(held, 'card')} in hand`, text: 'Only their holder sees these action cards. Two of the three are played in each round.' })),
    offer?.map((card) => smallCard(table, card, `on offer to ${name}`)));
}
