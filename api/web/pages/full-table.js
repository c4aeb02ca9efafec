// What the waiting room says to somebody who came for a seat and finds none.

import { fill, h } from '../lib/dom.js';
import { via } from '../lib/router.js';
import { freeSeats } from '../lib/seating.js';
import { me } from '../lib/session.js';
import { linkButton } from '../ui/gate.js';
import { notice } from '../ui/lists.js';

/** @import { LiveGame } from '../game/live-game.js' */

/** @param {LiveGame} live a table that has not started */
export function fullTableNotice(live) {
  const element = h('div', { class: 'page slim latecomer' });
  const draw = () => fill(element, !live.seated && freeSeats(live.game).length === 0 && notice('This table is full. If a seat comes free, you can take it here.',
    !me() && linkButton('I play here: log in', via('/login'), 'small'), linkButton('Find an open table', '/lobby', 'small')));
  live.watch(draw);
  draw();
  return element;
}
