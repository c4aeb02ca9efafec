import assert from 'node:assert/strict';
import { piece } from './support/board.js';
import { settled } from './support/browser.js';
import { inSight, keepSheet, move, openStep, pair, planAhead, reads, savedPlan, secondRound, SMALL_PHONE, THREE_STEPS } from './support/plans.js';
import { playUntil } from './support/server.js';
import { chooseFirst, duel, follow, inspect, park, photograph, press, scenario, sees } from './support/shared.js';

scenario('a fallback and a condition outlast the closing of their sheet and a reload, and read as sentences', async (visit) => {
  const { id, path, users: [, user] } = await duel();
  const page = await visit(path, user);
  await planAhead(page, 'Henchman to Tavern 1');
  await sees(page, 'The plan runs out here');
  await press(page, 'What if… for step 1');
  await page.getByLabel('Add a fallback').selectOption({ index: 2 });
  const conditions = page.getByRole('group', { name: 'Stop and ask me if' });
  assert.match(await conditions.locator('label').first().innerText(), /Tavern/, 'what bears on the step comes first');
  assert.equal(await conditions.getByLabel(/Grand Court 1/).locator('visible=true').count(), 0, 'the rest is folded away');
  assert.equal(await page.getByLabel('Skip this step').count(), 0, 'a placement cannot be skipped');
  await conditions.getByRole('checkbox').first().check();
  await inspect(page, 'plan-step');
  await keepSheet(page, 'Close');
  await page.reload();
  await sees(page, 'If that is not possible: Henchman to Tavern 2');
  await sees(page, /Stop and ask me if .*Tavern/);
  await press(page, 'Save plan');
  const [{ step }] = (await savedPlan(user, id)).steps;
  assert.deepEqual([step.fallbacks.length, step.stop_if.length], [1, 1]);
});

scenario('a step in the middle is replaced, removed and inserted, and the place of editing outlasts a reload', async (visit) => {
  const { id, path, users: [, user] } = await secondRound();
  const page = await visit(path, user);
  await planAhead(page, ...THREE_STEPS);
  await openStep(page, 1);
  await press(page, 'Replace');
  await page.reload();
  await sees(page, 'Choose what replaces this step');
  await piece(page, 'Pick up: Your Henchman').click();
  await piece(page, 'Grand Court 2').click();
  await reads(page, /Henchman to Grand Court 2/, ...THREE_STEPS.slice(1));
  assert.match(await page.locator('.dock .broken').innerText(), THREE_STEPS[1]);

  await openStep(page, 2);
  await press(page, 'Remove');
  await reads(page, /Grand Court 2/, /End your turn/);
  await openStep(page, 2);
  await press(page, 'Insert a step before');
  await chooseFirst(page, /^Take 2 coins/);
  await press(page, 'Done');
  assert.equal(await page.locator('.dock .broken').count(), 0);
  await press(page, 'Save plan');
  assert.deepEqual((await savedPlan(user, id)).steps.map(({ label }) => label.split(':')[0]), ['Henchman to Grand Court 2', 'Take 2 coins', 'End your turn']);
});

scenario('a step of a draft that a rival breaks is marked, and the rest kept, also after a reload', async (visit) => {
  const { id, path, users: [rival, user] } = await secondRound();
  const page = await visit(path, user);
  await planAhead(page, ...THREE_STEPS);
  await move(rival, id, /to Tavern 1/);
  for (const reloaded of [false, true]) {
    if (reloaded) await page.reload();
    const broken = page.locator('.dock .broken').first();
    assert.match(await broken.locator('.problem').innerText(), /Tavern 1/);
    await reads(page, ...THREE_STEPS);
  }
  await inspect(page, 'plan-broken');
  await openStep(page, 2);
  await press(page, 'Replace');
  await chooseFirst(page, /Move .*Beggar.* to Tavern 2/);
  assert.equal(await page.locator('.dock .broken').count(), 0);
  await press(page, 'Save plan');
  assert.equal((await savedPlan(user, id)).steps.length, 3);
});

