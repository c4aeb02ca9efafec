import assert from 'node:assert/strict';
import { inSight, move, pair, SMALL_PHONE } from './support/plans.js';
import { playUntil } from './support/server.js';
import { chooseFirst, duel, inspect, press, scenario } from './support/shared.js';

async function assertComesFirst(page, pattern) {
  const first = page.locator('.news details').first();
  assert.equal(await first.locator('summary').innerText(), 'Your last move set off');
  assert.match(await first.innerText(), pattern);
}

scenario('a standoff that my own move set off comes first in the news', async (visit) => {
  const { id, path, users: [user, rival] } = await duel('Andry', 'Musnier');
  await move(user, id, /Henchman to Grand Court 3/, /End your turn/);
  await move(rival, id, /Henchman to Grand Court 2/, /End your turn/);
  const page = await visit(path, user);
  await page.setViewportSize(SMALL_PHONE);
  await chooseFirst(page, 'to Grand Court 1');
  await page.evaluate(() => scrollTo(0, 400));
  await chooseFirst(page, 'End your turn');
  await press(page, 'Confirm');
  await assertComesFirst(page, /standoff/i);
  await page.waitForFunction(() => document.querySelector('.upshots').getBoundingClientRect().top >= 0);
  assert.ok((await inSight(page.locator('.upshots'))) > 40);
  await inspect(page, 'news-standoff');
});

scenario('the plague that my own move set off comes first in the news', async (visit) => {
  const { id, path, users } = await pair('notre-dame', ['Ravy', 'Bouteiller']);
  const { view, you } = await playUntil(users, id, ({ phase }) => phase === 'hire');
  const [first, last] = view.start_seat === you.seat ? users : users.toReversed();
  if ((await first.get(`/v1/games/${id}`)).you.prompt) await move(first, id, /pass|nobody/i);
  const page = await visit(path, last);
  await page.locator('.dock .choice').last().click();
  await press(page, 'Confirm');
  await assertComesFirst(page, /rat/);
});

scenario('an order’s answer says that it was one, in the news and in the log', async (visit) => {
  const { id, path, users: [user, rival] } = await pair('orleans', ['Gaucourt', 'Glasdale'], { options: { plague: true } });
  const { answers } = (await playUntil([user, rival], id, ({ you }) => you.answers.some(({ command }) => command.type === 'draw' && command.count > 0))).you;
  const page = await visit(path, user);
  const inNews = await page.locator('.news .by-order').allTextContents();
  assert.ok(inNews.length > 0 && inNews.every((text) => answers.some(({ label }) => text === `Your standing order: ${label}`)), inNews.join(' | '));
  await page.locator('.log .by-order', { hasText: `Standing order: ${answers[0].label}` }).first().waitFor();
  await inspect(page, 'news-orders');
});
