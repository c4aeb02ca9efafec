// The rulesets that have a board. Any other is played from its prompts' labels.

/** @type {Record<string, () => Promise<Board>>} */
export const BOARDS = {
  'court-of-miracles': () => import('./court-of-miracles/index.js'),
  orleans: () => import('./orleans/index.js'),
  'notre-dame': () => import('./notre-dame/index.js'),
};
