// One player's board: holdings, bag, market, places and indulgences.

import { h } from '../../lib/dom.js';
import { count } from '../../lib/words.js';
import { seatColour, seatName } from '../../ui/seats.js';
import { citizen, coin, crate, star, station } from './icons.js';
import { hand } from './indulgences.js';
import { heldPiece, market } from './market.js';
import { aboutGood, aboutPiece, anyOf, is, offers, surrenders } from './model.js';
import { heap, panel } from './panel.js';
import { token } from './pieces.js';
import { placeOnBoard } from './place.js';
import { plight } from './plight.js';
import { eventLine } from './round.js';
import { SYMBOLS } from './words.en.js';

/** @import { Game, Player, When } from './model.js' */

/**
 * @param {Game} game
 * @param {Player} player
 */
export function playerBoard(game, player) {
  const yours = player.seat === game.you;
  const table = yours ? game : readOnly(game);
  const held = heldPiece(table);
  /** @type {(part: Child, ...fields: string[]) => Child} another's board is marked as a whole */
  const unsure = (part, ...fields) => (yours ? table.unsure(part, ...fields.map((field) => `/players/${player.seat}/${field}`)) : part);
  const parts = {
    market: unsure(market(table, player), 'market', 'bag', 'drawn'),
    // A phone scrolls to the market, which leaves the hour glass out of sight.
    event: yours && table.paned && table.view.phase === 'planning' && table.unsure(eventLine(table), '/hourglass'),
    places: unsure(h('div', { class: 'places' }, player.places.map((place) => placeOnBoard(table, player, place, held))), 'places'),
    plight: unsure(plight(table, player), 'market', 'bag', 'plague'),
    holdings: unsure(holdings(table, player), 'coins', 'goods', 'built_stations', 'unbuilt_stations', 'citizens', 'development', 'held_technology'),
    hand: unsure(hand(table, player), 'plague'),
  };
  const { [neededPart(table)]: first, ...others } = /** @type {Record<string, Child>} */ (parts);
  const board = panel('estate', yours ? 'Your board' : seatName(table.seats[player.seat]), advice(table, player), first, Object.values(others));
  board.style.setProperty('--seat', seatColour(player.seat));
  board.classList.toggle('placing', offers(table, is('assign')));
  return yours ? board : table.unsure(board, `/players/${player.seat}`);
}

/** @param {Game} table */
function neededPart(table) {
  if (offers(table, anyOf(is('give_good'), surrenders('good'), surrenders('unbuilt_station')))) return 'holdings';
  if (offers(table, anyOf(is('perform'), is('install'), is('shelter'), is('buy_development'), surrenders('tile'), surrenders('installed_technology')))) return 'places';
  return offers(table, is('play_indulgence')) ? 'hand' : 'market';
}

/**
 * Commands name no seat, so on another's board they must match nothing.
 * @param {Game} table
 * @returns {Game}
 */
const readOnly = (table) => ({ ...table, choices: [], selected: null, target: table.explain, source: table.explain });

/**
 * @param {Game} table
 * @param {Player} player
 */
function advice(table, player) {
  if (player.planning_hidden) return 'As it stood before their secret planning';
  if (player.items_owed > 0) return `Torture: ${count(player.items_owed, 'item')} owed`;
  if (heldPiece(table)) return 'Now tap a ringed place or space';
  if (offers(table, is('fill'))) return 'Tap a follower, or a place to fill it';
  if (offers(table, is('assign'))) return 'Tap a follower, then a place';
  if (offers(table, is('perform'))) return 'Tap a ready place';
  if (offers(table, is('recall'))) return 'Tap a placed follower to recall it';
  if (offers(table, is('install'))) return 'Tap a space for the technology';
  return '';
}

/**
 * @param {Game} table
 * @param {Player} player
 */
function holdings(table, player) {
  /**
   * @param {Child} drawing
   * @param {number | string} amount
   * @param {string} label
   * @param {string} text
   * @param {When} [when]
   */
  const holding = (drawing, amount, label, text, when = () => false) =>
    table.target(heap(drawing, amount), { label, text, when });
  const { built_stations: built, unbuilt_stations: unbuilt, held_technology: technology, held_farmer_technology: limited } = player;
  return h('div', { class: 'holdings' },
    holding(coin(), player.coins, count(player.coins, 'coin'), SYMBOLS.coin.text, is('pay_coins')),
    player.goods.map((stock) => holding(crate(stock.good), stock.count, `${stock.count} ${stock.good}`, aboutGood(stock),
      anyOf(is('give_good', { good: stock.good }), surrenders('good', { good: stock.good })))),
    holding(station(player.seat), `${built}/${built + unbuilt}`, `${count(built, 'station')} built, ${unbuilt} unbuilt`,
      SYMBOLS.station.text, surrenders('unbuilt_station')),
    holding(citizen(), player.citizens, count(player.citizens, 'citizen'), SYMBOLS.citizen.text),
    holding(star(player.status), `×${player.status}`, `Status ${player.status}, on development space ${player.development}`,
      SYMBOLS.status.text, surrenders('development')),
    holding(token('technology'), technology, `${count(technology, 'technology tile')} to install${limited ? `, ${limited} only for a farmer space` : ''}`,
      aboutPiece('technology'), surrenders('held_technology')));
}