scenario('a branch is built on the board, is played when its condition holds, and shows in the receipt', async (visit) => {
  const { id, path, users: [rival, user] } = await duel();
  const page = await visit(path, user);
  await planAhead(page, 'Henchman to Tavern 1', 'End your turn');
  await press(page, 'What if… for step 1');
  await press(page, 'Do something else if…');
  await page.getByRole('group', { name: 'If all of these hold' }).getByLabel(/Tavern 1/).check();
  await keepSheet(page, 'Choose its steps');
  await sees(page, 'Choose the first step of this branch.');
  await piece(page, 'Pick up: Your Beggar').click();
  await piece(page, 'Grand Court 2').click();
  await settled(page);
  await page.reload();
  await settled(page);
  await chooseFirst(page, 'End your turn');
  await inspect(page, 'plan-branch');
  await press(page, 'End branch');
  await reads(page, /^If .*Tavern 1/, /Beggar to Grand Court 2/, /End your turn/, /^Otherwise: Henchman to Tavern 1/, /End your turn/);
  await press(page, 'Save plan');

  await move(rival, id, /to Tavern 1/, /End your turn/);
  await page.locator('.news .since li', { hasText: 'Grand Court 2' }).first().waitFor();
  assert.match(await page.locator('.news .report .notable').first().innerText(), /Tavern 1/);
});

scenario('an action can be made skippable, and a branch is not saved without steps, and is removed on request', async (visit) => {
  const { id, path, users: [user] } = await pair('orleans');
  await move(user, id, /Fill the Farm House/, /Finish planning/);
  const page = await visit(path, user);
  await planAhead(page, 'Farm House');
  await press(page, 'What if… for step 1');
  await page.getByLabel('Skip this step').check();
  await keepSheet(page, 'Do something else if…');
  await page.getByRole('group', { name: 'If all of these hold' }).getByRole('checkbox').first().check();
  await keepSheet(page, 'Close');
  await sees(page, 'If that is not possible, skip it.');
  await press(page, 'End branch');
  await press(page, 'Save plan');
  await sees(page, 'has no step. Give it one, or remove it.');

  const branch = page.getByRole('button', { name: 'Change branch 1a:' });
  await branch.click();
  await press(page, 'Add steps');
  await sees(page, 'Choose the first step of this branch.');
  await settled(page);
  await chooseFirst(page, 'Pass');
  await reads(page, /^If /, /Pass/, /^Otherwise: Farm House/);
  await branch.click();
  await press(page, 'Remove');
  await sees(page, 'Remove this branch?');
  await keepSheet(page, 'Remove');
  await press(page, 'Save plan');
  assert.deepEqual((await savedPlan(user, id)).steps.map(({ step, branches }) => [step.optional, branches]), [[true, []]]);
});

scenario('a draft that was stored as a bare request is taken up', async (visit) => {
  const { id, path, users: [, user] } = await duel();
  const { round, phase, choices: [{ command, label }] } = (await user.post(`/v1/games/${id}/plan/previews`, {})).next;
  const page = await visit('/', user);
  await page.evaluate(([key, draft]) => localStorage.setItem(key, draft), [`parvis:plan:${user.id}:${id}`, JSON.stringify({ round, phase, steps: [{ command }] })]);
  await follow(page, path);
  await reads(page, new RegExp(label.split(':')[0]));
});

