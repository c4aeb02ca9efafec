// The audit of a game that has ended. It runs by itself, and says what it proves and what it does not.

import { api, unlessMissing } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { save } from '../lib/download.js';
import { parts, t } from '../lib/language.js';
import { hasCode, isWorded } from '../lib/problems.js';
import { isMine } from '../lib/seating.js';
import { me } from '../lib/session.js';
import { button } from '../ui/forms.js';
import { messageOf, toast } from '../ui/messages.js';
import { check, contradictions, dealOf } from './check.js';
import { dealEvidenceOf } from './duplicate.js';
import { condense, evidenceOf, hasEnded, publishedKeys, resultOf } from './evidence.js';

/** @import { Case, Fault, Findings } from './check.js' */
/** @import { Evidence } from './evidence.js' */

/** @typedef {{verdict: 'checking' | 'proved' | 'partial' | 'unchecked' | 'failed', content?: Child}} Report */

/**
 * Gives its element at once, so that the result does not wait for the record. A game that is on gets none, unless it
 * contradicts the notes.
 * @param {Api['Game']} game
 * @param {string} id in the page's address. The server could put another into the game, of which there are no notes.
 * @param {Evidence | null} before the notes from before the game was fetched, since another tab may be ahead of it
 * @param {AbortSignal} signal
 */
export function auditPanel(game, id, before, signal) {
  const known = contradictions(game, before, id);
  if (!hasEnded(game) && known.length === 0) return null;
  const panel = h('section', { class: 'audit stack tight', 'aria-label': t('audit-label') });
  /** @param {Report} report */
  function show({ verdict, content }) {
    panel.dataset.verdict = verdict;
    fill(panel, h('h2', {}, t(`audit-${verdict}`)), content);
    // On a phone, the board may be in front of the result. The style sheet hides the alarm while the panel can be seen.
    if (verdict === 'failed' && !signal.aborted) toast(t('audit-alarm'), 'alarm');
  }
  async function run() {
    const alarm = () => known.length > 0 && failed({ game, kept: before }, known);
    if (!hasEnded(game) || game.sealed) return show(alarm() || unchecked(h('p', {}, t('tourney-sealed'))));
    show(alarm() || { verdict: 'checking' });
    const report = await audit(game, id, known).catch((error) => refused(error, run));
    show(report.verdict === 'failed' ? report : alarm() || report);
  }
  run();
  return panel;
}

/** @param {Api['Game']} game */
const played = ({ seats }) => seats.some((seat) => isMine(seat) || seat.starter_id === me()?.id);

/** @type {(...content: Child[]) => Report} */
const unchecked = (...content) => ({ verdict: 'unchecked', content });

/** @type {(game: Api['Game'], id: string, known: Fault[]) => Promise<Report>} */
async function audit(game, id, known) {
  const user = me()?.id;
  const place = game.tournament;
  const [record, published, tournament] = await Promise.all([
    api.get('/v1/games/{id}/record', { path: { id: game.id } }),
    publishedKeys(),
    place?.duplicate ? api.get('/v1/tournaments/{id}', { path: { id: place.id } }).catch(unlessMissing) : null,
  ]);
  const given = { record, game, kept: evidenceOf(user, id), published, user, tournament, keptDeal: place && dealEvidenceOf(place.id) };
  const findings = await check(given);
  const faults = [...known, ...findings.faults];
  if (faults.length > 0) return failed(given, faults);
  if (findings.obstacle) return unchecked(h('p', {}, t(`audit-no-${findings.obstacle}`)));
  if (!findings.caveats.includes('no-ed25519')) condense(user, game);
  return passed(given, findings);
}

/** @type {(error: unknown, again: () => unknown) => Report} */
function refused(error, again) {
  if (hasCode(error, 'not_seated')) return unchecked(h('p', {}, t('audit-not-yours')));
  if (!isWorded(error)) reportError(error);
  return unchecked(h('p', {}, t('audit-not-now'), ' ', messageOf(error)), h('div', { class: 'row' }, button(t('ui-try-again'), again, 'small')));
}

/** @type {(given: Partial<Case> & Pick<Case, 'game'>, faults: Fault[]) => Report} */
function failed({ record, game, kept, published, tournament, keptDeal }, faults) {
  const file = () => new Blob([JSON.stringify({ faults, kept, shown: resultOf(game), keys: published, record, deal: tournament?.deal, kept_deal: keptDeal ?? undefined }, null, 2)], { type: 'application/json' });
  return {
    verdict: 'failed',
    content: [
      h('div', { class: 'stack tight', role: 'alert' },
        h('p', {}, t('audit-distrust')),
        h('ul', {}, faults.map(({ kind, seq = 0, fields = [] }) => h('li', {}, t(`audit-fault-${kind}`, { seq, fields: fields.join(', ') }))))),
      h('p', {}, t('audit-what-now')),
      h('div', { class: 'row' }, button(t('audit-save'), () => save(file(), `evidence-${game.id}.json`), 'small primary')),
    ],
  };
}

/** @type {(given: Case, findings: Findings) => Promise<Report>} */
async function passed(given, { passed: checks, caveats }) {
  const { game, kept } = given;
  const deal = await dealOf(given);
  const history = game.imported ? 'import' : kept ? 'kept' : played(game) ? 'not-kept' : 'onlooker';
  const unseen = kept ? game.seq - kept.until : 0;
  return {
    verdict: ['proved', 'round-proved'].includes(deal) && kept && caveats.length === 0 ? 'proved' : 'partial',
    content: [
      h('p', {}, t(`audit-history-${history}`), ' ', t(`audit-deal-${deal}`),
        game.outcome && [' ', parts('audit-scores', { command: h('code', {}, 'parvis verify') })]),
      caveats.map((caveat) => h('p', { class: 'warning' }, t(`audit-caveat-${caveat}`))),
      h('details', {}, h('summary', {}, t('audit-details')), h('div', { class: 'stack tight' },
        h('h3', {}, t('audit-checks')),
        h('ul', {}, checks.map((name) => h('li', {}, t(`audit-passed-${name}`)))),
        h('h3', {}, t('audit-limits')),
        h('ul', {},
          unseen > 0 && h('li', {}, t('audit-limit-unseen', { count: unseen })),
          deal.startsWith('round-') && h('li', {}, t('audit-limit-round')),
          h('li', {}, parts('audit-limit-rules', { command: h('code', {}, 'parvis verify') })),
          h('li', {}, t('audit-limit-operator')),
          h('li', {}, t('audit-limit-page'))))),
    ],
  };
}
