// The draw for seats. It is the one use of the seed that all games share, and so can be repeated without their rules.

import { creation, seedOf, sha256, utf8 } from './hashes.js';

/** @import { Bytes, GameRecord } from './hashes.js' */

/** The words of ChaCha20's state that each quarter round mixes: four columns, then four diagonals. */
const QUARTERS = [[0, 4, 8, 12], [1, 5, 9, 13], [2, 6, 10, 14], [3, 7, 11, 15], [0, 5, 10, 15], [1, 6, 11, 12], [2, 7, 8, 13], [3, 4, 9, 14]];

/**
 * The key stream of RFC 8439 with a nonce of zeros, in words. WebCrypto has no ChaCha20, and nothing here is secret.
 * @param {Bytes} key
 * @returns {Generator<number, never>}
 */
function* stream(key) {
  const input = new DataView(Uint8Array.of(...utf8('expand 32-byte k'), ...key).buffer);
  const state = Uint32Array.from({ length: 16 }, (_, index) => (index < 12 ? input.getUint32(4 * index, true) : 0));
  for (; ; state[12]++) {
    const block = state.slice();
    for (const [a, b, c, d] of Array(10).fill(QUARTERS).flat()) {
      for (const [sum, addend, mixed, bits] of [[a, b, d, 16], [c, d, b, 12], [a, b, d, 8], [c, d, b, 7]]) {
        block[sum] += block[addend];
        block[mixed] ^= block[sum];
        block[mixed] = (block[mixed] << bits) | (block[mixed] >>> (32 - bits));
      }
    }
    yield* block.map((word, index) => word + state[index]);
  }
}

/** @type {(words: Generator<number, never>, bound: number) => number} */
function below(words, bound) {
  const { value } = words.next();
  return value < Math.floor(2 ** 32 / bound) * bound ? value % bound : below(words, bound);
}

/** @typedef {{user?: string | null, bot?: string} | null} Holder null for a free seat */

/**
 * Who held each seat just before the start, or at the end if none came, and whether the seats were then drawn.
 * @param {GameRecord} record
 */
export function tableBeforeStart(record) {
  const { terms } = creation(record);
  let { seating } = terms;
  /** @type {Holder[]} */
  let holders = Array.from({ length: terms.seats }, (_, index) => {
    const [user, bot] = [terms.tournament?.players[index], terms.bots.find(({ seat }) => seat === index)?.bot];
    return bot ? { bot } : user ? { user } : null;
  });
  for (const { actor, action } of record.entries) {
    if (action.type === 'start') return { holders, isDrawn: seating === 'random' };
    if (action.type === 'join') holders[action.seat] = { user: actor.user };
    if (action.type === 'bot') holders[action.seat] = action.bot ? { bot: action.bot } : null;
    if (action.type === 'leave') holders = holders.map((holder) => (holder?.user === actor.user ? null : holder));
    if (action.type === 'remove') holders = holders.map((holder) => (holder?.user === action.user ? null : holder));
    if (action.type === 'drop_seats') holders = holders.filter(Boolean);
    if (action.type === 'terms') {
      ({ seating } = action.to);
      // The last free seats go, and those behind them move up.
      while (holders.length > action.to.seats) holders.splice(holders.lastIndexOf(null), 1);
      while (holders.length < action.to.seats) holders.push(null);
    }
  }
  return { holders, isDrawn: false };
}

/**
 * Whom the seed puts in each seat. Null if no seats were drawn.
 * @param {GameRecord} record
 */
export async function drawnSeats(record) {
  const { holders, isDrawn } = tableBeforeStart(record);
  if (!isDrawn) return null;
  const words = stream(await sha256(await seedOf(record), utf8('seating\0')));
  for (let last = holders.length - 1; last > 0; last--) {
    const other = below(words, last + 1);
    [holders[last], holders[other]] = [holders[other], holders[last]];
  }
  return holders;
}
