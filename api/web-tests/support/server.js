// A real server with a private database, and a small client of its API for setting scenes.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

export const ROOT = join(import.meta.dirname, '../../..');
/** PARVIS_BINARY names another binary than the debug build. */
export const BINARY = process.env.PARVIS_BINARY ?? join(ROOT, 'target/debug/parvis');
export const PASSWORD = 'seven bridges over the Seine';

/** `flags` go to `parvis serve`. */
export async function startServer(flags = []) {
  const home = await mkdtemp(join(tmpdir(), 'parvis-web-'));
  // Under root, the database runs as another user.
  await chmod(home, 0o755);
  const dataDir = join(home, 'data');
  const env = { PATH: process.env.PATH, HOME: home, PARVIS_RATE_LIMIT: 'off', PARVIS_LOG: 'warn' };
  const child = spawn(BINARY, ['serve', '--listen', '127.0.0.1:0', '--data-dir', dataDir, ...flags], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  process.once('exit', () => child.kill());
  const url = await new Promise((resolve, reject) => {
    let banner = '';
    child.stdout.on('data', (text) => {
      const found = (banner += text).match(/listening on (\S+)\n/);
      if (found) resolve(found[1]);
    });
    child.once('error', reject).once('exit', (code) => reject(new Error(`the server ended with ${code}`)));
  });

  async function call(token, method, path, body) {
    const headers = { ...(body && { 'content-type': 'application/json' }), ...(token && { authorization: `Bearer ${token}` }) };
    const response = await fetch(url + path, { method, headers, body: body && JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${text}`);
    return text && JSON.parse(text);
  }

  return {
    url,
    dataDir,
    get: (path) => call(null, 'GET', path),
    async user(name, email, more) {
      const { id } = await call(null, 'POST', '/v1/users', { name, password: PASSWORD, email, ...more });
      return { id, ...(await this.logIn(name)) };
    },
    async logIn(name) {
      const tokens = await call(null, 'POST', '/v1/auth/login', { name, password: PASSWORD });
      const as = (method) => (path, body) => call(tokens.access_token, method, path, body);
      return { name, tokens, get: as('GET'), post: as('POST'), put: as('PUT'), patch: as('PATCH'), delete: as('DELETE') };
    },
    /** Suspends the server, which it takes for an outage. */
    async freeze(milliseconds) {
      child.kill('SIGSTOP');
      await pause(milliseconds);
      child.kill('SIGCONT');
    },
    async stop() {
      child.kill();
      await once(child, 'exit');
      await rm(home, { recursive: true, force: true });
    },
  };
}

export async function eventually(what, attempt) {
  for (const end = Date.now() + 30_000; Date.now() < end; await pause(25)) {
    const found = await attempt();
    if (found) return found;
  }
  throw new Error(`it never happened that ${what}`);
}

/** A repeatable stream of numbers below a bound. */
export function dice(seed = 1) {
  return (bound) => (seed = (seed * 48271) % 2147483647) % bound;
}

/** Plays the users' seats at random until `enough(game, turns)` at a prompt of the first, or the end. */
export async function playUntil(users, id, enough = () => false) {
  const roll = dice();
  for (let turns = 0; ; turns++) {
    const [user, game] = await eventually('somebody is asked', async () => {
      for (const user of users) {
        const game = await user.get(`/v1/games/${id}`);
        if (game.you.prompt || game.status !== 'running') return [user, game];
      }
    });
    if (game.status !== 'running' || (user === users[0] && enough(game, turns))) return game;
    const { id: prompt, choices } = game.you.prompt;
    await user.post(`/v1/games/${id}/turns`, { prompt, commands: [choices[roll(choices.length)].command] });
  }
}
