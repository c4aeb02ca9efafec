import { h, landmark } from '../lib/dom.js';

/**
 * @param {string} text
 * @param {'news' | 'trouble'} [kind]
 */
export function toast(text, kind = 'news') {
  const note = h('p', { class: ['toast', kind], onclick: () => note.remove() }, text);
  landmark('toasts').replaceChildren(note);
  setTimeout(() => note.remove(), kind === 'news' ? 4000 : 10_000);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
export const complain = (error) => toast(messageOf(error), 'trouble');

/** @param {string} text for screen readers alone */
export function announce(text) {
  const announcer = landmark('announcer');
  if (announcer.textContent !== text) announcer.textContent = text;
}
