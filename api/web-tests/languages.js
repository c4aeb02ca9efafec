// Whatever a player reads comes from a message, and the language follows the account.

import assert from 'node:assert/strict';
import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { guidedGame } from '../web/learn/guided-game.js';
import { openPage, settled, SMALL_PHONE } from './support/browser.js';
import { coursesOf, nextPrompt } from './support/learning.js';
import { PASSWORD, playUntil, ROOT, startServer } from './support/server.js';
import { browser, fits, follow, rulesets, sees, server } from './support/shared.js';

/** Bulgarian has the plurals of English, and a browser writes its dates without Latin letters. */
const PSEUDO = 'bg';
/** Comments, ids, the keys of variants and placeables other than quoted text, or else a letter that a player reads. */
const SYNTAX_OR_LETTER = /^#.*|^\s*[-.\w]+ *=|^\s*\*?\[[^\]]*\]|\\u\w{4}|\{ *"[{}]" *\}|\{[^{}"]*?(?:\}|->)|([a-z])/gim;

const circled = (letter) => String.fromCodePoint(letter.charCodeAt(0) + (letter < 'a' ? 0x24b6 - 65 : 0x24d0 - 97));

/** A directory of languages with English, and with a copy of it in which no Latin letter is left. */
async function pseudoLanguages() {
  const english = join(ROOT, 'domain/languages/en');
  const directory = await mkdtemp(join(tmpdir(), 'parvis-languages-'));
  await cp(english, join(directory, 'en'), { recursive: true });
  for (const name of (await readdir(english, { recursive: true })).filter((name) => name.endsWith('.ftl'))) {
    const path = join(directory, PSEUDO, name);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, (await readFile(join(english, name), 'utf8')).replace(SYNTAX_OR_LETTER, (syntax, letter) => (letter ? circled(letter) : syntax)));
  }
  return directory;
}

/** The texts and labels of a page that have a Latin word, also those that are folded away. */
function latinTexts() {
  const texts = [document.title];
  for (const element of document.body.querySelectorAll('*')) {
    if (element.closest('code, noscript, [translate="no"]')) continue;
    texts.push(...[...element.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE).map(({ data }) => data));
    texts.push(...['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt', 'data-hint'].map((name) => element.getAttribute(name) ?? ''));
  }
  const names = /Parvis|https?:\S*|UTC|Chrome|Linux/g;
  return texts.filter((text) => /[A-Za-z][a-z]/.test(text.replace(names, '')));
}

