import { field } from './forms.js';

/**
 * @param {string} [label]
 * @param {string} [name]
 */
export const presentPassword = (label = 'Password', name = 'password') => field(label, name, { type: 'password', required: true, autocomplete: 'current-password' });

/**
 * @param {string} label
 * @param {string} name
 */
export const newPassword = (label, name) =>
  field(label, name, { type: 'password', required: true, minlength: 8, maxlength: 256, autocomplete: 'new-password' }, 'At least 8 characters.');
