// Places in the tree of a plan.

import { toServer } from './steps.js';

/** @import { Branch, Step } from './steps.js' */

/**
 * Where the next choice goes: before a step or in its place, or else at the end of a branch or of the plan.
 * @typedef {{step?: string, replace?: boolean, branch?: string}} Cursor
 */

/**
 * @typedef {object} Place
 * @property {Step[]} list
 * @property {number} index
 * @property {{list: Step[], index: number, branch: Branch}[]} forks the branches that lead to the list, from the outermost
 */

/**
 * @param {Step[]} list
 * @param {Cursor} cursor
 * @param {Place['forks']} [forks]
 * @returns {Place | undefined} undefined if what it names is gone
 */
export function locate(list, cursor, forks = []) {
  if (!cursor.step && cursor.branch === forks.at(-1)?.branch.id) return { list, index: list.length, forks };
  for (const [index, step] of list.entries()) {
    if (step.id === cursor.step) return { list, index, forks };
    for (const branch of step.branches) {
      const found = locate(branch.steps, cursor, [...forks, { list, index, branch }]);
      if (found) return found;
    }
  }
}

/** @type {(place: Place) => Step[]} those that are played on the way there */
export const stepsBefore = ({ list, index, forks }) => [...forks, { list, index }].flatMap((part) => part.list.slice(0, part.index));

/**
 * The part of a preview's request that leads to a place and ends there.
 * @param {Place} place
 * @returns {{steps: Api['PlanStep'][], branch: number[]}}
 */
export function wayTo({ list, index, forks }) {
  const plain = (/** @type {Step[]} */ steps) => steps.map((step) => toServer(step, []));
  const steps = forks.reduceRight((inner, fork) => [
    ...plain(fork.list.slice(0, fork.index)),
    { ...toServer(fork.list[fork.index], []), branches: [{ if: fork.branch.tests.map(({ condition }) => condition), steps: inner }] },
  ], plain(list.slice(0, index)));
  return { steps, branch: forks.flatMap((fork) => [fork.index, 0]) };
}
