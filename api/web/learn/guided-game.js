// The terms of a guided game, and the stand-by player who takes the learner through its middle.

/** @import { Course, Variant } from './courses.js' */

/**
 * The gentle bot shows sensible moves, and a newcomer can still beat it.
 * @type {(ruleset: string, variant: Variant, title: string) => Api['NewGame']}
 */
export const guidedGame = (ruleset, { options, seed }, title) => ({ ruleset, options, seed, title, seats: 2, bots: ['gentle'], private: true });

/**
 * A running game does not tell its seed, and its title is in any language, so a guided one is known by the rest of its terms.
 * Those that an earlier release began have a random bot.
 * @param {Api['GameSummary']} game
 */
export const isGuided = ({ seeded, private: hidden, title, clock, fork, seats }) =>
  seeded && hidden && title !== null && !clock && !fork && seats.length === 2 && seats.some(({ bot }) => bot === 'gentle' || bot === 'random');

/**
 * A command such as a keen beginner gives: any of those that suit the first habit which any suits.
 * @param {Course} course
 * @param {Api['Choice'][]} choices
 * @param {(bound: number) => number} roll gives a whole number below the bound
 */
export function habitualCommand({ habits }, choices, roll) {
  const commands = choices.map(({ command }) => command);
  const pool = habits.map((habit) => commands.filter((command) => habit(command, commands))).find((some) => some.length > 0) ?? commands;
  return pool[roll(pool.length)];
}
