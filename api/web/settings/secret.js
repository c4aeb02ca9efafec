import { h } from '../lib/dom.js';
import { button, copyable } from '../ui/forms.js';
import { openSheet } from '../ui/sheet.js';

/**
 * @param {string} name
 * @param {string} secret which the server gives only once
 */
export const showSecret = (name, secret) => void openSheet('Keep this safe', (close) => [
  copyable(name, secret, 'It is shown only this once.'),
  h('div', { class: 'row' }, button('I have saved it', close, 'primary')),
], { sticky: true });
