import { h } from '../lib/dom.js';
import { duration } from '../lib/words.js';
import { menu } from './forms.js';

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** @param {number[]} all in seconds */
const spans = (all) => all.map((seconds) => /** @type {const} */ ([seconds, seconds > 0 ? duration(seconds) : 'Nothing']));

/** @param {'turn' | 'none'} usual the kind of clock that is chosen at first */
export function clockFields(usual) {
  const kind = menu('Clock', 'clock', [['turn', 'Time per turn'], ['bank', 'Time bank'], ['none', 'No clock']], usual);
  const turn = menu('Each turn', 'per_turn', spans([2 * MINUTE, 10 * MINUTE, HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY]), 2 * DAY);
  const bank = menu('Bank', 'bank', spans([20 * MINUTE, HOUR, DAY, 3 * DAY, 7 * DAY, 14 * DAY]), 3 * DAY);
  const increment = menu('Added per turn', 'increment', spans([0, 30, 5 * MINUTE, HOUR, 12 * HOUR, DAY]), 12 * HOUR);
  const timeout = menu('When time is up', 'on_timeout', [['bot', 'A bot moves'], ['claim', 'Others decide']], 'bot');
  function show() {
    const chosen = kind.querySelector('select')?.value;
    turn.hidden = chosen !== 'turn';
    bank.hidden = increment.hidden = chosen !== 'bank';
    timeout.hidden = chosen === 'none';
  }
  kind.addEventListener('change', show);
  show();
  return h('div', { class: 'fields' }, kind, turn, bank, increment, timeout);
}

/**
 * @param {Record<string, string>} values of a form with `clockFields`
 * @returns {Api['Clock'] | undefined}
 */
export function clockOf(values) {
  const on_timeout = /** @type {Api['OnTimeout']} */ (values.on_timeout);
  if (values.clock === 'turn') return { per_turn_seconds: Number(values.per_turn), on_timeout };
  if (values.clock === 'bank') return { bank_seconds: Number(values.bank), increment_seconds: Number(values.increment), on_timeout };
}
