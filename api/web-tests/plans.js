import assert from 'node:assert/strict';
import { eventually, playUntil } from './support/server.js';
import { buildTurn, chooseFirst, duel, inspect, openTab, press, rulesets, scenario, sees, server } from './support/shared.js';

scenario('a plan with a fallback and a condition outlasts a reload and is saved while waiting, as are standing orders', async (visit) => {
  const { id, path, users: [, user] } = await duel('Quasimodo', 'Claude');
  const page = await visit(path, user);
  await press(page, 'Plan ahead');
  await chooseFirst(page);
  await press(page, 'What if… for step 1');
  await page.getByLabel('Add a fallback').selectOption({ index: 1 });
  await page.getByRole('group', { name: 'Stop and ask me if' }).getByRole('checkbox').first().check();
  await inspect(page, 'plan-step');
  await press(page, 'Done');
  await sees(page, '1 fallback');
  await page.reload();
  await sees(page, '1 fallback');
  await inspect(page, 'planning');
  await press(page, 'Save plan');
  const [{ step }] = (await user.get(`/v1/games/${id}/plan`)).steps;
  assert.deepEqual([step.fallbacks.length, step.stop_if.length], [1, 1]);

  await press(page, 'Change plan');
  await press(page, 'Back');
  await press(page, 'Cancel');
  await page.reload();
  await sees(page, 'Your plan is ready');
  await openTab(page, 'Plan');
  await press(page, 'Remove the plan');
  assert.deepEqual((await user.get(`/v1/games/${id}/plan`)).steps, []);
  const order = rulesets.find((one) => one.id === 'court-of-miracles').orders.find((one) => typeof one.default === 'string');
  const { value } = order.choices.find((choice) => choice.value !== order.default);
  await page.getByLabel(order.label).selectOption(value);
  await press(page, 'Save the orders');
  await eventually('the order is saved', async () => (await user.get(`/v1/games/${id}/orders`)).orders[order.name] === value);
});

scenario('a plan goes with the turn that it follows, also after a reload', async (visit) => {
  const users = await Promise.all([server.user('Jeanne'), server.user('Dunois')]);
  const { id } = await users[0].post('/v1/games', { ruleset: 'orleans', seats: 2, seed: 'plan' });
  await users[1].post(`/v1/games/${id}/join`, {});
  await playUntil(users, id, ({ you }) => you.prompt.choices.some(({ command }) => command.type === 'commit'));
  const page = await visit(`/games/${id}`, users[0]);
  await buildTurn(page);
  await press(page, 'Plan ahead');
  await chooseFirst(page);
  await page.reload();
  await press(page, 'Confirm turn and plan');
  await sees(page, 'Your plan is ready');
  assert.equal((await users[0].get(`/v1/games/${id}/plan`)).steps.length, 1);
});

scenario('an unfinished plan whose round has passed is not taken up again', async (visit) => {
  const { id, path, users: [other, user] } = await duel('Gisquette', 'Lienarde');
  const page = await visit(path, user);
  await press(page, 'Plan ahead');
  await chooseFirst(page);
  await page.goto('about:blank');
  await playUntil([user, other], id, ({ round }) => round > 1);
  await page.goto(path);
  await sees(page, 'your unfinished plan no longer fits');
  assert.equal(await page.locator('.dock').getAttribute('data-state'), 'turn');
}, /status of (409|422)/);
