import { h, landmark } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { isWorded } from '../lib/problems.js';

/** Only a popover can lie over a sheet, and only if it was shown later. */
export function raiseToasts() {
  for (const shown of [false, true]) landmark('toasts').togglePopover(shown);
}

/**
 * @param {string} text
 * @param {'news' | 'trouble' | 'alarm'} [kind]
 */
export function toast(text, kind = 'news') {
  const note = h('p', { class: ['toast', kind], onclick: () => note.remove() }, text);
  if (document.querySelector('dialog[open]')) raiseToasts();
  landmark('toasts').replaceChildren(note);
  setTimeout(() => note.remove(), kind === 'news' ? Math.max(4000, 80 * text.length) : 10_000);
}

/** @param {unknown} error */
export const messageOf = (error) => (isWorded(error) ? error.message : t('trouble-page'));

/** @param {unknown} error which also goes to the browser's console if it is a fault of the client */
export function complain(error) {
  toast(messageOf(error), 'trouble');
  if (!isWorded(error)) reportError(error);
}

/** @param {string} text for screen readers alone */
export function announce(text) {
  const announcer = landmark('announcer');
  if (announcer.textContent !== text) announcer.textContent = text;
}
