import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { openPage, settled } from './support/browser.js';
import { ROOT, startServer } from './support/server.js';
import { browser, fits, follow, inspect, openTab, press, sees } from './support/shared.js';

// On a server of its own, since an announcement and a closed registration would reach every other test.
test('a player reports a message, and an operator deals with it, announces and closes registration', async (context) => {
  const { PARVIS_WEB_DIR, PARVIS_BINARY = join(ROOT, 'target/debug/parvis') } = process.env;
  const server = await startServer(PARVIS_WEB_DIR ? ['--web-dir', PARVIS_WEB_DIR, '--languages-dir', join(PARVIS_WEB_DIR, '../../domain/languages')] : []);
  const [operator, reporter, rude] = await Promise.all(['Gudule', 'Fleur', 'Phoebus'].map((name) => server.user(name)));
  const [desk, page] = await Promise.all([operator, reporter].map((user) => openPage(browser, server, user)));
  context.after(() => Promise.all([desk.context().close(), page.context().close(), server.stop()]));
  await promisify(execFile)(PARVIS_BINARY, ['admin', 'appoint', 'Gudule', '--reason', 'Runs the club', '--data-dir', server.dataDir], { env: { PATH: process.env.PATH } });
  const { id } = await rude.post('/v1/games', { ruleset: 'court-of-miracles', seats: 3 });
  await reporter.post(`/v1/games/${id}/join`, {});
  await rude.post(`/v1/games/${id}/chat`, { text: '<b>You fool</b>' });

  await page.goto(`/games/${id}`);
  await page.locator('.log').getByRole('button', { name: 'Report' }).click();
  await page.getByLabel('Comment').fill('Not the first time');
  await send(page, 'Send the report');
  await follow(page, '/operator');
  await sees(page, 'For operators');

  /** By keyboard, which no shield against double taps holds up. */
  async function send(on, verb) {
    const sheet = await on.locator('dialog').last().elementHandle();
    await on.getByRole('button', { name: verb, exact: true }).last().press('Enter');
    await sheet.waitForElementState('hidden');
  }
  async function act(verb, reason) {
    await desk.getByRole('button', { name: verb, exact: true }).last().press('Enter');
    await desk.locator('dialog').getByLabel('Reason').fill(reason);
    await send(desk, verb);
  }
  await desk.goto('/');
  await sees(desk, 'reports are waiting');
  await desk.getByRole('link', { name: 'Running the server' }).click();
  await sees(desk, '<b>You fool</b>');
  await inspect(desk, 'operator-reports');
  await act('Remove the message', 'An insult');
  await sees(desk, 'removed from the chat');
  await press(desk, 'Account of Phoebus');
  await sees(desk, 'Not started');
  await act('Ban', 'Insults');
  await sees(desk, 'Lift the ban');
  await desk.keyboard.press('Escape');
  await act('Close the report', 'Dealt with');
  await sees(desk, 'There are no such reports.');

  const club = await operator.post('/v1/clubs', { name: 'Rude words', open: true });
  await follow(page, `/clubs/${club.id}`);
  await page.getByRole('button', { name: 'Report the club' }).press('Enter');
  await send(page, 'Send the report');
  await follow(desk, '/operator?tab=reports');
  await sees(desk, 'Owner: Gudule');
  await fits(desk, 'operator-club-report');
  await desk.getByRole('button', { name: 'Rename the club' }).press('Enter');
  await desk.getByLabel('Name of the club').fill('Kind words');
  await desk.locator('dialog').getByLabel('Reason').fill('An insult');
  await send(desk, 'Rename the club');
  await openTab(desk, 'Clubs');
  await sees(desk, 'Kind words');
  await fits(desk, 'operator-clubs');
  await act('Close the club', 'Insults again');
  await sees(desk, 'There are no such clubs.');

  const cup = await operator.post('/v1/tournaments', { name: 'Rude cup', ruleset: 'notre-dame', seats: 2, rounds: 1, format: 'league' });
  await reporter.post(`/v1/tournaments/${cup.id}/entrants`, {});
  await operator.post(`/v1/tournaments/${cup.id}/withdrawals`, { entrant: reporter.id, reason: '<b>A fool</b>' });
  await follow(page, `/tournaments/${cup.id}`);
  await sees(page, '<b>A fool</b>');
  await fits(page, 'tournament-reporting');
  for (const name of ['Report', 'Report the name']) {
    await page.getByRole('button', { name, exact: true }).press('Enter');
    await send(page, 'Send the report');
  }
  await follow(desk, '/operator?tab=reports');
  await act('Remove the reason', 'An insult');
  await sees(desk, 'removed from the tournament');
  await fits(desk, 'operator-tournament-reports');
  await desk.getByRole('button', { name: 'Rename the tournament' }).press('Enter');
  await desk.getByLabel('New name').fill('Kind cup');
  await desk.locator('dialog').getByLabel('Reason').fill('An insult');
  await send(desk, 'Rename the tournament');
  await openTab(desk, 'Tournaments');
  await sees(desk, 'Kind cup');
  await fits(desk, 'operator-tournaments');
  await act('Cancel the tournament', 'Insults again');
  await desk.getByRole('button', { name: 'Cancel the tournament' }).waitFor({ state: 'detached' });

  await operator.post('/v1/operator/registration-codes', { reason: 'For Thursday' });
  await openTab(desk, 'Site');
  await sees(desk, 'For Thursday');
  await act('Withdraw the code', 'It has leaked');
  await desk.getByText('For Thursday').waitFor({ state: 'detached' });
  await desk.getByLabel('Text', { exact: true }).fill('<i>No games on Sunday</i>');
  await desk.getByLabel('Reason').first().fill('A new disk');
  await press(desk, 'Announce');
  await desk.locator('#announcement').getByText('Sunday').waitFor();
  await desk.getByLabel('Who may sign up').selectOption('closed');
  await desk.getByLabel('Reason').nth(1).fill('Spam');
  await press(desk, 'Save');
  for (const [tab, text] of [['Players', 'banned'], ['Health', 'It is PostgreSQL'], ['Log', 'After: Nobody']]) {
    await openTab(desk, tab);
    await sees(desk, text);
    await fits(desk, `operator-${tab}`);
  }

  await operator.post(`/v1/operator/users/${reporter.id}/rename`, { name: 'Lys', reason: 'As asked' });
  await page.goto('/lobby');
  await sees(page, 'Your name is now Lys.');
  await sees(page, '<i>No games on Sunday</i>');
  await page.getByRole('button', { name: 'Dismiss the announcement' }).press('Enter');
  await page.goto('/signup');
  await sees(page, 'takes no new accounts');
  await settled(page);
  assert.equal(await page.locator('#announcement aside').count(), 0);
  assert.deepEqual([...desk.errors, ...page.errors], []);
});
