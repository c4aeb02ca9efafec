// The panel that always says what to do next: the prompt, the steps so far, back and confirm.

import { api, randomKey } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { listOf, localTime, relativeTime } from '../lib/words.js';
import { editor } from '../plan/editor.js';
import { planNotice, standing } from '../plan/saved.js';
import { button } from '../ui/forms.js';
import { toast } from '../ui/messages.js';
import { offers, question } from './decision.js';

/** @import { LiveGame } from './live-game.js' */

/**
 * @param {LiveGame} live
 * @param {{hasBoard: boolean, hint: Element}} stage
 * @param {Child} onward a link to the next game that waits
 * @returns {Child}
 */
export function dock(live, stage, onward) {
  if (live.planner) return editor(live, live.planner, stage);
  return live.game.you?.prompt ? turning(live, stage) : waiting(live, onward);
}

/**
 * @param {LiveGame} live
 * @param {{hasBoard: boolean, hint: Element}} stage
 */
function turning(live, { hasBoard, hint }) {
  const { game, turn } = live;
  const next = turn.next(game);
  const deadline = game.clock && game.you && game.seats[game.you.seat].deadline;
  const { list, more } = offers(live, hasBoard);
  const begun = turn.steps.length > 0;
  const complete = !next || Boolean(next.ordered);
  const confirm = () => live.act(() => live.confirm());
  const plan = () => live.act(async () => {
    await live.startPlan();
    if (live.planner?.offer || live.planner?.steps.length || !live.planner?.preview) return;
    live.planner = null;
    toast('Nothing after this turn can be planned yet.');
  });
  return [
    question(['Your turn', deadline && [' · due ', relativeTime(deadline), h('small', { class: 'wide-only' }, ` ${localTime(deadline)}`)]],
      turn.unanswered ? 'Your turn may not have arrived.' : complete ? 'Confirm your turn.' : next.text),
    h('div', { class: 'dock-body' },
      !begun && planNotice(live, true),
      begun && h('ol', { class: ['steps', !complete && 'unfinished'], tabindex: 0, 'aria-label': 'Your turn so far' },
        turn.steps.map(({ label }, index) => h('li', { value: index + 1 }, label))),
      next?.ordered && h('p', { class: 'hint ordered' }, `${next.text} Your standing order will answer “${next.ordered}”, unless you choose here.`),
      hint, list),
    turn.unanswered && h('p', { class: 'warning' }, 'Send it again: it will never be played twice.'),
    turn.irreversible && !turn.unanswered
      && h('p', { class: 'warning', role: 'alert' }, 'The last step draws or shows something hidden. Once confirmed, it cannot be taken back.'),
    h('div', { class: 'row actions' },
      begun && button('Back', () => live.act(() => turn.back())),
      more,
      !begun && game.you?.can_undo && undo(live),
      begun && complete && !turn.unanswered && button('Plan ahead', plan),
      begun && button(turn.unanswered ? 'Send again' : complete ? 'Confirm' : 'Send so far', confirm, complete ? 'primary' : 'quiet')),
  ];
}

/**
 * @param {LiveGame} live
 * @param {Child} onward
 */
function waiting(live, onward) {
  const { game } = live;
  const plan = standing(live);
  const names = game.waiting_for.map((seat) => game.seats[seat].name ?? '');
  return [
    question(live.playing ? (plan?.title ?? 'Nothing to do') : 'You are watching', `Waiting for ${listOf(names)}.`),
    h('div', { class: 'dock-body' }, planNotice(live, false)),
    h('div', { class: 'row actions' },
      game.you?.can_undo && undo(live),
      live.playing && !(plan?.halted && live.savedSteps.length > 0) && button(live.savedSteps.length > 0 ? 'Change plan' : 'Plan ahead', () => live.act(() => live.startPlan())),
      onward),
  ];
}

/** @param {LiveGame} live */
function undo(live) {
  return button('Undo', () => live.change(() => api.post('/v1/games/{id}/undo', { path: live.path, key: randomKey() })));
}
