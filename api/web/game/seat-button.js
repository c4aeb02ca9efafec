import { button } from '../ui/forms.js';

/**
 * A button that each seat of a list may have. Screen readers hear whose it is, and it keeps the focus when the list is redrawn.
 * @param {string} label
 * @param {Api['SeatState']} seat
 * @param {() => unknown} action
 * @param {string} [kind]
 */
export function seatButton(label, { seat, name }, action, kind = '') {
  return button(label, action, `small ${kind}`, { 'aria-label': `${label}: ${name ?? `seat ${seat + 1}`}`, 'data-key': `${label} ${seat}` });
}
