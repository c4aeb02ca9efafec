// Statistics on a profile and of a game, the search, and downloading records.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { eventually, playUntil } from './support/server.js';
import { duel, fits, follow, inspect, press, scenario, sees, server } from './support/shared.js';

const rows = async (table) => (await table.locator('tbody tr').allInnerTexts()).map((row) => row.replace(/\s+/g, ' ').trim());

scenario('a profile has statistics, which lead to the search and to the records', async (visit) => {
  const { id, users } = await duel('Tallyman', 'Reckoner', { seed: undefined });
  const [own, other] = users;
  const { standings } = await playUntil(users, id);
  const { rank, score } = standings.find(({ user_id }) => user_id === own.id);
  const hidden = await own.post('/v1/games', { ruleset: 'court-of-miracles', seats: 2, private: true });
  await other.post(`/v1/games/${hidden.id}/join`, { invitation: (await own.get(`/v1/games/${hidden.id}/invitation`)).code });
  await other.post(`/v1/games/${hidden.id}/resign`);
  await own.put(`/v1/games/${hidden.id}/abort-vote`, { abort: true });
  await eventually('both games are rated', async () => (await server.get(`/v1/users/${own.id}`)).ratings[0]?.games === 2);

  const page = await visit(`/users/${own.id}`, own);
  await sees(page, `Average score: ${score}. Best: ${score}. From 1 game played to the end.`);
  assert.deepEqual(await rows(page.locator('.figures').first()), [rank === 1 ? '2 2 2 (100%) 1' : '2 2 1 (50%) 1.5']);
  await page.getByRole('img', { name: /^The rating went from/ }).waitFor();
  await inspect(page, 'statistics-player');
  await fits(page, 'statistics-player');
  const [games, wins] = await page.locator('.figures td').evaluateAll((cells) => cells.map((cell) => {
    const text = new Range();
    text.selectNodeContents(cell);
    return text.getBoundingClientRect().toJSON();
  }));
  assert.ok(wins.left - games.right >= 14, 'the figures stand apart');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download my records')]);
  const lines = (await readFile(await download.path(), 'utf8')).trimEnd().split('\n');
  assert.deepEqual(lines.map((line) => JSON.parse(line).game), [id, hidden.id]);

  await page.getByRole('link', { name: '2 games' }).click();
  await sees(page, 'Download the records');
  assert.equal(await page.locator('.games > li').count(), 2);
  await inspect(page, 'search');
  await fits(page, 'search');
  await page.getByLabel('Ended on or before').fill('2001-01-01');
  await press(page, 'Search');
  await sees(page, 'No finished game matches.');
  await follow(page, '/search?player=Nobody+at+all');
  await page.locator('[name="player"][aria-invalid="true"]').waitFor();
  await follow(page, '/search?player=Tallyman&opponent=tallyman');
  await page.locator('[name="opponent"][aria-invalid="true"]').waitFor();

  await follow(page, '/statistics?ruleset=court-of-miracles&with_bots=false');
  await sees(page, 'too few games to tell');
  await page.getByRole('columnheader', { name: 'Turn order' }).first().waitFor();
  await inspect(page, 'statistics-game');
  await fits(page, 'statistics-game');
  await page.getByLabel('Game', { exact: true }).selectOption('orleans');
  await page.getByLabel('The Plague').selectOption('true');
  await sees(page, 'There is no such game to count yet.');
  assert.equal(new URL(page.url()).search, '?ruleset=orleans&with_bots=false&option.plague=true');

  await own.patch('/v1/me', { language: 'ru' });
  await page.evaluate(() => localStorage.setItem('parvis:language', '"ru"'));
  await page.goto(`/users/${own.id}`);
  await sees(page, 'Среднее место');
  await page.locator('.figures').first().scrollIntoViewIfNeeded();
  await fits(page, 'statistics-player-ru');
  await follow(page, '/statistics?ruleset=court-of-miracles');
  await sees(page, 'Очередь хода');
  await fits(page, 'statistics-game-ru');
});
