// Plays a game to its middle and photographs it on a phone and a desktop, light and dark.
// docs/web-client.md lists the flags.

import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { barriers, DESKTOP, openPage, PHONE, settled, startBrowser } from './support/browser.js';
import { playUntil, ROOT, startServer } from './support/server.js';

const text = (usual) => ({ type: 'string', default: usual });
const { values: flags, positionals: [ruleset] } = parseArgs({
  allowPositionals: true,
  options: {
    seats: text('3'),
    options: text('{}'),
    seed: text('screenshots'),
    turns: text('20'),
    prompt: text(''),
    tap: { type: 'string', multiple: true, default: [] },
    tab: text(''),
    only: text(''),
    out: text(join(ROOT, 'target/screenshots')),
    axe: { type: 'boolean' },
  },
});
if (!ruleset) throw new Error('usage: node api/web-tests/screenshots.js RULESET [flags]');

const [server, browser] = await Promise.all([startServer(['--web-dir', join(ROOT, 'api/web')]), startBrowser()]);
try {
  const user = await server.user('Margot');
  const seats = Number(flags.seats);
  const terms = { ruleset, seats, options: JSON.parse(flags.options), seed: flags.seed, bots: Array(seats - 1).fill('random') };
  const { id } = await user.post('/v1/games', terms);
  const wanted = new RegExp(flags.prompt, 'i');
  const game = await playUntil([user], id, ({ you }, turns) => turns >= Number(flags.turns) && wanted.test(you.prompt.text));
  console.log(`${game.status}, round ${game.round}, ${game.phase}: ${game.you.prompt?.text}`);

  const page = await openPage(browser, server, user);
  await page.goto(`/games/${id}`);
  await settled(page);
  for (const selector of flags.tap) {
    await page.locator(selector).first().click();
    await settled(page);
  }
  for (const [size, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    for (const colorScheme of ['light', 'dark']) {
      if (!`${size}-${colorScheme}`.match(flags.only)) continue;
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      if (flags.tab) await page.getByRole('tab', { name: flags.tab }).click();
      const path = join(flags.out, `${ruleset}-${size}-${colorScheme}.png`);
      await page.screenshot({ path });
      console.log(path, ...(flags.axe ? await barriers(page) : []));
    }
  }
  for (const error of page.errors) console.error(error);
  process.exitCode = page.errors.length > 0 ? 1 : 0;
} finally {
  await browser.close();
  await server.stop();
}
