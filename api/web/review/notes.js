// What the expert says beside the board.

import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { button } from '../ui/forms.js';
import { percent, signed } from './figures.js';
import { decidedBy, isBots, playedBy } from './spells.js';

/** A draw that moves no chance by as much goes without a word. */
const NOTABLE_LUCK = 0.03;
/** Below this, the two moves would show the same chance. */
const NOTABLE_LOSS = 0.01;

/**
 * On the entry that has just been played: its worst decision, and its luck.
 * @param {Api['Game']} game
 * @param {Api['Review']} review
 * @param {number} seq
 * @param {(decision: Api['ReviewedDecision']) => void} showDecision
 */
export function entryNote(game, review, seq, showDecision) {
  const { decisions, points } = review;
  const [worst] = decisions.filter((decision) => decision.seq === seq).sort((a, b) => Number(b.mistake) - Number(a.mistake) || b.loss - a.loss);
  const luck = points.find((point) => point.seq === seq)?.luck ?? [];
  const most = Math.max(...luck);
  return h('div', { class: 'row nowrap spread' },
    h('p', {},
      worst && (worst.mistake
        ? h('b', { class: 'loss' }, t('review-note-mistake', { name: decidedBy(game, worst) === 'bot' || isBots(review, worst.seat, seq) ? t('review-bot-for', { name: worst.name }) : worst.name, change: signed(-worst.loss) }))
        : worst.loss >= NOTABLE_LOSS ? t('review-note-close') : t('review-note-best')),
      most >= NOTABLE_LUCK && [' ', t('review-note-luck', { name: playedBy(review, luck.indexOf(most), seq), change: signed(most) })]),
    worst && worst.loss >= NOTABLE_LOSS && button(t('review-show'), () => showDecision(worst), 'small'));
}

/**
 * On a decision whose position is on the board.
 * @param {Api['Game']} game
 * @param {Api['ReviewedDecision']} decision
 * @param {boolean} opensTurn whether a fork can begin at this very decision
 * @param {() => unknown} tryIt
 */
export function decisionNote(game, decision, opensTurn, tryIt) {
  const [{ name, played, best, mistake }, by] = [decision, decidedBy(game, decision)];
  return [
    h('p', { class: 'rated' }, h('span', {}, t('review-played', { name, by, label: played.label })), h('b', { class: mistake && 'loss' }, percent(played.chance))),
    h('p', { class: 'rated best' }, h('span', {}, t('review-best', { label: best.label })), h('b', { class: mistake && 'gain' }, percent(best.chance))),
    h('div', { class: 'row nowrap' }, button(t('review-try'), tryIt, 'small primary'), !opensTurn && h('small', {}, t('review-try-earlier'))),
  ];
}
