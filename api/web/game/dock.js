// The panel that always says what to do next: the prompt, the steps so far, back and confirm.

import { api, randomKey } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { inWords, listOf, localTime, relativeTime } from '../lib/words.js';
import { choiceList } from '../ui/choices.js';
import { button } from '../ui/forms.js';
import { toast } from '../ui/messages.js';
import { openSheet } from '../ui/sheet.js';
import { planSteps } from './plan-steps.js';

/** @import { LiveGame } from './live-game.js' */

/** Up to this many choices are shown beside a board; more are behind a button. */
const FEW = 3;

/**
 * What can be chosen now, and what choosing does.
 * @param {LiveGame} live
 */
export function decision(live) {
  const { planner, turn, game } = live;
  const choices = (planner ? planner.preview.next : turn.next(game))?.choices ?? [];
  /** @param {Api['Choice']} choice */
  const choose = (choice) => {
    const shownAt = game.seq;
    live.act(() => {
      const stillOffered = decision(live).choices.some(({ label }) => label === choice.label);
      if (live.game.seq !== shownAt && !stillOffered) return toast('The game has moved on. Choose again.');
      return planner ? planner.add({ command: choice.command }) : turn.add(choice);
    });
  };
  return { choices, choose };
}

/**
 * @param {LiveGame} live
 * @param {{hasBoard: boolean, hint: Element}} stage
 * @param {Child} onward a link to the next game that waits
 * @returns {Child}
 */
export function dock(live, stage, onward) {
  if (live.planner) return planning(live, stage);
  return live.game.you?.prompt ? turning(live, stage) : waiting(live, onward);
}

/**
 * @param {Child} kicker
 * @param {string} text
 */
const heading = (kicker, text) => h('div', {}, h('p', { class: 'kicker' }, kicker), h('h2', { tabindex: -1 }, text));

/**
 * The choices to show in the dock, and the button for the whole list.
 * @param {LiveGame} live
 * @param {boolean} hasBoard
 */
function offers(live, hasBoard) {
  const { choices, choose } = decision(live);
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
 * @param {LiveGame} live
 * @param {{hasBoard: boolean, hint: Element}} stage
 */
function turning(live, { hasBoard, hint }) {
  const { game, turn } = live;
  const next = turn.next(game);
  const deadline = game.clock && game.you && game.seats[game.you.seat].deadline;
  const { list, more } = offers(live, hasBoard);
  const begun = turn.steps.length > 0;
  const confirm = () => live.act(() => live.confirm());
  const plan = () => live.act(async () => {
    await live.startPlan();
    if (live.planner?.preview.next) return;
    live.planner = null;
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
      begun && button('Back', () => live.act(() => turn.back())),
      more,
      !begun && game.you?.can_undo && undo(live),
      begun && !next && !turn.unanswered && button('Plan ahead', plan),
      begun && button(turn.unanswered ? 'Send again' : next ? 'Send so far' : 'Confirm', confirm, next ? 'quiet' : 'primary')),
  ];
}

/**
 * @param {LiveGame} live
 * @param {{hasBoard: boolean, hint: Element}} stage
 */
function planning(live, { hasBoard, hint }) {
  const planner = /** @type {NonNullable<LiveGame['planner']>} */ (live.planner);
  const { next } = planner.preview;
  const { list, more } = offers(live, hasBoard);
  const withTurn = live.turn.steps.length > 0;
  const begun = planner.steps.length > 0;
  const back = () => live.act(() => (begun ? planner.back() : (live.planner = null)));
  return [
    heading(['Planning ahead', next && ` · round ${next.round}, ${inWords(next.phase).toLowerCase()}`],
      next?.text ?? (begun ? 'That is as far as can be planned.' : 'Nothing can be planned yet.')),
    h('div', { class: 'dock-body' },
      planSteps(live, planner),
      withTurn && live.turn.irreversible && h('p', { class: 'warning' }, 'The turn that goes with this plan cannot be taken back.'),
      !withTurn && live.game.you?.prompt && h('p', { class: 'warning' }, 'It is your turn now: a saved plan is played at once.'),
      hint, list),
    h('div', { class: 'row actions' },
      button(begun ? 'Back' : 'Cancel', back),
      more,
      (begun || withTurn) && button(withTurn ? 'Confirm turn and plan' : 'Save plan', () => live.act(() => live.confirm()), 'primary')),
  ];
}

/**
 * @param {LiveGame} live
 * @param {Child} onward
 */
function waiting(live, onward) {
  const { game, savedSteps: steps } = live;
  const names = game.waiting_for.map((seat) => game.seats[seat].name ?? '');
  return [
    heading(live.playing ? (steps.length > 0 ? 'Your plan is ready' : 'Nothing to do') : 'You are watching', `Waiting for ${listOf(names)}.`),
    h('div', { class: 'row actions' },
      game.you?.can_undo && undo(live),
      live.playing && button(steps.length > 0 ? 'Change plan' : 'Plan ahead', () => live.act(() => live.startPlan(steps))),
      onward),
  ];
}

/** @param {LiveGame} live */
function undo(live) {
  return button('Undo', () => live.change(() => api.post('/v1/games/{id}/undo', { path: live.path, key: randomKey() })));
}
