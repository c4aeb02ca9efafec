import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { eventually, playUntil } from './support/server.js';
import { buildTurn, enter, fits, follow, gameId, inspect, nextPoll, openTab, park, press, scenario, sees, server, usersNamed } from './support/shared.js';

const NAME = '<i>Coupe</i> des Gueux';
const DUELS = { ruleset: 'court-of-miracles', seats: 2, rounds: 1, format: 'league' };

const offered = (page, name) => page.getByRole('button', { name, exact: true }).count();
const rows = (page) => page.locator('.cross tbody tr').evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.innerText.replace(/\s+/g, ' '))));

/** Opens a screen anew, also if it is the present one. */
const revisit = (page, path) => park(page).then(() => follow(page, path));

/** Ends a game of two as a win for the one who stays. */
async function concede(id, loser, winner) {
  await loser.post(`/v1/games/${id}/resign`);
  await winner.put(`/v1/games/${id}/abort-vote`, { abort: true });
}

/** Sends the form of an organiser's decision, once it has said what will happen. */
async function decide(page, verb, effect, reason) {
  await press(page, verb);
  await page.locator('dialog[open]').getByText(effect).waitFor();
  await page.getByLabel(/^Reason/).fill(reason);
  await press(page, verb);
  await page.locator('dialog').waitFor({ state: 'detached' });
}

async function audits(page, id, verdict, pattern) {
  await revisit(page, `/games/${id}`);
  const panel = page.locator('.audit:not([data-verdict="checking"])');
  assert.match(await panel.textContent(), pattern);
  assert.equal(await panel.getAttribute('data-verdict'), verdict);
}

scenario('a tournament is made in one form, entered by its link, played within its terms, and run by its organiser', async (visit) => {
  const [organiser, spare] = await usersNamed();
  const [player, rival] = await usersNamed(['Mahaut', 'Enguerrand']);
  const desk = await visit('/', organiser);
  await desk.getByRole('navigation').getByRole('link', { name: 'Tournaments' }).click();
  await desk.getByRole('link', { name: 'New tournament' }).click();
  await desk.getByLabel('Name of the tournament').fill(NAME);
  await desk.getByLabel('Game', { exact: true }).selectOption('court-of-miracles');
  await desk.getByLabel('Seats at a table').selectOption('2');
  await desk.getByLabel('Rounds').selectOption('2');
  await inspect(desk, 'tournament-new');
  await desk.getByText('More choices').click();
  for (const box of await desk.getByRole('group', { name: 'Players may' }).getByRole('checkbox').all()) await box.uncheck();
  await press(desk, 'Create the tournament');
  const link = await desk.getByLabel('Link to the tournament').inputValue();
  const path = new URL(link).pathname;
  assert.equal(await offered(desk, 'Start the tournament'), 0);

  const page = await visit(link, undefined, { fakeTimers: true });
  assert.equal(await page.locator('h1').innerText(), NAME);
  for (const term of ['2 rounds, at tables of up to 2', '1 day a turn', 'No turn can be undone', 'A block does not keep', '24 points for first place']) await sees(page, term);
  await page.locator('main').getByRole('link', { name: 'Log in' }).click();
  await enter(page, 'Log in', player.name);
  await press(page, 'Be a reserve');
  await sees(page, 'You are a reserve');
  await press(page, 'Enter');
  await sees(page, 'You have entered');
  await rival.post(`/v1${path}/entrants`, {});
  await nextPoll(page);
  await sees(page, '2 entrants');
  await inspect(page, 'tournament-open');
  assert.equal(await offered(page, 'Cancel the tournament'), 0);

  await revisit(desk, path);
  await press(desk, 'Start the tournament');
  await sees(desk, /for 2 entrants.*you will not play/);
  await press(desk, 'Start the tournament');
  await sees(desk, 'Round 1 of 2');
  await nextPoll(page);
  await page.getByRole('heading', { name: 'My next game' }).waitFor();
  await follow(page, '/settings?tab=vacation');
  await sees(page, 'allows no vacations');
  await follow(page, '/');
  await page.getByRole('link', { name: 'My next game' }).click();
  await page.locator('.dock[data-state]').waitFor();
  const first = gameId(page);
  await playUntil([player, rival], first, () => true);
  await revisit(page, `/games/${first}`);
  await buildTurn(page);
  assert.doesNotMatch(await page.locator('.dock').innerText(), /You can undo/);
  await openTab(page, 'Table');
  await page.getByRole('button', { name: 'Resign' }).waitFor();
  assert.deepEqual(await Promise.all(['Propose a pause', 'Find a substitute', 'Vote to abort'].map((name) => offered(page, name))), [0, 0, 0]);
  await page.getByRole('link', { name: 'Tournament: round 1, table 1' }).click();
  await press(page, 'Withdraw');
  await sees(page, 'You keep your points');
  await press(page, 'Withdraw');
  await press(page, 'Come back');
  await sees(page, 'You are playing in this round');

  const { round_ends_at } = await server.get(`/v1${path}`);
  await decide(desk, 'Extend the round', 'own clocks run on', 'For the holidays');
  assert.equal(Date.parse((await server.get(`/v1${path}`)).round_ends_at) - Date.parse(round_ends_at), 7 * 86_400_000);
  await spare.post(`/v1${path}/entrants`, { reserve: true });
  await openTab(desk, 'Tables');
  await press(desk, 'Rule on the result');
  await desk.getByLabel(rival.name).selectOption('2');
  await desk.getByLabel('Reason').fill('<b>Seen</b> peeking');
  await fits(desk, 'tournament-ruling');
  await press(desk, 'Rule on the result');
  await eventually('the second round begins', async () => (await server.get(`/v1${path}`)).round === 2);
  await revisit(desk, path);
  assert.deepEqual(await rows(desk), [['1', 'Mahaut', '24', '24 1st', 'in play', '1', '0', '0'], ['2', 'Enguerrand', '0', '0 2nd', 'in play', '0', '24', '0']]);
  await press(desk, rival.name);
  await sees(desk, 'By a ruling');
  await decide(desk, 'Replace', 'takes over the place', '');
  await press(desk, spare.name);
  await decide(desk, 'Take out', 'running game is resigned', 'Never came');
  await decide(desk, 'Cancel the tournament', 'running games go on', '');
  await nextPoll(page);
  await sees(page, 'Cancelled');
  await openTab(page, 'Decisions');
  await sees(page, 'The tournament is cancelled');
  assert.deepEqual(await page.locator('.quoted').allInnerTexts(), ['Never came', '<b>Seen</b> peeking', 'For the holidays']);
  await sees(page, `${spare.name} takes over the place and points of Enguerrand`);

  await Promise.all([player, rival].map((user) => user.post(`/v1/games/${first}/resign`)));
  await audits(page, first, 'partial', /Nothing that this device saw.*the server alone dealt it/);
});

