// A bot that polls. It needs `openapi-fetch`, and for type checking the types that
// `openapi-typescript` generates. It plays until none of its games is running.
//
//   PARVIS_URL=http://127.0.0.1:8080 PARVIS_TOKEN=… node polling-bot.js [RULESET…]
//
// For each ruleset named, it first starts a game against the server's own bot.
import { setTimeout as sleep } from 'node:timers/promises';
import createClient from 'openapi-fetch';

/** @import { components, paths } from 'parvis-openapi' */
/** @typedef {components['schemas']['Game']} Game */

/**
 * Sends a request again while the server is busy or away. Idempotency keys make that safe.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function insist(request) {
  for (;;) {
    const response = await fetch(request.clone()).catch(() => undefined);
    if (response && response.status !== 429 && response.status < 500) return response;
    await sleep(1000 * Number(response?.headers.get('Retry-After') ?? 5));
  }
}

/** @type {import('openapi-fetch').Client<paths>} */
const api = createClient({
  baseUrl: process.env.PARVIS_URL,
  headers: { Authorization: `Bearer ${process.env.PARVIS_TOKEN}` },
  fetch: insist,
});
const once = () => ({ 'Idempotency-Key': crypto.randomUUID() });

/**
 * Put your own thinking here: `game.view` is typed for each ruleset.
 * @param {components['schemas']['Prompt']} prompt
 */
const choose = (prompt) => prompt.choices[Math.floor(Math.random() * prompt.choices.length)];

/** @param {string} id */
async function answerPrompts(id) {
  /** @type {Game | undefined} */
  let game = (await api.GET('/v1/games/{id}', { params: { path: { id } } })).data;
  while (game?.you?.prompt) {
    const prompt = game.you.prompt;
    const { data, error } = await api.POST('/v1/games/{id}/turns', {
      params: { path: { id }, header: once() },
      body: { prompt: prompt.id, commands: [choose(prompt).command] },
    });
    // After a 409 the game has moved on, and the next poll finds it.
    if (error && error.status !== 409) throw new Error(error.detail);
    game = data;
  }
}

for (const ruleset of process.argv.slice(2)) {
  const { error } = await api.POST('/v1/games', {
    params: { header: once() },
    body: { ruleset, seats: 2, bots: ['random'] },
  });
  if (error) throw new Error(error.detail);
}

for (;;) {
  const { data, error } = await api.GET('/v1/me/games');
  if (error) throw new Error(error.detail);
  if (!data.items.some((game) => game.status === 'running')) break;
  await Promise.all(data.items.filter((game) => game.status === 'running').map((game) => answerPrompts(game.id)));
  await sleep(Number(process.env.POLL_MS ?? 5000));
}
