import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { mailedLink } from './support/mail.js';
import { eventually } from './support/server.js';
import { buildTurn, enter, gameId, inspect, openTab, press, rulesets, scenario, sees, server } from './support/shared.js';

scenario('a visitor sees the games, signs up, and starts one against bots with one click', async (visit) => {
  const page = await visit('/');
  assert.deepEqual(await page.locator('[data-ruleset] h3').allInnerTexts(), rulesets.map(({ name }) => name));
  assert.deepEqual(await page.getByRole('link', { name: 'How to play' }).evaluateAll((all) => all.map(({ pathname }) => pathname)), rulesets.map(({ id }) => `/learn/${id}`));
  await inspect(page, 'welcome');
  await page.getByRole('link', { name: 'Sign up' }).click();
  await sees(page, 'Been here before?');
  await inspect(page, 'sign-up');
  await enter(page, 'Sign up', 'Gringoire');
  await sees(page, 'My games');
  await page.getByRole('button', { name: 'Play against bots' }).first().click();
  await page.locator('.dock[data-state="turn"]').waitFor();
  await page.getByRole('link', { name: 'Parvis: home' }).click();
  await sees(page, 'Waiting for you');
  await inspect(page, 'my-games');
});

scenario('links in emails verify the address, lead to the move, and reset the password', async (visit) => {
  const address = 'fleur@example.org';
  const user = await server.user('Fleur', address);
  const page = await visit(await mailedLink(address, /verify-email/));
  await sees(page, 'Address verified');

  const host = await server.user('Phoebus');
  const { id } = await host.post('/v1/games', { ruleset: 'notre-dame', seats: 2 });
  await user.post(`/v1/games/${id}/join`, {});
  await page.goto(await mailedLink(address, new RegExp(`/games/${id}`)));
  await page.getByRole('link', { name: 'Log in to play' }).click();
  await sees(page, 'New here?');
  await enter(page, 'Log in', 'fleur');
  await buildTurn(page);
  assert.equal(gameId(page), id);
  await press(page, 'Confirm');
  assert.notEqual((await user.get(`/v1/games/${id}`)).you.last_turn, null);

  await page.goto('/reset-password');
  await page.getByLabel('Email').fill(address);
  await press(page, 'Send me a link');
  await page.goto(await mailedLink(address, /reset-password\?token/));
  await page.getByLabel('New password').fill('a bell called Marie');
  await press(page, 'Change the password');
  await sees(page, 'New here?');
  await enter(page, 'Log in', 'Fleur', 'a bell called Marie');
  await sees(page, 'My games');
});

scenario('settings change notifications, vacation, webhooks, tokens and the account', async (visit) => {
  const user = await server.user('Jehan', 'jehan@example.org');
  const page = await visit('/settings', user);
  await page.getByLabel('Send email').selectOption('digest');
  await inspect(page, 'settings-email');
  await press(page, 'Save');
  await eventually('the digest is chosen', async () => (await user.get('/v1/me/notifications')).email === 'digest');

  await openTab(page, 'Vacation');
  await page.getByLabel('Last day away').fill(new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10));
  await press(page, 'Go on vacation');
  await sees(page, 'You are away until');
  await press(page, 'I am back');
  await eventually('the vacation ends', async () => (await user.get('/v1/me/vacation')).until === null);

  let pings = 0;
  const receiver = createServer((_, response) => (pings++, response.end())).listen(0, '127.0.0.1').unref();
  await once(receiver, 'listening');
  await openTab(page, 'Advanced');
  await page.getByLabel('Address', { exact: true }).fill(`http://127.0.0.1:${receiver.address().port}/`);
  await page.getByText('Choose the events').click();
  await page.getByLabel('It is my turn').uncheck();
  await press(page, 'Add the webhook');
  assert.match(await page.getByLabel('Signing secret').inputValue(), /^whsec_/);
  await press(page, 'I have saved it');
  const [{ event_types }] = (await user.get('/v1/me/webhooks')).items;
  assert.deepEqual(['turn.ready', 'turn.nudge', 'game.ready', 'game.changed'].map((type) => event_types.includes(type)), [false, true, true, true]);
  await press(page, 'Test');
  await eventually('the test arrives', () => pings > 0);
  await press(page, 'Deliveries');
  await page.getByRole('dialog').getByText('A test').waitFor();
  await press(page, 'Close');

  await page.getByLabel('What it is for').fill('My bot');
  await press(page, 'Make the token');
  const headers = { authorization: `Bearer ${await page.getByLabel('Token', { exact: true }).inputValue()}` };
  assert.equal((await fetch(`${server.url}/v1/me`, { headers })).status, 200);
  await press(page, 'I have saved it');
  await inspect(page, 'settings-advanced');

  await openTab(page, 'Account');
  await page.getByLabel('Name', { exact: true }).fill('Jehan Frollo');
  await inspect(page, 'settings-account');
  await press(page, 'Save');
  await eventually('the name changes', async () => (await user.get('/v1/me')).name === 'Jehan Frollo');
  await press(page, 'Log out');
  await sees(page, 'Watch a game');
});
