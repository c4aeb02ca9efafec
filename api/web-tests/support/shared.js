// What the tests share. PARVIS_WEB_DIR serves the client from disk; with PARVIS_SCREENSHOTS, a
// directory, every screen that is inspected is also photographed.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { barriers, DESKTOP, openPage, PHONE, settled, SMALL_PHONE, startBrowser } from './browser.js';
import { PASSWORD, startServer } from './server.js';

const { PARVIS_WEB_DIR, PARVIS_SCREENSHOTS } = process.env;

export const [server, browser] = await Promise.all([
  startServer(['--webhook-allow', '127.0.0.1/32', ...(PARVIS_WEB_DIR ? ['--web-dir', PARVIS_WEB_DIR, '--languages-dir', join(PARVIS_WEB_DIR, '../../domain/languages')] : [])]),
  startBrowser(),
]);
export const rulesets = (await server.get('/v1/rulesets')).items;

export function withoutShields() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('.shield { display: none }');
  document.adoptedStyleSheets = [sheet];
}

/** Goes to a screen as a link would, which is far quicker than loading the client again. */
export async function follow(page, path) {
  await page.evaluate((path) => {
    history.pushState(null, '', path);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
  await settled(page);
}

/** Leaves a page on a screen that follows nothing. */
export const park = (page) => follow(page, '/nowhere');

let standing = { since: 0, users: [] };

/**
 * Two users for the tests that care about nothing but their game. Loading the client costs more than most tests do, so
 * each keeps a page from one test to the next. They are replaced long before their logins expire.
 */
async function regulars() {
  if (Date.now() - standing.since > 5 * 60_000) {
    await Promise.all(standing.users.map(({ page }) => page?.context().close()));
    const since = Date.now();
    const users = await Promise.all(['Aubin', 'Bertille'].map((name) => server.user(`${name} ${since % 1e6}`)));
    standing = { since, users: users.map((user) => ({ ...user, regular: true })) };
  }
  return standing.users;
}

/** New users of these names, or without names the two regulars. */
export const usersNamed = (names) => (names?.[0] ? Promise.all(names.map((name) => server.user(name))) : regulars());

/** Makes a regular's page as good as new. */
async function tidy(page) {
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.setViewportSize(PHONE);
  await page.evaluate(() => document.querySelectorAll('dialog, .toast').forEach((left) => left.remove()));
  await park(page);
  page.errors.length = 0;
}

/**
 * A test whose pages, made by `visit(path, user)`, may log no error but those that match `expected`.
 * A page that is visited with `{ fakeTimers: true }` can be hurried by `nextPoll`.
 * A test taps faster than a player, so the shields against double taps are off unless it asks for `{ shields: true }`.
 * With a `{ device }` from `push.js`, the page has its service worker.
 */
export function scenario(name, body, expected = /$^/) {
  test(name, async () => {
    const pages = [];
    const kept = new Set();
    async function visit(path, user, { fakeTimers, shields, device } = {}) {
      const keep = user?.regular && !fakeTimers && !shields && !device;
      const loaded = keep && user.page?.isClosed() === false;
      const page = loaded ? user.page : await openPage(browser, server, user, PHONE, { serviceWorkers: device ? 'allow' : 'block' });
      pages.push(page);
      if (keep) kept.add((user.page = page));
      if (loaded) return follow(page, path).then(() => page);
      if (!shields) await page.context().addInitScript(withoutShields);
      await device?.install(page.context());
      if (fakeTimers) await page.clock.install();
      await page.goto(path);
      await settled(page);
      return page;
    }
    try {
      await body(visit);
      assert.deepEqual(pages.flatMap((page) => page.errors).filter((error) => !expected.test(error)), []);
    } catch (error) {
      kept.clear();
      for (const page of pages) console.log(page.url(), page.errors, await page.locator('h1, .dock, .toast, .problem, dialog').allInnerTexts());
      throw error;
    } finally {
      await Promise.all(pages.map((page) => (kept.has(page) ? tidy(page) : page.context().close())));
    }
  });
}

/** A waiting room's poll can cross the start of the game, or the loss of the seat. */
export const CROSSED_POLL = /status of 40[39] .*\/(invitation|guests)$/;

export async function photograph(page, name) {
  if (PARVIS_SCREENSHOTS) await page.screenshot({ path: join(PARVIS_SCREENSHOTS, `${name}.png`) });
}

/** Holds a screen to the window's width and to axe-core: light on a phone, and for its contrast dark on a desktop. */
export async function inspect(page, name) {
  await settled(page);
  for (const [size, viewport, colorScheme, rules] of [['desktop', DESKTOP, 'dark', ['color-contrast']], ['phone', PHONE, 'light']]) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await photograph(page, `${name}-${size}`);
    assert.deepEqual(await barriers(page, rules), [], `${name} on a ${size}`);
  }
}

/** Holds a screen, and a sheet over it, to the width of the smallest phone. Only a page's row of tabs may scroll. */
export async function fits(page, name) {
  await page.setViewportSize(SMALL_PHONE);
  await photograph(page, `${name}-small`);
  const tooWide = await page.locator('html, dialog, .card, :not(.page-tabs) > [role="tablist"]').evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.className || one.tagName));
  assert.deepEqual(tooWide, [], `${name} on a small phone`);
}

export const nextPoll = (page) => page.clock.fastForward(5000);

export async function press(page, name) {
  await page.getByRole('button', { name, exact: true }).last().click();
  await settled(page);
}

export const sees = (page, text) => page.getByText(text).locator('visible=true').first().waitFor();
export const gameId = (page) => new URL(page.url()).pathname.split('/')[2];

/** Opens a tab, also one that a game's screen keeps under More. */
export async function openTab(page, name) {
  const [tab, more] = [name, 'More'].map((one) => page.getByRole('tab', { name: one }));
  await tab.or(more).first().waitFor();
  if ((await tab.count()) === 0) await more.click();
  await tab.click();
}

/** Fills in and sends the sign-up or login form that is shown, also in a sheet over another form. */
export async function enter(page, verb, name, password = PASSWORD) {
  await page.getByLabel('Name', { exact: true }).last().fill(name);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await press(page, verb);
}

/** Takes the first choice of the plain list, or the first with this text. */
export async function chooseFirst(page, hasText) {
  const all = page.locator('.dock .all-choices');
  const inSheet = (await all.count()) > 0;
  if (inSheet) await all.click();
  await page.locator(inSheet ? 'dialog .choice' : '.dock .choice', { hasText }).first().click();
  await settled(page);
}

/** Chooses until the turn is complete. */
export async function buildTurn(page) {
  await page.locator('.dock[data-state="turn"]').waitFor();
  while ((await page.getByRole('button', { name: 'Confirm', exact: true }).count()) === 0) await chooseFirst(page);
}

/** A running game of The Court of Miracles between two new users, or the regulars. The first is to move. */
export async function duel(first, second, terms) {
  const users = await usersNamed([first, second]);
  const { id } = await users[0].post('/v1/games', { ruleset: 'court-of-miracles', seats: 2, seed: 'duel', ...terms });
  const game = await users[1].post(`/v1/games/${id}/join`, {});
  return { id, path: `/games/${id}`, users: game.you.prompt ? users.toReversed() : users };
}
