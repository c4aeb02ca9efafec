// What the page around the board asks about Orléans.

import { book, citizen, coin, crate, icon, star, station } from './icons.js';
import { corpsesOf, is, offers } from './model.js';
import { token } from './pieces.js';
import { NAMES } from './words.en.js';

/** @import { Command, Game, View } from './model.js' */

export const PHASES = {
  set_up: 'Set-up', upkeep: 'Upkeep', census: 'Census', followers: 'Followers', planning: 'Planning', actions: 'Actions', event: 'Event', sweep: 'Sweeping',
};

export const SOURCES = {
  coins: 'Coins', goods: 'Goods', stations: 'Stations × status', citizens: 'Citizens × status', indulgences: 'Indulgences', corpses: 'Corpses',
};

/** @type {(view: View, seat: number) => Resource[]} */
export function resources({ players }, seat) {
  const player = players[seat];
  return [
    { name: 'Points', amount: player.points },
    { name: 'Coins', amount: player.coins, icon: icon(coin()) },
    ...player.goods.map(({ good, count }) => ({ name: NAMES[good], amount: count, icon: icon(crate(good)), minor: true })),
    { name: 'Stations', amount: player.built_stations, icon: icon(station(seat)), minor: true },
    { name: 'Citizens', amount: player.citizens, icon: icon(citizen()), minor: true },
    { name: 'Development', amount: player.development, icon: icon(book()), minor: true },
    { name: 'Status', amount: player.status, icon: icon(star('')) },
    { name: 'Technology', amount: player.held_technology, icon: icon(token('technology')), minor: true },
    { name: 'Corpses', amount: corpsesOf(player).all, icon: icon(token('corpse')), minor: !player.plague, harmful: true },
  ];
}

/** @type {(table: Game) => Command[]} */
export function attempts(table) {
  const { view, you, choices } = table;
  if (you === null) return [];
  const { places, plague } = view.players[you];
  const way = choices.flatMap(({ command }) => (command.type === 'travel' ? command.by : []))[0];
  /** @type {(asked: Command['type'], commands: Command[]) => Command[]} */
  const during = (asked, commands) => (offers(table, is(asked)) ? commands : []);
  return [
    ...during('commit', places.map(({ place }) => ({ type: 'fill', place }))),
    ...during('pass', places.map(({ place }) => ({ type: 'perform', place }))),
    ...during('recruit', view.tracks.map(({ track }) => ({ type: 'recruit', follower: track }))),
    ...during('travel', view.towns.map(({ town }) => ({ type: 'travel', to: town, by: way, take: null }))),
    ...during('take_tile', view.supply.tiles.map(({ place }) => ({ type: 'take_tile', tile: place }))),
    ...during('keep_indulgences', plague?.hand.map(({ card }) => ({ type: 'play_indulgence', card })) ?? []),
  ];
}

/** @param {View} view */
export const tieBreak = ({ players }) => ({
  rule: 'Level on points, so the further space on the development track decides. If that is level too, the win is shared.',
  figures: players.map(({ development }) => development),
});
