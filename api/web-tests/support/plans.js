// Setting scenes for plans, and reading a plan off the page.

import assert from 'node:assert/strict';
import { settled } from './browser.js';
import { chooseFirst, duel, press, usersNamed } from './shared.js';

export const SMALL_PHONE = { width: 360, height: 640 };

/** A turn after `secondRound` without a draw, whose second step a rival can spoil by taking Tavern 1. */
export const THREE_STEPS = [/Henchman to Rue de l'Égyptienne 1/, /Move .*Beggar.* to Tavern 1/, /End your turn/];

/** A running game between two new users, or the regulars. */
export async function pair(ruleset, names, more = {}) {
  const users = await usersNamed(names);
  const { id } = await users[0].post('/v1/games', { ruleset, seats: 2, seed: 'duel', ...more });
  await users[1].post(`/v1/games/${id}/join`, {});
  return { id, path: `/games/${id}`, users };
}

/** Takes the first choice that matches each pattern, each as a turn of its own. */
export async function move(user, id, ...patterns) {
  let game = await user.get(`/v1/games/${id}`);
  for (const pattern of patterns) {
    const { id: prompt, choices } = game.you.prompt;
    const choice = choices.find(({ label }) => pattern.test(label));
    assert.ok(choice, `${pattern} among ${choices.map(({ label }) => label).join(' | ')}`);
    game = await user.post(`/v1/games/${id}/turns`, { prompt, commands: [choice.command] });
  }
  return game;
}

/** A duel in which both have placed their Beggar, and the first is to move again. */
export async function secondRound(...names) {
  const game = await duel(...names);
  await move(game.users[0], game.id, /Beggar to Le Châtelet 3/, /End your turn/);
  await move(game.users[1], game.id, /Beggar to Tavern 3/, /End your turn/);
  return game;
}

/** Opens the editor and chooses these steps from the list. */
export async function planAhead(page, ...texts) {
  await press(page, 'Plan ahead');
  for (const text of texts) await chooseFirst(page, text);
}

/** Closes the open sheet with a button, and waits for the preview of what was chosen in it. */
export async function keepSheet(page, name) {
  await Promise.all([page.waitForResponse(/\/plan\/previews$/), press(page, name)]);
  await settled(page);
}

export const savedPlan = (user, id) => user.get(`/v1/games/${id}/plan`);

export const openStep = (page, name) => page.getByRole('button', { name: `Change step ${name}:` }).click();

/** Holds the editor's sentences to these patterns. */
export async function reads(page, ...patterns) {
  await settled(page);
  const texts = await page.locator('.dock .editable').evaluateAll((all) => all.map((one) => one.lastChild.textContent));
  assert.equal(texts.length, patterns.length, texts.join(' | '));
  patterns.forEach((pattern, index) => assert.match(texts[index], pattern));
}

/** How many pixels of an element's height can be seen, within the window and whatever scrolls around it. */
export const inSight = (locator) => locator.evaluate((element) => new Promise((resolve) => {
  new IntersectionObserver(([entry]) => resolve(entry.intersectionRect.height)).observe(element);
}));
