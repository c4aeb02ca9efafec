// Nothing by accident, and nothing lost: double taps, updates under the finger, and a network that fails.

import assert from 'node:assert/strict';
import { piece } from './support/board.js';
import { settled } from './support/browser.js';
import { move } from './support/plans.js';
import { eventually } from './support/server.js';
import { chooseFirst, CROSSED_POLL, duel, openTab, press, scenario, sees, server } from './support/shared.js';

const turnsOf = async (user, id) => (await user.get(`/v1/games/${id}/log`)).items.filter(({ type }) => type === 'turn');

/** Taps the middle of an element, and gives a way to tap the same place again. */
async function tapAt(page, locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  const tap = () => page.mouse.click(x + width / 2, y + height / 2);
  await tap();
  return tap;
}

scenario('a second tap reaches neither the next question, nor the next game, nor a button that an update has put there', async (visit) => {
  const { id, path, users: [user, rival] } = await duel('Hasty', 'Steady');
  const waiting = await rival.post('/v1/games', { ruleset: 'notre-dame', seats: 2 });
  await user.post(`/v1/games/${waiting.id}/join`, {});
  const page = await visit(path, user, { fakeTimers: true, shields: true });
  // With the page's clock stopped, every tap comes within a moment of what went before, however slow the machine.
  await page.clock.pauseAt(Date.now() + 5000);
  const later = () => page.clock.runFor(500);
  async function doubleTap(locator, shown) {
    await later();
    const again = await tapAt(page, locator);
    await page.clock.runFor(100);
    await shown.waitFor();
    await again();
    await settled(page);
  }

  await piece(page, 'Tavern 1').press('Enter');
  await doubleTap(page.locator('dialog .choice').last(), page.locator('.dock .steps'));
  assert.equal(await page.locator('.dock .steps li').count(), 1);
  const confirm = page.getByRole('button', { name: 'Confirm', exact: true });
  await doubleTap(page.locator('.dock .choice', { hasText: 'End your turn' }), confirm);
  await tapAt(page, confirm);
  await settled(page);
  assert.deepEqual(await turnsOf(user, id), []);
  await sees(page, 'You can undo this until another player acts on it.');
  await doubleTap(confirm, page.getByRole('link', { name: 'Next game (1)' }));
  assert.equal(new URL(page.url()).pathname, path);
  assert.equal((await turnsOf(user, id)).length, 1);

  await later();
  await rival.post(`/v1/games/${id}/motions`, { motion: { type: 'pause', until: new Date(Date.now() + 86_400_000).toISOString() }, agree: true });
  const again = await tapAt(page, page.getByRole('button', { name: 'Agree' }));
  await settled(page);
  assert.equal((await user.get(`/v1/games/${id}`)).paused_until, null);
  await later();
  await again();
  await sees(page, 'The game is paused until');
});

scenario('a turn without an answer is sent by itself, is no error if it counted, and is told of if it never arrived', async (visit) => {
  const { id, path, users: [user, rival] } = await duel('Farflung', 'Nearby');
  const page = await visit(path, user, { fakeTimers: true });
  let arrives = false;
  async function confirmCutOff(...choices) {
    for (const choice of choices) await chooseFirst(page, choice);
    await page.route('**/v1/**', async (route) => {
      if (arrives && route.request().url().endsWith('/turns')) await route.fetch();
      await route.abort();
    });
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await page.getByRole('button', { name: 'Confirm', exact: true }).click();
    await page.locator('.sending').waitFor();
    await eventually('the client gives up', async () => (await page.clock.fastForward(4000), page.getByText('Your turn may not have arrived.').count()));
    await page.locator('.toast.trouble').click();
  }
  async function reconnect() {
    await page.unrouteAll({ behavior: 'wait' });
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await eventually('the page has caught up', async () => (await page.clock.fastForward(4000), page.locator('.dock[data-state="wait"]').count()));
  }

  await confirmCutOff('Beggar to Le Châtelet 3', 'End your turn');
  await reconnect();
  assert.equal((await turnsOf(user, id)).length, 1);

  await move(rival, id, /Beggar to Tavern 3/, /End your turn/);
  await page.locator('.dock[data-state="turn"]').waitFor();
  arrives = true;
  await confirmCutOff('Henchman to Tavern 1', 'End your turn');
  const sendAgain = await page.getByRole('button', { name: 'Send again' }).elementHandle();
  await reconnect();
  // The tap that had to wait for that update.
  await sendAgain.evaluate((button) => button.click());
  await settled(page);
  assert.equal(await page.locator('.toast.trouble, .notices .warning').count(), 0);
  assert.equal((await turnsOf(user, id)).length, 4);

  await move(rival, id, /to Les Halles 2/, /End your turn/);
  await page.locator('.dock[data-state="turn"]').waitFor();
  arrives = false;
  await confirmCutOff('to Le Châtelet 1', 'End your turn');
  await user.post(`/v1/games/${id}/resign`);
  await page.unrouteAll({ behavior: 'wait' });
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await eventually('the loss is told', async () => (await page.clock.fastForward(4000), page.getByText('Your turn did not reach the server in time').count()));
}, /ERR_FAILED/);

scenario('a message outlasts the one before it, a refusal and the start of the game, leaving asks first, and a page that slept catches up', async (visit) => {
  const [host, guest] = await Promise.all(['Scribe', 'Reader'].map((name) => server.user(name)));
  const { id } = await host.post('/v1/games', { ruleset: 'court-of-miracles', seats: 3 });
  await guest.post(`/v1/games/${id}/join`, {});
  const page = await visit('/', guest, { fakeTimers: true });
  // The first stream stays silent, as one does after a night's sleep.
  await page.route('**/games/*/stream', () => {}, { times: 1 });
  await page.goto(`/games/${id}`);
  await press(page, 'Leave');
  await press(page, 'Cancel');

  const input = page.getByLabel('Message to the players');
  let held;
  await page.route('**/chat', (route) => (route.request().method() === 'POST' ? (held = route) : route.continue()));
  async function sendAndType(next) {
    held = null;
    await input.press('Enter');
    await eventually('the message is on its way', () => held);
    await input.pressSequentially(next);
  }
  await input.fill('One');
  await sendAndType('Two');
  await held.continue();
  await page.locator('.written', { hasText: 'One' }).waitFor();
  assert.equal(await input.inputValue(), 'Two');
  await sendAndType('and');
  await held.fulfill({ status: 429 });
  await page.locator('.composer .problem:not(:empty)').waitFor();
  assert.equal(await input.inputValue(), 'Two and');

  await (await server.user('Latecomer')).post(`/v1/games/${id}/join`, {});
  await page.clock.fastForward(20_000);
  await page.locator('.game .composer input:focus').waitFor();
  await page.keyboard.type(' three');
  assert.equal(await input.inputValue(), 'Two and three');

  await openTab(page, 'Notes');
  await page.route('**/notes', (route) => (route.request().method() === 'PUT' ? route.abort() : route.continue()));
  await page.getByLabel('Your notes').fill('Mind the King.');
  await page.clock.fastForward(1000);
  await sees(page, 'Kept on this device only.');
  await page.unroute('**/notes');
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await eventually('the notes are saved', async () => (await guest.get(`/v1/games/${id}/notes`)).text === 'Mind the King.');
}, new RegExp(`ERR_FAILED|status of 429|${CROSSED_POLL.source}`));
