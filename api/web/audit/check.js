// Holds a record against itself, and against what this device kept of the game. It fetches, stores and draws nothing.

import { sameJson, sameValue } from '../lib/json.js';
import { drawnSeats } from './draw.js';
import { dealFaults, sharedDealOf } from './duplicate.js';
import { hasEnded, resultOf } from './evidence.js';
import { falseGameFields, falseRecordFields, showsSeatsOf } from './fields.js';
import { brokenLink, commitmentOf, componentsHash, creation, entropyEntries } from './hashes.js';
import { showsResultOf } from './result.js';
import { hasEd25519, isSignedWith, readReceipt } from './signatures.js';

/** @import { DealEvidence } from './duplicate.js' */
/** @import { Evidence } from './evidence.js' */
/** @import { GameRecord } from './hashes.js' */

/**
 * @typedef {object} Case
 * @property {GameRecord} record
 * @property {Api['Game']} game as the page shows it
 * @property {Evidence | null} kept
 * @property {{kid: string, x: string, revoked_at?: string}[]} published the server's keys as they are now
 * @property {string | undefined} user
 * @property {Api['Tournament'] | null} [tournament] that of a duplicate game, if the user may see it
 * @property {DealEvidence | null} [keptDeal]
 */

/** @typedef {{kind: string, seq?: number, fields?: string[]}} Fault told by the message `audit-fault-KIND` */

/**
 * @typedef {object} Findings
 * @property {Fault[]} faults
 * @property {'format' | 'crypto' | 'tournament'} [obstacle] why the record could not be checked
 * @property {string[]} passed the checks that were made, each told by `audit-passed-NAME`
 * @property {('no-ed25519' | 'new-key' | 'revoked')[]} caveats
 */

/**
 * Where a game is not what this device knows it to be. That takes no record, so withholding the record hides none of it.
 * @param {Api['Game']} game
 * @param {Evidence | null} kept
 * @param {string} id that the game was asked for by
 * @returns {Fault[]}
 */
export function contradictions(game, kept, id) {
  if (kept && game.id !== id) return [{ kind: 'other-id' }];
  return [
    kept?.result && !sameValue(kept.result, resultOf(game)) && { kind: hasEnded(game) ? 'changed-result' : 'resumed' },
    // Notes begin while a game is on, and an import never is.
    kept && game.imported && { kind: 'imported' },
    hasEnded(game) && game.sealed && (kept?.unsealed || !game.tournament?.duplicate) && { kind: 'sealed' },
  ].flatMap((fault) => fault || []);
}

/**
 * @param {Case} given
 * @returns {Promise<Findings>}
 */
export async function check(given) {
  const { record, game, kept } = given;
  if (record?.format !== 'parvis-record/1') return { faults: [], obstacle: 'format', passed: [], caveats: [] };
  if (!isWellFormed(record)) return { faults: [{ kind: 'malformed' }], passed: [], caveats: [] };
  // Comparing takes no cryptography. A difference is damning even so, while agreement proves nothing.
  const faults = differences(given);
  if (!crypto.subtle) return { faults, obstacle: 'crypto', passed: [], caveats: [] };

  const { commitment, terms } = creation(record);
  const broken = await brokenLink(record);
  if ((await commitmentOf(record)) !== commitment) faults.push({ kind: 'secret' });
  if ((await componentsHash(record)) !== terms.components) faults.push({ kind: 'components' });
  if (broken >= 0) faults.push({ kind: 'chain', seq: broken });
  faults.push(...(await dealFaults(given)));
  const passed = ['chain', 'fields', kept?.result ? 'kept-result' : 'result', kept ? 'kept-commitment' : 'commitment'];
  // A false secret or entry would lead to other seats, which says nothing new.
  if (faults.length === 0) {
    const drawn = await drawnSeats(record);
    const isAsKept = !kept?.starters || sameJson(kept.starters, game.seats.map(({ starter_id }) => starter_id));
    if (!isAsKept || !showsSeatsOf(record, game, drawn)) faults.push({ kind: 'seats' });
    // An import's seats name no users.
    if (drawn && !game.imported) passed.push('seed');
  }
  if (given.tournament?.deal) passed.push(given.keptDeal ? 'kept-round' : 'round');

  const obstacle = given.keptDeal && !given.tournament ? 'tournament' : undefined;
  if (!(await hasEd25519())) return { faults, obstacle, passed, caveats: ['no-ed25519'] };
  faults.push(...(await falseSignatures(given)));
  return { faults, obstacle, passed: [...passed, kept?.receipts.length ? 'receipts' : 'signature'], caveats: doubtsOfKeys(given) };
}

