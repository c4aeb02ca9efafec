// What operators have done, and why.

import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { hasMessage, parts, t } from '../lib/language.js';
import { localTime } from '../lib/words.js';
import { entries, nothing, upToDateList } from '../ui/lists.js';
import { afterEachAct } from './acts.js';

/** @param {AbortSignal} signal */
export async function actLog(signal) {
  const list = await upToDateList(signal, (cursor) => api.get('/v1/operator/acts', { query: { cursor } }),
    (acts) => entries(acts.map((act) => [about(act), null])) || nothing(t('operator-log-empty')));
  afterEachAct(signal, list.again);
  return list.element;
}

/** @param {Api['OperatorAct']} act */
function about({ at, kind, operator, shell_user, reason, user, game_id, club_id, tournament_id, report_id, old_value, new_value }) {
  const who = operator?.name ?? (shell_user ? t('operator-by-shell-user', { name: shell_user }) : t('operator-by-shell'));
  const [before, after] = [old_value, new_value].map((value) => (kind === 'set_registration' ? modeInWords(value) : value));
  const details = [
    before && parts('operator-log-old', { value: h('bdi', { class: 'written' }, before) }),
    after && parts('operator-log-new', { value: h('bdi', { class: 'written' }, after) }),
    reason && parts('operator-log-reason', { reason: h('bdi', {}, reason) }),
  ];
  const notes = [localTime(at), report_id && t('operator-report-number', { id: report_id }), game_id && t('operator-log-game', { id: game_id }),
    club_id && t('operator-log-club', { id: club_id }), tournament_id && t('operator-log-tournament', { id: tournament_id })];
  return [
    // A newer server may have logged a kind that this one has no words for.
    h('p', {}, h('strong', {}, hasMessage(`operator-act-${kind}`) ? t(`operator-act-${kind}`) : kind), user && [' · ', h('bdi', {}, user.name)]),
    details.map((detail) => detail && h('p', { class: 'written' }, detail)),
    h('small', {}, h('bdi', {}, who), notes.map((note) => note && [' · ', note])),
  ];
}

/** @param {string | null} mode */
function modeInWords(mode) {
  const id = `operator-mode-${mode ?? 'flag'}`;
  return hasMessage(id) ? t(id) : mode;
}
