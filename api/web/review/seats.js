// What a review comes to for each seat.

import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { listOf } from '../lib/words.js';
import { seatName } from '../ui/seats.js';
import { signed } from './figures.js';
import { holderAt } from './spells.js';

/**
 * The reader's own seat comes first.
 * @param {Api['Game']} game
 * @param {Api['Review']} review
 * @param {(seq: number) => void} showEntry
 * @param {(decision: Api['ReviewedDecision']) => void} showDecision
 */
export function seatSummaries(game, review, showEntry, showDecision) {
  const roundAt = (/** @type {number} */ from) => (review.points.find(({ seq }) => seq >= from) ?? review.points.at(-1))?.round ?? 0;

  /** @type {(holder: Api['HolderReview'], index: number, all: unknown[]) => HTMLElement} */
  const tally = ({ name, from, decisions, mistakes, luck }, index, all) => h('p', { class: 'hint' },
    all.length > 1 && [h('b', {}, t('review-holder', { name, round: index > 0 ? roundAt(from) : 0 })), ' '],
    t('review-mistakes', { mistakes, decisions }), ' ', t('review-luck-total', { change: signed(luck) }));

  /**
   * @param {Api['TurningPoint']} point
   * @param {number} seat
   */
  function turningPoint({ seq, round, change, decision: number }, seat) {
    const decision = review.decisions.find((one) => one.number === number);
    const what = decision ? t('review-point-choice', { played: decision.played.label }) : change > 0 ? t('review-point-lucky') : t('review-point-unlucky');
    const who = review.seats[seat].holders.length > 1 && [' · ', h('bdi', {}, holderAt(review, seat, seq))];
    return h('li', {}, h('button', { type: 'button', onclick: () => (decision ? showDecision(decision) : showEntry(seq)) },
      h('span', {}, h('small', {}, round > 0 ? t('review-round', { round }) : t('review-before-play'), who), what, decision && h('small', {}, t('review-best', { label: decision.best.label }))),
      h('b', { class: change > 0 ? 'gain' : 'loss' }, signed(change))));
  }
  const isOwn = (/** @type {Api['SeatReview']} */ { seat }) => Number(seat === game.you?.seat);
  return review.seats.toSorted((a, b) => isOwn(b) - isOwn(a)).map(({ seat, holders, turning_points, bot_spells }) => h('div', { class: 'seat-review' },
    h('h3', {}, seatName({ seat, name: listOf([...new Set(holders.map(({ name }) => name))]) })),
    holders.map(tally),
    bot_spells.map(({ from }) => h('p', { class: 'hint' }, t('review-spell', { name: holderAt(review, seat, from), round: roundAt(from) }))),
    turning_points.length > 0 && h('ul', { class: 'turning-points' }, turning_points.map((point) => turningPoint(point, seat)))));
}
