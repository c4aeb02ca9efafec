import assert from 'node:assert/strict';
import { eventually, playUntil } from './support/server.js';
import { duel, fits, follow, inspect, nextPoll, openTab, press, scenario, sees, server } from './support/shared.js';

const rows = async (page) => (await page.locator('.result tr').allInnerTexts()).map((row) => row.replace(/\s+/g, ' ').trim());

scenario('whoever resigns loses on every screen although their bot wins, and the chat goes on after the end', async (visit) => {
  const { id, path, users: [quitter, stayer] } = await duel('Chateaupers', 'Gondelaurier');
  await quitter.post(`/v1/games/${id}/resign`);
  const { outcome, seats } = await playUntil([stayer], id);
  const [lost, won] = [quitter, stayer].map((user) => seats.find(({ user_id }) => user_id === user.id).seat);
  assert.deepEqual(outcome.winners, [lost], 'the bot wins on the board');

  const page = await visit(path, stayer, { fakeTimers: true });
  await sees(page, 'You win');
  await sees(page, /^The game ended when .* The points are renown\.$/);
  assert.deepEqual(await rows(page), [`1. ${stayer.name} ${outcome.scores[won]}`, `2. ${quitter.name} resigned ${outcome.scores[lost]}`]);
  await sees(page, `On the board, a bot won for ${quitter.name}.`);
  assert.match(await page.locator('.seats li', { hasText: 'winner' }).textContent(), new RegExp(stayer.name));
  await inspect(page, 'standings');
  await fits(page, 'standings');

  await openTab(page, 'Chat');
  await sees(page, 'Nobody has written yet.');
  await quitter.post(`/v1/games/${id}/chat`, { text: 'Well played.' });
  await nextPoll(page);
  await sees(page, 'Well played.');

  for (const list of ['/', `/users/${quitter.id}`]) {
    await follow(page, list);
    await sees(page, `Won by ${stayer.name} · ${quitter.name} resigned`);
  }
});

scenario('an aborted game ranks a player who erased their account last, and does not link to them', async (visit) => {
  const { id, path, users: [leaver, stayer] } = await duel('Fleeting', 'Lasting');
  await leaver.delete('/v1/me');
  await eventually('the seat is given up', async () => (await stayer.get(`/v1/games/${id}`)).seats.some(({ left }) => left));
  await stayer.put(`/v1/games/${id}/abort-vote`, { abort: true });

  const page = await visit(path, stayer);
  await sees(page, 'The game was aborted');
  const [first, last] = await rows(page);
  assert.equal(first, `1. ${stayer.name}`);
  assert.match(last, /^2\. .*former player.* resigned$/);
  assert.deepEqual(await page.locator('.seats a').allTextContents(), [stayer.name]);
});

scenario('programs have a leaderboard of their own', async (visit) => {
  const users = await Promise.all(['Automaton', 'Clockwork_of_the_Notre_Dame'].map((name) => server.user(name, undefined, { bot: true })));
  const { id } = await users[0].post('/v1/games', { ruleset: 'court-of-miracles', seats: 2 });
  await users[1].post(`/v1/games/${id}/join`, {});
  await users[1].post(`/v1/games/${id}/resign`);
  await users[0].put(`/v1/games/${id}/abort-vote`, { abort: true });
  await eventually('the game is rated', async () => (await server.get(`/v1/users/${users[0].id}`)).ratings.length > 0);

  const page = await visit('/leaderboard');
  await openTab(page, 'The Court of Miracles');
  await page.getByRole('tabpanel').locator('table, .nothing').waitFor();
  assert.equal(await page.getByText('Automaton').count(), 0);
  await page.getByRole('link', { name: 'See the programs' }).click();
  await sees(page, 'Leaderboard of programs');
  await openTab(page, 'The Court of Miracles');
  await sees(page, 'Clockwork');
  await fits(page, 'programs');
  await page.getByRole('link', { name: 'Automaton' }).click();
  await sees(page, '1 win in 1 game among programs');
  await follow(page, `/games/${id}`);
  await openTab(page, 'Players');
  await sees(page, 'rated among programs');

  const person = await server.user('Handworker');
  const mixed = await users[0].post('/v1/games', { ruleset: 'court-of-miracles', seats: 2 });
  const table = await visit(`/games/${mixed.id}`, person);
  await table.locator('.entries li', { hasText: 'Automaton' }).getByText('program').waitFor();
  await press(table, 'Join');
  await sees(table, 'unrated: people and programs');
  await fits(table, 'mixed');
});
