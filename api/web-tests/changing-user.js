// Two people at one browser: nothing of the first is sent as the second, shown to them, or left for them.

import assert from 'node:assert/strict';
import { settled } from './support/browser.js';
import { mailedLink } from './support/mail.js';
import { playUntil } from './support/server.js';
import { buildTurn, duel, enter, openTab, press, scenario, sees, server } from './support/shared.js';

const ENDED = /status of 401/;
const ENDED_OR_CUT = /status of 401|ERR_FAILED/;
const SECRET = 'The key is under the third step';

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const loggedIn = async (page) => JSON.parse((await stored(page))['parvis:session'] ?? 'null')?.user.name;
/** Taps without waiting for what the tap does. */
const tap = (page, name) => page.getByRole('button', { name, exact: true }).last().dispatchEvent('click');

/** Does something that changes the user, and waits for the page that the next one gets. */
async function changing(page, action) {
  await Promise.all([page.waitForEvent('load'), action()]);
  await settled(page);
}

/** Stores the user's login as another tab would, but without the event that tells this page of it. */
function swapUnnoticed(page, { id, name, tokens }) {
  const session = { access: tokens.access_token, refresh: tokens.refresh_token, expires: Date.now() + 600_000, user: { id, name } };
  return page.evaluate((text) => localStorage.setItem('parvis:session', text), JSON.stringify(session));
}

/** Holds back the answers from this address until `release`. `asked` settles when the server has given the first. */
async function holdAnswers(page, address) {
  let answered, release;
  const asked = new Promise((resolve) => (answered = resolve));
  const released = new Promise((resolve) => (release = resolve));
  await page.route(address, async (route) => {
    const response = await route.fetch();
    answered();
    await released;
    await route.fulfill({ response });
  });
  return { asked, release };
}

/** A player's page with an unsent turn, unsent chat, and notes that could not be saved. */
async function withDrafts(visit, ...names) {
  const { id, path, users: [user, other] } = await duel(...names);
  const page = await visit(path, user);
  await buildTurn(page);
  await openTab(page, 'Notes');
  await page.route('**/notes', (route) => (route.request().method() === 'PUT' ? route.abort() : route.continue()));
  await page.getByLabel('Your notes').fill(SECRET);
  await sees(page, 'Kept on this device only.');
  await page.unroute('**/notes');
  await openTab(page, 'Chat');
  await page.getByLabel('Message to the players').fill(SECRET);
  assert.ok((await stored(page))[`parvis:turn:${user.id}:${id}`]);
  return { id, path, page, user, other };
}

async function assertNothingOf(user, page) {
  // The next user's own evidence for an audit lists who started their game, which that game shows them anyway.
  const kept = Object.entries(await stored(page)).map(([key, value]) => {
    if (!key.startsWith('parvis:audit:')) return [key, value];
    const { receipts, ...rest } = JSON.parse(value);
    assert.deepEqual(receipts, []);
    return [key, { ...rest, starters: null }];
  });
  assert.doesNotMatch(JSON.stringify(kept), new RegExp(`${user.id}|${SECRET}|receipt`));
  assert.equal(await page.locator('dialog, .dock .steps li').count(), 0);
  assert.ok(!(await page.locator('input, textarea').evaluateAll((all) => all.map(({ value }) => value))).includes(SECRET));
}

/** Lets the user's login end, and then agrees to erase the account. */
async function eraseAfterLoginEnded(visit, user) {
  const page = await visit('/settings?tab=account', user);
  await press(page, 'Erase my account');
  await user.post('/v1/auth/logout', {});
  await press(page, 'Erase it for good');
  await sees(page, 'Your login has ended.');
  return page;
}

scenario('an erasure that waits for a login is dropped when another user logs in', async (visit) => {
  const [first, second] = await Promise.all([server.user('Heloise'), server.user('Gerson')]);
  const page = await eraseAfterLoginEnded(visit, first);
  const erasures = [];
  page.on('request', (request) => request.method() === 'DELETE' && erasures.push(request.url()));
  await changing(page, () => enter(page, 'Log in', second.name));
  assert.equal(await page.getByLabel('Name', { exact: true }).inputValue(), second.name);
  assert.deepEqual(erasures, []);
  for (const { name } of [first, second]) assert.equal((await (await server.logIn(name)).get('/v1/me')).name, name);
}, ENDED);

