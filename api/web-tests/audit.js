import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { openPage, settled } from './support/browser.js';
import { dishonestServer, newKey, rewritten, signed } from './support/dishonest.js';
import { mailbox, mailedLink } from './support/mail.js';
import { BINARY, playUntil, ROOT } from './support/server.js';
import { browser, buildTurn, CROSSED_POLL, fits, follow, gameId, inspect, openTab, park, press, scenario, sees, server, usersNamed, withoutShields } from './support/shared.js';

const ruleset = 'court-of-miracles';

/** A page that has yet to hear of a resignation or an abort still asks for its plan, and takes the refusal calmly. */
const CROSSED_END = /status of 40[39] .*\/plan$/;
const anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join('|'));

const abort = (id, users) => Promise.all(users.map((user) => user.put(`/v1/games/${id}/abort-vote`, { abort: true })));
const kept = (page, user, id) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `parvis:audit:${user.id}:${id}`);

/** Opens a game that has ended, and holds its audit to a verdict and to words. */
async function audits(page, id, verdict, ...patterns) {
  await park(page);
  await follow(page, `/games/${id}`);
  const panel = page.locator('.audit:not([data-verdict="checking"])');
  const text = await panel.textContent();
  assert.equal(await panel.getAttribute('data-verdict'), verdict, text);
  for (const pattern of patterns) assert.match(text, pattern);
  return text;
}

scenario('creating a game and asking for a rematch prove the deal, also when bots or the last player start it at once', async (visit) => {
  const [host, guest] = await usersNamed();
  const [page, other] = await Promise.all([visit('/', host), visit('/', guest)]);
  await follow(page, `/new?ruleset=${ruleset}`);
  await page.getByLabel('Players', { exact: true }).selectOption('4');
  await page.getByLabel('Of them bots').selectOption('3');
  // The notes of two earlier games are more than there is room for.
  for (const changed of [1, 2]) await page.evaluate(([key, changed]) => localStorage.setItem(key, JSON.stringify({ changed, receipts: ['x'.repeat(1e6)] })), [`parvis:audit:${host.id}:${changed}`, changed]);
  await press(page, 'Create the game');
  await page.locator('.dock[data-state]').waitFor();
  assert.deepEqual([await kept(page, host, 1), (await kept(page, host, 2)).changed], [null, 2]);
  await page.evaluate((key) => localStorage.removeItem(key), `parvis:audit:${host.id}:2`);
  await host.post(`/v1/games/${gameId(page)}/resign`);
  await audits(page, gameId(page), 'proved', /Nothing that this device saw/, /nobody could choose it/, /order of the seats follows/);
  await page.getByText('What is proved, and what is not').click();
  await inspect(page, 'audit');
  await audits(other, gameId(page), 'partial', /only a player’s own device/, /only they can tell/);
  await press(page, 'Rematch');
  await page.locator('.dock[data-state]').waitFor();
  await host.post(`/v1/games/${gameId(page)}/resign`);
  await audits(page, gameId(page), 'proved');

  const { id } = await host.post('/v1/games', { ruleset, seats: 2, private: true });
  await guest.post(`/v1/games/${id}/join`, { invitation: (await host.get(`/v1/games/${id}/invitation`)).code });
  await abort(id, [host, guest]);
  for (const one of [page, other]) {
    await audits(one, id, 'partial', /this device kept nothing/, /server alone could have chosen/);
    await press(one, 'Rematch');
  }
  await other.locator('.dock[data-state]').waitFor();
  const rematch = gameId(other);
  await park(page);
  await abort(rematch, [host, guest]);
  await audits(other, rematch, 'proved');
  await audits(page, rematch, 'partial', /not last for certain/, /came after this device last saw/);
  await other.evaluate((key) => localStorage.removeItem(key), `parvis:audit:${guest.id}:${rematch}`);
  await audits(other, rematch, 'partial', /this device kept nothing/, /randomness in your name/);
}, anyOf(CROSSED_POLL, CROSSED_END));

