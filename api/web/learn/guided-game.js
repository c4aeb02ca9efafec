/** @import { Course, Variant } from './courses.js' */

/**
 * The terms of a guided game. The bot plays at random, so that a newcomer can win.
 * @type {(ruleset: string, course: Course, variant: Variant) => Api['NewGame']}
 */
export const guidedGame = (ruleset, { lessons }, { options, seed }) =>
  ({ ruleset, options, seed, title: lessons.title, seats: 2, bots: ['random'], private: true });