scenario('a club’s duplicate round keeps its tables sealed, and then the browser holds them to the deal that it noted', async (visit) => {
  const [owner, last] = await usersNamed(['Ysolde', 'Guichard']);
  const users = [owner, ...(await usersNamed()), last];
  const club = await owner.post('/v1/clubs', { name: 'Les Duplicants' });
  for (const user of users.slice(1)) await user.post(`/v1/clubs/${club.id}/members`, { invitation: club.invitation });
  const page = await visit(`/clubs/${club.id}?tab=tournaments`, owner, { fakeTimers: true });
  await page.getByRole('link', { name: 'New tournament' }).click();
  await page.getByLabel('Name of the tournament').fill('Same deal');
  await page.getByLabel('Game', { exact: true }).selectOption(DUELS.ruleset);
  await page.getByLabel('Seats at a table').selectOption('2');
  await page.getByLabel('Rounds').selectOption('1');
  await page.getByLabel('Duplicate deal').check();
  await press(page, 'Create the tournament');
  await sees(page, 'Entrants can still tell one another what they have seen');
  const path = new URL(page.url()).pathname;
  const read = () => owner.get(`/v1${path}`);
  assert.equal((await read()).club, club.id);

  await press(page, 'Enter');
  await sees(page, 'You have entered');
  const other = await visit(path, users[1]);
  await press(other, 'Enter');
  await sees(other, 'You have entered');
  for (const user of users.slice(2)) await user.post(`/v1${path}/entrants`, { entropy: user.name });
  await page.getByText('Is the deal fair?').click();
  await press(page, 'Add to the shuffle');
  await sees(page, 'Your randomness is in the shuffle');
  const { games, deal } = await owner.post(`/v1${path}/start`, {});
  assert.equal(deal.entropy.length, 5);
  const [own, rest] = games.toSorted((one) => (one.players.some(({ user_id }) => user_id === owner.id) ? -1 : 1));
  const at = ({ players }) => users.filter(({ id }) => players.some(({ user_id }) => user_id === id));

  await revisit(page, `${path}?tab=tables`);
  await sees(page, 'all results open together');
  assert.deepEqual(await page.locator('.table h3 a').allInnerTexts(), [`Table ${own.table}`]);
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await follow(page, `/games/${own.id}`);
  await openTab(page, 'Table');
  await sees(page, 'only its players see this game');
  await sees(page, 'Mute this game');
  assert.deepEqual(asked.filter((url) => url.endsWith('/telegram')), []);
  await concede(own.id, ...at(own).toReversed());
  await page.locator('.result').waitFor();
  await revisit(page, `/games/${own.id}?as=all`);
  await sees(page, 'open when the round’s last table has ended');
  await sees(page, 'Not checked');
  await inspect(page, 'tournament-sealed');
  await openTab(page, 'Log');
  const openings = page.locator('.audit:not([data-verdict="unchecked"]), select[name="as"], [role="tab"]:has-text("Record"), button:has-text("Play on from here")');
  assert.equal(await openings.count(), 0);

  await concede(rest.id, ...at(rest));
  await eventually('it is over', async () => (await read()).status === 'finished');
  await nextPoll(page);
  await page.locator('.audit[data-verdict="proved"]').getByText('went into it last').waitFor();
  await openTab(page, 'Log');
  assert.equal(await openings.count(), 4);
  await audits(other, own.id, 'partial', /not last for certain/);

  await follow(page, path);
  await sees(page, /Your place: \d of 4/);
  await inspect(page, 'tournament-standings');
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download as CSV')]);
  assert.match(await readFile(await file.path(), 'utf8'), /^\ufeffrank,name,points.*\d,Ysolde,/s);

  const honest = await read();
  const otherHash = 'ab'.repeat(32);
  for (const [lie, pattern] of [
    [{ commitments: [otherHash] }, /has swapped its secrets/],
    [{ entropy: deal.entropy.slice(0, -1) }, /not dealt from the randomness.*its list now lacks it/],
    [{ entropy: deal.entropy.with(2, otherHash) }, /not dealt from the randomness.*differs from what this device saw/],
  ]) {
    await page.route(`**/v1${path}`, (route) => route.fulfill({ json: { ...honest, deal: { ...deal, ...lie } } }));
    await audits(page, own.id, 'failed', pattern);
  }
  await page.route(`**/v1${path}`, (route) => route.fulfill({ status: 404, json: { status: 404, code: 'not_found' } }));
  await audits(page, own.id, 'unchecked', /does not show it that tournament now/);
  // A device that kept nothing can only hold the record to what the tournament says now.
  await page.evaluate((key) => localStorage.removeItem(key), `parvis:audit:${owner.id}:${honest.id}`);
  await page.route(`**/v1${path}`, (route) => route.fulfill({ json: { ...honest, deal: { ...deal, commitments: [otherHash] } } }));
  await audits(page, own.id, 'failed', /not dealt from the secret that the tournament committed to/);
  await page.unrouteAll();
  await audits(page, own.id, 'partial', /none from this device/);
}, /status of 404 .*\/tournaments\/[^/]+$/);

