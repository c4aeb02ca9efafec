// How far the board follows a plan.

import { count } from '../lib/words.js';
import { stepsBefore } from './places.js';

/** @import { Planner } from './planner.js' */

/**
 * What to say above the board; empty if it shows all.
 * @param {Planner} planner
 */
export function caveatOf({ preview, place }) {
  if (!preview) return 'The board does not show the plan.';
  const { certain, certain_steps: shown, caveat } = preview;
  const behind = !certain && shown < stepsBefore(place).length
    && (shown === 0 ? 'The board does not follow these steps.' : `The board has stopped following after ${count(shown, 'step')}.`);
  return [behind, caveat].filter(Boolean).join(' ');
}
