// The rulesets that have a board. Any other is played from its prompts' labels.

/** @type {Record<string, () => Promise<Board>>} */
export const BOARDS = {};
