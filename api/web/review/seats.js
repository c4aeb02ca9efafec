// What a review comes to for each seat.

import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { seatName } from '../ui/seats.js';
import { signed } from './figures.js';

/**
 * The reader's own seat comes first.
 * @param {Api['Game']} game
 * @param {Api['Review']} review
 * @param {(seq: number) => void} showEntry
 * @param {(decision: Api['ReviewedDecision']) => void} showDecision
 */
export function seatSummaries(game, review, showEntry, showDecision) {
  /** @param {Api['TurningPoint']} point */
  function turningPoint({ seq, round, change, decision: number }) {
    const decision = review.decisions.find((one) => one.number === number);
    const what = decision ? t('review-point-choice', { played: decision.played.label }) : change > 0 ? t('review-point-lucky') : t('review-point-unlucky');
    // A seat may have changed hands since.
    const who = decision && decision.name !== game.seats[decision.seat].name && [' · ', h('bdi', {}, decision.name)];
    return h('li', {}, h('button', { type: 'button', onclick: () => (decision ? showDecision(decision) : showEntry(seq)) },
      h('span', {}, h('small', {}, round > 0 ? t('review-round', { round }) : t('review-before-play'), who), what, decision && h('small', {}, t('review-best', { label: decision.best.label }))),
      h('b', { class: change > 0 ? 'gain' : 'loss' }, signed(change))));
  }
  const isOwn = (/** @type {Api['SeatReview']} */ { seat }) => Number(seat === game.you?.seat);
  return review.seats.toSorted((a, b) => isOwn(b) - isOwn(a)).map(({ seat, decisions, mistakes, luck, turning_points, bot_spells }) => h('div', { class: 'seat-review' },
    h('h3', {}, seatName(game.seats[seat])),
    h('p', { class: 'hint' }, t('review-mistakes', { mistakes, decisions }), ' ', t('review-luck-total', { change: signed(luck) })),
    bot_spells.map(({ from }) => h('p', { class: 'hint' }, t('review-spell', { name: game.seats[seat].name ?? '', round: review.points.find(({ seq }) => seq >= from)?.round ?? 0 }))),
    turning_points.length > 0 && h('ul', { class: 'turning-points' }, turning_points.map(turningPoint))));
}
