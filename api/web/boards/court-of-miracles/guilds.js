// Each player's renown, purse, reserve and hand, as the viewer sees them.

import { playerName } from '../../board/lookups.js';
import { h, svg } from '../../lib/dom.js';
import { count, listOf } from '../../lib/words.js';
import { seatColour, seatName, seatShape } from '../../ui/seats.js';
import { kindOf, rated, TOKENS, whose } from './facts.js';
import { at } from './icons.js';
import { cardBack, cardCaption, coin, inset, token } from './pieces.js';

/** @import { Court, Rogue } from './facts.js' */
/** @typedef {Api['CourtOfMiraclesPlayerView']} Player */

/** @param {Court} table */
export function guilds(table) {
  const { players, first } = table.view;
  const inTurnOrder = [...players.slice(first), ...players.slice(0, first)];
  return h('div', { class: 'guilds', role: 'group', 'aria-label': 'The guilds, in turn order' },
    inTurnOrder.map((player) => table.unsure(guild(table, player), `/players/${player.seat}`)));
}

/** @param {number} coins */
export const purse = (coins) => h('span', { class: 'purse' }, inset(10, '', coin(9)), h('span', {}, coins));

/** @type {(table: Court, player: Player) => HTMLElement} */
function guild(table, player) {
  const { seat, coins, renown } = player;
  const onTurn = table.view.turn.active === seat && !table.view.ending;
  const head = h('div', { class: 'guild-head' },
    seatName(table.seats[seat]),
    purse(coins),
    h('span', { class: 'renown' }, laurels(player), `${renown} of ${TOKENS}`));
  table.target(head, {
    label: `${playerName(table, seat)}${onTurn ? ', on turn' : ''}: ${renown} renown, ${count(coins, 'coin')}, ${count(player.reserve_size, 'rogue')} in reserve, ${count(player.hand_size, 'card')}`,
    text: dossier(table, player),
    direct: true,
    when: (command) => command.type === 'rob' && command.seat === seat,
  });
  return h('div', { class: 'guild panel', style: { '--seat': seatColour(seat) } },
    onTurn && h('span', { class: 'badge on-turn', 'aria-hidden': true }, 'on turn'),
    head,
    h('div', { class: 'holdings' }, reserve(table, player), hand(table, player)),
    seat !== table.you && !player.reserve && h('p', { class: 'known' }, knownRogues(table, player)));
}

/** @param {Player} player */
function laurels({ seat, renown }) {
  const places = Array.from({ length: TOKENS }, (_, index) =>
    at(8 + index * 17, 8, index < renown ? seatShape(seat, { size: 15 }) : svg('circle', { class: 'niche', r: 5.5 })));
  return svg('svg', { width: 102, viewBox: '0 0 102 16', 'aria-hidden': true }, places);
}

/** @type {(table: Court, player: Player) => Child} */
function reserve(table, player) {
  const { seat: owner, reserve: faces, reserve_size: size } = player;
  if (size === 0) return h('span', { class: 'known' }, 'No reserve');
  return Array.from({ length: size }, (_, index) => {
    const rogue = faces?.[index];
    const label = `In ${whose(table, owner)} reserve: ${rogue ? rated(table, rogue) : 'a rogue, face down'}`;
    return table.explain(h('span', {}, inset(27, 'token', token(table, { owner, rogue }))),
      rogue ? { label, term: ['rogue', rogue] } : { label, text: knownRogues(table, player) });
  });
}

/** @type {(table: Court, player: Player) => Child} */
function hand(table, { seat, hand: cards, hand_size: size, cards_owed: owed }) {
  const open = seat !== table.you && cards;
  return h('span', { class: 'fan' },
    open
      ? open.map((card) => table.explain(h('span', { class: 'badge' }, h('span', {}, card.name)), cardCaption(card)))
      : Array.from({ length: size }, () => inset(11, '', cardBack())),
    owed > 0 && h('span', { class: 'badge' }, `+${owed} owed`));
}

/** @type {(table: Court, rogues: Rogue[]) => string[]} */
export const tallied = (table, rogues) => [...new Set(rogues)].map((kind) => {
  const copies = rogues.filter((rogue) => rogue === kind).length;
  return `${kindOf(table, kind).name}${copies > 1 ? ` ×${copies}` : ''}`;
});

/** @type {(table: Court, player: Player) => string} */
function knownRogues(table, { known_rogues: known, right_hand_locked: locked }) {
  const unknown = (locked ? 3 : 4) - known.length;
  return `Owns ${listOf([...tallied(table, known), ...(unknown > 0 ? [`${unknown} unknown`] : [])])}.`;
}

/** @type {(table: Court, player: Player) => string} */
function dossier(table, player) {
  const { neighbourhoods, lines } = table.view;
  const sources = [
    ...neighbourhoods.filter(({ controller }) => controller === player.seat).map(({ name }) => name),
    ...lines.filter(({ holders }) => holders.includes(player.seat)).map(({ number }) => `line ${number}`),
  ];
  return [
    `${sources.length > 0 ? `Renown from ${listOf(sources)}` : 'No renown yet'}; ${TOKENS} wins.`,
    knownRogues(table, player),
    `Has kept ${count(player.recruits_kept, 'recruit')} from the bag.`,
    player.right_hand_locked && 'The Right-Hand still waits on Renown Square.',
    player.cards_owed > 0 && `Draws ${count(player.cards_owed, 'card')} at the start of the next turn.`,
  ].filter(Boolean).join(' ');
}
