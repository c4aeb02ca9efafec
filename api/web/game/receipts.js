// The receipt that a player is offered to copy. `audit/evidence.js` keeps them.

import { evidenceOf } from '../audit/evidence.js';
import { isMine } from '../lib/seating.js';
import { me, recallOwn } from '../lib/session.js';
import { recall } from '../lib/storage.js';

/**
 * A browser may also hold one under a key of an earlier release, even one that names no user. Only a player of the game is shown that.
 * @param {Api['Game']} game
 * @returns {string | null}
 */
export const keptReceipt = ({ id, seats }) => evidenceOf(me()?.id, id)?.receipts.at(-1) ?? recallOwn('receipt', id) ?? (seats.some(isMine) ? recall(`receipt:${id}`) : null);
