// The panel that always says what to do next: the prompt, the steps so far, back and confirm.

import { api, randomKey } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { inWords, listOf, localTime, relativeTime } from '../lib/words.js';
import { choiceList } from '../ui/choices.js';
import { button } from '../ui/forms.js';
import { toast } from '../ui/messages.js';
import { openSheet } from '../ui/sheet.js';
import { planSteps } from './plan-steps.js';

/** @import { Sitting } from './sitting.js' */

/** Up to this many choices are shown beside a board; more are behind a button. */
const FEW = 3;

/**
 * What can be chosen now, and what choosing does.
 * @param {Sitting} sitting
 */
export function decision(sitting) {
  const { planner, turn, game } = sitting;
  const choices = (planner ? planner.projection.next : turn.next(game))?.choices ?? [];
  /** @param {Api['Choice']} choice */
  const choose = (choice) => {
    const shownAt = game.seq;
    sitting.act(() => {
      const stillOffered = decision(sitting).choices.some(({ label }) => label === choice.label);
      if (sitting.game.seq !== shownAt && !stillOffered) return toast('The game has moved on. Choose again.');
      return planner ? planner.add({ command: choice.command }) : turn.add(choice);
    });
  };
  return { choices, choose };
}

/**
 * @param {Sitting} sitting
 * @param {{hasBoard: boolean, hint: Element}} stage
 * @param {Child} onward a link to the next game that waits
 * @returns {Child}
 */
export function dock(sitting, stage, onward) {
  if (sitting.planner) return planning(sitting, stage);
  return sitting.game.you?.prompt ? turning(sitting, stage) : waiting(sitting, onward);
}

/**
 * @param {Child} kicker
 * @param {string} text
 */
const heading = (kicker, text) => h('div', {}, h('p', { class: 'kicker' }, kicker), h('h2', { tabindex: -1 }, text));

/**
 * The choices to show in the dock, and the button for the whole list.
 * @param {Sitting} sitting
 * @param {boolean} hasBoard
 */
function offers(sitting, hasBoard) {
  const { choices, choose } = decision(sitting);
  if (choices.length === 0) return {};
  if (!hasBoard || choices.length <= FEW) return { list: choiceList(choices, choose) };
  const open = () => void openSheet('All choices', (close) => choiceList(choices, (choice) => (close(), choose(choice))));
  // A command without arguments, such as passing, seldom has a place on the board.
  const bare = choices.filter(({ command }) => Object.keys(command).length === 1);
  return {
    list: bare.length > 0 && bare.length <= FEW && choiceList(bare, choose),
    more: button(`All ${choices.length} choices`, open, 'all-choices'),
  };
}

/**
 * @param {Sitting} sitting
 * @param {{hasBoard: boolean, hint: Element}} stage
 */
function turning(sitting, { hasBoard, hint }) {
  const { game, turn } = sitting;
  const next = turn.next(game);
  const deadline = game.clock && game.you && game.seats[game.you.seat].deadline;
  const { list, more } = offers(sitting, hasBoard);
  const begun = turn.steps.length > 0;
  const confirm = () => sitting.act(() => sitting.confirm());
  const plan = () => sitting.act(async () => {
    await sitting.startPlan();
    if (sitting.planner?.projection.next) return;
    sitting.planner = null;
    toast('Nothing after this turn can be planned yet.');
  });
  return [
    heading(['Your turn', deadline && [' · due ', relativeTime(deadline), h('small', { class: 'wide-only' }, ` ${localTime(deadline)}`)]],
      next?.text ?? (turn.unanswered ? 'Your turn may not have arrived.' : 'Confirm your turn.')),
    h('div', { class: 'dock-body' },
      begun && h('ol', { class: ['steps', next && 'unfinished'], tabindex: 0, 'aria-label': 'Your turn so far' },
        turn.steps.map(({ label }, index) => h('li', { value: index + 1 }, label))),
      hint, list),
    turn.unanswered && h('p', { class: 'warning' }, 'Send it again: it will never be played twice.'),
    turn.irreversible && !turn.unanswered
      && h('p', { class: 'warning', role: 'alert' }, 'The last step draws or shows something hidden. Once confirmed, it cannot be taken back.'),
    h('div', { class: 'row actions' },
      begun && button('Back', () => sitting.act(() => turn.back())),
      more,
      !begun && game.you?.can_undo && undo(sitting),
      begun && !next && !turn.unanswered && button('Plan ahead', plan),
      begun && button(turn.unanswered ? 'Send again' : next ? 'Send so far' : 'Confirm', confirm, next ? 'quiet' : 'primary')),
  ];
}

/**
 * @param {Sitting} sitting
 * @param {{hasBoard: boolean, hint: Element}} stage
 */
function planning(sitting, { hasBoard, hint }) {
  const planner = /** @type {NonNullable<Sitting['planner']>} */ (sitting.planner);
  const { next } = planner.projection;
  const { list, more } = offers(sitting, hasBoard);
  const withTurn = sitting.turn.steps.length > 0;
  const begun = planner.steps.length > 0;
  const back = () => sitting.act(() => (begun ? planner.back() : (sitting.planner = null)));
  return [
    heading(['Planning ahead', next && ` · round ${next.round}, ${inWords(next.phase).toLowerCase()}`],
      next?.text ?? (begun ? 'That is as far as can be planned.' : 'Nothing can be planned yet.')),
    h('div', { class: 'dock-body' },
      planSteps(sitting, planner),
      withTurn && sitting.turn.irreversible && h('p', { class: 'warning' }, 'The turn that goes with this plan cannot be taken back.'),
      !withTurn && sitting.game.you?.prompt && h('p', { class: 'warning' }, 'It is your turn now: a saved plan is played at once.'),
      hint, list),
    h('div', { class: 'row actions' },
      button(begun ? 'Back' : 'Cancel', back),
      more,
      (begun || withTurn) && button(withTurn ? 'Confirm turn and plan' : 'Save plan', () => sitting.act(() => sitting.confirm()), 'primary')),
  ];
}

/**
 * @param {Sitting} sitting
 * @param {Child} onward
 */
function waiting(sitting, onward) {
  const { game, savedSteps: steps } = sitting;
  const names = game.waiting_for.map((seat) => game.seats[seat].name ?? '');
  return [
    heading(sitting.playing ? (steps.length > 0 ? 'Your plan is ready' : 'Nothing to do') : 'You are watching', `Waiting for ${listOf(names)}.`),
    h('div', { class: 'row actions' },
      game.you?.can_undo && undo(sitting),
      sitting.playing && button(steps.length > 0 ? 'Change plan' : 'Plan ahead', () => sitting.act(() => sitting.startPlan(steps))),
      onward),
  ];
}

/** @param {Sitting} sitting */
function undo(sitting) {
  return button('Undo', () => sitting.change(() => api.post('/v1/games/{id}/undo', { path: sitting.path, key: randomKey() })));
}
