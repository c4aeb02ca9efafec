import { BOARDS } from '../boards/index.js';
import { h } from '../lib/dom.js';

/** @type {Map<string, Promise<Board | null>>} */
const loaded = new Map();

/**
 * A ruleset's board, with its style sheet in force; null if it has none or it cannot be fetched.
 * @param {string} ruleset
 */
export function loadBoard(ruleset) {
  if (!Object.hasOwn(BOARDS, ruleset)) return Promise.resolve(null);
  const board = loaded.get(ruleset) ?? fetchBoard(ruleset);
  loaded.set(ruleset, board);
  return board;
}

/** @param {string} ruleset */
async function fetchBoard(ruleset) {
  const styled = new Promise((onload, onerror) => {
    document.head.append(h('link', { rel: 'stylesheet', href: `/web/boards/${ruleset}/board.css`, onload, onerror }));
  });
  try {
    return (await Promise.all([BOARDS[ruleset](), styled]))[0];
  } catch {
    loaded.delete(ruleset);
    return null;
  }
}
