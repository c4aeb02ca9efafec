import assert from 'node:assert/strict';
import { keepSheet, move, openStep, pair, planAhead, reads, savedPlan, secondRound, THREE_STEPS } from './support/plans.js';
import { chooseFirst, duel, follow, inspect, openTab, park, press, scenario, sees } from './support/shared.js';

const kicker = (page) => page.locator('.dock .kicker').textContent();

scenario('a saved plan is called ready only if it is, and says where it runs out or will stop', async (visit) => {
  const { id, path, users: [rival, user] } = await secondRound();
  const page = await visit(path, user);
  await planAhead(page, THREE_STEPS[0]);
  await press(page, 'Save plan');
  assert.equal(await kicker(page), 'Your plan runs out');
  await sees(page, 'you will be asked: Rue');
  await press(page, 'Change plan');
  for (const text of THREE_STEPS.slice(1)) await chooseFirst(page, text);
  await press(page, 'Save plan');
  assert.equal(await kicker(page), 'Your plan is ready');

  await move(rival, id, /to Tavern 1/);
  await sees(page, 'Your plan needs a look');
  await openTab(page, 'Plan');
  assert.match(await page.locator('.saved-plan .broken').first().innerText(), THREE_STEPS[1]);
  await press(page, 'Change plan');
  await reads(page, ...THREE_STEPS);
  await openStep(page, 2);
  await press(page, 'Replace');
  await chooseFirst(page, /Move .*Beggar.* to Tavern 2/);
  await press(page, 'Save plan');
  assert.equal(await kicker(page), 'Your plan is ready');
});

scenario('a plan is paused and resumed, and taking back all its steps can be saved', async (visit) => {
  const { id, path, users: [, user] } = await duel();
  const page = await visit(path, user);
  await planAhead(page, 'Henchman to Tavern 1', 'End your turn');
  await press(page, 'Save plan');
  await openTab(page, 'Plan');
  await press(page, 'Pause');
  assert.equal(await kicker(page), 'Your plan is paused');
  assert.equal((await savedPlan(user, id)).paused, true);
  await press(page, 'Go on with it');
  assert.equal((await savedPlan(user, id)).stopped, null);

  await press(page, 'Change plan');
  await press(page, 'Back');
  await press(page, 'Back');
  await page.reload();
  await press(page, 'Save without steps');
  assert.deepEqual((await savedPlan(user, id)).steps, []);
  assert.equal(await kicker(page), 'Nothing to do');
});

scenario('removing the saved plan leaves the draft as it is', async (visit) => {
  const { path, users: [, user] } = await duel();
  const page = await visit(path, user);
  await planAhead(page, 'Henchman to Tavern 1');
  await press(page, 'Save plan');
  await press(page, 'Change plan');
  await openTab(page, 'Plan');
  await press(page, 'Remove the plan');
  await press(page, 'Remove');
  await reads(page, /Henchman to Tavern 1/);
});

scenario('after a move by hand on a stopped plan the player is asked, and the rest goes on', async (visit) => {
  const { id, path, users: [rival, user] } = await duel();
  const page = await visit(path, user);
  await planAhead(page, 'Henchman to Grand Court 1', /^Take 2 coins/, 'End your turn');
  await press(page, 'Save plan');
  await move(rival, id, /to Grand Court 1/, /End your turn/);
  await sees(page, 'Your plan has stopped.');
  await inspect(page, 'plan-stopped');
  await chooseFirst(page, 'Henchman to Grand Court 2');
  await press(page, 'Send now, finish later');
  await sees(page, 'Your plan is paused.');
  assert.deepEqual(await page.locator('.dock .plan-notice button').allInnerTexts(), ['Go on with it', 'Change plan', 'Remove']);
  await press(page, 'Go on with it');
  assert.equal(await kicker(page), 'Nothing to do');
  assert.match(await page.locator('.news .report').innerText(), /Take 2 coins.* was played/);
});

scenario('an undo pauses the plan and asks about it, and a plan made with the next turn starts from it', async (visit) => {
  const { id, path, users: [user] } = await pair('orleans');
  await move(user, id, /Fill the Farm House/);
  const page = await visit(path, user);
  await chooseFirst(page, 'Finish planning');
  await planAhead(page, 'Farm House');
  await page.reload();
  await press(page, 'Confirm both');
  await press(page, 'Undo');
  await sees(page, 'Your plan is paused.');
  assert.equal((await savedPlan(user, id)).steps.length, 1);
  await chooseFirst(page, 'Finish planning');
  await press(page, 'Plan ahead');
  await reads(page, /Farm House/);
  await press(page, 'Confirm both');
  assert.equal((await savedPlan(user, id)).paused, false);
  await openTab(page, 'Plan');
  await press(page, 'Remove the plan');
  await press(page, 'Remove');
  assert.deepEqual((await savedPlan(user, id)).steps, []);
});

scenario('the next visit tells which fallback was used, and why', async (visit) => {
  const { id, path, users: [rival, user] } = await duel();
  const page = await visit(path, user);
  await planAhead(page, 'Henchman to Tavern 1', 'End your turn');
  await press(page, 'What if… for step 1');
  await page.getByLabel('Add a fallback').selectOption({ index: 2 });
  await keepSheet(page, 'Done');
  await press(page, 'Save plan');
  await park(page);
  await move(rival, id, /to Tavern 1/, /End your turn/);
  await follow(page, path);
  const told = await page.locator('.news .report .notable').first().innerText();
  assert.match(told, /Henchman to Tavern 2/);
  assert.match(told, /Tavern 1/);
});
