import assert from 'node:assert/strict';
import { piece } from './support/board.js';
import { settled } from './support/browser.js';
import { move, pair, planAhead, reads, SMALL_PHONE } from './support/plans.js';
import { playUntil } from './support/server.js';
import { chooseFirst, duel, inspect, park, photograph, press, scenario, sees } from './support/shared.js';

const unsure = (page, part) => page.locator(`.board ${part}.is-unsure`).count();

async function tapBoard(page, name) {
  await piece(page, name).click();
  if (await page.locator('dialog[open]').count()) await page.locator('dialog .choice').first().click();
  await settled(page);
}

for (const rivalFirst of [false, true]) {
  scenario(`a whole round of Orléans is sent from a phone in one visit, ${rivalFirst ? 'after' : 'before'} the rival has planned`, async (visit) => {
    const { id, path, users: [user, rival] } = await pair('orleans');
    if (rivalFirst) await move(rival, id, /Fill the Village/, /Finish planning/);
    const page = await visit(path, user);
    await page.setViewportSize(SMALL_PHONE);
    await tapBoard(page, 'Castle,');
    await chooseFirst(page, 'Finish planning');
    await press(page, 'Plan ahead');
    await piece(page, 'Castle, ready, holds own farmer, own boatman, own trader').waitFor();
    assert.deepEqual([await unsure(page, '.player'), await unsure(page, '.estate .places')], [1, 0]);
    await photograph(page, `round-${rivalFirst}-1`);
    await tapBoard(page, 'Castle,');
    await piece(page, 'Castle, lacks farmer, boatman, trader').waitFor();
    if (await page.locator('.dock .choice', { hasText: 'Pass' }).count()) await chooseFirst(page, 'Pass');
    await sees(page, 'That completes round 1.');
    assert.equal(await unsure(page, '.event'), 1, 'the next event is not known');
    await photograph(page, `round-${rivalFirst}-2`);
    await press(page, 'Confirm both');
    if (!rivalFirst) await sees(page, 'Your plan is ready');
    await park(page);

    // Only the rival moves from here on.
    await playUntil([rival], id, ({ round }) => round > 1);
    const { items } = await user.get(`/v1/games/${id}/log`);
    assert.equal(items.filter(({ commands, via }) => commands && via === 'player').length, 1);
    assert.ok(items.some(({ commands, via }) => via === 'plan' && commands?.some(({ place }) => place === 'castle')));
  });
}

scenario('the board of The Court says when it stops following, and the choices stay in reach', async (visit) => {
  const { path, users: [, user] } = await duel();
  const page = await visit(path, user);
  await planAhead(page, 'Henchman to Tavern 1');
  assert.equal(await unsure(page, '.guild'), 1);
  await chooseFirst(page, 'Draw a rogue');
  await chooseFirst(page, 'Send the recruit to the Seine');
  await sees(page, 'The board has stopped following after 1 step.');
  await chooseFirst(page, 'End your turn');
  await reads(page, /Tavern 1/, /Draw a rogue/, /Seine/, /End your turn/);
  await press(page, 'Stop planning');
  await press(page, 'Discard');
  await sees(page, 'Nothing to do');
  assert.equal(await page.locator('.is-unsure, .caveat').count(), 0);
});

scenario('the board of Notre Dame marks the rivals and a hand that is not yet passed', async (visit) => {
  const { path, users: [user] } = await pair('notre-dame');
  const page = await visit(path, user);
  await chooseFirst(page);
  await press(page, 'Plan ahead');
  assert.deepEqual([await unsure(page, '.rivals .household'), await unsure(page, '.hand'), await unsure(page, '.own')], [1, 1, 0]);
  await page.locator('.board .hand .unsure-badge', { hasText: 'hangs on a draw' }).waitFor();
  await inspect(page, 'plan-unknown-hand');
});
