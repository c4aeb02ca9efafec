const EVERY = 60_000;

/**
 * Calls `load` whenever a screen may have fallen behind: on coming back to its tab, out of the browser's back/forward
 * cache or onto the network, and every minute that it is in view.
 * @param {AbortSignal} signal ends it
 * @param {() => Promise<unknown>} load whose failure is made good by the next call
 */
export function onReturn(signal, load) {
  if (signal.aborted) return;
  const tick = () => void (document.hidden || load().catch(() => {}));
  const timer = setInterval(tick, EVERY);
  signal.addEventListener('abort', () => clearInterval(timer));
  document.addEventListener('visibilitychange', tick, { signal });
  addEventListener('online', tick, { signal });
  addEventListener('pageshow', (event) => event.persisted && tick(), { signal });
}
