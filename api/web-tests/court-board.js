import assert from 'node:assert/strict';
import { piece, sendOnly, tap } from './support/board.js';
import { dice } from './support/server.js';
import { inspect, scenario, sees, server } from './support/shared.js';

const PLACES = { tavern: 'Tavern', halles: 'Les Halles', egyptienne: "Rue de l'Égyptienne", grand_court: 'Grand Court', chatelet: 'Le Châtelet' };
const spot = ({ neighbourhood, number }) => `${PLACES[neighbourhood]} ${number}`;
const place = ({ neighbourhood }) => [`${PLACES[neighbourhood]},`];
const own = (rogue, { view }) => `Your ${view.rogues.find((kind) => kind.rogue === rogue).name}`;
const inHand = ({ card }, { view, you }) => [view.players[you.seat].hand.find((held) => held.card === card).name];

/** For each command that has a place on the board, how the names of the things to tap begin. */
const TAPS = {
  place: (command, game) => [`Pick up: ${own(command.rogue, game)}`, spot(command.spot)],
  move: ({ from, to }) => [`Pick up: ${spot(from)}`, spot(to)],
  swap: ({ first, second }) => [`Pick up: ${spot(second)}`, spot(first)],
  send_home: (command) => [spot(command.spot)],
  recruit: () => ['Tavern,'],
  keep_recruit: ({ replacing }, game) => [own(replacing, game)],
  reject_recruits: () => ['The Seine'],
  buy_line: ({ line }) => [`Line ${line}`],
  take_coins: () => ['Grand Court,'],
  take_card: () => ['Le Châtelet,'],
  draw: () => ['The deck'],
  discard: inHand,
  play_card: inHand,
  rob: ({ seat }, { seats }) => [seats[seat].name],
  advance_king: ({ steps }) => [`The King: ${steps} step`],
  spy: place,
  start_brawl: place,
  direct_wrath: place,
  resolve_standoff: place,
  claim: place,
  pay_swordsman: (_, { view }) => [`${PLACES[view.turn.standoff]} \\d: your Swordsman`],
};

/** A running game between the users, who want to be asked about their rogues. */
async function seat(users, seed) {
  const { id } = await users[0].post('/v1/games', { ruleset: 'court-of-miracles', seats: users.length, seed });
  for (const user of users.slice(1)) await user.post(`/v1/games/${id}/join`, {});
  for (const user of users) await user.put(`/v1/games/${id}/orders`, { orders: { sword: 'ask', courtesan: 'ask' } });
  const seated = [];
  for (const user of users) seated[(await user.get(`/v1/games/${id}`)).you.seat] = user;
  return { path: `/games/${id}`, seated };
}

/** Plays to the end or until `enough`, recruiting and plotting eagerly, but lets `intervene` take any decision and give the game after it. */
async function play({ path, seated }, intervene, enough) {
  const roll = dice();
  let game = await server.get(`/v1${path}`);
  while (game.status === 'running' && !enough()) {
    const user = seated[game.waiting_for[0]];
    if (!game.you?.prompt) game = await user.get(`/v1${path}`);
    const { id: prompt, choices } = game.you.prompt;
    const commands = [0, 1, 2].map(() => choices[roll(choices.length)].command);
    const eager = commands.find(({ type }) => /^(recruit|keep_recruit|play_card|take_card)$/.test(type));
    game = (await intervene(user, game)) ?? (await user.post(`/v1${path}/turns`, { prompt, commands: [eager ?? commands[0]] }));
  }
}

scenario('every kind of move in The Court of Miracles can be made by tapping the board', async (visit) => {
  const users = await Promise.all(['Trouillefou', 'Chantefleurie', 'Bellevigne'].map((name) => server.user(name)));
  const pages = new Map();
  for (const user of users) pages.set(user, await visit('/', user));
  const untried = new Set(Object.keys(TAPS));
  for (let round = 0; untried.size > 0 && round < 8; round++) {
    const table = await seat(users, `taps ${round}`);
    await play(table, async (user, game) => {
      const choice = game.you.prompt.choices.findLast(({ command }) => untried.has(command.type));
      if (!choice) return null;
      const page = pages.get(user);
      await tap(page, table.path, TAPS[choice.command.type](choice.command, game), choice);
      await sendOnly(page, choice);
      untried.delete(choice.command.type);
      return user.get(`/v1${table.path}`);
    }, () => untried.size === 0);
  }
  assert.deepEqual([...untried], []);
});

scenario('a rogue placed by keyboard shows its face to its owner and its back to the others', async (visit) => {
  const users = await Promise.all(['Fourbeault', 'Rym'].map((name) => server.user(name)));
  const { path, seated } = await seat(users, 'backs');
  const [first] = (await server.get(`/v1${path}`)).waiting_for;
  const page = await visit(path, seated[first]);
  await piece(page, 'Pick up: Your Beggar').press('Enter');
  await piece(page, 'Grand Court 2, free').press('Space');
  await piece(page, 'Grand Court 2: your Beggar, strength 0, face down').waitFor();
  const sent = page.waitForResponse(/\/turns$/);
  await page.getByRole('button', { name: 'Send now, finish later' }).press('Enter');
  await sent;

  for (const onlooker of [seated[1 - first], undefined]) {
    const other = await visit(path, onlooker);
    await piece(other, `Grand Court 2: ${seated[first].name}'s rogue, Henchman or Beggar, face down`).click();
    await sees(other, 'it could be: Henchman (1) or Beggar (0).');
    await sees(other, 'Placing here gives 1 coin (a stand-in value)');
    await other.keyboard.press('Escape');
    if (onlooker) await inspect(other, 'court-backs');
  }
});
