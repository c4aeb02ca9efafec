import assert from 'node:assert/strict';
import { mailbox } from './support/mail.js';
import { CROSSED_POLL, fits, follow, inspect, nextPoll, press, scenario, sees, server } from './support/shared.js';

const DAY = 86_400;
const waitingForMe = (page) => page.locator('section', { has: page.getByRole('heading', { name: 'Waiting for you' }) });

/** An open table of Notre Dame at which these new users sit, the first as its host. */
async function openTable(terms, ...names) {
  const users = await Promise.all(names.map((name) => server.user(name)));
  const { id } = await users[0].post('/v1/games', { ruleset: 'notre-dame', ...terms });
  const { code } = await users[0].get(`/v1/games/${id}/invitation`);
  for (const user of users.slice(1)) await user.post(`/v1/games/${id}/join`, { invitation: code ?? undefined });
  return { path: `/games/${id}`, route: `/v1/games/${id}`, users };
}

scenario('a host removes a player, swaps a bot, changes the terms, and starts with fewer once they are agreed', async (visit) => {
  const clock = { per_turn_seconds: 5 * DAY, vacation_seconds: 3 * DAY };
  const { path, route, users } = await openTable({ seats: 5, clock }, 'Guillaume Rym', 'Jacques Coppenole of Ghent', 'Gatecrasher');
  const [host, guest, removed] = await Promise.all(users.map((user) => visit(path, user)));
  assert.equal(await guest.getByRole('button', { name: /Remove|Add a bot|Change the terms|Start|Delete/ }).count(), 0);

  await press(host, 'Remove: Gatecrasher');
  await press(host, 'Remove');
  await sees(removed, 'You no longer have a seat');
  await removed.getByLabel('Invitation link').waitFor({ state: 'detached' });

  for (const [seat, strength] of [[3, 'expert'], [4, 'gentle']]) {
    await press(host, `Add a bot: seat ${seat}`);
    await host.getByLabel('The bot plays').selectOption(strength);
    await press(host, 'Add it');
    await host.locator('dialog').waitFor({ state: 'detached' });
  }
  await inspect(host, 'hosting');
  await fits(host, 'hosting');
  await press(host, `Remove: ${(await users[0].get(route)).seats.find(({ bot }) => bot === 'expert').name}`);
  await sees(host, 'Waiting for 2 more players');

  await press(host, 'Change the terms');
  assert.equal(await host.getByLabel('Each turn').inputValue(), String(5 * DAY));
  await host.getByLabel('When time is up').selectOption('claim');
  await press(host, 'Close');
  await press(host, 'Change the terms');
  await sees(host, 'You entered this earlier');
  await fits(host, 'terms');
  await press(host, 'Change the terms');
  await sees(guest, 'The terms have changed');
  await sees(guest, '5 days a turn; when time is up, the others decide');
  await sees(guest, 'Up to 3 days of vacation each');
  await fits(guest, 'agreement');
  await press(host, `Nudge: ${users[1].name}`);
  await sees(host, 'You have nudged');
  assert.equal(await host.getByRole('button', { name: /^Start/ }).count(), 0);

  await follow(guest, '/');
  await waitingForMe(guest).getByText('New terms').waitFor();
  await follow(guest, path);
  await press(guest, 'Agree');
  await press(host, 'Start with 3 players');
  await press(host, 'Start');
  await guest.locator('.dock[data-state="turn"]').waitFor();
  const game = await users[0].get(route);
  assert.deepEqual(game.seats.map(({ bot }) => bot).sort(), ['gentle', null, null]);
  assert.deepEqual([game.clock.per_turn_seconds, game.clock.vacation_seconds, game.clock.on_timeout], [5 * DAY, 3 * DAY, 'claim']);
}, CROSSED_POLL);

scenario('the guest list follows joins and declines, and the hosting passes to a player who then starts the game', async (visit) => {
  const { path, route, users: [first, second] } = await openTable({ seats: 3, private: true, start_when_full: false }, 'Quatrelivres', 'Marchand');
  const [decliner, joiner] = await Promise.all([server.user('Thibaut'), server.user('Gilles')]);
  const mailed = await mailbox(decliner);
  const page = await visit(path, second, { fakeTimers: true });
  for (const { name } of [decliner, joiner]) {
    await page.getByLabel('Or a player by name').fill(name);
    await press(page, 'Invite');
    await page.locator('.guests').getByText(name).waitFor();
  }
  assert.equal(await page.getByRole('button', { name: 'Withdraw' }).count(), 0);

  await page.getByLabel('Or a player by name').fill('Half a na');
  await mailed(/invites you/);
  await decliner.delete(`/v1/me/invitations/${path.split('/')[2]}`);
  await nextPoll(page);
  await page.locator('.guests').getByText('Thibaut').waitFor({ state: 'detached' });
  assert.equal(await page.getByLabel('Or a player by name').inputValue(), 'Half a na');
  await follow(page, '/');
  await follow(page, path);
  assert.equal(await page.getByLabel('Or a player by name').inputValue(), 'Half a na');
  await page.getByLabel('Or a player by name').fill(decliner.name);
  await press(page, 'Invite');
  await page.locator('.guests').getByText('Thibaut').waitFor();
  await mailed(/invites you/, 2);

  const host = await visit(path, first);
  await press(host, 'Make host: Marchand');
  await press(host, 'Make host');
  await page.locator('.guests li', { hasText: 'Thibaut' }).getByRole('button', { name: 'Withdraw' }).click();
  await page.locator('.guests').getByText('Thibaut').waitFor({ state: 'detached' });
  await host.getByRole('button', { name: 'Withdraw' }).first().waitFor({ state: 'detached' });
  await joiner.post(`${route}/join`, {});
  await host.locator('.guests ul').waitFor({ state: 'detached' });
  await sees(host, 'Waiting for the host to start');

  await follow(page, '/');
  await waitingForMe(page).getByText('Ready to start').waitFor();
  await waitingForMe(page).getByRole('link').click();
  await press(page, 'Start the game');
  await host.locator('.dock[data-state="turn"]').waitFor();
}, CROSSED_POLL);

scenario('a replaced invitation says so, a table at which nobody else sat is deleted, and a player removed from a private one goes home', async (visit) => {
  const { path, route, users: [user] } = await openTable({ seats: 2, private: true }, 'Baptiste');
  const { url } = await user.get(`${route}/invitation`);
  await user.post(`${route}/invitation`);
  await sees(await visit(url), 'This invitation does not work');

  const page = await visit(path, user);
  assert.deepEqual(await page.locator('h2').allInnerTexts(), ['Invite friends', 'Waiting for 1 more player', 'Terms', 'Chat']);
  await press(page, 'Close the table');
  await press(page, 'Close it');
  await sees(page, 'None yet.');
  await assert.rejects(user.get(route), /not_found/);

  const other = await openTable({ seats: 3, private: true }, 'Doorkeeper');
  await other.users[0].post(`${other.route}/guests`, { name: user.name });
  const { you } = await user.post(`${other.route}/join`, {});
  await follow(page, other.path);
  await sees(page, 'Waiting for 1 more player');
  await other.users[0].delete(`${other.route}/seats/${you.seat}`);
  await sees(page, 'You no longer have a seat');
  await page.getByRole('heading', { name: 'My games' }).waitFor();
}, /status of 404/);
