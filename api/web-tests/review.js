import assert from 'node:assert/strict';
import { eventually, playUntil } from './support/server.js';
import { duel, fits, follow, gameId, inspect, park, press, scenario, sees, server } from './support/shared.js';

scenario('a review is asked for, lies over the replay, shows the better move on the board, and is tried from there', async (visit) => {
  const user = await server.user('Maguelonne');
  const { id } = await user.post('/v1/games', { ruleset: 'court-of-miracles', seats: 2, bots: ['random'], seed: 'review' });
  await playUntil([user], id, (_, turns) => turns === 8);
  await user.put(`/v1/games/${id}/abort-vote`, { abort: true });
  const page = await visit(`/games/${id}`, user);
  await page.route('**/review?start=true', (route) => route.fulfill({ status: 202, json: { judged: 0, steps: 9 } }), { times: 1 });
  await press(page, 'Review the game');
  await sees(page, 'The review is waiting for its turn.');
  const review = await eventually('the review is whole', () => user.get(`/v1/games/${id}/review`).then((answer) => answer.points && answer));
  await page.locator('.review .chances polyline').nth(1).waitFor({ state: 'attached' });
  assert.deepEqual(await page.locator('.review .players b').allInnerTexts(), review.points.at(-1).chances.map((chance) => `${Math.round(chance * 100)}%`));
  assert.equal(await page.locator('.turning-points button').count(), review.seats.flatMap((seat) => seat.turning_points).length);
  for (const { decision } of review.seats.flatMap((seat) => seat.turning_points).filter(({ cause }) => cause === 'choice')) {
    await sees(page, `The expert: ${review.decisions.find(({ number }) => number === decision).best.label}`);
  }
  await inspect(page, 'review');

  const [worst] = review.decisions.filter(({ by, played }) => by === 'player' && played.command.type === 'place').sort((a, b) => b.loss - a.loss);
  await press(page, 'Step through the game');
  await page.getByRole('slider').fill(String(worst.seq));
  await page.waitForURL(new RegExp(`at=${worst.seq}$`));
  await press(page, 'Expert’s move');
  await page.waitForURL(new RegExp(`decision=${worst.number}$`));
  await page.reload();
  await sees(page, `The expert: ${worst.best.label}`);
  await sees(page, `Maguelonne: ${worst.played.label}`);
  await page.locator('.board :is(.is-target, .is-source)').first().waitFor({ state: 'attached' });
  assert.doesNotMatch(await page.locator('.game-head').innerText(), /The end/);
  await inspect(page, 'review-move');
  await fits(page, 'review-move');

  const bots = review.decisions.find(({ by }) => by === 'bot');
  for (const { seq, seat, number, name, played } of [bots, worst]) {
    await park(page);
    await follow(page, `/games/${id}?at=${seq - 1}&as=${seat}&decision=${number}`);
    await sees(page, `${name}: ${played.label}`);
  }

  await press(page, 'Try it from here');
  assert.equal(await page.getByLabel('The other seats go to').inputValue(), 'random');
  await press(page, 'Start the fork');
  await page.locator('.dock[data-state="turn"]').waitFor();
  const { fork, you, private: isPrivate } = await user.get(`/v1/games/${gameId(page)}`);
  assert.deepEqual([fork.seq, you.seat, isPrivate], [worst.seq - 1, worst.seat, true]);
  assert.ok(you.prompt.choices.some(({ label }) => label === worst.best.label));
});

scenario('a review that somebody has asked for is simply there, and tells a bot’s line from that of the player who left', async (visit) => {
  const { id, path, users } = await duel('Blanchefleur', 'Ermengarde');
  const [stayer, leaver] = users;
  await playUntil(users, id, (_, turns) => turns === 2);
  await leaver.post(`/v1/games/${id}/resign`);
  await playUntil([stayer], id, (_, turns) => turns === 3);
  await stayer.put(`/v1/games/${id}/abort-vote`, { abort: true });
  await stayer.get(`/v1/games/${id}/review`);
  const page = await visit(path, stayer);
  await sees(page, 'A bot took over from Ermengarde');
  assert.deepEqual((await page.locator('.review .players bdi').allInnerTexts()).sort(), ['Blanchefleur', 'Bot for Ermengarde']);
  assert.deepEqual(await Promise.all(['.own', '.bots', '.takeover'].map((part) => page.locator(`.review .chances ${part}`).count())), [2, 1, 1]);
  await page.locator('.review .chances').scrollIntoViewIfNeeded();
  await fits(page, 'review-bot');
});

scenario('a seat that has changed hands is reviewed for each holder, and no review is offered that exists or would be empty', async (visit) => {
  const { id, path, users } = await duel('Radegonde', 'Clotaire');
  const [first, rival] = users;
  const substitute = await server.user('Frédégonde');
  await playUntil(users, id, (_, turns) => turns >= 4);
  const { code } = await first.post(`/v1/games/${id}/seat-offers`, {});
  await substitute.post(`/v1/games/${id}/substitute`, { code });
  await playUntil([substitute, rival], id, (_, turns) => turns >= 4);
  for (const user of [substitute, rival]) await user.put(`/v1/games/${id}/abort-vote`, { abort: true });
  const review = await eventually('the review is whole', () => rival.get(`/v1/games/${id}/review`).then((answer) => answer.points && answer));

  const unplayed = await rival.post('/v1/games', { ruleset: 'court-of-miracles', seats: 2 });
  await first.post(`/v1/games/${unplayed.id}/join`, {});
  for (const user of users) await user.put(`/v1/games/${unplayed.id}/abort-vote`, { abort: true });
  const page = await visit(`/games/${unplayed.id}`, rival);
  await page.locator('.result').waitFor();
  assert.equal(await page.locator('.review').count(), 0);

  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  await page.route('**/review?start=false', (route) => answered.then(() => route.continue()), { times: 1 });
  const opened = follow(page, path);
  await sees(page, 'Looking for a review');
  assert.equal(await page.locator('.review button').count(), 0);
  answer();
  await opened;
  const seat = page.locator('.seat-review', { hasText: `${first.name} and Frédégonde` });
  for (const { id: user, name } of [first, substitute]) {
    const count = review.decisions.filter(({ user_id }) => user_id === user).length;
    assert.match(await seat.locator('p', { hasText: name }).innerText(), new RegExp(`in ${count} decision`));
  }
  await seat.scrollIntoViewIfNeeded();
  await fits(page, 'review-holders');

  const early = review.decisions.find(({ user_id }) => user_id === first.id);
  await follow(page, `${path}?at=${early.seq - 1}&as=${early.seat}&decision=${early.number}`);
  await press(page, 'Try it from here');
  assert.ok(await page.getByRole('checkbox', { name: first.name }).isChecked());
  assert.deepEqual((await page.locator('.review .players bdi').allTextContents()).sort(), ['Clotaire', 'Radegonde']);
});