scenario('an erasure that waits for a login is sent when the same user logs in, and leaves nothing behind', async (visit) => {
  const user = await server.user('Froissart');
  const page = await eraseAfterLoginEnded(visit, user);
  await page.evaluate((key) => localStorage.setItem(key, '"a note"'), `parvis:notes:${user.id}:a-game`);
  await changing(page, () => enter(page, 'Log in', user.name));
  await sees(page, 'Watch a game');
  assert.deepEqual(await stored(page), {});
  await assert.rejects(server.logIn(user.name), /wrong_credentials/);
}, ENDED);

scenario('an erasure that waits for a login is dropped on closing the question, though another tab has logged in', async (visit) => {
  const user = await server.user('Commynes');
  const page = await eraseAfterLoginEnded(visit, user);
  const tab = await page.context().newPage();
  await tab.goto('/login');
  await enter(tab, 'Log in', user.name);
  await sees(tab, 'My games');
  await changing(page, () => tap(page, 'Close'));
  assert.equal(await loggedIn(page), user.name);
  assert.equal((await (await server.logIn(user.name)).get('/v1/me')).name, user.name);
}, ENDED);

scenario('an opponent who answers “Log in again” gets none of the drafts, and sends none', async (visit) => {
  const { path, page, user, other } = await withDrafts(visit, 'Marot', 'Rabelais');
  await user.post('/v1/auth/logout', {});
  await tap(page, 'Send');
  await sees(page, 'Your login has ended.');
  await changing(page, () => enter(page, 'Log in', other.name));
  await page.locator('.dock[data-state="wait"]').waitFor();
  await openTab(page, 'Notes');
  await page.getByLabel('Your notes').waitFor();
  await assertNothingOf(user, page);
  assert.deepEqual((await other.get(`/v1${path}/chat`)).items, []);
  assert.equal((await other.get(`/v1${path}/notes`)).text, '');
}, ENDED_OR_CUT);

scenario('a user who closes “Log in again” is a visitor, and has the drafts back on logging in', async (visit) => {
  const { path, page, user, other } = await withDrafts(visit, 'Rutebeuf', 'Eustache');
  const built = await page.locator('.dock .steps li').allInnerTexts();
  await user.post('/v1/auth/logout', {});
  await tap(page, 'Send');
  await sees(page, 'Your login has ended.');
  await changing(page, () => tap(page, 'Close'));
  assert.equal(await page.locator('.dock .steps li').count(), 0);
  await page.getByRole('link', { name: 'Log in to play' }).click();
  await sees(page, 'New here?');
  await enter(page, 'Log in', user.name);
  await openTab(page, 'Notes');
  assert.equal(await page.getByLabel('Your notes').inputValue(), SECRET);
  assert.deepEqual(await page.locator('.dock .steps li').allInnerTexts(), built);
  await openTab(page, 'Chat');
  assert.equal(await page.getByLabel('Message to the players').inputValue(), SECRET);
  assert.deepEqual((await other.get(`/v1${path}/chat`)).items, []);
  await press(page, 'Send');
  await page.getByRole('list', { name: 'Chat, newest first' }).getByText(SECRET).waitFor();
  assert.deepEqual(Object.keys(await stored(page)).filter((key) => key.includes(':chat:')), []);
}, ENDED_OR_CUT);

scenario('logging out in one tab empties the others and the storage, but for the colours', async (visit) => {
  const { page, user } = await withDrafts(visit, 'Aloise', 'Diane');
  await openTab(page, 'Board');
  await page.locator('.board .is-explained').first().click();
  await page.locator('dialog[open]').waitFor();
  const tab = await page.context().newPage();
  await tab.goto('/settings?tab=account');
  await tab.getByLabel('Colours on this device').selectOption('dark');
  await changing(page, () => press(tab, 'Log out'));
  await sees(page, 'Log in to play');
  await assertNothingOf(user, page);
  assert.deepEqual(await stored(page), { 'parvis:theme': '"dark"' });
}, ENDED_OR_CUT);

scenario('signing up over a login leads on, and leaves nothing of the former user', async (visit) => {
  const { page, user } = await withDrafts(visit, 'Amelotte', 'Christeuil');
  await page.goto('/signup?next=/settings');
  await changing(page, () => enter(page, 'Sign up', 'Abelard'));
  assert.equal(new URL(page.url()).pathname, '/settings');
  assert.equal(await loggedIn(page), 'Abelard');
  await assertNothingOf(user, page);
}, ENDED_OR_CUT);

