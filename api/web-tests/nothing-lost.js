// Outside the game's own screen, nothing happens by accident, and nothing is lost to a reload, a stray tap or the network.

import assert from 'node:assert/strict';
import { settled } from './support/browser.js';
import { eventually, PASSWORD } from './support/server.js';
import { enter, openTab, press, scenario, sees, server } from './support/shared.js';

const sheet = (page) => page.locator('dialog[open]');
const heading = (page, name) => page.getByRole('heading', { name, level: 1 }).waitFor();
const back = (page) => page.evaluate(() => new Promise((resolve) => (addEventListener('popstate', () => resolve(), { once: true }), history.back())));
const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();

scenario('Back closes a sheet and then leaves the page, a double tap hits nothing in it, and a token stays until it is saved', async (visit) => {
  const user = await server.user('Fumbler');
  const page = await visit('/lobby', user, { fakeTimers: true, shields: true });
  await follow(page, 'Settings');
  await openTab(page, 'Account');
  await press(page, 'Erase my account');
  await back(page);
  await sheet(page).waitFor({ state: 'detached' });
  assert.match(page.url(), /settings\?tab=account$/);

  // The button that asks is put just where the one that erases will appear.
  await press(page, 'Erase my account');
  const { x, y } = await page.getByRole('button', { name: 'Erase it for good' }).boundingBox();
  await press(page, 'Cancel');
  await page.getByRole('button', { name: 'Erase my account' }).evaluate(({ style }, [x, y]) => Object.assign(style, { position: 'fixed', left: `${x}px`, top: `${y}px` }), [x, y]);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  await page.mouse.click(x + 20, y + 20);
  await page.clock.runFor(200);
  await page.mouse.click(x + 26, y + 16);
  assert.equal(await sheet(page).count(), 1);
  await page.clock.resume();
  await press(page, 'Cancel');

  await openTab(page, 'Advanced');
  await page.getByLabel('What it is for').fill('My bot');
  await press(page, 'Make the token');
  const token = await page.getByLabel('Token', { exact: true }).inputValue();
  await page.mouse.click(5, 5);
  for (let times = 0; times < 2; times++) await page.keyboard.press('Escape');
  await back(page);
  assert.equal(await sheet(page).getByLabel('Token', { exact: true }).inputValue(), token);
  await press(page, 'I have saved it');
  await page.reload();
  await sees(page, 'My bot');
  assert.equal(await page.getByLabel('What it is for').inputValue(), '', 'a form that was sent keeps no draft');
  await page.evaluate(() => history.back());
  await heading(page, 'Lobby');
});

scenario('a half-filled form outlasts a reload and a login that ends, without its password', async (visit) => {
  const page = await visit('/signup?next=/new');
  await page.getByLabel('Name').fill('Copyist');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.reload();
  assert.deepEqual([await page.getByLabel('Name').inputValue(), await page.getByLabel('Password').inputValue()], ['Copyist', '']);
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify({ ...localStorage, ...sessionStorage })), new RegExp(PASSWORD));
  await enter(page, 'Sign up', 'Copyist');

  await page.getByRole('radio', { name: 'Orléans' }).check();
  await page.getByLabel('The Plague').check();
  await page.getByLabel('Players', { exact: true }).selectOption('4');
  await page.getByLabel('Of them bots').selectOption('3');
  await page.getByLabel('Clock').selectOption('bank');
  await page.getByLabel('Title').fill('A long Sunday');
  const entered = () => page.locator('form').evaluate((form) => [...new FormData(form)]);
  const before = await entered();
  const elsewhere = await server.logIn('Copyist');
  await elsewhere.delete(`/v1/me/logins/${(await elsewhere.get('/v1/me/logins')).items.find(({ current }) => !current).id}`);
  await press(page, 'Create the game');
  await sheet(page).getByRole('link', { name: 'Forgotten your password?' }).waitFor();
  await page.mouse.click(5, 5);
  await page.getByRole('button', { name: 'Close' }).click();
  await sees(page, 'New here?');
  await enter(page, 'Log in', 'Copyist');
  await sees(page, 'You entered this earlier');
  assert.deepEqual(await entered(), before);
  assert.ok(await page.getByLabel('Added per turn').isVisible());

  await press(page, 'Discard');
  await page.reload();
  assert.equal(await page.getByLabel('Title').inputValue(), '');
}, /status of 401/);

scenario('lists catch up by themselves, a request that hangs is given up, and a logout without a network is made good', async (visit) => {
  const [user, host] = await Promise.all([server.user('Dozer'), server.user('Earlybird')]);
  const page = await visit('/lobby', user, { fakeTimers: true });
  const { id } = await host.post('/v1/games', { ruleset: 'notre-dame', seats: 3, title: 'At dawn' });
  await page.clock.fastForward('08:00:00');
  await sees(page, 'At dawn');

  await host.post(`/v1/games/${id}/guests`, { name: user.name });
  await follow(page, 'Parvis: home');
  await sees(page, 'From Earlybird');
  await (await server.logIn(user.name)).post(`/v1/games/${id}/join`, {});
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })));
  await sees(page, 'Waiting for others');
  await page.getByText('From Earlybird').waitFor({ state: 'detached' });

  await page.route('**/v1/imports', () => {}, { times: 1 });
  await Promise.all([page.waitForRequest('**/v1/imports'), follow(page, 'Import a game’s record')]);
  await page.clock.fastForward(10_000);
  await sees(page, 'The server cannot be reached');
  await press(page, 'Try again');
  await heading(page, 'Import a record');

  await page.context().setOffline(true);
  await follow(page, 'Settings');
  await heading(page, 'This page cannot be shown');
  assert.doesNotMatch(await page.locator('main').innerText(), /module|fetch/);
  await page.context().setOffline(false);
  await heading(page, 'Settings');

  await openTab(page, 'Account');
  await sees(page, 'this device');
  await page.context().setOffline(true);
  await page.getByRole('button', { name: 'Log out' }).click();
  await sees(page, 'You are logged out on this device.');
  await user.get('/v1/me');
  await page.context().setOffline(false);
  await sees(page, 'Watch a game');
  await settled(page);
  await eventually('nothing is left to send', () => page.evaluate(() => localStorage.length === 0));
  await assert.rejects(user.get('/v1/me'), /invalid_token/);
}, /ERR_INTERNET_DISCONNECTED/);
