import assert from 'node:assert/strict';
import { buildTurn, chooseFirst, duel, enter, press, scenario, sees, server, usersNamed } from './support/shared.js';

const turnsOf = async (user, id) => (await user.get(`/v1/games/${id}/log`)).items.filter(({ type }) => type === 'turn');
const steps = (page) => page.locator('.dock .steps li').allInnerTexts();

scenario('a turn is built by keyboard, goes back, outlasts a reload, and leads on to the next game', async (visit) => {
  const { id, path, users: [user, other] } = await duel('Agnes', 'Paquette');
  const waiting = await other.post('/v1/games', { ruleset: 'notre-dame', seats: 2 });
  await user.post(`/v1/games/${waiting.id}/join`, {});
  const page = await visit(path, user);
  await page.locator('.is-target, .dock .choice').first().press('Enter');
  if ((await page.locator('dialog').count()) > 0) await page.locator('dialog .choice').first().press('Enter');
  await press(page, 'Back');
  assert.deepEqual(await steps(page), []);

  await buildTurn(page);
  const built = await steps(page);
  await page.reload();
  await sees(page, 'Confirm your turn.');
  assert.deepEqual(await steps(page), built);
  assert.deepEqual(await turnsOf(user, id), []);
  await press(page, 'Confirm');
  assert.equal((await turnsOf(user, id))[0].commands.length, built.length);

  while ((await page.locator('.dock').getAttribute('data-state')) === 'turn') {
    await buildTurn(page);
    await press(page, 'Confirm');
  }
  assert.equal(await page.getByRole('link', { name: 'Next game (1)' }).getAttribute('href'), `/games/${waiting.id}`);
});

scenario('a step that cannot be taken back is warned of, and waits for its confirmation', async (visit) => {
  const { id, path, users: [user] } = await duel();
  const page = await visit(path, user);
  await chooseFirst(page, 'Tavern 1');
  await chooseFirst(page, 'no undo');
  await sees(page, 'it cannot be taken back');
  assert.deepEqual(await turnsOf(user, id), []);
});

scenario('a step that a neighbour’s move makes irreversible gets its warning then', async (visit) => {
  const [user, neighbour] = await usersNamed();
  const { id } = await user.post('/v1/games', { ruleset: 'notre-dame', seats: 2 });
  const { prompt } = (await neighbour.post(`/v1/games/${id}/join`, {})).you;
  const page = await visit(`/games/${id}`, user);
  await chooseFirst(page);
  assert.equal(await page.locator('.dock .warning').count(), 0);
  await neighbour.post(`/v1/games/${id}/turns`, { prompt: prompt.id, commands: [prompt.choices[0].command] });
  await sees(page, 'it cannot be taken back');
  await press(page, 'Confirm');
  assert.equal((await turnsOf(user, id)).length, 2);
});

scenario('a turn whose answer is lost is sent again and played once', async (visit) => {
  const { id, path, users: [user] } = await duel();
  const page = await visit(path, user);
  const keys = [];
  await page.route('**/turns', async (route) => {
    keys.push(route.request().headers()['idempotency-key']);
    const response = await route.fetch();
    await (keys.length === 1 ? route.abort() : route.fulfill({ response }));
  });
  await buildTurn(page);
  await press(page, 'Confirm');
  assert.deepEqual(keys, [keys[0], keys[0]]);
  assert.equal((await turnsOf(user, id)).length, 1);
  assert.equal(await page.locator('.toast').count(), 0);
}, /ERR_FAILED/);

scenario('a login that has ended loses nothing, and without the stream the board still updates', async (visit) => {
  const { id, path, users: [user, other] } = await duel('Guillaume', 'Coppenole');
  const watcher = await visit('/lobby', other);
  await watcher.route('**/stream', (route) => route.abort());
  await watcher.goto(path);

  const page = await visit(path, user);
  await chooseFirst(page);
  await buildTurn(page);
  const built = await steps(page);
  await user.post('/v1/auth/logout', {});
  await page.getByRole('button', { name: 'Confirm', exact: true }).dispatchEvent('click');
  await sees(page, 'Your login has ended.');
  await enter(page, 'Log in', user.name);
  await watcher.locator('.news li', { hasText: `${user.name} places` }).waitFor();
  assert.equal((await turnsOf(await server.logIn(user.name), id))[0].commands.length, built.length);
}, /ERR_FAILED|status of 401/);

scenario('a secret pick is taken back', async (visit) => {
  const [user, other] = await usersNamed();
  const { id } = await user.post('/v1/games', { ruleset: 'notre-dame', seats: 2 });
  await other.post(`/v1/games/${id}/join`, {});
  const page = await visit(`/games/${id}`, user);
  await buildTurn(page);
  await press(page, 'Confirm');
  await press(page, 'Undo');
  await page.locator('.dock[data-state="turn"]').waitFor();
  assert.equal((await user.get(`/v1/games/${id}/log`)).items.at(-1).type, 'undo');
});
