import assert from 'node:assert/strict';
import { eventually, playUntil } from './support/server.js';
import { fits, gameId, inspect, press, scenario, sees, server } from './support/shared.js';

scenario('a review is asked for, lies over the replay, shows the better move on the board, and is tried from there', async (visit) => {
  const user = await server.user('Mahiette');
  const { id } = await user.post('/v1/games', { ruleset: 'court-of-miracles', seats: 2, bots: ['random'], seed: 'review' });
  await playUntil([user], id, (_, turns) => turns === 8);
  await user.put(`/v1/games/${id}/abort-vote`, { abort: true });
  const page = await visit(`/games/${id}`, user);
  await press(page, 'Review the game');
  const review = await eventually('the review is whole', () => user.get(`/v1/games/${id}/review`).then((answer) => answer.points && answer));
  await page.locator('.review .chances polyline').nth(1).waitFor({ state: 'attached' });
  assert.deepEqual(await page.locator('.review .players b').allInnerTexts(), review.points.at(-1).chances.map((chance) => `${Math.round(chance * 100)}%`));
  assert.equal(await page.locator('.turning-points button').count(), review.seats.flatMap((seat) => seat.turning_points).length);
  await inspect(page, 'review');

  const [worst] = review.decisions.filter(({ by, played }) => by === 'player' && played.command.type === 'place').sort((a, b) => b.loss - a.loss);
  await press(page, 'Step through the game');
  await page.getByRole('slider').fill(String(worst.seq));
  await page.waitForURL(new RegExp(`at=${worst.seq}$`));
  await press(page, 'Show its move');
  await sees(page, `The expert: ${worst.best.label}`);
  await sees(page, `Mahiette: ${worst.played.label}`);
  await page.locator('.board :is(.is-target, .is-source)').first().waitFor({ state: 'attached' });
  await inspect(page, 'review-move');
  await fits(page, 'review-move');

  await press(page, 'Try it from here');
  await page.getByLabel('The other seats go to').selectOption('random');
  await press(page, 'Start the fork');
  await page.locator('.dock[data-state="turn"]').waitFor();
  const { fork, you } = await user.get(`/v1/games/${gameId(page)}`);
  assert.deepEqual([fork.seq, you.seat], [worst.seq - 1, worst.seat]);
  assert.ok(you.prompt.choices.some(({ label }) => label === worst.best.label));
});
