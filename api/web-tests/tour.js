// A short tour in each browser other than Chromium, which has the whole suite. PARVIS_WEB_DIR and PARVIS_SCREENSHOTS work as there.

import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { eventually, PASSWORD, startServer } from './support/server.js';
import { BROWSERS, openWindow } from './support/webdriver.js';

const { PARVIS_WEB_DIR, PARVIS_SCREENSHOTS } = process.env;
const server = await startServer(PARVIS_WEB_DIR ? ['--web-dir', PARVIS_WEB_DIR] : []);
const rulesets = (await server.get('/v1/rulesets')).items;
after(() => server.stop());

/** WebDriver has no console to read, so the page gathers what goes wrong from here on. */
function gatherErrors() {
  window.errors = [];
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation']) {
    addEventListener(type, (event) => window.errors.push(String(event.message ?? event.reason ?? event.violatedDirective)));
  }
}

/** The next thing to tap on the way to a complete turn: on the board if possible, else in the list. */
function nextTap() {
  if (document.querySelector('body.working, .shield')) return null;
  if ([...document.querySelectorAll('.dock .button')].some(({ textContent }) => textContent === 'Confirm')) return 'done';
  const onBoard = document.querySelector('.dock .steps li') ? [] : ['.board .is-target', '.board .is-source'];
  return ['dialog .choice', ...onBoard, '.dock .choice', '.dock .all-choices'].find((selector) => [...document.querySelectorAll(selector)].some((one) => one.checkVisibility()));
}

for (const name of Object.keys(BROWSERS)) {
  test(`in ${name}, a newcomer signs up, takes a turn on each board, closes a sheet with Back and reloads`, async (t) => {
    const page = await openWindow(name);
    t.after(page.close);
    async function check(screen) {
      if (PARVIS_SCREENSHOTS) await writeFile(join(PARVIS_SCREENSHOTS, `${name}-${screen}.png`), await page.photograph());
      assert.deepEqual(await page.run(() => window.errors), [], screen);
      assert.ok(await page.run(() => document.documentElement.scrollWidth <= innerWidth), `${screen} fits the window`);
    }

    await page.open(`${server.url}/signup`);
    await page.type('[name="name"]', name);
    await page.reload();
    await page.run(gatherErrors);
    await page.type('[name="password"]', PASSWORD);
    await page.click('form .primary');
    await page.find('h1', 'My games');
    const user = await server.logIn(name);
    await check('home');

    await page.click('nav a', 'Settings');
    await page.click('[role="tab"]', 'Account');
    await page.find('.entries li', name === 'WebKit' ? 'Safari on Linux' : 'Firefox on Linux');
    await page.click('.button', 'Erase my account');
    await page.find('dialog[open]', 'Erase your account?');
    await check('sheet');
    await page.run(() => history.back());
    await eventually('Back closes the sheet', () => page.run(() => !document.querySelector('dialog')));
    await page.find('h1', 'Settings');

    for (const { id: ruleset } of rulesets) {
      const { id } = await user.post('/v1/games', { ruleset, seats: 2, bots: ['random'], seed: 'tour' });
      await page.click('a[href="/"]');
      await page.click(`a[href="/games/${id}"]`);
      await page.find('.dock[data-state="turn"]');
      await page.find(`.board.${ruleset} svg`);
      await check(ruleset);
      for (let tap; (tap = await eventually('there is something to tap', () => page.run(nextTap))) !== 'done'; ) await page.click(tap);
      await page.click('.dock .button', 'Confirm');
      await eventually('the turn arrives', async () => (await user.get(`/v1/games/${id}`)).you.last_turn !== null);
      await check(`${ruleset}-moved`);
    }
    await page.reload();
    await page.find('.dock[data-state]');
  });
}