/** @param {GameRecord} record whether it has what the checks read without looking */
function isWellFormed({ secret, entries, components, key, signature }) {
  const isHash = (/** @type {unknown} */ text) => typeof text === 'string' && /^[0-9a-f]{64}$/.test(text);
  const [first] = Array.isArray(entries) ? entries : [];
  return isHash(secret) && components && key && typeof signature === 'string'
    && first?.action?.type === 'create' && first.action.terms && entries.every((entry) => entry?.action && entry.actor && isHash(entry.hash));
}

/** @type {(given: Case) => Fault[]} where the record is not the game that was shown */
function differences({ record, game, kept }) {
  const { entries } = record;
  const texts = entropyEntries(record).map(({ text }) => text);
  const receipts = kept?.receipts.flatMap((receipt) => readReceipt(receipt) ?? []) ?? [];
  const marks = [...(kept?.marks ?? []).map(([seq, hash]) => ({ seq, hash })), ...receipts];
  const changed = marks.filter(({ seq, hash }) => entries[seq]?.hash !== hash).map(({ seq }) => seq);
  // An import gets an id of its own.
  const isOfGame = Boolean(game.imported) !== (creation(record).game === game.id) && entries.at(-1)?.hash === game.hash;
  const [ofRecord, ofGame] = [falseRecordFields(record), isOfGame ? falseGameFields(record, game) : []];
  return [
    kept && kept.commitment !== creation(record).commitment && { kind: 'commitment' },
    kept?.entropy.some(({ text, taken }) => taken && !texts.includes(text)) && { kind: 'entropy' },
    changed.length > 0 && { kind: 'rewritten', seq: Math.min(...changed) },
    !isOfGame && { kind: 'other-game' },
    ofRecord.length > 0 && { kind: 'record-fields', fields: ofRecord },
    ofGame.length > 0 && { kind: 'game-fields', fields: ofGame },
    !showsResultOf(record, game) && { kind: 'result' },
    !sameJson(record.entropy, texts) && { kind: 'malformed' },
  ].flatMap((fault) => fault || []);
}

/** @type {(given: Case) => Promise<Fault[]>} */
async function falseSignatures({ record, game, kept, published }) {
  // A kept key comes first, so that the server cannot put another under its name.
  const known = [...(kept?.keys ?? []), ...published];
  const last = record.entries[record.entries.length - 1];
  const claims = { kid: record.key.kid, game: creation(record).game, seq: last.seq, hash: last.hash };
  const isSigned = sameJson(readReceipt(record.signature), claims) && (await isSignedWith(record.signature, record.key));
  const receipts = await Promise.all((kept?.receipts ?? []).map((receipt) => {
    const read = readReceipt(receipt);
    return read?.game === game.id && isSignedWith(receipt, known.find(({ kid }) => kid === read.kid));
  }));
  return [
    !isSigned && { kind: 'signature' },
    // An import keeps the signature that it came with.
    !game.imported && known.find(({ kid }) => kid === record.key.kid)?.x !== record.key.x && { kind: 'key' },
    receipts.includes(false) && { kind: 'receipt' },
  ].flatMap((fault) => fault || []);
}

/** @type {(given: Case) => Findings['caveats']} */
function doubtsOfKeys({ record, kept, published }) {
  const used = [record.key.kid, ...(kept?.receipts ?? []).map((receipt) => readReceipt(receipt)?.kid)];
  /** @type {Findings['caveats']} */
  const caveats = [];
  if (kept?.keys.length && !kept.keys.some(({ x }) => x === record.key.x)) caveats.push('new-key');
  if (published.some(({ kid, revoked_at }) => revoked_at && used.includes(kid))) caveats.push('revoked');
  return caveats;
}

/**
 * What a record that has passed proves about its deal to this user, as told by `audit-deal-KIND`.
 * @param {Case} given
 */
export async function dealOf(given) {
  const { record, game, kept, user } = given;
  const { terms } = creation(record);
  if (!record.entries.some(({ action }) => action.type === 'start')) return 'none';
  if (terms.fork) return 'fork';
  if (terms.seed != null) return 'seeded';
  if (terms.tournament) return terms.tournament.deal ? sharedDealOf(given) : 'tournament';
  const all = entropyEntries(record);
  if (all.length === 0) return 'nobody';
  const own = kept?.entropy.findLast(({ text }) => all.some((entry) => entry.text === text));
  // What came up to the noted entry was fixed before the server could know the text. Anything else after it, even
  // the same text again, may have been picked to suit the deal.
  if (own) return all.filter(({ seq }) => seq > own.after).length === 1 ? 'proved' : 'shared';
  if (game.imported) return 'others';
  if (all.some((entry) => entry.user === user)) return 'elsewhere';
  return record.entries.some(({ actor, action }) => action.type === 'substitute' && actor.user === user) ? 'substitute' : 'others';
}
