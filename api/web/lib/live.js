// Live updates. An event only says that something has changed: the screen then fetches it.

import { openRaw, pause } from './api.js';

const FIRST_RETRY = 1000;
const SLOWEST_RETRY = 15_000;
/** A proxy that buffers can hold a stream open and silent. */
const SAFETY_POLL = 60_000;
const POLL = 5000;
/** A tick that comes much later than this shows that the device has slept. */
const TICK = 2000;

/**
 * Calls `onEvent` with each event's name, and with `poll` whenever the stream cannot be relied on.
 * A hidden tab holds no connection, as browsers allow only a few to one server.
 * @param {PathWith<'get'>} route
 * @param {{path?: object, query?: object}} call
 * @param {AbortSignal} signal ends it
 * @param {(name: string) => unknown} onEvent
 */
export function follow(route, call, signal, onEvent) {
  let visible = new AbortController();
  // A refetch that fails is made good by the next.
  const tell = (/** @type {string} */ name) => void Promise.resolve(onEvent(name)).catch(() => {});

  /** @param {AbortSignal} until */
  async function listen(until) {
    for (let delay = FIRST_RETRY; !until.aborted; delay = Math.min(2 * delay, SLOWEST_RETRY)) {
      const opened = Date.now();
      try {
        for await (const name of eventNames(await openRaw(route, call, until))) tell(name);
      } catch {
        // Polling takes over until the stream opens again.
      }
      if (Date.now() - opened > SLOWEST_RETRY) delay = FIRST_RETRY;
      await pause(delay);
      if (!until.aborted) tell('poll');
    }
  }

  function restart() {
    visible.abort();
    visible = new AbortController();
    if (!document.hidden && !signal.aborted) listen(visible.signal);
  }

  if (signal.aborted) return;
  let [ticked, polled] = [Date.now(), Date.now()];
  const timer = setInterval(() => {
    const slept = Date.now() - ticked > SLOWEST_RETRY;
    ticked = Date.now();
    if (document.hidden || (!slept && ticked - polled < SAFETY_POLL)) return;
    polled = ticked;
    if (slept) restart();
    else tell('poll');
  }, TICK);
  signal.addEventListener('abort', () => (clearInterval(timer), visible.abort()));
  document.addEventListener('visibilitychange', restart, { signal });
  // A stream that was open while the device slept, or while the page lay in the back/forward cache, may be dead without a sign.
  for (const event of ['online', 'pageshow']) addEventListener(event, restart, { signal });
  addEventListener('offline', () => tell('poll'), { signal });
  restart();
}

/**
 * Keeps something current that no stream tells of, for as long as it is on show.
 * @param {Element} element
 * @param {AbortSignal} signal ends it
 * @param {() => Promise<unknown>} load
 */
export function poll(element, signal, load) {
  if (signal.aborted) return;
  // A fetch that fails is made good by the next.
  const tick = () => !document.hidden && element.checkVisibility() && load().catch(() => {});
  const timer = setInterval(tick, POLL);
  signal.addEventListener('abort', () => clearInterval(timer));
  document.addEventListener('visibilitychange', tick, { signal });
}

/** @param {Response} response */
async function* eventNames({ body }) {
  if (!body) return;
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ''; ; ) {
    const { done, value } = await reader.read();
    if (done) return;
    const lines = (rest + value).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) if (line.startsWith('event:')) yield line.slice('event:'.length).trim();
  }
}

/**
 * Runs `task` once at a time; all calls that arrive meanwhile make one more run.
 * @param {() => Promise<unknown>} task
 */
export function coalesced(task) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await task();
      }
    } finally {
      running = false;
    }
  };
}
