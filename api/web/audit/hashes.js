// The hashes of docs/record.md, by WebCrypto.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {Api['GameRecord']} GameRecord */

/** @param {string} text */
export const utf8 = (text) => new TextEncoder().encode(text);

/** @param {string} hex */
const bytesOf = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));

/** @param {Bytes} bytes */
const hexOf = (bytes) => [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');

/** @param {number} number as four bytes, big-endian */
const u32 = (number) => Uint8Array.of(number >>> 24, number >>> 16, number >>> 8, number);

/** @param {...Bytes} parts */
export async function sha256(...parts) {
  const joined = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((offset, part) => (joined.set(part, offset), offset + part.length), 0);
  return new Uint8Array(await crypto.subtle.digest('SHA-256', joined));
}

/** @type {(label: string, ...parts: Bytes[]) => Promise<Bytes>} */
const labelled = (label, ...parts) => sha256(utf8(`${label}\0`), ...parts);

/** @type {(one: string, other: string) => number} JavaScript's own order is that of UTF-16, which differs. */
function byUtf8(one, other) {
  const [left, right] = [one, other].map((text) => hexOf(utf8(text)));
  return left < right ? -1 : Number(left > right);
}

/**
 * `JSON.stringify` escapes strings just as the canonical form does.
 * @param {any} value
 * @returns {string}
 */
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  return `{${Object.keys(value).sort(byUtf8).map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`).join()}}`;
}

/** @param {GameRecord} record whose first entry is wanted */
export const creation = ({ entries }) => /** @type {Extract<Api['Action'], {type: 'create'}>} */ (entries[0].action);

/** @param {GameRecord} record */
export const entropyEntries = ({ entries }) => entries.flatMap(({ seq, actor, action }) => (action.type === 'entropy' ? { seq, user: actor.user, text: action.entropy } : []));

/** @param {GameRecord} record */
export const commitmentOf = async ({ secret }) => hexOf(await labelled('parvis/commitment', bytesOf(secret)));

/** @param {GameRecord} record */
export const componentsHash = async ({ components }) => hexOf(await labelled('parvis/components', utf8(canonical(components))));

/**
 * The first entry whose hash does not follow from its content and the hash before it; -1 if all do.
 * @param {GameRecord} record
 */
export async function brokenLink({ secret, entries }) {
  const holds = await Promise.all(entries.map(async ({ hash, ...entry }, seq) => {
    const previous = seq > 0 ? bytesOf(entries[seq - 1].hash) : new Uint8Array(32);
    const salt = await labelled('parvis/salt', bytesOf(secret), u32(seq));
    return entry.seq === seq && hexOf(await labelled('parvis/entry', previous, salt, utf8(canonical(entry)))) === hash;
  }));
  return holds.indexOf(false);
}

/** @param {string} secret of a duplicate round */
export const roundCommitment = async (secret) => hexOf(await labelled('parvis/round-commitment', bytesOf(secret)));

/** @param {string} text an entrant's, as their tournament lists it */
export const entropyHash = async (text) => hexOf(await labelled('parvis/entropy', utf8(text)));

/** @param {string[]} hashes of the entrants' texts, in order */
export const pooledEntropy = async (hashes) => hexOf(await labelled('parvis/pooled-entropy', ...hashes.map(bytesOf)));

/** @param {GameRecord} record whose game was dealt from the result */
export async function seedOf(record) {
  const { seed, tournament } = creation(record).terms;
  if (seed != null) return labelled('parvis/chosen-seed', utf8(seed));
  if (tournament?.deal) return labelled('parvis/round-seed', bytesOf(tournament.deal.secret), bytesOf(tournament.deal.entropy));
  const hashes = await Promise.all(entropyEntries(record).map(({ text }) => labelled('parvis/entropy', utf8(text))));
  return labelled('parvis/seed', bytesOf(record.secret), ...hashes);
}
