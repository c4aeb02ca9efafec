import { copyable } from '../ui/forms.js';
import { openSheet } from '../ui/sheet.js';

/**
 * @param {string} name
 * @param {string} secret which the server gives only once
 */
export const showSecret = (name, secret) => void openSheet('Keep this safe', () => copyable(name, secret, 'It is shown only this once.'));
