import assert from 'node:assert/strict';
import { SMALL_PHONE } from './support/browser.js';
import { eventually } from './support/server.js';
import { enter, fits, follow, inspect, openTab, press, scenario, sees, server } from './support/shared.js';

const NAME = '<b>Truands</b> of the Court';

scenario('a club is founded, joined by its link without an account, played in and ranked, and removes a member', async (visit) => {
  const founder = await server.user('Hungadi');
  const owner = await visit('/', founder);
  await owner.getByRole('link', { name: 'Find or found a club' }).click();
  await owner.getByLabel('Name of the club').fill('***');
  await press(owner, 'Create the club');
  await owner.locator('.field .problem', { hasText: 'with a letter or digit' }).waitFor();
  await owner.getByLabel('Name of the club').fill(NAME);
  await press(owner, 'Create the club');
  const link = await owner.getByLabel('Invitation link').inputValue();
  const page = new URL(link).pathname;

  const guest = await visit(link);
  assert.equal(await guest.locator('h1').innerText(), NAME);
  await fits(guest, 'club-door');
  await guest.getByRole('link', { name: 'Sign up to join' }).click();
  await sees(guest, 'Been here before?');
  await enter(guest, 'Sign up', 'Rosalinde');
  await press(guest, 'Join the club');
  await guest.getByRole('link', { name: 'Open a table' }).click();
  await guest.getByLabel('Players', { exact: true }).selectOption('2');
  assert.equal(await guest.getByLabel('Private').isVisible(), false);
  await press(guest, 'Create the game');
  await guest.getByRole('link', { name: 'The club\'s page' }).click();
  await sees(guest, 'Waiting for players');
  await inspect(guest, 'club-tables');

  const [{ id }] = (await founder.get(`/v1${page}/games`)).items;
  await founder.post(`/v1/games/${id}/join`, {});
  await founder.post(`/v1/games/${id}/resign`, {});
  await guest.evaluate(async (id) => (await import('/web/lib/api.js')).api.put('/v1/games/{id}/abort-vote', { path: { id }, body: { abort: true } }), id);
  await eventually('the game is counted', async () => (await founder.get(`/v1${page}/leaderboard`)).items.length === 2);
  await follow(owner, `${page}?tab=ranks`);
  assert.deepEqual(await owner.locator('.ranking tbody tr').first().locator('td, th').allInnerTexts().then((all) => all.map((one) => one.trim())), ['1', 'Rosalinde', '1', '1 of 1']);
  await fits(owner, 'club-ranks');
  await openTab(owner, 'History');
  await sees(owner, 'Hungadi resigned');

  await openTab(owner, 'Settings');
  await owner.getByLabel('Address').fill(`${new URL(link).origin}/hook`);
  await owner.getByLabel('Service').selectOption('slack');
  await press(owner, 'Add the feed');
  await sees(owner, 'Added by Hungadi');
  await fits(owner, 'club-settings');

  await openTab(owner, 'Members');
  await press(owner, 'Role');
  await owner.getByRole('combobox', { name: 'Role' }).selectOption('organiser');
  await press(owner, 'Save');
  await owner.locator('.entries .badge', { hasText: 'Organiser' }).waitFor();
  await inspect(owner, 'club-members');
  await press(owner, 'Remove');
  await press(owner, 'Remove');
  await sees(owner, 'Let them join again');
  await follow(guest, page + new URL(link).search);
  await press(guest, 'Join the club');
  await sees(guest, 'You have been removed from this club');
  await follow(guest, page);
  await sees(guest, 'This club cannot be shown');

  await server.user('Mathurine');
  await press(owner, 'Keep somebody out');
  await owner.getByLabel('The player\'s name').fill('mathurine');
  await press(owner, 'Remove');
  await owner.locator('.entries').getByText('Mathurine').waitFor();

  await press(owner, 'Leave the club');
  await sees(owner, 'closed for good');
  await press(owner, 'Leave the club');
  await sees(owner, 'You are in no club yet');
}, /status of (40[34]|422) .*\/clubs/);

scenario('a club\'s tabs stay in one row on a small phone in Russian, with the open one in view', async (visit) => {
  const founder = await server.user('Guillemette');
  await founder.patch('/v1/me', { language: 'ru' });
  const { id } = await founder.post('/v1/clubs', { name: 'Двор чудес' });
  const page = await visit(`/clubs/${id}?tab=settings`, founder);
  await page.setViewportSize(SMALL_PHONE);
  const inView = (name) => eventually(`${name} is in view`, async () => {
    const { x, width } = await page.getByRole('tab', { name, selected: true }).boundingBox();
    return x >= 0 && x + width <= SMALL_PHONE.width;
  });
  await inView('Настройки');
  const tops = await page.getByRole('tab').evaluateAll((all) => all.map((tab) => tab.offsetTop));
  assert.equal(new Set(tops).size, 1);
  await fits(page, 'club-tabs');
  await page.getByRole('tab', { selected: true }).press('ArrowRight');
  // The browser's own scrolling for that key would be under way by then.
  await page.waitForTimeout(400);
  await inView('Столы');
});
