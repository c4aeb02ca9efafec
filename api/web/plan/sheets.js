// The sheets that change a step or a branch. However one is closed, what was chosen in it is kept.

import { h } from '../lib/dom.js';
import { button, labelled } from '../ui/forms.js';
import { agrees, openSheet } from '../ui/sheet.js';
import { conditionPicker, fallbackPicker, rankingPicker } from './pickers.js';
import { locate } from './places.js';
import { allOf, sentenceOf } from './sentences.js';
import { MOST, newBranch } from './steps.js';

/** @import { LiveGame } from '../game/live-game.js' */
/** @import { Planner } from './planner.js' */
/** @import { Branch, Pick, Step, Test } from './steps.js' */

/** @type {(...buttons: Child[]) => HTMLElement} held in sight at the foot of a long sheet */
const foot = (...buttons) => h('div', { class: 'row sheet-foot' }, buttons);

/** @type {(planner: Planner, step: Step) => Step[]} */
function fromHere(planner, step) {
  const place = locate(planner.steps, { step: step.id });
  return place ? place.list.slice(place.index) : [];
}

/** @type {(live: LiveGame, planner: Planner, step: Step, name: string) => Promise<void>} */
export function stepSheet(live, planner, step, name) {
  const moveTo = (/** @type {boolean} */ replace) => live.act(() => planner.moveTo({ step: step.id, replace }));
  return openSheet(`Step ${name}`, (close) => [
    h('p', {}, h('strong', {}, sentenceOf(step))),
    step.problem && h('p', { class: 'problem' }, step.problem),
    h('div', { class: 'row' },
      button('Replace', () => (close(), moveTo(true))),
      button('Insert a step before', () => (close(), moveTo(false))),
      button('Remove', () => (close(), removeStep(live, planner, step)), 'danger')),
    h('p', { class: 'soft' }, 'The steps after it are kept.'),
  ]);
}

/** @type {(live: LiveGame, planner: Planner, step: Step) => Promise<void>} */
export async function removeStep(live, planner, step) {
  if (step.branches.length > 0 && !(await agrees('Remove this step?', 'Its branches are removed with it.', 'Remove'))) return;
  await live.act(() => planner.remove(step));
}

/** @type {(live: LiveGame, planner: Planner, step: Step) => Promise<void>} */
export async function whatIfSheet(live, planner, step) {
  const offer = await planner.offerFor(step);
  const [picks, stops] = [[...step.picks], [...step.stops]];
  const skip = h('input', { type: 'checkbox', checked: step.optional });
  const depth = locate(planner.steps, { step: step.id })?.forks.length ?? 0;
  const canFork = Boolean(offer?.conditions.length) && step.branches.length < MOST.branches && depth < MOST.depth;
  let forking = false;
  await openSheet('If things change', (close) => [
    fallbackPicker(picks, offer),
    (offer?.skippable || step.optional) && labelled('Skip this step if it cannot be played', skip, 'Otherwise the plan stops and you are asked.'),
    conditionPicker('Stop and ask me if…', stops, offer, fromHere(planner, step)),
    !offer && h('p', { class: 'soft' }, 'Nothing can be added until the steps before this one are possible.'),
    foot(button('Done', close, 'primary'), canFork && button('Do something else if…', () => ((forking = true), close()))),
  ]);
  await live.actInOrder(() => planner.amend(step, { picks, stops, optional: skip.checked }));
  if (forking) await newBranchSheet(live, planner, step, offer);
}

/** @type {(live: LiveGame, planner: Planner, step: Step, offer: Api['NextStep'] | null) => Promise<void>} */
async function newBranchSheet(live, planner, step, offer) {
  /** @type {Test[]} */
  const tests = [];
  const problem = h('p', { class: 'problem', role: 'alert' });
  await openSheet('Do something else', (close) => [
    h('p', { class: 'soft' }, `The branch is played in place of “${sentenceOf(step)}” and all steps after it.`),
    conditionPicker('If all of these hold…', tests, offer, fromHere(planner, step)),
    foot(button('Choose its steps', () => (tests.length > 0 ? close() : (problem.textContent = 'Tick a condition first.')), 'primary'), problem),
  ]);
  if (tests.length > 0) await live.actInOrder(() => planner.fork(step, newBranch(tests)));
}

/** @type {(live: LiveGame, planner: Planner, step: Step, branch: Branch, name: string) => Promise<void>} */
export async function branchSheet(live, planner, step, branch, name) {
  const offer = await planner.offerFor(step);
  const tests = [...branch.tests];
  let wish = '';
  await openSheet(`Branch ${name}`, (close) => [
    conditionPicker('If all of these hold…', tests, offer, fromHere(planner, step)),
    foot(button('Done', close, 'primary'), button('Add steps', () => ((wish = 'add'), close())), button('Remove', () => ((wish = 'remove'), close()), 'danger')),
  ]);
  const unwanted = wish === 'remove' || tests.length === 0;
  const removed = unwanted && (branch.steps.length === 0
    || await agrees('Remove this branch?', `The steps for “if ${allOf(branch.tests)}” are removed with it.`, 'Remove'));
  await live.actInOrder(async () => {
    const branches = (fromHere(planner, step).at(0) ?? step).branches
      .flatMap((one) => (one.id !== branch.id ? one : removed ? [] : { ...one, tests: tests.length > 0 ? tests : one.tests }));
    await planner.amend(step, { branches });
    if (wish === 'add') await planner.moveTo({ branch: branch.id });
  });
}

/** @type {(live: LiveGame, planner: Planner, offer: Api['NextStep']) => Promise<void>} */
export async function rankingSheet(live, planner, offer) {
  /** @type {Pick[]} */
  const picks = [];
  const before = JSON.stringify([planner.draft.cursor, offer.round, offer.phase]);
  await openSheet('Rank your choices', (close) => [
    h('p', { class: 'soft' }, 'Tap them from the best down. The first that is on offer is played; if none is, you are asked.'),
    rankingPicker(picks, offer),
    foot(button('Done', close, 'primary')),
  ]);
  if (picks.length === 0) return;
  await live.actInOrder(() => {
    if (before !== JSON.stringify([planner.draft.cursor, planner.offer?.round, planner.offer?.phase])) throw new Error('The game has moved on. Choose again.');
    return planner.put(picks);
  });
}
