// What the page around the board asks about Notre Dame.

import { svg } from '../../lib/dom.js';
import { inline } from './drawing.js';
import { viewer } from './facts.js';
import { coin, cube, prestige, rat } from './pieces.js';

/** @import { Paris } from './facts.js' */

export const PHASES = { draft: 'Draft', actions: 'Actions', hire: 'Hiring', plague: 'Plague' };

export const SOURCES = {
  residence: 'Residence', messages: 'Messages', donations: 'Gifts to Notre Dame', cathedral: 'Notre Dame’s payouts', persons: 'Persons', park: 'Park', plague: 'Plague',
};

/** @type {(view: Api['NotreDameView'], seat: number) => Resource[]} */
export function resources({ players }, seat) {
  const player = players[seat];
  return [
    { name: 'Prestige', amount: player.prestige ?? 0, icon: inline(prestige()) },
    { name: 'Coins', amount: player.coins, icon: inline(coin()) },
    { name: 'Cubes', amount: player.supply, icon: inline(svg('g', { class: player.colour }, cube())) },
    { name: 'Rats', amount: player.rats, icon: inline(rat()), harmful: true },
  ];
}

/** @type {(table: Paris) => Api['NotreDameCommand'][]} */
export function attempts(table) {
  const { persons, boroughs } = table.view;
  const player = viewer(table);
  const asked = new Set(table.choices.map(({ command }) => command.type));
  if (!player) return [];
  if (table.view.phase === 'hire' && asked.has('pass')) return persons.map(({ person }) => ({ type: 'hire', person }));
  if (asked.has('drive')) return boroughs.flatMap(({ markets }) => markets).map(({ market, message }) => ({ type: 'drive', to: market, take_message: Boolean(message) }));
  if (asked.has('choose_sector')) return player.sectors.map(({ sector }) => ({ type: 'choose_sector', sector }));
  return asked.has('waste_card') ? (player.hand ?? []).map((card) => ({ type: 'play_card', card })) : [];
}

export const ending = () => 'The last round is over. The points are prestige.';

/** @param {Api['NotreDameView']} view */
export const tieBreak = ({ players }) => ({
  rule: 'Level on prestige, so coins and cubes in the supply, counted together, decide. If those are level too, the win is shared.',
  figures: players.map(({ coins, supply }) => coins + supply),
});
