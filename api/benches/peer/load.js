// Plays whole games against server.js and prints one JSON object.
// Usage: load.js memory|postgres
const { fork } = require('node:child_process');
const { once } = require('node:events');
const { io } = require('socket.io-client');

const GAMES = 32;
const SEATS = 4;
const storage = process.argv[2];
const rounds = storage === 'postgres' ? 1 : 4;

/** @typedef {import('socket.io-client').Socket} Socket */
/** @typedef {{matchID: string, seats: {playerID: string, credentials: string, socket: Socket}[]}} Match */

/**
 * Resolves with the first matching event. One listener throughout: events can arrive in the same tick.
 * @type {(socket: Socket, event: string, matches?: (data: any) => boolean) => Promise<any>}
 */
const next = (socket, event, matches = () => true) => new Promise((resolve) => {
  socket.on(event, function listener(_matchID, data) {
    if (!matches(data)) return;
    socket.off(event, listener);
    resolve(data);
  });
});

/** @type {(url: string, body: object) => Promise<any>} */
async function post(url, body) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.json();
}

/**
 * Creates a match through the lobby API and connects one authenticated socket per seat.
 * @type {(base: string) => Promise<Match>}
 */
async function openGame(base) {
  const { matchID } = await post(`${base}/games/bench/create`, { numPlayers: SEATS });
  const seats = [];
  for (let i = 0; i < SEATS; i++) {
    const playerID = String(i);
    const joined = await post(`${base}/games/bench/${matchID}/join`, { playerID, playerName: `p${i}` });
    seats.push({ playerID, credentials: joined.playerCredentials });
  }
  for (const seat of seats) {
    seat.socket = io(`${base}/bench`, { transports: ['websocket'], forceNew: true, reconnection: false });
    seat.socket.emit('sync', matchID, seat.playerID, seat.credentials, SEATS);
    await next(seat.socket, 'matchData'); // sent once the seat is subscribed
  }
  return { matchID, seats };
}

/**
 * Closed loop: a move is acknowledged when its sender receives the state that contains it.
 * Resolves with the number of moves.
 * @type {(match: Match, maxMoves: number) => Promise<number>}
 */
async function play({ matchID, seats }, maxMoves) {
  let state;
  let n = 0;
  for (; n < maxMoves && !state?.ctx.gameover; n++) {
    const { socket, playerID, credentials } = seats[n % SEATS];
    const action = { type: 'MAKE_MOVE', payload: { type: 'claim', args: [n], playerID, credentials } };
    socket.emit('update', action, n, matchID, playerID);
    state = await next(socket, 'update', (update) => update._stateID > n);
  }
  return n;
}

async function main() {
  setTimeout(() => { throw new Error('timed out'); }, 180_000).unref();
  const server = fork(`${__dirname}/server.js`, [storage], { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  server.on('exit', () => { throw new Error('the server exited'); });
  const ask = async (message) => (server.send(message), (await once(server, 'message'))[0]);
  const [{ address, port }] = await once(server, 'message');
  const total = { moves: 0, ms: 0, stored: 0 };
  let usage;

  for (let round = 0; round <= rounds; round++) {
    const warmUp = round === 0;
    const games = await Promise.all(Array.from({ length: GAMES }, () => openGame(`http://${address}:${port}`)));
    const started = performance.now();
    const moves = await Promise.all(games.map((g) => play(g, warmUp ? 25 : 200)));
    const ms = performance.now() - started;
    usage = await ask({ finished: games.map((g) => g.matchID) });
    games.forEach((g) => g.seats.forEach((seat) => seat.socket.close()));
    if (warmUp) continue;
    total.ms += ms;
    total.stored += usage.stored;
    total.moves += moves.reduce((sum, count) => sum + count);
  }

  if (total.stored !== total.moves) throw new Error(`acknowledged ${total.moves}, stored ${total.stored}`);
  console.log(JSON.stringify({
    moves_per_s: Math.round(total.moves / (total.ms / 1000)),
    server_rss_mib: Math.round(usage.rss / 2 ** 20),
  }));
  process.exit(0);
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});
