// The choices that have no place in the city: gifts, donations and kinds of message, laid out as tokens.

import { h } from '../../lib/dom.js';
import { count } from '../../lib/words.js';
import { lettering, ORIGIN, picture, put, times } from './drawing.js';
import { viewer } from './facts.js';
import { panel } from './panel.js';
import { coin, message, PERKS } from './pieces.js';

/** @import { Paris } from './facts.js' */

const PERK_NAMES = { coin: 'A coin', cube: 'A cube', heal: 'A rat fewer' };

/** @type {(command: Api['NotreDameCommand']) => {title: string, name: string, art: Child} | undefined} */
function token(command) {
  switch (command.type) {
    case 'take_perk': return { title: 'Take a gift', name: PERK_NAMES[command.perk], art: PERKS[command.perk]() };
    case 'choose_messages': return { title: 'Collect again', name: 'Messages', art: message(command.kind) };
    case 'donate': return { title: 'Give', name: count(command.coins, 'coin'), art: coins(command.coins) };
    default: return undefined;
  }
}

/** @param {number} number */
function coins(number) {
  if (number === 0) return lettering(ORIGIN, 18, '–');
  const gap = Math.min(9, 26 / number);
  return times(number, (index) => put({ x: (index - (number - 1) / 2) * gap, y: 0 }, 1, coin()));
}

/** @param {Paris} table */
export function gifts(table) {
  const offered = table.choices.flatMap(({ command, label }) => {
    const face = token(command);
    return face ? [{ ...face, command, label }] : [];
  });
  return offered.length > 0 && panel(`gifts ${viewer(table)?.colour}`, offered[0].title, null,
    h('div', { class: 'three' }, offered.map(({ name, art, command, label }) => table.target(
      h('div', { class: 'gift' }, picture('-24 -13 48 26', '', art), h('b', {}, name), h('span', {}, label.split(': ').at(-1))),
      { label: name, when: (other) => other === command }))));
}
