// The beneficial deeds, to which followers are sent for good.

import { standIn, termName } from '../../board/lookups.js';
import { h, svg } from '../../lib/dom.js';
import { book, citizen, coin, crate, icon, journey, sack } from './icons.js';
import { is, justNow, offers, spacesInWords } from './model.js';
import { panel } from './panel.js';
import { at, ring, socket, token } from './pieces.js';

/** @import { Game, View } from './model.js' */
/** @typedef {View['deeds'][number]} Deed */

const SPACES_A_ROW = 5;

/** @type {Record<Deed['bonuses'][number]['bonus'], (amount: number) => Child>} */
const BONUSES = {
  coins: coin,
  development: book,
  grain: () => crate('grain'),
  draw: sack,
  autopsy: () => token('corpse'),
  travel: () => journey('road'),
};

/** @param {Game} table */
export const deeds = (table) => panel('deeds', 'Beneficial deeds', offers(table, is('send')) ? 'Tap a deed' : 'The last space earns the citizen',
  h('div', { class: 'charters' }, table.view.deeds.map((deed) => charter(table, deed))));

/**
 * @param {Game} table
 * @param {Deed} deed
 */
function charter(table, { deed, spaces, bonuses, citizen: waiting, open }) {
  const name = termName(table, 'deed', deed);
  const senders = table.choices.flatMap(({ command }) => (command.type === 'send' && command.deed === deed ? [command.follower] : []));
  const next = new Set(senders.map((follower) => spaces.findIndex(({ need, piece }) => !piece && [follower, 'any', 'neutral'].includes(need))));
  const drawing = h('div', { class: ['charter', !open && 'shut', justNow(table, { type: 'sent', deed }) && 'fresh'] },
    h('b', {}, name, standIn(table, 'deed', deed)),
    h('div', { class: 'bonuses' },
      bonuses.map(({ bonus, amount }, index) => [index > 0 && 'or', icon(BONUSES[bonus](amount))]),
      open ? 'each' : 'not open yet',
      waiting && h('span', { class: 'prize' }, icon(citizen()))),
    svg('svg', { viewBox: `0 0 ${SPACES_A_ROW * 33} ${Math.ceil(spaces.length / SPACES_A_ROW) * 33}`, 'aria-hidden': true },
      spaces.map((space, index) => at(16.5 + (index % SPACES_A_ROW) * 33, 16.5 + Math.floor(index / SPACES_A_ROW) * 33, 29, socket(space), next.has(index) && ring()))));
  return table.target(drawing, {
    label: `${name}, ${open ? '' : 'not open yet, '}${spacesInWords(spaces)}${waiting ? '; a citizen waits' : ''}`,
    term: ['deed', deed],
    when: is('send', { deed }),
  });
}
