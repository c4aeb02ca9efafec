// The server's signed word on the user's own moves, kept to check the record against.

import { recall, remember } from '../lib/storage.js';

/** @param {Api['Game']} game as answered to a change. Each hash covers all before it, so the latest receipt is enough. */
export const keepReceipt = ({ id, receipt }) => void (receipt && remember(`receipt:${id}`, receipt));

/**
 * @param {string} id of a game
 * @returns {string | null}
 */
export const keptReceipt = (id) => recall(`receipt:${id}`);
