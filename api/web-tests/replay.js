import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { playUntil } from './support/server.js';
import { follow, gameId, inspect, openTab, press, scenario, sees, server } from './support/shared.js';

scenario('a finished game is stepped through, linked to, downloaded, forked, imported and played again, and the copies are deleted', async (visit) => {
  const user = await server.user('Charmolue');
  const { id } = await user.post('/v1/games', { ruleset: 'court-of-miracles', seats: 2, bots: ['random'], seed: 'replay' });
  const { seq } = await playUntil([user], id);
  const start = (await user.get(`/v1/games/${id}/log`)).items.find(({ type }) => type === 'start').seq;
  const page = await visit(`/games/${id}`, user);
  await page.locator('.chart polyline').nth(1).waitFor({ state: 'attached' });
  await press(page, 'Step through the game');
  await sees(page, `Move ${seq - start} of ${seq - start}`);

  await page.keyboard.press('ArrowLeft');
  await sees(page, `Move ${seq - start - 1} of`);
  await page.getByRole('slider').fill('12');
  await sees(page, `Move ${12 - start} of`);
  await press(page, 'Next move');
  await page.getByLabel('Seen').selectOption('1');
  await page.waitForURL(/at=13&as=1$/);
  const [entry] = (await server.get(`/v1/games/${id}/log?after=12&as=1&limit=1`)).items;
  const linked = await visit(page.url());
  assert.deepEqual(await linked.locator('.told li').allInnerTexts(), entry.events.map(({ text }) => text));
  await inspect(linked, 'replay');

  await openTab(page, 'Record');
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download the record')]);
  assert.equal(JSON.parse(await readFile(await file.path(), 'utf8')).entries.length, seq + 1);

  await openTab(page, 'Board');
  await press(page, 'Play on from here');
  await page.getByLabel('The other seats go to').selectOption('random');
  await press(page, 'Start the fork');
  await page.locator('.dock[data-state]').waitFor();
  const fork = `/v1/games/${gameId(page)}`;
  assert.deepEqual((await user.get(fork)).fork, { game: id, seq: 13, fresh_future: false });
  await openTab(page, 'Table');
  await press(page, 'Delete the fork');
  await press(page, 'Delete');
  await sees(page, 'The fork is deleted.');
  await assert.rejects(user.get(fork), /not_found/);

  await follow(page, '/import');
  await page.getByLabel('Record').setInputFiles(await file.path());
  await press(page, 'Import');
  await page.locator('.result').waitFor();
  assert.equal((await user.get(`/v1/games/${gameId(page)}`)).imported, true);
  await sees(page, 'Delete the import');
  await follow(page, '/import');
  await press(page, 'Delete the import');
  await press(page, 'Delete');
  await page.getByText('Your imports').waitFor({ state: 'detached' });
  assert.deepEqual((await user.get('/v1/imports')).items, []);

  await follow(page, `/games/${id}`);
  assert.equal(await page.getByRole('button', { name: /^Delete/ }).count(), 0);
  await press(page, 'Rematch');
  await page.locator('.dock[data-state]').waitFor();
  assert.notEqual(gameId(page), id);
});
