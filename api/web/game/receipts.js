// The server's signed word on the user's own moves, kept to check the record against.

import { me, recallOwn, rememberOwn } from '../lib/session.js';
import { recall } from '../lib/storage.js';

/** @param {Api['Game']} game as answered to a change. Each hash covers all before it, so the latest receipt is enough. */
export const keepReceipt = ({ id, receipt }) => void (receipt && rememberOwn('receipt', id, receipt));

/**
 * A browser may also hold a receipt under a key that names no user. Only a player of the game is shown that one.
 * @param {Api['Game']} game
 * @returns {string | null}
 */
export const keptReceipt = ({ id, seats }) => recallOwn('receipt', id) ?? (seats.some(({ user_id }) => user_id && user_id === me()?.id) ? recall(`receipt:${id}`) : null);
