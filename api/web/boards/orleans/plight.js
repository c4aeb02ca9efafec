// Where a player's corpses are and what they cost, and what the doctor is doing.

import { termName } from '../../board/lookups.js';
import { h } from '../../lib/dom.js';
import { icon } from './icons.js';
import { corpsesOf } from './model.js';
import { token } from './pieces.js';
import { CORPSES, DOCTOR } from './words.en.js';

/** @import { Game, Piece, Player } from './model.js' */

/** @type {(table: Game, player: Player) => Child} */
export function plight(table, player) {
  if (!player.plague) return null;
  /** @type {(piece: Piece, title: string, state: string, text: string) => HTMLElement} */
  const note = (piece, title, state, text) =>
    table.explain(h('div', {}, icon(token(piece)), h('p', {}, h('b', {}, title), state)), { label: `${title}. ${state}`, text });
  const corpses = corpsesOf(player);
  const charged = corpses.market > 0 && table.view.plague?.cards.includes('corpse_fee');
  return h('div', { class: 'plight' },
    note('corpse', CORPSES.title({ points: corpses.all }), corpses.all > 0 ? CORPSES.where(corpses) : CORPSES.none, CORPSES.about),
    note('doctor', DOCTOR.title, whereabouts(table, player), DOCTOR.about),
    charged && h('p', { class: 'warning' }, CORPSES.fee));
}

/** @type {(table: Game, player: Player) => string} */
function whereabouts(table, { places, plague }) {
  const post = places.find(({ spaces }) => spaces.some(({ piece }) => piece === 'doctor'));
  if (!post && !plague?.doctor_at_home) return DOCTOR.awaited({ round: table.view.plague?.cards.includes('late_doctors') ? 2 : 1 });
  if (table.view.hourglass?.event === 'quarantine') return DOCTOR.quarantined;
  return post ? DOCTOR.working({ place: termName(table, 'place', post.place) }) : DOCTOR.home;
}
