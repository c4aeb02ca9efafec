// What players have reported.

import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { hasMessage, parts, t } from '../lib/language.js';
import { relativeTime, span } from '../lib/words.js';
import { button, menu } from '../ui/forms.js';
import { nothing, upToDateList } from '../ui/lists.js';
import { complain } from '../ui/messages.js';
import { afterEachAct, askWhy } from './acts.js';
import { clubTools } from './clubs.js';
import { abortButton } from './games.js';
import { accountButton } from './players.js';
import { cancelButton, renameButton } from './tournaments.js';

/** @param {AbortSignal} signal */
export async function reportList(signal) {
  let closed = false;
  const list = await upToDateList(signal, (cursor) => api.get('/v1/operator/reports', { query: { closed, cursor } }),
    (reports) => (reports.length > 0 ? reports.map(reportCard) : nothing(t('operator-reports-none'))));
  afterEachAct(signal, list.again);
  const which = menu(t('operator-reports-which'), 'closed', [[false, t('operator-reports-open')], [true, t('operator-reports-closed')]], false);
  which.addEventListener('change', () => {
    closed = which.querySelector('select')?.value === 'true';
    list.again().catch(complain);
  });
  return [which, list.element];
}

/** @param {Api['PlayerReport']} report */
function reportCard(report) {
  const { id, kind, reporter, words, comment, waiting_since, created_at, closed_at } = report;
  return h('section', { class: 'card stack tight' },
    h('p', { class: 'kicker' }, t('operator-report-number', { id }), ' · ', hasMessage(`report-kind-${kind}`) ? t(`report-kind-${kind}`) : kind),
    h('h2', {}, whom(report)),
    words !== null && h('blockquote', { class: 'quoted written', dir: 'auto' }, words),
    report.message_removed && h('p', {}, h('span', { class: 'badge' }, report.tournament_id ? t('operator-reason-removed') : t('operator-report-removed'))),
    waiting_since && h('p', {}, t('operator-report-waiting', { span: span(Math.max(0, Date.parse(created_at) - Date.parse(waiting_since)) / 1000) })),
    report.withheld && h('p', { class: 'soft' }, t('operator-report-withheld')),
    comment && h('p', { class: 'written' }, parts('operator-report-comment', { comment: h('bdi', {}, comment) })),
    h('small', {}, parts('operator-report-by', { name: h('bdi', {}, reporter.name), when: relativeTime(created_at) }),
      closed_at && [' · ', parts('operator-report-closed', { when: relativeTime(closed_at) })]),
    h('div', { class: 'row' }, tools(report)));
}

/** @param {Api['PlayerReport']} report */
function whom({ user, club_id, tournament_id }) {
  const name = h('bdi', {}, user.name);
  if (club_id) return parts('operator-report-owner', { name });
  return tournament_id ? parts('operator-report-organiser', { name }) : name;
}

/** @param {Api['PlayerReport']} report */
function tools({ id, kind, user, game_id, club_id, tournament_id, message_removed, closed_at }) {
  const path = { id };
  const remove = () => askWhy({
    draft: `remove-${id}`,
    verb: t('operator-remove'),
    effect: t('operator-remove-effect'),
    isAboutUser: true,
    run: ({ reason }) => api.post('/v1/operator/reports/{id}/remove-message', { path, body: { reason } }),
  });
  const removeReason = () => askWhy({
    draft: `remove-${id}`,
    verb: t('operator-reason-remove'),
    effect: t('operator-reason-remove-effect'),
    isAboutUser: true,
    run: ({ reason }) => api.post('/v1/operator/reports/{id}/remove-reason', { path, body: { reason } }),
  });
  const close = () => askWhy({
    draft: `close-${id}`,
    verb: t('operator-close'),
    effect: t('operator-close-effect'),
    run: ({ reason }) => api.post('/v1/operator/reports/{id}/close', { path, body: { reason } }),
  });
  return [
    accountButton(user),
    kind === 'chat' && !message_removed && button(t('operator-remove'), remove, 'small danger'),
    kind === 'stalling' && game_id && !closed_at && abortButton(game_id),
    club_id && !closed_at && clubTools(club_id),
    kind === 'tournament_reason' && !message_removed && button(t('operator-reason-remove'), removeReason, 'small danger'),
    tournament_id && !closed_at && [kind === 'tournament' && renameButton(tournament_id), cancelButton(tournament_id)],
    !closed_at && button(t('operator-close'), close, 'small'),
  ];
}
