// The ways of sitting down. Each notes the server's commitment first and only then sends the player's entropy, since a
// server that knew the text beforehand could pick a secret to suit it.

import { api, ApiError, randomKey } from '../lib/api.js';
import { me } from '../lib/session.js';
import { amend, note } from './evidence.js';

/** 128 bits that the server cannot guess. */
export const freshEntropy = () => randomKey();

/**
 * The text is kept before it is sent, since the answer may be lost.
 * @param {Api['Game']} game as it was last shown
 * @param {(entropy: string) => Promise<Api['Game']>} send
 */
async function withEntropy(game, send) {
  const [user, text] = [me()?.id, freshEntropy()];
  note(user, game);
  amend(user, game.id, ({ entropy }) => entropy.push({ text, after: game.seq, taken: false }));
  const answer = await send(text);
  note(user, answer);
  // A rematch may answer with another game, or without a seat.
  if (answer.you) amend(user, answer.id, ({ entropy }) => entropy.forEach((one) => (one.taken ||= one.text === text)));
  return answer;
}

/** @param {Api['Game']} game at which the user sits */
export const addEntropy = (game) => withEntropy(game, (entropy) => api.post('/v1/games/{id}/entropy', { path: { id: game.id }, body: { entropy } }));

/** @type {(game: Api['Game'], body: Omit<Api['Joining'], 'entropy'>) => Promise<Api['Game']>} */
export const joinGame = (game, body) => withEntropy(game, (entropy) => api.post('/v1/games/{id}/join', { path: { id: game.id }, body: { ...body, entropy } }));

/**
 * The table exists whatever comes of this, so a failure must not keep its player from it. The waiting room can add
 * entropy and start the game, and the audit says if the deal had none.
 * @param {Api['Game']} game at which the user has just been seated
 */
async function settleIn(game) {
  note(me()?.id, game);
  if (game.status !== 'open' || game.seeded) return game;
  return addEntropy(game).catch((error) => (error instanceof ApiError ? game : Promise.reject(error)));
}

/**
 * @param {Api['NewGame']} terms
 * @param {string} key for idempotency
 */
export const createGame = async (terms, key) => settleIn(await api.post('/v1/games', { body: { ...terms, await_entropy: !terms.seed }, key }));

/** @param {string} id of the game that has ended */
export async function askForRematch(id) {
  const ask = (/** @type {string | undefined} */ entropy) => api.post('/v1/games/{id}/rematch', { path: { id }, body: { await_entropy: true, entropy } });
  const shown = await ask(undefined);
  if (shown.you) return settleIn(shown);
  const joined = await withEntropy(shown, ask);
  // If it was called off in between, the second request has created another.
  return joined.id === shown.id ? joined : settleIn(joined);
}
