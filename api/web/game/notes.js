// A player's private notes on a game.

import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { coalesced } from '../lib/live.js';
import { me } from '../lib/session.js';
import { recall, remember } from '../lib/storage.js';
import { labelled } from '../ui/forms.js';
import { messageOf } from '../ui/messages.js';

const TYPING_PAUSE = 700;

/** @param {{id: string}} path */
export async function notesPanel(path) {
  const draft = `notes:${me()?.id}:${path.id}`;
  const { text } = await api.get('/v1/games/{id}/notes', { path });
  const area = h('textarea', { rows: 8, maxlength: 5000 }, recall(draft) ?? text);
  const state = h('small', { role: 'status' });
  const save = coalesced(async () => {
    const sent = area.value;
    try {
      await api.put('/v1/games/{id}/notes', { path, body: { text: sent } });
      if (sent !== area.value) return;
      remember(draft, null);
      state.textContent = 'Saved.';
    } catch (error) {
      state.textContent = `Kept on this device only. ${messageOf(error)}`;
    }
  });
  let timer = 0;
  area.addEventListener('input', () => {
    remember(draft, area.value);
    state.textContent = '';
    clearTimeout(timer);
    timer = setTimeout(save, TYPING_PAUSE);
  });
  if (area.value !== text) save();
  return [labelled('Your notes', area, 'Only you can see them. They are saved as you type.'), state];
}