scenario('the standings of 1,000 entrants come in pages, with one’s own row and a search, on a small phone in Russian', async (visit) => {
  const user = await server.user('Агриппина', undefined, { language: 'ru' });
  const made = await user.post('/v1/tournaments', { ...DUELS, name: 'Открытое первенство', rounds: 9, format: 'swiss' });
  // Signing up so many would take minutes, so the answer is made to order.
  const people = Array.from({ length: 1000 }, (_, index) => (index === 700 ? { user_id: user.id, name: user.name } : { user_id: `user-${index}`, name: `Достопочтенный ${index + 1}` }));
  const rounds = Array.from({ length: 9 }, (_, index) => index + 1);
  const result = (index) => ({ rank: 1 + (index % 2), points: index % 2 ? 0 : 24 });
  const json = {
    ...made, status: 'running', round: 9, entrant_count: 1000, round_ends_at: '2999-01-01T00:00:00Z',
    standings: people.map((person, index) => ({
      ...person, rank: index + 1, points: 216 - index / 8, wins: 4, opposition: 101.25, score: 300, final_rank: null, withdrawn: null,
      rounds: rounds.map((round) => ({ game: `${round}-${index >> 1}`, bye: false, ...result(index) })),
    })),
    games: rounds.flatMap((round) => Array.from({ length: 500 }, (_, table) => ({
      id: `${round}-${table}`, round, table: table + 1, status: 'decided',
      players: [2 * table, 2 * table + 1].map((index) => ({ ...people[index], score: 30, left: null, ...result(index) })),
    }))),
  };
  const page = await visit('/tournaments', user);
  await page.getByRole('heading', { name: 'Мои турниры' }).waitFor();
  await fits(page, 'tournament-list-russian');
  await page.route(`**/v1/tournaments/${made.id}`, (route) => route.fulfill({ json }));
  await page.getByRole('link', { name: made.name }).first().click();
  await sees(page, '1–25 из 1000');
  await fits(page, 'tournament-large-russian');
  const ranks = async () => (await rows(page)).map(([rank]) => Number(rank));
  assert.deepEqual((await ranks()).slice(0, 3), [701, 1, 2]);
  await press(page, 'Следующая страница');
  assert.deepEqual(await ranks(), [701, ...Array.from({ length: 25 }, (_, index) => 26 + index)]);

  await page.getByRole('searchbox').fill(' достопочтенный 999');
  assert.deepEqual(await ranks(), [999]);
  const name = page.getByRole('button', { name: 'Достопочтенный 999' });
  const before = await name.boundingBox();
  assert.ok(await page.locator('.cross').evaluate((table) => (table.scrollTo(9999, 0), table.scrollLeft > 0)));
  assert.equal((await name.boundingBox()).x, before.x);
  await name.click();
  assert.equal(await page.locator('dialog .table', { hasText: 'Достопочтенный 1000' }).count(), 9);
  await fits(page, 'tournament-entrant-russian');
  await page.keyboard.press('Escape');
  await openTab(page, 'Столы');
  await sees(page, '1–25 из 500');
  assert.equal(await page.locator('.table h3').first().innerText(), 'Стол 351');
});
