// Orléans, with The Plague. The part of the table that the decision needs comes first.

import { h, svg } from '../../lib/dom.js';
import { building } from './buildings.js';
import { deeds } from './deeds.js';
import { shape } from './icons.js';
import { plaguePanel } from './indulgences.js';
import { map } from './map.js';
import { isPhone } from './panel.js';
import { at, token } from './pieces.js';
import { playerBoard } from './player-board.js';
import { players } from './players.js';
import { round } from './round.js';
import { supply, tiles } from './supply.js';
import { tracks } from './tracks.js';

/** @import { Command, Game } from './model.js' */

/**
 * Where the commands are given that are not given on one's own board.
 * @type {Partial<Record<Command['type'], string>>}
 */
const AREAS = {
  travel: 'country',
  recruit: 'tracks',
  train: 'tracks',
  send: 'deeds',
  take_tile: 'tiles',
  veto: 'tiles',
  take_indulgence: 'plague',
  draw_indulgence: 'plague',
};

/** @param {Game} table */
export function render(table) {
  const { view, memory } = table;
  // Another's board is put away as soon as there is something new to decide.
  const decision = JSON.stringify([table.you, table.choices.map(({ command }) => command)]);
  if (memory.decision !== decision) Object.assign(memory, { decision, seat: null });
  const shown = memory.seat ?? table.you ?? 0;

  /** @type {Record<string, HTMLElement | null | undefined>} */
  const areas = {
    estate: h('div', { class: 'boards' }, players(table, shown, (seat) => (memory.seat = seat)), playerBoard(table, view.players[shown])),
    country: table.unsure(map(table), '/routes', '/towns'),
    tracks: table.unsure(tracks(table), '/tracks', '/development'),
    deeds: table.unsure(deeds(table), '/deeds'),
    plague: view.plague && table.unsure(plaguePanel(table, view.plague), '/plague'),
    supply: table.unsure(supply(table), '/supply'),
    tiles: tiles(table),
  };
  const needed = table.choices.map(({ command }) => AREAS[command.type]).find(Boolean) ?? 'estate';
  const { [needed]: first, ...others } = areas;
  if (memory.needed && memory.needed !== needed && table.choices.length > 0) requestAnimationFrame(() => bringUp(first));
  const pickedUp = table.selected !== null && !memory.selected;
  if (pickedUp && isPhone()) requestAnimationFrame(() => bringUp(areas.estate?.querySelector('.market')));
  Object.assign(memory, { needed, selected: table.selected });

  return h('div', { class: ['spread-out', view.plague && 'plagued'] },
    table.unsure(round(table), '/hourglass'), first, Object.values(others),
    table.glossary.some(({ assumed }) => assumed)
      && h('small', { class: 'footnote' }, '* A value on this piece is a stand-in: the printed one is not known to us.'));
}

/**
 * Scrolls to the part that a turn has moved on to, unless its top is well in sight.
 * @param {Element | null | undefined} area
 */
function bringUp(area) {
  const top = area?.getBoundingClientRect().top ?? 0;
  if (top < 0 || top > innerHeight / 3) area?.scrollIntoView();
}

/** @type {(event: Api['OrleansEvent'], seat: number) => boolean} */
export function isUpshot(event, seat) {
  if (event.type === 'plague_card_turned') return true;
  if (!('seat' in event) || event.seat !== seat) return false;
  return 'cause' in event ? ['census', 'event', 'plague_card'].includes(event.cause) : ['tortured', 'lost', 'goods_returned', 'farmer_dismissed', 'citizen_gained'].includes(event.type);
}

/** @param {Command} command */
export const declines = ({ type }) => type === 'keep_indulgences' || type === 'decline';

export const emblem = () => svg('svg', { viewBox: '0 0 100 100', 'aria-hidden': true },
  svg('rect', { width: 100, height: 100, rx: 12, fill: '#1d2b53' }),
  svg('circle', { cx: 50, cy: 40, r: 31, fill: '#e5b552' }),
  at(50, 64, 52, building('city')),
  shape('M0 64H100V88Q100 100 88 100H12Q0 100 0 88Z', '#4f8fb8', 'none'),
  /** @type {const} */ (['farmer', 'knight', 'monk']).map((follower, index) => at(22 + index * 28, 81, 25, token(follower))));
