// Fields for a table's terms, shared by a new game and by a change of terms.

import { t } from '../lib/language.js';
import { menu, tick } from './forms.js';

/**
 * @param {string} label
 * @param {string} name
 * @param {number} from
 * @param {number} to
 * @param {number} chosen
 */
export function numberMenu(label, name, from, to, chosen) {
  return menu(label, name, Array.from({ length: to - from + 1 }, (_, index) => [from + index, String(from + index)]), chosen);
}

/** @param {Api['Seating']} seating */
export const seatingField = (seating) => tick(t('field-chosen-seats'), 'chosen', seating === 'chosen', t('field-chosen-seats-help'));

/** @param {boolean} startWhenFull */
export const startField = (startWhenFull) => tick(t('field-manual-start'), 'manual', !startWhenFull, t('field-manual-start-help'));

/** @type {(values: Record<string, string>) => Api['Seating']} of a form with `seatingField` */
export const seatingOf = ({ chosen }) => (chosen ? 'chosen' : 'random');

/** @type {(values: Record<string, string>) => boolean} of a form with `startField` */
export const startsWhenFull = ({ manual }) => !manual;

/** @param {string} label of a menu of the server's bots, named `strength` */
export const strengthField = (label) => menu(label, 'strength', [
  ['gentle', t('field-gentle')], ['strong', t('field-strong')], ['expert', t('field-expert')], ['random', t('field-random')],
], 'strong');
