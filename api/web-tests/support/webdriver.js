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
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body), signal: AbortSignal.timeout(60_000) });
    const { value } = await response.json();
    if (!response.ok) throw Object.assign(new Error(`${value.error}: ${value.message}`), { code: value.error });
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
  const route = async (...what) => `/element/${Object.values(await find(...what))[0]}`;

  /** Tries again while the element is covered, or has been drawn anew. */
  const click = (...what) => eventually(`${name} can tap ${what.join(' ')}`, async () => post(`${await route(...what)}/click`).then(() => true, (error) => {
    if (!['element click intercepted', 'stale element reference'].includes(error.code)) throw error;
  }));

  return {
    run,
    find,
    click,
    open: (url) => post('/url', { url }),
    reload: () => post('/refresh'),
    type: async (selector, text) => post(`${await route(selector)}/value`, { text }),
    photograph: async () => Buffer.from(await call('GET', `${session}/screenshot`), 'base64'),
    close: () => call('DELETE', session).finally(end),
  };
}
