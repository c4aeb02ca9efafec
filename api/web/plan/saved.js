// The plan that the server holds: how it stands, and what can be done with it.

import { api } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { button } from '../ui/forms.js';
import { agrees } from '../ui/sheet.js';
import { sentences } from './sentences.js';
import { everyStep } from './steps.js';

/** @import { LiveGame } from '../game/live-game.js' */

/**
 * How the plan stands, in a title and a sentence; null if there is none. While `halted`, it waits for its owner's word.
 * @param {LiveGame} live
 * @returns {{title: string, text?: string, halted?: boolean, troubled?: boolean} | null}
 */
export function standing({ plan, savedSteps }) {
  if (!plan || (plan.steps.length === 0 && !plan.stopped)) return null;
  if (plan.stopped) return { title: plan.paused ? 'Your plan is paused' : 'Your plan has stopped', text: plan.stopped, halted: true, troubled: true };
  const broken = everyStep(savedSteps).find(({ problem, branches }) => problem && branches.length === 0);
  const trouble = plan.warning ?? (broken && `“${broken.picks[0].label}”: ${broken.problem}`);
  if (trouble) return { title: 'Your plan needs a look', text: trouble, troubled: true };
  return plan.runs_out ? { title: 'Your plan runs out', text: `After its last step you will be asked: ${plan.runs_out}` } : { title: 'Your plan is ready' };
}

/** @type {(live: LiveGame, paused: boolean) => Promise<void>} */
const setPaused = (live, paused) => live.change(() => api.patch('/v1/games/{id}/plan', { path: live.path, body: { paused } }));

/** @param {LiveGame} live */
function planButtons(live) {
  const { plan, path } = live;
  const hasSteps = live.savedSteps.length > 0;
  async function remove() {
    if (hasSteps && !(await agrees('Remove your plan?', 'Its steps are lost. To keep them for later, pause it instead.', 'Remove'))) return;
    await live.change(() => api.delete('/v1/games/{id}/plan', { path }));
  }
  return h('div', { class: 'row' },
    hasSteps && (plan?.stopped ? button('Go on with it', () => setPaused(live, false), 'small') : button('Pause', () => setPaused(live, true), 'small')),
    hasSteps && !live.planner && button('Change plan', () => live.act(() => live.startPlan()), 'small'),
    button('Remove', remove, 'small', { 'aria-label': 'Remove the plan' }));
}

/**
 * What the dock says of the plan. A halted one asks what is to become of it.
 * @param {LiveGame} live
 * @param {boolean} titled whether the dock's heading leaves the title to this
 */
export function planNotice(live, titled) {
  const { title, text, halted, troubled } = standing(live) ?? {};
  return text && h('div', { class: ['plan-notice stack tight', troubled ? 'warning' : 'hint'] },
    h('p', {}, titled && h('strong', {}, `${title}. `), text),
    halted && planButtons(live));
}

/** @param {LiveGame} live */
export function savedPanel(live) {
  const panel = h('div', { class: 'stack tight saved-plan' });
  function draw() {
    const state = standing(live);
    fill(panel, h('h3', {}, state?.title ?? 'Your plan'), state
      ? [state.text && h('p', { class: state.troubled ? 'warning' : 'soft' }, state.text), sentences(live.savedSteps), planButtons(live)]
      : h('p', { class: 'soft' }, 'None. Choose “Plan ahead” when you confirm a turn, or while you wait: your moves are then played the moment they are due.'));
  }
  live.watch(draw);
  draw();
  return panel;
}
