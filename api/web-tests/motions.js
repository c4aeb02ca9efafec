import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { move } from './support/plans.js';
import { eventually } from './support/server.js';
import { duel, fits, inspect, openTab, press, scenario, sees, server } from './support/shared.js';

const DAY = 86_400;
const inDays = (days) => new Date(Date.now() + days * DAY * 1000).toISOString();
const aboveBoard = (page, text) => page.locator('.notices .warning').getByText(text).waitFor();

scenario('a player nudges, and the table gives more time, declines a pause, agrees to one and ends it', async (visit) => {
  const { id, path, users } = await duel('Aloïse', 'Bérangère', { clock: { per_turn_seconds: DAY } });
  const [mover, waiter] = await Promise.all(users.map((user) => visit(path, user)));
  const game = () => users[0].get(`/v1/games/${id}`);
  const deadline = async () => Date.parse((await game()).seats.find(({ user_id }) => user_id === users[0].id).deadline);

  await openTab(waiter, 'Table');
  await press(waiter, `Nudge: ${users[0].name}`);
  await sees(waiter, 'You have nudged');
  await press(waiter, `Nudge: ${users[0].name}`);
  await waiter.locator('.toast.trouble').waitFor();
  await openTab(waiter, 'Board');

  const before = await deadline();
  await openTab(mover, 'Table');
  await press(mover, `More time: ${users[0].name}`);
  await mover.getByLabel('More time', { exact: true }).selectOption('2 days');
  await press(mover, 'Propose');
  await aboveBoard(waiter, `${users[0].name} asks for 2 days more.`);
  await sees(mover, `Waiting for ${users[1].name}.`);
  await fits(waiter, 'motion');
  await inspect(mover, 'table');
  assert.equal(new Set(await mover.locator('.side').getByRole('tab').evaluateAll((all) => all.map((tab) => tab.offsetTop))).size, 1, 'the tabs fit in one row');
  await fits(mover, 'table');
  await press(waiter, 'Agree');
  await eventually('the deadline moves', async () => (await deadline()) === before + 2 * DAY * 1000);

  for (const answer of ['Decline', 'Agree']) {
    await press(mover, 'Propose a pause');
    await mover.getByLabel('Until').fill(inDays(-2).slice(0, 16));
    await press(mover, 'Propose');
    await sees(mover, 'Choose a time that is still to come.');
    await mover.getByLabel('Until').fill(inDays(5).slice(0, 16));
    await press(mover, 'Propose');
    await sees(mover, 'You ask to pause the game');
    await aboveBoard(waiter, 'asks to pause the game until');
    await press(waiter, answer);
    await mover.getByText('You ask to pause the game').waitFor({ state: 'detached' });
    assert.equal((await game()).paused_until !== null, answer === 'Agree');
  }
  await aboveBoard(mover, 'The game is paused until');
  await press(waiter, 'End the pause');
  await mover.locator('.notices .warning').getByText('The game is paused until').waitFor({ state: 'detached' });
  assert.equal((await game()).paused_until, null);
}, /status of 429/);

scenario('an outage, a vote and its lapse stand apart from the moves in the news', async (visit) => {
  const { id, path, users: [mover, voter] } = await duel('Moulin', 'Frollo', { clock: { per_turn_seconds: DAY } });
  await voter.put(`/v1/games/${id}/abort-vote`, { abort: true });
  const [home, page] = await Promise.all([visit('/', mover), visit(path, voter)]);
  await sees(home, 'The table asks for your answer');
  await fits(home, 'proposal');

  await server.freeze(4500);
  await page.locator('.affairs').getByText('The server was down').waitFor();
  await move(mover, id, /Henchman to Grand Court 3/, /End your turn/);
  await page.locator('.affairs').getByText('has lapsed').waitFor();
  assert.match(await page.locator('.affairs ul').innerText(), /^The vote to abort .* lapsed\.\nThe server was down .*\n.* votes to abort the game\.$/);
  await fits(page, 'outage');
  await home.reload();
  await sees(home, `waiting for ${voter.name}`);
  assert.equal(await home.getByText('The table asks').count(), 0);
});

scenario('a player who has forfeited asks for the seat, and gets it back', async (visit) => {
  const [late, other] = await Promise.all([server.user('Sleeper'), server.user('Watchman')]);
  const { id } = await late.post('/v1/games', { ruleset: 'notre-dame', seats: 2, clock: { per_turn_seconds: 1, on_timeout: 'claim' } });
  const route = `/v1/games/${id}`;
  await other.post(`${route}/join`, {});
  await eventually('the seat is forfeited', async () => {
    const { seats, you } = await other.get(route);
    const { seat, left, deadline } = seats.find(({ user_id }) => user_id === late.id);
    if (left) return true;
    if (deadline) await pause(Date.parse(deadline) - Date.now() + 20).then(() => other.post(`${route}/claims`, { seat }));
    else if (you.prompt) await other.post(`${route}/turns`, { prompt: you.prompt.id, commands: [you.prompt.choices[0].command] });
  });

  const [page, table] = await Promise.all([late, other].map((user) => visit(`/games/${id}`, user)));
  await table.locator('.seats').getByText('forfeited').waitFor();
  await fits(page, 'forfeited');
  await press(page, 'Ask for my seat back');
  await aboveBoard(page, 'Waiting for Watchman.');
  await aboveBoard(table, 'Sleeper asks to have the forfeited seat back.');
  await press(table, 'Agree');
  await page.getByText('You were out of time').waitFor({ state: 'detached' });
  await openTab(page, 'Plan');
  const { left, bot } = (await late.get(route)).seats.find(({ user_id }) => user_id === late.id);
  assert.deepEqual([left, bot], [null, null]);
});

scenario('a long vacation names the game without a clock that it puts at risk, and the others see it', async (visit) => {
  const { path, users } = await duel('Pilgrim', 'Homebody', { title: 'The long game' });
  const page = await visit('/settings?tab=vacation', users[0]);
  await page.getByLabel('Last day away').fill(inDays(90).slice(0, 10));
  await press(page, 'Go on vacation');
  assert.equal(await page.locator('.warning').getByRole('link', { name: 'The long game' }).getAttribute('href'), path);

  const other = await visit('/', users[1]);
  await sees(other, `waiting for ${users[0].name} (away)`);
  await other.getByRole('link', { name: 'The long game' }).click();
  await other.locator('.seats').getByText('away until').waitFor();
  await fits(other, 'away');
});
