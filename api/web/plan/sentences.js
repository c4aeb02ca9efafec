// A plan as a list of sentences.

import { h } from '../lib/dom.js';
import { listOf } from '../lib/words.js';

/** @import { Branch, Step, Test } from './steps.js' */

/**
 * What the editor adds to the list. Each `name` is a step's number, such as 2, or 2a1 in its first branch.
 * @typedef {object} Tools
 * @property {(step: Step, name: string, sentence: string) => Child} step
 * @property {(step: Step, branch: Branch, name: string, sentence: string) => Child} branch
 * @property {(list: Step[], index: number) => Child} cursor what stands before this index
 */

/** @type {Tools} */
const READ_ONLY = { step: (_, __, sentence) => sentence, branch: (_, __, ___, sentence) => sentence, cursor: () => null };

/** @type {(tests: Test[]) => string} */
export const allOf = (tests) => listOf(tests.map(({ label }) => label));

/** @type {(step: Step) => boolean} whether its picks are a ranking of what a draw may bring */
const isRanking = ({ certain, picks }) => !certain && picks.length > 1;

/** @param {Step} step */
export function sentenceOf(step) {
  const labels = step.picks.map(({ label }) => label);
  if (!isRanking(step)) return labels[0];
  // What follows a label's colon explains the choice, and is left out if the rest tells them apart.
  const brief = labels.map((label) => label.split(': ')[0]);
  return `The first of these that I can: ${new Set(brief).size === brief.length ? brief.join(', ') : labels.join('; ')}`;
}

/** @param {Step} step */
function provisos(step) {
  const fallbacks = isRanking(step) ? [] : step.picks.slice(1);
  return [
    ...fallbacks.map(({ label }, index) => `${index === 0 ? 'If that is not possible' : 'Or else'}: ${label}.`),
    step.optional && `If ${step.picks.length > 1 ? 'none of these is' : 'that is not'} possible, skip it.`,
    step.stops.length > 0 && `Stop and ask me if ${step.stops.map(({ label }) => label).join(', or if ')}.`,
  ].map((text) => text && h('p', { class: 'proviso' }, text));
}

/**
 * @param {Step[]} steps
 * @param {Tools} [tools]
 * @param {string} [prefix] of the steps' names
 * @returns {Child}
 */
export function sentences(steps, tools = READ_ONLY, prefix = '') {
  const items = steps.map((step, index) => {
    const name = `${prefix}${index + 1}`;
    const branches = step.branches.map((branch, number) => {
      const branchName = name + String.fromCharCode(97 + number);
      return h('div', { class: 'branch' },
        h('div', { class: 'sentence' }, tools.branch(step, branch, branchName, `${number === 0 ? 'If' : 'Or if'} ${allOf(branch.tests)}:`)),
        sentences(branch.steps, tools, branchName));
    });
    return h('li', { class: step.problem && 'broken' },
      tools.cursor(steps, index),
      branches,
      h('div', { class: 'sentence' }, tools.step(step, name, `${branches.length > 0 ? 'Otherwise: ' : ''}${sentenceOf(step)}`)),
      step.problem && h('p', { class: 'problem' }, step.problem.replace(`“${step.picks[0].label}”`, (_, at) => (at === 0 ? 'This' : 'this'))),
      provisos(step));
  });
  return [items.length > 0 && h('ol', { class: 'steps plan' }, items), tools.cursor(steps, steps.length)];
}
