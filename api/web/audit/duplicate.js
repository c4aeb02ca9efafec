// The deal that all tables of a duplicate round share. It is the tournament that commits to it and takes the entrants'
// entropy, so that is noted on entering, and the record of any of its games is held against it.

import { api, randomKey } from '../lib/api.js';
import { sameJson } from '../lib/json.js';
import { recallOwn, rememberOwn } from '../lib/session.js';
import { creation, entropyHash, pooledEntropy, roundCommitment } from './hashes.js';

/** @import { Case, Fault } from './check.js' */

/**
 * @typedef {object} DealEvidence
 * @property {string[]} commitments as they were first seen
 * @property {{text: string, before: number, pooled: string, taken: boolean}[]} entropy each text, how many hashes the tournament had before it was sent, the hash of those, and whether the server said that it took it
 * @property {number} changed the time of the last note
 */

/** @type {(tournament: string) => DealEvidence | null} It lies among the notes of games, and shares their room. */
export const dealEvidenceOf = (tournament) => recallOwn('audit', tournament);

/**
 * Notes a duplicate tournament as the server has just shown it. A first look at one that has ended proves nothing, and is not noted.
 * @param {Api['Tournament']} tournament
 * @param {(entropy: DealEvidence['entropy']) => unknown} [change]
 */
export function noteDeal({ id, status, deal }, change) {
  if (!deal || (status !== 'open' && status !== 'running')) return;
  const evidence = dealEvidenceOf(id) ?? { commitments: deal.commitments, entropy: [] };
  change?.(evidence.entropy);
  rememberOwn('audit', id, { ...evidence, changed: Date.now() });
}

/**
 * Enters, or adds to the shuffle again. The text is kept before it is sent, since the answer may be lost.
 * @param {Api['Tournament']} shown
 */
export async function enterTournament({ id, deal: isDuplicate }) {
  const path = { id };
  // Only what was noted beforehand is known not to have been picked to suit the text, so the look is a fresh one.
  const tournament = isDuplicate && (await api.get('/v1/tournaments/{id}', { path }));
  if (!tournament?.deal || tournament.status !== 'open') return api.post('/v1/tournaments/{id}/entrants', { path, body: {} });
  const [text, { entropy: earlier, pooled_entropy: pooled }] = [randomKey(), tournament.deal];
  noteDeal(tournament, (entropy) => entropy.push({ text, before: earlier.length, pooled, taken: false }));
  const answer = await api.post('/v1/tournaments/{id}/entrants', { path, body: { entropy: text } });
  // A tournament that has started meanwhile passes the text over.
  if (answer.status === 'open') noteDeal(answer, (entropy) => entropy.forEach((one) => (one.taken ||= one.text === text)));
  return answer;
}

/** @param {unknown} text */
const isHash = (text) => typeof text === 'string' && /^[0-9a-f]{64}$/.test(text);

/**
 * Where a record's deal is not the one that its tournament is bound to.
 * @param {Case} given
 * @returns {Promise<Fault[]>}
 */
export async function dealFaults({ record, game, tournament, keptDeal }) {
  const { terms } = creation(record);
  const [place, published] = [game.tournament, tournament?.deal];
  if (!place || !(place.duplicate || published || keptDeal)) return [];
  const { id, round, deal } = terms.tournament ?? {};
  const isShared = id === place.id && round === place.round && terms.seed == null && !terms.fork;
  if (!isShared || !deal || !isHash(deal.secret)) return [{ kind: 'round-secret' }];
  const commitments = (keptDeal ?? published)?.commitments;
  const own = (keptDeal?.entropy ?? []).filter(({ taken }) => taken);
  /** @type {(hashes: string[], one: DealEvidence['entropy'][number]) => Promise<boolean>} */
  const isKept = async (hashes, { text, before, pooled }) => hashes.includes(await entropyHash(text)) && (await pooledEntropy(hashes.slice(0, before))) === pooled;
  return [
    tournament && keptDeal && !sameJson(keptDeal.commitments, published?.commitments) && { kind: 'round-commitment' },
    commitments && (await roundCommitment(deal.secret)) !== commitments[place.round - 1] && { kind: 'round-secret' },
    published && (!published.entropy.every(isHash) || (await pooledEntropy(published.entropy)) !== deal.entropy) && { kind: 'round-entropy' },
    published && (await Promise.all(own.map((one) => isKept(published.entropy, one)))).includes(false) && { kind: 'own-entropy' },
  ].flatMap((fault) => fault || []);
}

/**
 * What a record without such faults proves about its deal to this user, as told by `audit-deal-KIND`.
 * @param {Case} given
 */
export async function sharedDealOf({ tournament, keptDeal }) {
  const hashes = tournament?.deal?.entropy;
  if (!hashes) return 'round-unseen';
  if (hashes.length === 0) return 'round-nobody';
  let kind = 'round-others';
  for (const { text, before, pooled } of keptDeal?.entropy ?? []) {
    if (!hashes.includes(await entropyHash(text))) continue;
    // Any hash beyond those that were noted, but for the text's own, may have been picked to suit the deal.
    const isLast = hashes.length === before + 1 && (await pooledEntropy(hashes.slice(0, before))) === pooled;
    kind = isLast ? 'round-proved' : 'round-shared';
  }
  return kind;
}
