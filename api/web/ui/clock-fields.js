import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { duration } from '../lib/words.js';
import { menu } from './forms.js';

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/**
 * @param {string} label
 * @param {string} name
 * @param {number[]} usual in seconds
 * @param {number} chosen which is offered even if it is not usual
 */
export function spanMenu(label, name, usual, chosen) {
  const all = [...new Set([...usual, chosen])].sort((one, other) => one - other);
  return menu(label, name, all.map((seconds) => [seconds, seconds > 0 ? duration(seconds) : t('field-no-time')]), chosen);
}

/**
 * @param {Api['Clock'] | null} clock the one that is chosen at first
 * @param {{selfRunning?: boolean}} [needs] whether there must be a clock, at whose end a bot moves
 */
export function clockFields(clock, { selfRunning = false } = {}) {
  /** @type {[string, string][]} */
  const kinds = [['turn', t('field-per-turn')], ['bank', t('field-time-bank')], ['none', t('pace-none')]];
  const kind = menu(t('field-clock'), 'clock', kinds.filter(([name]) => name !== 'none' || !selfRunning), clock ? (clock.bank_seconds ? 'bank' : 'turn') : 'none');
  const turn = spanMenu(t('field-each-turn'), 'per_turn', [2 * MINUTE, 10 * MINUTE, HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY], clock?.per_turn_seconds ?? 2 * DAY);
  const bank = spanMenu(t('field-bank'), 'bank', [20 * MINUTE, HOUR, DAY, 3 * DAY, 7 * DAY, 14 * DAY], clock?.bank_seconds ?? 3 * DAY);
  const increment = spanMenu(t('field-increment'), 'increment', [0, 30, 5 * MINUTE, HOUR, 12 * HOUR, DAY], clock?.bank_seconds ? (clock.increment_seconds ?? 0) : 12 * HOUR);
  const timeout = menu(t('field-timeout'), 'on_timeout', [['bot', t('field-timeout-bot')], ['claim', t('field-timeout-claim')]], clock?.on_timeout ?? 'bot');
  function show() {
    const chosen = kind.querySelector('select')?.value;
    turn.hidden = chosen !== 'turn';
    bank.hidden = increment.hidden = chosen !== 'bank';
    timeout.hidden = selfRunning || chosen === 'none';
  }
  kind.addEventListener('change', show);
  show();
  return h('div', { class: 'fields' }, kind, turn, bank, increment, timeout);
}

/**
 * @param {Record<string, string>} values of a form with `clockFields`
 * @param {Api['Clock'] | null} [before] while its time per turn or its bank stays, so do its settings that the form lacks
 * @returns {Api['Clock'] | undefined}
 */
export function clockOf(values, before) {
  const on_timeout = /** @type {Api['OnTimeout']} */ (values.on_timeout);
  const [per_turn_seconds, bank_seconds, increment_seconds] = [values.per_turn, values.bank, values.increment].map(Number);
  if (values.clock === 'turn') return { ...(before?.per_turn_seconds === per_turn_seconds && before), per_turn_seconds, on_timeout };
  if (values.clock === 'bank') return { ...(before?.bank_seconds === bank_seconds && before), bank_seconds, increment_seconds, on_timeout };
}
