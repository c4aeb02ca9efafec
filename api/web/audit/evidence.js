// What this device has seen of a game, kept to hold its record against. Nothing is replaced by what the server says
// later: a server that rewrites a running game goes on to sign the new history, so only the older notes show it.

import { anonymous } from '../lib/api.js';
import { keysWhere, recall, remember } from '../lib/storage.js';
import { readReceipt } from './signatures.js';

/**
 * @typedef {object} Evidence
 * @property {string} commitment as it was first seen
 * @property {[seq: number, hash: string][]} marks the states that were shown
 * @property {number} until the latest entry that was seen before the end, or has a receipt
 * @property {string[]} receipts
 * @property {{kid: string, x: string}[]} keys the server's, as it published them meanwhile
 * @property {{text: string, after: number, taken: boolean}[]} entropy each text, the entry that was noted before it was sent, and whether the server said that it took it
 * @property {(string | null)[] | null} starters who was shown to have started in each seat
 * @property {boolean} [unsealed] whether it was ever shown without a seal, which no game gets back
 * @property {ReturnType<typeof resultOf>} [result] as it was first shown. No hash covers it, and the browser cannot work it out.
 * @property {number} changed the time of the last note
 */

/** In characters, for all of a user's games. Browsers give a site about five million, which drafts and the login need too. */
const ROOM = 2_000_000;

/** As `rememberOwn` would name it, so that it goes at a logout. The page for mailed moves has no login, so the user is named. */
const keyOf = (/** @type {string} */ user, /** @type {string} */ game) => `audit:${user}:${game}`;

/** @type {(user: string | undefined, game: string) => Evidence | null} */
export const evidenceOf = (user, game) => (user ? recall(keyOf(user, game)) : null);

/** @type {(user: string | undefined, game: string, change: (evidence: Evidence) => unknown) => void} does nothing if there is none */
export function amend(user, game, change) {
  const evidence = evidenceOf(user, game);
  if (!user || !evidence) return;
  change(evidence);
  remember(keyOf(user, game), { ...evidence, changed: Date.now() });
}

/** @param {Api['Game']} game */
export const hasEnded = ({ status }) => status !== 'open' && status !== 'running';

/** @param {Api['Game']} game of which only today's fields are taken, so that one which a later release adds is no change */
export const resultOf = ({ status, abort_reason, outcome, standings }) => ({
  status,
  abort_reason,
  outcome: outcome && { winners: outcome.winners, scores: outcome.scores },
  standings: standings && standings.map(({ seat, rank, score, left }) => ({ seat, rank, score, left })),
});

/**
 * Notes a game as the server has just shown it. A first look at one that has ended proves nothing, and is not noted.
 * @param {string | undefined} user
 * @param {Api['Game']} game
 */
export function note(user, game) {
  const { id, commitment, seq, hash, seats, view, receipt, sealed } = game;
  const isOn = !hasEnded(game);
  if (user && isOn && !evidenceOf(user, id)) {
    makeRoom(user);
    remember(keyOf(user, id), { commitment, marks: [], until: seq, receipts: [], keys: [], entropy: [], starters: null, changed: Date.now() });
  }
  amend(user, id, (evidence) => {
    if (!evidence.marks.some((mark) => mark[0] === seq && mark[1] === hash)) evidence.marks.push([seq, hash]);
    if (isOn) evidence.until = Math.max(evidence.until, seq);
    else evidence.result ??= resultOf(game);
    if (!sealed) evidence.unsealed = true;
    if (view) evidence.starters ??= seats.map(({ starter_id }) => starter_id);
  });
  if (receipt) noteReceipt(user, id, receipt);
  else if (isOn && evidenceOf(user, id)?.keys.length === 0) noteKeys(user, id);
}

/** @type {(user: string | undefined, game: string, receipt: string) => void} */
export function noteReceipt(user, game, receipt) {
  const read = readReceipt(receipt);
  amend(user, game, (evidence) => {
    if (!evidence.receipts.includes(receipt)) evidence.receipts.push(receipt);
    evidence.until = Math.max(evidence.until, read?.seq ?? 0);
    if (!evidence.keys.some(({ kid }) => kid === read?.kid)) noteKeys(user, game);
  });
}

/** The keys with which the server says that it signs, or has signed, receipts and records. */
export const publishedKeys = async () => (await anonymous.get('/.well-known/jwks.json')).keys.filter(({ purpose }) => purpose === 'records');

/** @type {(user: string | undefined, game: string) => Promise<void>} After a failure, the next note tries again. */
async function noteKeys(user, game) {
  const published = await publishedKeys().catch(() => []);
  amend(user, game, ({ keys }) => keys.push(...published.filter((key) => !keys.some(({ kid }) => kid === key.kid)).map(({ kid, x }) => ({ kid, x }))));
}

/**
 * Once all notes have been found in one chain, its last hash stands for them, and a key's last receipt for its others.
 * @param {string | undefined} user
 * @param {Api['Game']} game
 */
export function condense(user, { id, seq, hash }) {
  amend(user, id, (evidence) => {
    evidence.marks = [[seq, hash]];
    evidence.receipts = [...new Map(evidence.receipts.map((receipt) => [readReceipt(receipt)?.kid, receipt])).values()];
  });
}

/** @param {string} user of whose games those that were left alone longest are forgotten, until the rest fit */
function makeRoom(user) {
  const games = keysWhere((key) => key.startsWith(keyOf(user, ''))).map((key) => ({ key, evidence: recall(key) }));
  let used = 0;
  for (const { key, evidence } of games.sort((one, other) => other.evidence?.changed - one.evidence?.changed)) {
    used += JSON.stringify(evidence).length;
    if (used > ROOM) remember(key, null);
  }
}
