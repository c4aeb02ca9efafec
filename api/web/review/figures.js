// Chances in words.

import { t } from '../lib/language.js';

/** @param {number} chance from 0 to 1 */
export const percent = (chance) => t('review-percent', { number: Math.round(chance * 100) });

/** @param {number} change in a chance */
export function signed(change) {
  const sign = Math.abs(change) < 0.005 ? '' : change > 0 ? '+' : '−';
  return sign + percent(Math.abs(change));
}

/**
 * The latest point up to an entry.
 * @param {Api['Review']} review which has points
 * @param {number} seq
 */
export const pointAt = ({ points }, seq) => points.findLast((point) => point.seq <= seq) ?? points[0];
