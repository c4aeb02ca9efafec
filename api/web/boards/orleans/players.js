// A summary of each player; a tap brings up their board.

import { playerName } from '../../board/lookups.js';
import { h } from '../../lib/dom.js';
import { count } from '../../lib/words.js';
import { seatColour, seatName } from '../../ui/seats.js';
import { citizen, coin, hourglass, icon, star, station } from './icons.js';
import { corpsesOf } from './model.js';
import { token } from './pieces.js';

/** @import { Game } from './model.js' */

/**
 * @param {Game} table
 * @param {number} shown the seat whose board is up
 * @param {(seat: number) => void} show
 */
export const players = (table, shown, show) => h('div', { class: 'players' }, table.view.players.map((player) => {
  const { seat, points, coins, status, citizens, built_stations: stations } = player;
  const starts = seat === table.view.start_seat;
  const passed = player.passed && table.view.phase === 'actions';
  const corpses = corpsesOf(player).all;
  const facts = [
    count(points, 'point'), count(coins, 'coin'), count(stations, 'station'), count(citizens, 'citizen'), `status ${status}`,
    player.plague && count(corpses, 'corpse'), starts && 'starts this round', passed && 'has passed',
  ];
  const summary = h('div', { class: 'player', style: { '--seat': seatColour(seat) } },
    h('div', { class: 'who' }, seatName(table.seats[seat]), starts && icon(hourglass())),
    h('div', { class: 'score' }, h('b', {}, points), ' pts ', passed && h('i', {}, 'passed')),
    h('div', { class: 'facts' },
      h('span', {}, icon(coin()), coins), h('span', {}, icon(station(seat)), stations), h('span', {}, icon(citizen()), citizens), icon(star(status)),
      player.plague && h('span', {}, icon(token('corpse')), corpses)));
  table.control(summary, {
    label: `Board of ${playerName(table, seat)}: ${facts.filter(Boolean).join(', ')}`,
    pressed: seat === shown,
    action: () => show(seat),
  });
  return seat === table.you ? summary : table.unsure(summary, `/players/${seat}`);
}));
