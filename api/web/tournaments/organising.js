// What organisers do. Each act first says what will happen.

import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { rulesetOf } from '../lib/rulesets.js';
import { localTime } from '../lib/words.js';
import { DAY, HOUR, spanMenu } from '../ui/clock-fields.js';
import { button, field, form, menu } from '../ui/forms.js';
import { card } from '../ui/lists.js';
import { agrees, openSheet } from '../ui/sheet.js';
import { numberMenu } from '../ui/term-fields.js';
import { isOn, roundName } from './parts.js';

/** @import { LiveTournament } from './live-tournament.js' */
/** @typedef {Api['TournamentPerson']} Person */

/** @param {Api['Tournament']} tournament */
const organises = ({ you }) => Boolean(you?.may_organise);

/**
 * Asks for a decision and its reason.
 * @param {LiveTournament} live
 * @param {{question: string, effect: string, verb: string, fields?: Child, needsReason?: boolean}} words
 * @param {(values: Record<string, string>, reason: string) => Promise<Api['Tournament']>} send
 */
function decide(live, { question, effect, verb, fields, needsReason }, send) {
  return openSheet(question, (close) => form(verb, (values) => live.change(send(values, values.reason)).then(close),
    h('p', {}, effect),
    fields,
    field(needsReason ? t('tourney-reason') : t('tourney-reason-optional'), 'reason', { required: needsReason, maxlength: 500, autocomplete: 'off' }, t('tourney-reason-help'))));
}

/** @param {LiveTournament} live */
export function organiserTools(live) {
  return live.part(() => [live.tournament.seq, live.tournament.you], () => {
    const { tournament } = live;
    if (!organises(tournament) || !isOn(tournament)) return null;
    const isOpen = tournament.status === 'open';
    const least = rulesetOf(tournament.ruleset)?.min_seats ?? 2;
    const mayStart = isOpen && tournament.entrant_count >= least;
    return card(t('tourney-organising'),
      h('p', { class: 'soft' }, !isOpen ? t('tourney-organising-help') : mayStart ? t('tourney-start-help') : t('tourney-too-few', { least })),
      h('div', { class: 'row' },
        mayStart && button(t('tourney-start'), () => start(live), 'primary'),
        tournament.round_ends_at && button(t('tourney-extend'), () => extend(live)),
        button(t('tourney-cancel'), () => cancel(live), 'danger')));
  });
}

/** @param {LiveTournament} live */
async function start(live) {
  // The question names the number of entrants, which must be today's.
  await live.refresh();
  const { entrant_count: count, you } = live.tournament;
  const effect = [t('tourney-start-effect', { count }), !you?.entered && t('tourney-start-without-you')].filter(Boolean).join(' ');
  if (await agrees(t('tourney-start-question'), effect, t('tourney-start'))) await live.change(api.post('/v1/tournaments/{id}/start', { path: live.path }));
}

/** @param {LiveTournament} live */
function extend(live) {
  const end = live.tournament.round_ends_at ?? '';
  return decide(live, {
    question: t('tourney-extend-question'),
    effect: t('tourney-extend-effect', { time: localTime(end) }),
    verb: t('tourney-extend'),
    fields: spanMenu(t('tourney-extend-by'), 'seconds', [HOUR, 12 * HOUR, DAY, 3 * DAY, 7 * DAY, 14 * DAY, 30 * DAY], 7 * DAY),
  }, ({ seconds }, reason) => api.post('/v1/tournaments/{id}/extensions', { path: live.path, body: { ends_at: new Date(Date.parse(end) + 1000 * Number(seconds)).toISOString(), reason } }));
}

/** @param {LiveTournament} live */
function cancel(live) {
  const { status, duplicate } = live.tournament;
  const effect = status === 'open' ? t('tourney-cancel-early') : t('tourney-cancel-late', { duplicate });
  return decide(live, { question: t('tourney-cancel-question'), effect, verb: t('tourney-cancel') },
    (_, reason) => api.post('/v1/tournaments/{id}/cancellation', { path: live.path, body: { reason } }));
}

/**
 * @param {LiveTournament} live
 * @param {Person} person an entrant or a reserve
 * @param {() => void} [before] closes what the button stands in
 */
export function withdrawButton(live, { user_id: entrant, name }, before) {
  function ask() {
    const { status, reserves } = live.tournament;
    const hasPlayed = status === 'running' && !reserves.some(({ user_id }) => user_id === entrant);
    before?.();
    return decide(live, { question: t('tourney-withdraw-question', { name }), effect: hasPlayed ? t('tourney-withdraw-late') : t('tourney-withdraw-early'), verb: t('tourney-withdraw') },
      (_, reason) => api.post('/v1/tournaments/{id}/withdrawals', { path: live.path, body: { entrant, reason } }));
  }
  return organises(live.tournament) && isOn(live.tournament)
    && button(t('tourney-withdraw'), ask, 'small danger', { 'data-key': `withdraw ${entrant}`, 'aria-label': before ? null : t('tourney-withdraw-named', { name }) });
}

/**
 * @param {LiveTournament} live
 * @param {Person} person an entrant
 * @param {() => void} before closes what the button stands in
 */
export function replaceButton(live, { user_id: entrant, name }, before) {
  function ask() {
    const { reserves } = live.tournament;
    const question = t('tourney-replace-question', { name });
    before();
    if (reserves.length === 0) return openSheet(question, () => h('p', {}, t('tourney-no-reserves')));
    const fields = menu(t('tourney-replace-with'), 'reserve', reserves.map((one) => [one.user_id, one.name]), reserves[0].user_id);
    return decide(live, { question, effect: t('tourney-replace-effect'), verb: t('tourney-replace'), fields },
      ({ reserve }, reason) => api.post('/v1/tournaments/{id}/replacements', { path: live.path, body: { entrant, reserve, reason } }));
  }
  return organises(live.tournament) && live.tournament.status === 'running' && button(t('tourney-replace'), ask, 'small');
}

/**
 * @param {LiveTournament} live
 * @param {Api['TournamentGame']} game
 */
export function ruleButton(live, { id: game, round, table, status, seats, players }) {
  const { tournament, path } = live;
  const ask = () => decide(live, {
    question: t('tourney-round-table', { round: roundName(tournament, round), table }),
    effect: `${t('tourney-rule-effect')} ${t(`tourney-rule-${status}`)}`,
    verb: t('tourney-rule'),
    needsReason: true,
    fields: h('fieldset', {}, h('legend', {}, t('tourney-rule-ranks')), h('div', { class: 'fields' }, players.map(({ user_id, name, rank }) =>
      numberMenu(name, `rank.${user_id}`, 1, seats, rank ?? 1)))),
  }, (values, reason) => api.post('/v1/tournaments/{id}/rulings', { path, body: { game, ranks: players.map(({ user_id }) => ({ user_id, rank: Number(values[`rank.${user_id}`]) })), reason } }));
  return organises(tournament) && tournament.status !== 'cancelled' && button(t('tourney-rule'), ask, 'small', { 'data-key': `rule ${game}` });
}
