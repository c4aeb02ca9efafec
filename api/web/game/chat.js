// What the players write to each other.

import { api, keyKeeper } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { sameJson } from '../lib/json.js';
import { coalesced, poll } from '../lib/live.js';
import { recallOwn, rememberOwn } from '../lib/session.js';
import { relativeTime } from '../lib/words.js';
import { field, form } from '../ui/forms.js';
import { nothing, paged } from '../ui/lists.js';
import { seatMark } from '../ui/seats.js';

/** @import { LiveGame } from './live-game.js' */

/**
 * @param {LiveGame} live
 * @param {AbortSignal} [pollUntil] on a screen that follows no stream
 */
export async function chatPanel(live, pollUntil) {
  const { path } = live;
  const holder = h('div');
  /** @param {Api['ChatMessage']} message */
  function line({ author, text, at }) {
    const seat = live.game.seats.find(({ user_id }) => user_id === author.id);
    return h('li', {}, seat ? seatMark(seat.seat) : h('span'),
      h('div', {}, h('small', {}, h('bdi', {}, author.name), ' · ', relativeTime(at)), h('p', { class: 'written', dir: 'auto' }, text)));
  }
  /** @type {Api['ChatMessage'][] | undefined} */
  let shown;
  const load = coalesced(async () => {
    const first = await api.get('/v1/games/{id}/chat', { path });
    if (sameJson(first.items, shown)) return;
    shown = first.items;
    fill(holder, await paged(async (cursor) => (cursor ? api.get('/v1/games/{id}/chat', { path, query: { cursor } }) : first),
      (all) => (all.length > 0 ? h('ol', { class: 'log', tabindex: 0, 'aria-label': 'Chat, newest first' }, all.map(line)) : nothing('Nobody has written yet.'))));
  });
  await load();
  for (const event of ['message', 'maybe']) live.chat.addEventListener(event, () => load().catch(() => {}));
  if (pollUntil) poll(holder, pollUntil, load);

  let keyFor = keyKeeper();
  const composer = form('Send', async ({ text }, element) => {
    await api.post('/v1/games/{id}/chat', { path, body: { text }, key: keyFor(text) });
    keyFor = keyKeeper();
    element.reset();
    rememberOwn('chat', path.id, null);
    await load();
  }, field('Message to the players', 'text', { required: true, maxlength: 2000, autocomplete: 'off' }));
  composer.classList.add('inline');
  const input = /** @type {HTMLInputElement} */ (composer.elements.namedItem('text'));
  input.value = recallOwn('chat', path.id) ?? '';
  input.addEventListener('input', () => rememberOwn('chat', path.id, input.value || null));
  return [composer, holder];
}