scenario('the picks of a draft are ranked before the hand is passed, and the best on offer is kept', async (visit) => {
  const { id, path, users: [user, other] } = await pair('notre-dame');
  const page = await visit(path, user);
  await chooseFirst(page);
  await press(page, 'Plan ahead');
  await press(page, 'Rank your choices');
  const ranking = [];
  while (await page.locator('dialog .choice').count()) {
    ranking.push(await page.locator('dialog .choice').last().innerText());
    await page.locator('dialog .choice').last().click();
  }
  await press(page, `Up: ${ranking[1]}`);
  ranking.splice(0, 2, ranking[1], ranking[0]);
  await inspect(page, 'plan-ranking');
  await keepSheet(page, 'Close');
  await reads(page, /^The first of these/);
  await press(page, 'What if… for step 1');
  await sees(page, 'Stop and ask me if');
  assert.equal(await page.getByLabel('Skip this step').count(), 0, 'a pick must be made');
  await keepSheet(page, 'Done');
  await press(page, 'Confirm both');

  const { choices } = (await other.get(`/v1/games/${id}`)).you.prompt;
  await move(other, id, /./);
  const best = ranking.find((label) => choices.slice(1).some((choice) => choice.label === label));
  const { view, you } = await user.get(`/v1/games/${id}`);
  assert.deepEqual(view.players[you.seat].hand[1], choices.find(({ label }) => label === best).command.card);
  await page.locator('.news .report li', { hasText: best }).waitFor();
});

scenario('the list of steps stays in sight on short screens, beside the choices and the buttons', async (visit) => {
  const { path, users: [, user] } = await secondRound();
  const page = await visit(path, user);
  await planAhead(page, ...THREE_STEPS.slice(0, 2));
  for (const viewport of [SMALL_PHONE, { width: 360, height: 600 }, { width: 640, height: 360 }, { width: 844, height: 390 }, { width: 1024, height: 600 }]) {
    await page.setViewportSize(viewport);
    const where = `${viewport.width}x${viewport.height}`;
    await photograph(page, `plan-${where}`);
    await page.locator('.dock').scrollIntoViewIfNeeded();
    assert.ok((await inSight(page.locator('.plan-so-far'))) >= 70, `the steps at ${where}`);
    assert.ok((await inSight(page.locator('.dock .choice').first())) >= 36, `a choice at ${where}`);
    assert.ok((await inSight(page.getByRole('button', { name: 'Save plan' }))) >= 40, `saving at ${where}`);
  }
  await page.setViewportSize(SMALL_PHONE);
  await press(page, 'Unfold');
  await photograph(page, 'plan-unfolded');
  assert.ok(await page.locator('.plan-so-far').evaluate((list) => list.scrollHeight <= list.clientHeight + 1));
});

scenario('an edit that does not reach the server is kept, and a draft is discarded only on request', async (visit) => {
  const { path, users: [, user] } = await duel();
  const page = await visit(path, user);
  await planAhead(page, 'Henchman to Tavern 1');
  await page.route('**/plan/previews', (route) => route.fulfill({ status: 429 }));
  await chooseFirst(page, 'End your turn');
  await sees(page, 'The plan could not be checked.');
  await page.unroute('**/plan/previews');
  await press(page, 'Check again');
  await reads(page, /Tavern 1/, /End your turn/);
  await press(page, 'Stop planning');
  await press(page, 'Cancel');
  await reads(page, /Tavern 1/, /End your turn/);
  await press(page, 'Stop planning');
  await press(page, 'Discard');
  await sees(page, 'Nothing to do');
}, /status of 429/);

scenario('a draft goes on behind the steps that the saved plan plays meanwhile', async (visit) => {
  const { id, path, users: [rival, user] } = await secondRound();
  const page = await visit(path, user);
  await planAhead(page, THREE_STEPS[0]);
  await press(page, 'Save plan');
  await press(page, 'Change plan');
  await chooseFirst(page, THREE_STEPS[1]);
  await move(rival, id, /to Les Halles 2/, /End your turn/);
  await sees(page, 'past 1 step of your unfinished plan');
  await reads(page, THREE_STEPS[1]);
});

scenario('an unfinished plan whose round has passed is not taken up again', async (visit) => {
  const { id, path, users: [other, user] } = await duel();
  const page = await visit(path, user);
  await planAhead(page, 'Tavern 1');
  await park(page);
  await playUntil([user, other], id, ({ round }) => round > 1);
  await follow(page, path);
  await sees(page, 'your unfinished plan no longer fits');
  assert.equal(await page.locator('.dock').getAttribute('data-state'), 'turn');
});