scenario('a password is reset without the login that has ended, and nothing of that login stays', async (visit) => {
  const address = 'ronsard@example.org';
  const forgetful = await server.user('Ronsard', address);
  await forgetful.post('/v1/auth/verify-email', { token: new URL(await mailedLink(address, /verify-email/)).searchParams.get('token') });
  await forgetful.post('/v1/auth/forgot-password', { email: address });
  const { page, user } = await withDrafts(visit, 'Coictier', 'Tourangeau');
  await page.goto(await mailedLink(address, /reset-password\?token/));
  await user.post('/v1/auth/logout', {});
  await page.getByLabel('New password').fill('a bell called Jacqueline');
  await changing(page, () => tap(page, 'Change the password'));
  await sees(page, 'Your password is changed.');
  assert.deepEqual(await stored(page), {});
}, ENDED_OR_CUT);

scenario('a request that is being repeated is not repeated as the next user', async (visit) => {
  const { path, users: [user, other] } = await duel('Villon', 'Mathias');
  const page = await visit(path, user);
  await openTab(page, 'Chat');
  await page.getByLabel('Message to the players').fill(SECRET);
  const senders = [];
  await page.route('**/chat', async (route) => {
    if (route.request().method() !== 'POST') return route.continue();
    senders.push(route.request().headers().authorization);
    await route.abort();
  });
  await Promise.all([page.waitForEvent('requestfailed', (request) => request.method() === 'POST'), tap(page, 'Send')]);
  await changing(page, () => swapUnnoticed(page, other));
  assert.deepEqual([...new Set(senders)], [`Bearer ${user.tokens.access_token}`]);
}, ENDED_OR_CUT);

scenario('a late answer to the former user is not shown', async (visit) => {
  const [first, second] = await Promise.all([server.user('Florian'), server.user('Barbedienne')]);
  const page = await visit('/settings?tab=tokens', first);
  await page.getByLabel('What it is for').fill('My bot');
  const { asked, release } = await holdAnswers(page, '**/v1/me/tokens');
  await tap(page, 'Make the token');
  await asked;
  await swapUnnoticed(page, second);
  await changing(page, release);
  assert.equal(await page.getByLabel('Token', { exact: true }).count(), 0);
});

scenario('a late refresh does not put the former user’s login in place of the next one’s', async (visit) => {
  const [first, second] = await Promise.all([server.user('Estouteville'), server.user('Torterue')]);
  const page = await visit('/settings?tab=account', first);
  await page.getByLabel('Name', { exact: true }).fill('Provost');
  await page.evaluate(() => localStorage.setItem('parvis:session', JSON.stringify({ ...JSON.parse(localStorage.getItem('parvis:session')), expires: 0 })));
  const { asked, release } = await holdAnswers(page, '**/v1/auth/refresh');
  await tap(page, 'Save');
  await asked;
  await swapUnnoticed(page, second);
  await changing(page, release);
  assert.equal(await loggedIn(page), second.name);
  for (const { id, name } of [first, second]) assert.equal((await server.get(`/v1/users/${id}`)).name, name);
});

scenario('a page that comes back to life after the user has changed starts anew', async (visit) => {
  const { path, users: [user, other] } = await duel('Gieffroy', 'Lecornu');
  for (const wake of ['pageshow', 'online']) {
    const page = await visit(path, user);
    await page.locator('.dock[data-state="turn"]').waitFor();
    await swapUnnoticed(page, other);
    // The first is what the back/forward cache sends, which Playwright turns off. The second reopens the stream.
    await changing(page, () => page.evaluate((name) => void setTimeout(() => dispatchEvent(new Event(name))), wake));
    await page.locator('.dock[data-state="wait"]').waitFor();
  }
});

scenario('a stored receipt that names no user is shown to a player of its game alone', async (visit) => {
  const [player, stranger] = await Promise.all([server.user('Musnier'), server.user('Aubry')]);
  const { id } = await player.post('/v1/games', { ruleset: 'court-of-miracles', seats: 2, bots: ['random'], seed: 'replay' });
  await playUntil([player], id);
  for (const [user, shown] of [[player, 1], [stranger, 0]]) {
    const page = await visit(`/games/${id}`, user);
    await page.evaluate((key) => localStorage.setItem(key, '"a receipt"'), `parvis:receipt:${id}`);
    await openTab(page, 'Record');
    await sees(page, 'Download the record');
    assert.equal(await page.getByLabel('Your last receipt').count(), shown);
  }
});

scenario('a browser that refuses to store still keeps a login for as long as the page', async (visit) => {
  const user = await server.user('Poussepain');
  const page = await visit('/login');
  await page.evaluate(() => Object.defineProperty(window, 'localStorage', { get: () => { throw new DOMException('Refused', 'SecurityError'); } }));
  await enter(page, 'Log in', user.name);
  await sees(page, 'My games');
});
