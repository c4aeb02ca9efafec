// What the page around the board asks about The Court of Miracles.

import { svg } from '../../lib/dom.js';
import { cardBack, coin, inset } from './pieces.js';
import { portrait } from './portraits.js';

/** @import { Court } from './facts.js' */

export const SOURCES = { neighbourhoods: 'Neighbourhoods', renown_square: 'Renown Square' };

/** @type {(view: Api['CourtOfMiraclesView'], seat: number) => Resource[]} */
export function resources({ players }, seat) {
  const player = players[seat];
  return [
    { name: 'Renown', amount: player.renown },
    { name: 'Coins', amount: player.coins, icon: inset(10, '', coin(9)) },
    { name: 'Cards', amount: player.hand_size, icon: inset(11, '', cardBack()) },
    { name: 'Rogues', amount: player.reserve_size, icon: inset(21, '', svg('g', {}, portrait('henchman'))) },
  ];
}

/** @type {(table: Court) => Api['CourtOfMiraclesCommand'][]} */
export function attempts({ view, you, choices }) {
  const asked = new Set(choices.map(({ command }) => command.type));
  if (you === null || !(asked.has('place') || asked.has('end_turn'))) return [];
  /** @type {Api['CourtOfMiraclesCommand'][]} */
  const purchases = asked.has('end_turn') ? view.lines.map(({ number }) => ({ type: 'buy_line', line: number })) : [];
  return purchases.concat((view.players[you].hand ?? []).map(({ card }) => ({ type: 'play_card', card })));
}

/** @type {Record<Api['CourtOfMiraclesEnding'], string>} */
const ENDINGS = {
  sixth_token: 'The game ended when a player reached 6 renown. The points are renown.',
  scaffold: 'The game ended when the King reached the Scaffold. The points are renown.',
  turn_limit: 'The game ended at its limit of turns. The points are renown.',
};

/** @param {Api['CourtOfMiraclesView']} view */
export const ending = (view) => (view.ending ? ENDINGS[view.ending] : undefined);

/** @param {Api['CourtOfMiraclesView']} view */
export const tieBreak = ({ players, neighbourhoods }) => ({
  rule: 'Level on renown, so the number of neighbourhoods held decides. If that is level too, the win is shared.',
  figures: players.map(({ seat }) => neighbourhoods.filter(({ controller }) => controller === seat).length),
});
