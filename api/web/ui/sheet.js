// Dialogs: a sheet from the bottom of a phone, a card in the middle of a desktop.

import { h } from '../lib/dom.js';

/**
 * @param {string} title
 * @param {(close: () => void) => Child} content
 * @returns {Promise<void>} settles when it closes
 */
export function openSheet(title, content) {
  const dialog = h('dialog', { class: 'sheet', 'aria-label': title });
  const close = () => dialog.close();
  dialog.append(h('div', { class: 'stack' },
    h('div', { class: 'row spread nowrap' },
      h('h2', {}, title),
      h('button', { class: 'button quiet close', 'aria-label': 'Close', onclick: close }, '×')),
    content(close)));
  dialog.addEventListener('click', (event) => {
    if (event.target === dialog || (event.target instanceof Element && event.target.closest('a'))) close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener('close', () => resolve(dialog.remove())));
}

/**
 * Asks before something that cannot be taken back.
 * @param {string} question
 * @param {string} consequence
 * @param {string} verb on the button that agrees
 */
export async function agrees(question, consequence, verb) {
  let agreed = false;
  await openSheet(question, (close) => [
    h('p', {}, consequence),
    h('div', { class: 'row' },
      h('button', { class: 'button danger', onclick: () => ((agreed = true), close()) }, verb),
      h('button', { class: 'button', onclick: close }, 'Cancel')),
  ]);
  return agreed;
}