scenario('the audit follows a rearranged table, and says what it cannot prove of a substitute, a seed, a fork, an import or a private game', async (visit) => {
  const [host, guest] = await usersNamed();
  const [third, fourth] = await usersNamed(['Flamel', 'Pernelle']);
  const page = await visit('/', guest);
  const { id } = await host.post('/v1/games', { ruleset: 'notre-dame', seats: 5, seating: 'chosen', start_when_full: false, bots: ['random'] });
  const path = `/v1/games/${id}`;
  await guest.post(`${path}/join`, { seat: 1 });
  await third.post(`${path}/join`, { seat: 3, entropy: 'dés "3"\t\u0001\u007f 🎲' });
  await host.delete(`${path}/seats/1`);
  await fourth.post(`${path}/join`, { seat: 2 });
  await fourth.post(`${path}/leave`);
  await fourth.post(`${path}/join`, { seat: 1 });
  await host.patch(`${path}/terms`, { seats: 4, seating: 'random' });
  for (const user of [third, fourth]) await user.post(`${path}/agreement`, {});
  await host.delete(`${path}/seats/3`);
  await host.post(`${path}/start?drop_free_seats=true`);
  const { code } = await fourth.post(`${path}/seat-offers`, {});
  await follow(page, `/games/${id}?substitute=${code}`);
  await press(page, 'Take the seat');
  await page.locator('.dock[data-state="turn"]').waitFor();
  await park(page);
  await abort(id, [host, guest, third]);
  await audits(page, id, 'partial', /Nothing that this device saw/, /took over a seat/, /order of the seats follows/);

  const seeded = await guest.post('/v1/games', { ruleset, seats: 4, bots: Array(3).fill('random'), seed: 'audit' });
  await guest.post(`/v1/games/${seeded.id}/resign`);
  await audits(page, seeded.id, 'partial', /creator fixed the deal/, /order of the seats follows/);
  const fork = await guest.post(`/v1/games/${seeded.id}/forks`, { at: seeded.seq, own_seats: [0], bots: Array(3).fill('random') });
  await guest.post(`/v1/games/${fork.id}/resign`);
  await audits(page, fork.id, 'partial', /is a fork/);
  const imported = await guest.post('/v1/imports', JSON.parse(await readFile(join(ROOT, 'domain/tests/records/court-of-miracles.v1.lively.json'))));
  await audits(page, imported.id, 'partial', /anybody could have made and signed it/);

  const hidden = await host.post('/v1/games', { ruleset, seats: 2, private: true });
  await host.post(`/v1/games/${hidden.id}/guests`, { name: guest.name });
  await host.post(`/v1/games/${hidden.id}/bots`, { bot: 'random' });
  await host.post(`/v1/games/${hidden.id}/resign`);
  await audits(page, hidden.id, 'unchecked', /for its players alone/);
}, anyOf(/status of 403 .*\/record$/, CROSSED_END));

scenario('the browser’s hashes, signatures and draw for seats agree with every committed record', async (visit) => {
  const page = await visit('/', (await usersNamed())[0]);
  const folder = join(ROOT, 'domain/tests/records');
  let draws = 0;
  for (const name of await readdir(folder)) {
    const text = await readFile(join(folder, name), 'utf8');
    const { faults, drawn } = await page.evaluate(async (text) => {
      const [{ check }, { drawnSeats }, record] = [await import('/web/audit/check.js'), await import('/web/audit/draw.js'), JSON.parse(text)];
      const game = { imported: true, hash: record.entries.at(-1).hash, seats: [] };
      return { ...(await check({ record, game, kept: null, published: [] })), drawn: await drawnSeats(record) };
    }, text);
    // No server has shown these games.
    assert.deepEqual(faults.filter(({ kind }) => kind !== 'result' && kind !== 'game-fields'), [], name);
    // Until a seat changes hands, whoever moves in it started there.
    const { entries } = JSON.parse(text);
    const handover = entries.find(({ action }) => action.type === 'substitute')?.seq;
    const turns = entries.slice(0, handover).filter(({ actor, action }) => drawn && action.type === 'turn' && actor.user);
    for (const { actor, action } of turns) assert.equal(drawn[action.seat].user, actor.user, name);
    draws += Number(turns.length > 0);
  }
  assert.ok(draws >= 10, `only ${draws} draws were compared`);
});