test('in a pseudo-language, no screen has a text that is not a message', async (context) => {
  const directory = await pseudoLanguages();
  const { PARVIS_WEB_DIR } = process.env;
  const own = await startServer(['--languages-dir', directory, ...(PARVIS_WEB_DIR ? ['--web-dir', PARVIS_WEB_DIR] : [])]);
  const user = await own.user('Иван', undefined, { language: PSEUDO });
  // The browser is English, so the page has to take its language from the account.
  const page = await openPage(browser, own, user);
  context.after(() => Promise.all([page.context().close(), own.stop(), rm(directory, { recursive: true })]));

  const create = async (terms) => (await user.post('/v1/games', terms)).id;
  const courses = await coursesOf(rulesets);
  const open = await create({ ruleset: 'notre-dame', seats: 3, clock: { bank_seconds: 86_400, increment_seconds: 3600 } });
  const running = await Promise.all(courses.map(([ruleset, { variants }]) => create(guidedGame(ruleset, variants.at(-1), 'Урок'))));
  const finished = await create({ ruleset: 'court-of-miracles', seats: 2, bots: ['strong'], seed: 'pseudo' });
  await Promise.all([playUntil([user], finished), ...running.map((id) => playUntil([user], id, (_, turns) => turns >= 6).then(() => nextPrompt(user, id)))]);
  const cup = `/tournaments/${(await user.post('/v1/tournaments', { name: 'Кубок', ruleset: 'court-of-miracles', seats: 2, rounds: 1, format: 'swiss', duplicate: true })).id}`;
  for (const entrant of [user, await own.user('Марья')]) await entrant.post(`/v1${cup}/entrants`, {});
  await user.post(`/v1${cup}/start`, {});
  await page.goto('/');
  await page.locator(`html[lang="${PSEUDO}"]`).waitFor();

  const found = new Map();
  async function read(screen) {
    for (const text of await page.evaluate(latinTexts)) found.set(text, found.get(text) ?? screen);
  }
  const screens = [
    '/lobby', '/', '/leaderboard', '/search', '/statistics', `/users/${user.id}`, '/new', '/import', '/settings', '/login', '/signup', '/reset-password', '/nowhere',
    '/tournaments', '/tournaments/new', cup,
    ...[open, ...running, finished].map((id) => `/games/${id}`), ...courses.map(([id, { variants }]) => `/learn/${id}?variant=${variants.at(-1).id}`),
  ];
  for (const screen of screens) {
    await follow(page, screen);
    await read(screen);
    // A tab can hold further tabs, which come after it.
    for (let index = 0, tabs = page.locator('[role="tab"][aria-controls]'); index < (await tabs.count()); index++) {
      await tabs.nth(index).dispatchEvent('click');
      await page.locator(`#${await tabs.nth(index).getAttribute('aria-controls')} > *`).first().waitFor({ state: 'attached' });
      await read(screen);
    }
  }
  assert.equal(found.size, 0, [...found].map(([text, screen]) => `${screen}: ${text}`).join('\n'));
  assert.deepEqual(page.errors, []);
});

test('signing up in a Russian browser makes the account Russian, and the language can be changed', async (context) => {
  const browsing = await browser.newContext({ baseURL: server.url, viewport: SMALL_PHONE, locale: 'ru-RU' });
  context.after(() => browsing.close());
  const page = await browsing.newPage();
  const heading = (name) => page.getByRole('heading', { name, level: 1 }).waitFor();
  async function enter(name, password, verb) {
    await page.getByLabel(name, { exact: true }).fill('Алёна');
    await page.getByLabel(password, { exact: true }).fill(PASSWORD);
    await page.getByRole('button', { name: verb }).click();
  }
  await page.goto('/signup');
  await enter('Имя', 'Пароль', 'Зарегистрироваться');
  await heading('Мои партии');
  const user = await server.logIn('Алёна');
  assert.equal((await user.get('/v1/me')).language, 'ru');
  for (const screen of ['/new', '/settings?tab=account']) {
    await follow(page, screen);
    await fits(page, 'russian');
  }

  await follow(page, '/settings?tab=advanced');
  await page.getByLabel('Адрес', { exact: true }).fill(`${server.url}/hook`);
  await page.getByRole('button', { name: 'Добавить вебхук' }).click();
  await page.getByRole('button', { name: 'Готово, сохранено' }).click();
  const spoken = async () => (await user.get('/v1/me/webhooks')).items[0].language;
  assert.equal(await spoken(), 'ru');
  await page.locator('.entries').getByLabel('Язык уведомлений').selectOption('en');
  await sees(page, 'Сохранено.');
  assert.equal(await spoken(), 'en');

  await follow(page, '/settings?tab=account');
  await page.getByRole('button', { name: 'Выйти', exact: true }).click();
  await page.getByRole('button', { name: 'Язык', exact: true }).click();
  await page.getByRole('button', { name: 'English' }).click();
  await page.getByRole('link', { name: 'Log in' }).click();
  await enter('Name', 'Password', 'Log in');
  await heading('Мои партии');

  await follow(page, '/settings?tab=account');
  await page.getByLabel('Для сайта и писем').selectOption('en');
  await heading('Settings');
  await settled(page);
  assert.equal((await user.get('/v1/me')).language, 'en');
});
