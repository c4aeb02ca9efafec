// The panel that always says what to do next: the prompt, the steps so far, back and confirm.

import { api, randomKey } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { listOf } from '../lib/words.js';
import { editor } from '../plan/editor.js';
import { planNotice, standing } from '../plan/saved.js';
import { allows } from '../tournaments/at-table.js';
import { button } from '../ui/forms.js';
import { toast } from '../ui/messages.js';
import { dockBody, offers, question } from './decision.js';
import { balance } from './resources.js';

/** @import { Stage } from '../board/stage.js' */
/** @import { LiveGame } from './live-game.js' */

/**
 * @param {LiveGame} live
 * @param {Stage} stage
 * @param {Child} onward a link to the next game that waits
 * @returns {Child}
 */
export function dock(live, stage, onward) {
  // The result takes a moment to replace this screen.
  if (live.game.status !== 'running') return question(t('game-the-end'), t('game-ended'));
  if (live.planner) return editor(live, live.planner, stage);
  return live.game.you?.prompt ? turning(live, stage) : waiting(live, onward);
}

/**
 * @param {LiveGame} live
 * @param {Stage} stage
 */
function turning(live, { board, hint }) {
  const { game, turn } = live;
  const next = turn.next(game);
  const { list, lone, more } = offers(live, board);
  const begun = turn.steps.length > 0;
  const complete = !next || Boolean(next.ordered);
  const back = button(t('game-back'), () => live.act(() => turn.back()));
  const hasActions = complete || Boolean(more);
  const confirm = () => live.act(() => live.confirm());
  const plan = () => live.act(async () => {
    await live.startPlan();
    if (live.planner?.offer || live.planner?.steps.length || !live.planner?.preview) return;
    live.planner = null;
    toast(t('game-nothing-to-plan'));
  });
  return [
    question(t('game-your-turn'), turn.unanswered ? t('game-turn-unanswered') : complete ? t('game-confirm-turn') : next.text),
    dockBody(
      !begun && planNotice(live, true),
      begun && h('div', { class: 'so-far' },
        !hasActions && back,
        h('ol', { class: ['steps', !complete && 'unfinished'], tabindex: 0, 'aria-label': t('game-turn-so-far') },
          turn.steps.map(({ label, irreversible }) => h('li', {}, label, irreversible && [' ', h('span', { class: 'badge' }, t('game-result-unknown'))]))),
        !complete && button(t('game-send-now'), confirm, 'quiet small')),
      next?.ordered && h('p', { class: 'hint ordered' }, t('game-ordered', { question: next.text, answer: next.ordered })),
      hint, (complete || !lone) && list),
    complete && balance(live, board),
    complete && outlook(live),
    h('div', { class: 'row actions' },
      begun && hasActions && back,
      !begun && game.you?.can_undo && undo(live),
      more,
      !complete && lone && list,
      begun && complete && !turn.unanswered && button(t('game-plan-ahead'), plan),
      begun && complete && button(turn.unanswered ? t('game-send-again') : t('game-confirm'), confirm, 'primary')),
  ];
}

/** @param {LiveGame} live whose complete turn may or may not be undone once it is confirmed */
function outlook({ game, turn }) {
  if (turn.unanswered) return h('p', { class: 'warning' }, t('game-outlook-resend'));
  if (turn.irreversible) return h('p', { class: 'warning', role: 'alert' }, t('game-outlook-hidden'));
  if (!allows(game, 'undo')) return h('p', { class: 'hint' }, t('tourney-no-undo'));
  if (turn.next(game)?.ordered) return h('p', { class: 'hint' }, t('game-outlook-ordered'));
  if (turn.preview?.status !== 'running') return h('p', { class: 'warning' }, t('game-outlook-ends'));
  const botIsNext = turn.preview.waiting_for.every((seat) => game.seats[seat].bot);
  return h('p', { class: 'hint' }, botIsNext ? t('game-outlook-bot') : t('game-outlook-undo'));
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
    question(live.playing ? (plan?.title ?? t('game-nothing-to-do')) : t('game-watching'), t('game-waiting-for', { names: listOf(names), count: names.length })),
    dockBody(planNotice(live, false)),
    h('div', { class: 'row actions' },
      game.you?.can_undo && undo(live),
      live.playing && !(plan?.halted && live.savedSteps.length > 0) && button(live.savedSteps.length > 0 ? t('game-change-plan') : t('game-plan-ahead'), () => live.act(() => live.startPlan())),
      onward),
  ];
}

/** @param {LiveGame} live */
function undo(live) {
  return button(t('game-undo'), () => live.change(() => api.post('/v1/games/{id}/undo', { path: live.path, key: randomKey() })));
}