scenario('a move from a mail leaves its receipt for the audit, with nobody logged in', async (visit) => {
  const [player, rival] = await usersNamed(['Sidonie', 'Anselme']);
  await mailbox(player);
  const { id } = await player.post('/v1/games', { ruleset, seats: 2, seed: 'duel', clock: { per_turn_seconds: 86_400 } });
  await rival.post(`/v1/games/${id}/join`, {});
  await playUntil([player, rival], id, () => true);
  const page = await visit(await mailedLink(`${player.id}@example.org`, /\/move#.+\..+/));
  await press(page, 'Make this move');
  const receipt = await page.getByLabel('Your receipt').inputValue();
  const { receipts, commitment } = await kept(page, player, id);
  assert.deepEqual([receipts, commitment], [[receipt], (await player.get(`/v1/games/${id}`)).commitment]);
});

test('a result that is not the record’s fails, whichever of them is false', async (t) => {
  const [user] = await usersNamed(['Corisande']);
  const liar = await dishonestServer(server);
  const page = await openPage(browser, liar, user);
  t.after(() => page.context().close().then(liar.stop));
  const { id } = await user.post('/v1/games', { ruleset, seats: 2, bots: ['random'], seed: 'replay' });
  const { outcome, standings } = await playUntil([user], id);
  const truth = signed(await server.get(`/v1/games/${id}/record`), liar.key);
  await page.goto('/');
  await audits(page, id, 'partial', /result on this page is the one/);

  const [winner, loser] = standings;
  const swapped = { winners: [loser.seat], scores: outcome.scores.toReversed() };
  const shows = (fields) => ({ showing: (game) => Object.assign(game, fields) });
  for (const lie of [
    { record: { ...truth, outcome: swapped } },
    shows({ outcome: swapped }),
    shows({ standings: [{ ...loser, rank: 1 }, { ...winner, rank: 2 }] }),
    shows({ standings: [loser, winner] }),
    shows({ standings: [{ ...winner, score: winner.score + 1 }, loser] }),
    ...['resigned', 'forfeited'].map((left) => shows({ standings: [{ ...loser, rank: 1 }, { ...winner, rank: 2, left }] })),
    shows({ standings: null }),
  ]) {
    Object.assign(liar, { record: null, showing: null }, lie);
    await audits(page, id, 'failed', /result on this page is not/);
  }
  assert.deepEqual(page.errors, []);
});

test('no false field of a game or its record passes, or keeps the audit quiet', async (t) => {
  const [rival, player] = await usersNamed(['Gontran', 'Brunehaut']);
  const liar = await dishonestServer(server);
  const page = await openPage(browser, liar, player);
  t.after(() => page.context().close().then(liar.stop));
  const { id } = await rival.post('/v1/games', { ruleset, seats: 2, seating: 'chosen', seed: 'replay' });
  await page.goto(`/games/${id}`);
  await player.post(`/v1/games/${id}/join`, {});
  await page.locator('.dock[data-state]').waitFor();
  await park(page);
  const game = await playUntil([rival, player], id);
  await audits(page, id, 'partial', /Nothing that this device saw/, /does not recompute the winner and the scores; parvis verify does/, /that this device first saw/);
  const [evidence, truth] = [await kept(page, player, id), signed(await server.get(`/v1/games/${id}/record`), liar.key)];
  const shows = (fields) => ({ showing: (shown) => Object.assign(shown, fields) });
  async function fails(lie, pattern) {
    await page.evaluate(([key, notes]) => localStorage.setItem(key, JSON.stringify(notes)), [`parvis:audit:${player.id}:${id}`, evidence]);
    Object.assign(liar, { record: null, refusal: null, showing: null }, lie);
    await audits(page, id, 'failed', pattern);
  }

  const [winner, loser] = game.standings;
  const outcome = { winners: [loser.seat], scores: game.outcome.scores.toReversed() };
  const reversed = shows({ outcome, standings: [{ ...loser, rank: 1, score: winner.score }, { ...winner, rank: 2, score: loser.score }] });
  const place = { id, round: 1, table: 1, duplicate: true, allow: {}, takeovers: [] };
  await fails({ ...reversed, record: { ...truth, outcome } }, /result has changed since this device first saw it/);
  await fails({ ...reversed, refusal: { status: 409, code: 'wrong_status' } }, /result has changed/);
  await fails(shows({ sealed: true }), /calls the game sealed/);
  await fails(shows({ sealed: true, tournament: place }), /calls the game sealed/);
  await fails(shows({ imported: true }), /calls the game imported/);
  await fails(shows({ status: 'running' }), /saw the game end/);
  await fits(page, 'audit-resumed');
  const other = await player.post('/v1/games', { ruleset, seats: 2 });
  await fails(shows(await player.post(`/v1/games/${other.id}/leave`)), /answered with another game/);
  await fails({ record: { ...truth, ruleset: 'orleans', seeded: false } }, /contradicts its own entries in: .?ruleset, seeded/);

  /** What a device without notes finds. */
  const faultsOf = (ofRecord, ofGame) => page.evaluate(async (given) => {
    const { check, contradictions } = await import('/web/audit/check.js');
    return [...contradictions(given.game, null, given.game.id), ...(await check(given)).faults];
  }, { record: { ...truth, ...ofRecord }, game: { ...game, ...ofGame }, kept: null, published: [liar.key.jwk] });
  assert.deepEqual(await faultsOf(), []);
  const both = { ruleset: 'orleans', version: 9, options: { other: true }, seeded: false };
  for (const [field, value] of Object.entries({ ...both, game: other.id, forked: true, outcome: null })) {
    assert.deepEqual((await faultsOf({ [field]: value }))[0], { kind: 'record-fields', fields: [field] });
  }
  for (const [field, value] of Object.entries({
    ...both, seating: 'random', start_when_full: false, private: true, fork: { game: id, seq: 3, fresh_future: false }, commitment: other.commitment, seq: 3,
    status: 'aborted', creator: player.id, host: player.id, pool: 'bots', clock: { per_turn_seconds: 60 }, created_at: other.created_at,
    updated_at: game.created_at, abort_reason: 'agreed', rated: true, tournament: place,
  })) assert.deepEqual((await faultsOf({}, { [field]: value }))[0], { kind: 'game-fields', fields: [field] });
  const seat = (fields) => ({ seats: game.seats.with(0, { ...game.seats[0], ...fields }) });
  for (const [lie, kind] of [
    [seat({ user_id: player.id }), 'seats'], [seat({ starter_id: player.id }), 'seats'], [seat({ bot: 'strong' }), 'seats'], [seat({ left: 'resigned' }), 'seats'],
    [{ standings: [{ ...winner, user_id: loser.user_id }, loser] }, 'seats'], [{ sealed: true }, 'sealed'], [{ imported: true }, 'other-game'],
  ]) assert.deepEqual(await faultsOf({}, lie), [{ kind }]);
  assert.deepEqual(page.errors.filter((error) => !/status of 40[39] .*\/(record|invitation|guests|plan)$/.test(error)), []);
});

test('a server that rewrites history is caught, however well it signs', async (t) => {
  const [rival, player] = await usersNamed(['Gauvain', 'Ysabeau']);
  const liar = await dishonestServer(server);
  const { key } = liar;
  const page = await openPage(browser, liar, player);
  t.after(() => page.context().close().then(liar.stop));

  /** The player's join starts a game, in which they take a turn before it is aborted. */
  async function play(beforeTurn) {
    const { id } = await rival.post('/v1/games', { ruleset, seats: 2 });
    await follow(page, `/games/${id}`);
    await press(page, 'Join');
    await page.locator('.dock[data-state]').waitFor();
    await beforeTurn?.();
    await playUntil([player, rival], id, () => true);
    await buildTurn(page);
    await press(page, 'Confirm');
    await page.waitForFunction((key) => JSON.parse(localStorage.getItem(key)).receipts.length === 2, `parvis:audit:${player.id}:${id}`);
    await park(page);
    await abort(id, [rival, player]);
    return id;
  }
  await page.context().addInitScript(withoutShields);
  await page.goto('/');
  await settled(page);
  const id = await play();
  const [evidence, truth] = [await kept(page, player, id), await server.get(`/v1/games/${id}/record`)];
  const own = truth.entries.findLast(({ action }) => action.type === 'turn').seq;
  const withoutTurn = signed(rewritten(truth, ({ entries }) => entries.splice(own, 1)), key);

  /** Each lie is told to the device as the game left it, unless `notes` are others. */
  async function told(lie, verdict, patterns, notes = evidence) {
    await page.evaluate(([key, notes]) => localStorage.setItem(key, JSON.stringify(notes)), [`parvis:audit:${player.id}:${id}`, notes]);
    Object.assign(liar, { key, published: [key.jwk], record: null, refusal: null, showing: null }, lie);
    return audits(page, id, verdict, ...patterns);
  }

  await t.test('a move is dropped, in a record that is sound by itself', async () => {
    assert.match(execFileSync(BINARY, ['verify', '-'], { input: JSON.stringify(withoutTurn), encoding: 'utf8' }), /^The record is sound/);
    await told({ record: withoutTurn }, 'partial', [/a rewrite would not show/], null);
    await told({ record: withoutTurn }, 'failed', [new RegExp(`History was rewritten: entry ${own} or`)]);
    assert.equal(await page.locator('.audit [role="alert"] li').count(), 1);
    assert.equal(await page.locator('.toast').isVisible(), false, 'nothing covers the panel');
    await openTab(page, 'Board');
    await sees(page, 'This game fails its audit. See its result.');
    await openTab(page, 'Result');
    const [panel, result] = await Promise.all(['.audit', '.result'].map((one) => page.locator(one).boundingBox()));
    assert.ok(panel.y < result.y, 'the failure stands above the result');
    await inspect(page, 'audit-failed');
    const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Save the evidence')]);
    const saved = JSON.parse(await readFile(await file.path(), 'utf8'));
    const flags = saved.kept.receipts.flatMap((receipt) => ['--receipt', receipt]);
    assert.throws(() => execFileSync(BINARY, ['verify', '-', ...flags], { input: JSON.stringify(saved.record), stdio: 'pipe' }), /was rewritten/);
  });

  await t.test('each other lie is named', async () => {
    const resealed = (edit) => ({ record: signed(rewritten(truth, edit), key) });
    const edited = (edit) => {
      const record = structuredClone(signed(truth, key));
      edit(record);
      return { record };
    };
    for (const [lie, pattern] of [
      [resealed((record) => (record.secret = 'ab'.repeat(32))), /swapped its secret/],
      [resealed(({ entries }) => (entries[3].action.entropy = 'chosen')), /took your randomness/],
      [edited((record) => (record.secret = 'ab'.repeat(32))), /secret does not fit/],
      [edited(({ entries }) => (entries[own].action.commands = [])), new RegExp(`Entry ${own} does not fit its hash`)],
      [edited(({ components }) => (components.extra = 1)), /components are not those/],
      [edited((record) => (record.signature = withoutTurn.signature)), /signature is false/],
      [edited((record) => (record.signature = record.signature.replace(/[^.]+$/, withoutTurn.signature.split('.')[2]))), /signature is false/],
      [edited((record) => delete record.entries), /malformed/],
      [{ key: newKey() }, /has not published/],
      [{ showing: (game) => (game.hash = 'ab'.repeat(32)) }, /not of the game that this page shows/],
    ]) await told(lie, 'failed', [pattern]);
    await told({}, 'failed', [/seats does not follow/], { ...evidence, starters: evidence.starters.toReversed() });
    await told({}, 'failed', [/none of its keys has signed/], { ...evidence, receipts: [newKey().receipt(id, truth.entries[own])] });
  });

  await t.test('what cannot be checked is not called proved', async () => {
    const next = newKey();
    // A server could repeat the player's text until the deal suits it.
    const repeated = rewritten(truth, ({ entries }) => entries.splice(3, 0, entries[3]));
    assert.equal(await page.evaluate(async (given) => (await import('/web/audit/check.js')).dealOf(given), { record: repeated, game: {}, kept: evidence }), 'shared');
    await told({ key: next, published: [next.jwk, key.jwk] }, 'partial', [/changed its key/]);
    await told({ key: next, published: [next.jwk, { ...key.jwk, revoked_at: '2030-01-01T00:00:00Z' }] }, 'partial', [/has been revoked/]);
    await told({ record: { format: 'parvis-record/2' } }, 'unchecked', [/format that this page does not know/]);
    await told({ refusal: { status: 409, code: 'wrong_status', detail: 'Others still play this deal.' } }, 'unchecked', [/cannot be had for now.* Others still play/]);
    liar.refusal = null;
    await press(page, 'Try again');
    await sees(page, 'Checked on this device');
  });

  await t.test('what has passed once cannot be rewritten later', async () => {
    await told({ record: withoutTurn }, 'failed', [/History was rewritten/], await kept(page, player, id));
  });

  await t.test('a rewrite in the middle shows, though the latest receipt fits the record', async () => {
    Object.assign(liar, { record: null, showing: (game) => game.receipt && (game.hash = 'cd'.repeat(32)) });
    await audits(page, await play(() => (liar.showing = null)), 'failed', /History was rewritten: entry 4 or/);
  });

  await t.test('a browser that lacks Ed25519, or all of WebCrypto, says so and still compares', async () => {
    await page.evaluate(() => void (crypto.subtle.importKey = () => Promise.reject(new DOMException('', 'NotSupportedError'))));
    assert.doesNotMatch(await told({}, 'partial', [/lacks Ed25519/]), /validly signed/);
    await page.evaluate(() => delete Crypto.prototype.subtle);
    await told({}, 'unchecked', [/over HTTPS/]);
    await told({ record: withoutTurn }, 'failed', [/History was rewritten/]);
  });

  await t.test('in Russian', async () => {
    await player.patch('/v1/me', { language: 'ru' });
    await page.evaluate(() => localStorage.setItem('parvis:language', '"ru"'));
    await page.reload();
    await settled(page);
    await told({ record: withoutTurn }, 'failed', [/История переписана/]);
    await fits(page, 'audit-failed-ru');
    await told({}, 'proved', [/подобрать расклад не мог никто/, /произошло ещё 2 события/]);
    await fits(page, 'audit-ru');
  });
  assert.deepEqual(page.errors.filter((error) => !/status of 40[39] .*\/(record|invitation|guests|plan)$/.test(error)), []);
});
