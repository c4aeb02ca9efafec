// Stock builds of Firefox and WebKit, which Playwright cannot drive, through as much of WebDriver as the tour needs.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { PHONE, program } from './browser.js';
import { eventually } from './server.js';

/** For each browser, the command of its driver and what to ask that for. */
export const BROWSERS = {
  Firefox: () => [
    [program('geckodriver', 'get it from conda-forge, or with cargo install')],
    { 'moz:firefoxOptions': { binary: program('firefox-esr'), args: ['--headless'] } },
  ],
  // WebKitGTK has no headless mode.
  WebKit: () => [[program('xvfb-run', 'apt-get install xvfb xauth'), '--auto-servernum', program('WebKitWebDriver', 'apt-get install webkit2gtk-driver')], {}],
};

async function freePort() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

/** In the page: the middle of a match that a finger can reach, and that has not moved since the last frame. */
async function spotOf(selector, text) {
  const all = [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility() && one.textContent.includes(text));
  function middle(one) {
    const { x, y, width, height } = one.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  }
  const before = all.map(middle);
  await new Promise(requestAnimationFrame);
  const spot = before.findLast(({ x, y }, index) => all[index].contains(document.elementFromPoint(x, y)) && middle(all[index]).x === x && middle(all[index]).y === y);
  if (!spot) all.at(-1)?.scrollIntoView({ block: 'center', inline: 'center' });
  return spot;
}

/** A window as near to a phone's size as the browser allows. */
export async function openWindow(name) {
  const [[command, ...flags], alwaysMatch] = BROWSERS[name]();
  const port = await freePort();
  // In a group of their own, the driver, the browser and the display end together.
  const child = spawn(command, [...flags, `--port=${port}`], { detached: true, stdio: 'ignore' });
  const end = () => process.kill(-child.pid);
  process.once('exit', end);
  child.once('exit', () => process.off('exit', end)).unref();

  async function call(method, path, body) {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body: body && JSON.stringify(body), signal: AbortSignal.timeout(60_000) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await eventually(`${name}’s driver listens`, () => call('GET', '/status').catch(() => false));
  const session = `/session/${(await call('POST', '/session', { capabilities: { alwaysMatch } })).sessionId}`;
  const post = (path, body = {}) => call('POST', session + path, body);
  await post('/window/rect', PHONE);

  /** Calls a function in the page. */
  const run = (script, ...args) => post('/execute/sync', { script: `return (${script})(...arguments)`, args });

  /** The last visible match of a selector that has this text, once there is one. */
  const find = (selector, text = '') => eventually(`${name} shows ${selector} ${text}`, () => run((selector, text) =>
    [...document.querySelectorAll(selector)].findLast((one) => one.checkVisibility() && one.textContent.includes(text)), selector, text));

  /** With the pointer, since WebKit's driver cannot click an element of an SVG. */
  async function click(selector, text = '') {
    const spot = await eventually(`${name} can tap ${selector} ${text}`, () => run(spotOf, selector, text));
    const actions = [{ type: 'pointerMove', duration: 0, ...spot }, { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }];
    await post('/actions', { actions: [{ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions }] });
  }

  return {
    run,
    find,
    click,
    open: (url) => post('/url', { url }),
    reload: () => post('/refresh'),
    type: async (selector, text) => post(`/element/${Object.values(await find(selector))[0]}/value`, { text }),
    photograph: async () => Buffer.from(await call('GET', `${session}/screenshot`), 'base64'),
    close: () => call('DELETE', session).finally(end),
  };
}
