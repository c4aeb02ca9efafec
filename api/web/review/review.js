// The expert's review, laid over a replay. It costs the server much, so it is made only when somebody asks.
// Once somebody has, it is shown on every visit.

import { api, pause } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { isMine } from '../lib/seating.js';
import { button } from '../ui/forms.js';
import { messageOf } from '../ui/messages.js';
import { seatName } from '../ui/seats.js';
import { chanceChart, chanceStrip } from './chart.js';
import { percent, pointAt } from './figures.js';
import { decisionNote, entryNote } from './notes.js';
import { seatSummaries } from './seats.js';
import { playedBy } from './spells.js';

/** @import { Scene } from '../board/stage.js' */

const POLL = 1000;

/**
 * @param {Api['Game']} game which has ended
 * @param {AbortSignal} signal
 * @param {string | null} linked the number of the decision that the address names
 * @param {object} replay
 * @param {(seq: number) => void} replay.goTo
 * @param {(seq: number, decision?: Api['ReviewedDecision']) => void} replay.showOnBoard
 * @param {(seq: number, seat: number) => unknown} replay.fork
 */
export function reviewOf(game, signal, linked, { goTo, showOnBoard, fork }) {
  const path = { id: game.id };
  const body = h('div', { class: 'stack tight' }, h('p', { class: 'hint' }, t('review-looking')));
  const present = h('p', { class: 'row players', role: 'group', 'aria-label': t('review-chances') });
  const strip = h('div', { class: 'over-slider' });
  const note = h('div', { class: 'advice', 'aria-live': 'polite' });
  /** @type {Api['Review'] | undefined} */
  let review;
  /** @type {ReturnType<typeof chanceChart>[]} */
  let charts = [];
  /** @type {{at: number, decision?: Api['ReviewedDecision']}} */
  let shown = { at: game.seq };

  const showDecision = (/** @type {Api['ReviewedDecision']} */ decision) => showOnBoard(decision.seq - 1, decision);
  const tryIt = (/** @type {Api['ReviewedDecision']} */ decision) => fork(shown.at, decision.seat);

  /** @param {unknown} [error] of the last attempt */
  function offer(error) {
    fill(body,
      error ? h('p', { class: 'problem', role: 'alert' }, messageOf(error)) : h('p', { class: 'hint' }, t('review-offer')),
      h('div', { class: 'row' }, button(t('review-start'), () => void fetchReview(true).catch(offer))));
  }

  /** @param {boolean} start whether to have it made, if nobody has asked yet */
  async function fetchReview(start) {
    const progress = h('progress', { 'aria-label': t('review-progress') });
    const status = h('p', { class: 'hint', role: 'status' }, t('review-queued'));
    if (start) fill(body, status, progress);
    for (; !signal.aborted; await pause(POLL)) {
      const answer = await api.get('/v1/games/{id}/review', { path, query: { start } });
      if (signal.aborted) return;
      if (!answer) return offer();
      if ('points' in answer) return draw(answer);
      if (!status.parentNode) fill(body, status, progress);
      const words = answer.judged > 0 ? t('review-working') : t('review-queued');
      if (status.textContent !== words) status.textContent = words;
      [progress.max, progress.value] = [answer.steps, answer.judged];
    }
  }

  /** @param {Api['Review']} whole */
  function draw(whole) {
    if (whole.points.length === 0) return fill(body, h('p', { class: 'hint' }, t('review-empty')));
    review = whole;
    charts = [chanceChart(whole, game.seq, goTo), chanceStrip(whole, game.seq, goTo)];
    fill(strip, charts[1].element);
    fill(body, present, charts[0].element, h('p', { class: 'hint' }, t('review-key')),
      seatSummaries(game, whole, showOnBoard, showDecision), h('p', { class: 'hint' }, t('review-caveat')));
    mark(shown);
    // Unless the reader has gone elsewhere meanwhile.
    const decision = whole.decisions.find(({ number, seq }) => String(number) === linked && seq - 1 === shown.at);
    if (decision) showDecision(decision);
  }

  /** @param {typeof shown} position which is now on the board */
  function mark(position) {
    shown = position;
    const whole = review;
    if (!whole) return;
    const { at, decision } = position;
    for (const chart of charts) chart.mark(at);
    fill(present, pointAt(whole, at).chances.map((chance, seat) => h('span', {}, seatName({ seat, name: playedBy(whole, seat, at) }), ' ', h('b', {}, percent(chance)))));
    fill(note, decision
      ? decisionNote(game, decision, whole.decisions.find(({ seq }) => seq === decision.seq) === decision, () => tryIt(decision))
      : entryNote(game, whole, at, showDecision));
  }

  /**
   * What the board shows of a decision: the position as its seat saw it, with the expert's move as the one choice.
   * @param {Api['ReviewedDecision']} decision
   * @returns {Promise<Partial<Scene>>}
   */
  async function scene(decision) {
    const { view, question } = await api.get('/v1/games/{id}/review/decisions/{number}', { path: { ...path, number: decision.number } });
    const { command, label } = decision.best;
    return { view, caveat: question, recent: [], choices: [{ command, label, irreversible: false }], choose: () => tryIt(decision) };
  }

  /** Shows a review that has been asked for before, or else offers one. A guest at a private table would only be refused. */
  function resume() {
    if (!game.private || game.club || game.imported || game.seats.some(isMine)) fetchReview(false).catch(offer);
    else offer();
  }

  return { panel: h('section', { class: 'card review stack tight' }, h('h2', {}, t('review-title')), body), strip, note, mark, scene, resume };
}
