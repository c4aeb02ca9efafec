import assert from 'node:assert/strict';
import { settled } from './support/browser.js';
import { playUntil } from './support/server.js';
import { enter, follow, gameId, inspect, park, press, rulesets, scenario, server } from './support/shared.js';

/** Clicks at random, on the board where it offers something, for `turns` turns or to the end. Runs in the page, for speed. */
async function clickThrough(turns) {
  let seed = 7;
  const any = (all) => all[(seed = (seed * 48271) % 2147483647) % all.length];
  const find = (selector) => [...document.querySelectorAll(selector)];
  const click = (element) => element.dispatchEvent(new MouseEvent('click', { bubbles: true }));
  let onBoard = 0;
  for (let progress = Date.now(); !document.querySelector('.result'); await new Promise((resolve) => setTimeout(resolve, 10))) {
    if (Date.now() - progress > 30_000 || document.querySelector('.toast.trouble')) throw new Error(`the game is stuck: ${document.querySelector('.toast')?.textContent}`);
    if (!document.querySelector('body:not(.working) .dock[data-state="turn"]')) continue;
    if (turns === 0) break;
    const [confirm] = find('.dock .primary');
    if (confirm) {
      click(confirm);
      turns--;
      progress = Date.now();
      continue;
    }
    // On the long way to the end, the dock's own choices, such as passing, are the short cut.
    const hurry = turns === Infinity && find('.dock .choice').length > 0 && any([true, true, true, false]);
    if (!hurry && find('.is-target').length === 0 && find('.is-source').length > 0) click(any(find('.is-source')));
    const control = any(find(hurry ? '.dock .choice' : '.is-target, .dock .choice, .dock .all-choices'));
    onBoard += control.matches('.is-target');
    click(control);
    const listed = find('dialog[open] .choice');
    if (listed.length > 0) click(any(listed));
  }
  return onBoard;
}

/** Plays all but the last rounds of a long game through the API. The tests of its board tap each kind of move. */
async function skipMiddle(page, name) {
  const id = gameId(page);
  const { rounds } = (await server.get(`/v1/games/${id}`)).view;
  if (!(rounds > 6)) return;
  await park(page);
  await playUntil([await server.logIn(name)], id, ({ round }) => round > rounds - 3);
  await follow(page, `/games/${id}`);
}

for (const { id, name, min_seats, options } of rulesets) {
  scenario(`a newcomer signs up, and begins and finishes a game of ${name} by clicking`, async (visit) => {
    const page = await visit(`/signup?next=/new?ruleset=${id}`);
    await enter(page, 'Sign up', `Fond of ${id}`);
    await page.getByLabel('Players', { exact: true }).selectOption(String(min_seats));
    await page.getByLabel('Of them bots').selectOption(String(min_seats - 1));
    await page.getByLabel('Bots play').selectOption('random');
    const expansion = options.find((one) => one.default === false);
    if (expansion) await page.getByLabel(expansion.label, { exact: true }).check();
    await page.getByText('More choices').click();
    await page.getByLabel('Seed').fill('by clicking');
    await press(page, 'Create the game');
    await page.locator('.dock').waitFor();

    const tapsOnBoard = await page.evaluate(clickThrough, 8);
    assert.ok(tapsOnBoard > 0 || (await page.locator('.board').count()) === 0, 'the board offers choices');
    await inspect(page, id);
    await skipMiddle(page, `Fond of ${id}`);
    // Layout, and painting without a graphics card, are most of the cost, so the board is built but not shown.
    await page.locator('.stage').evaluate((stage) => (stage.hidden = true));
    await page.setViewportSize({ width: 390, height: 40 });
    await page.evaluate(clickThrough, Infinity);
    await settled(page);
    const { status, outcome } = await server.get(`/v1/games/${gameId(page)}`);
    assert.equal(status, 'finished');
    assert.deepEqual((await page.locator('.result .number').allInnerTexts()).map(Number).sort(), outcome.scores.sort());
    assert.match(await page.locator('.audit:not([data-verdict="checking"])').textContent(), /Nothing that this device saw of the game was rewritten/);
  });
}
