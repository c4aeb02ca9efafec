// A plan's steps, and the sheet that gives one of them fallbacks and conditions.

import { fill, h } from '../lib/dom.js';
import { sameJson } from '../lib/json.js';
import { count } from '../lib/words.js';
import { button, form, labelled, tick } from '../ui/forms.js';
import { openSheet } from '../ui/sheet.js';

/** @import { Planner } from './planner.js' */
/** @import { LiveGame } from './live-game.js' */

/** The server's limit on a step's fallbacks, and on its conditions. */
const MOST = 8;

/** @param {Api['PlanStep']} step */
export function safeguards({ fallbacks = [], stop_if = [], optional }) {
  const notes = [fallbacks.length && count(fallbacks.length, 'fallback'), stop_if.length && count(stop_if.length, 'condition'), optional && 'may be skipped'];
  return notes.filter(Boolean).map((note) => h('span', { class: 'badge' }, note));
}

/**
 * @param {LiveGame} live
 * @param {Planner} planner
 */
export function planSteps(live, planner) {
  const items = planner.preview.steps.map(({ label }, index) => {
    const step = planner.steps[index];
    const amend = (/** @type {Api['PlanStep']} */ changed) => live.act(() => (planner.steps[index] = changed));
    async function edit() {
      const offer = await planner.offerFor(index);
      if (offer) await openSheet('If things change', (close) => stepForm(label, step, offer, (changed) => (close(), amend(changed))));
    }
    return h('li', {}, h('div', { class: 'row spread nowrap' },
      h('span', {}, label, ' ', safeguards(step)),
      button('What if…', edit, 'small quiet', { 'aria-label': `What if… for step ${index + 1}`, 'data-key': `step-${index}` })));
  });
  return items.length > 0 && h('div', { class: 'recent-steps' }, h('ol', { class: 'steps', 'aria-label': 'Your plan so far' }, items));
}

/**
 * @param {string} label
 * @param {Api['PlanStep']} step
 * @param {Api['NextStep']} offer
 * @param {(changed: Api['PlanStep']) => unknown} done
 */
function stepForm(label, step, { choices, conditions }, done) {
  const fallbacks = [...(step.fallbacks ?? [])];
  const holder = h('div', { class: 'stack tight' });
  const labelOf = (/** @type {Api['Command']} */ command) => choices.find((one) => sameJson(one.command, command))?.label ?? 'A choice not on offer now';

  function draw() {
    const unused = choices.filter(({ command }) => ![step.command, ...fallbacks].some((used) => sameJson(used, command)));
    const adder = h('select', { 'data-key': 'fallback' },
      h('option', { value: '' }, 'Choose…'), unused.map((choice, index) => h('option', { value: index }, choice.label)));
    adder.addEventListener('change', () => (fallbacks.push(unused[Number(adder.value)].command), draw()));
    fill(holder,
      fallbacks.length > 0 && h('ol', { class: 'steps' }, fallbacks.map((command, index) => h('li', {},
        h('div', { class: 'row spread nowrap' }, labelOf(command), button('Remove', () => (fallbacks.splice(index, 1), draw()), 'small quiet'))))),
      unused.length > 0 && fallbacks.length < MOST && labelled('Add a fallback', adder, 'Fallbacks are tried in order if the step is no longer possible.'));
  }
  draw();

  const isSet = (/** @type {Api['Condition']} */ condition) => step.stop_if?.some(({ path }) => path === condition.path) ?? false;
  /** @param {Record<string, string>} values */
  function save(values) {
    const stop_if = conditions.filter((_, index) => values[`condition.${index}`]).map(({ condition }) => condition);
    if (stop_if.length > MOST) throw new Error(`A step can have ${MOST} conditions at most.`);
    return done({ ...step, fallbacks, stop_if, optional: Boolean(values.optional) });
  }
  return form('Done', save,
    h('p', {}, h('strong', {}, label)),
    holder,
    tick('Skip this step if it cannot be played', 'optional', step.optional ?? false, 'Otherwise the plan stops and you are asked.'),
    conditions.length > 0 && h('fieldset', { class: 'stack tight' },
      h('legend', {}, 'Stop and ask me if…'),
      conditions.map((one, index) => tick(one.label, `condition.${index}`, isSet(one.condition)))));
}
