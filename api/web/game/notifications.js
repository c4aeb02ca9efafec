// What a player can change about one game's notices: muting them, and the table's Telegram group.

import { api } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { button, labelled } from '../ui/forms.js';
import { complain, messageOf, toast } from '../ui/messages.js';
import { telegramLink } from '../ui/telegram.js';

/**
 * It fills itself in, so that the clocks above it need not wait.
 * @param {Api['Game']} game of which a group is told nothing while it is sealed
 * @param {AbortSignal} signal
 */
export function notificationPanel({ id, sealed }, signal) {
  const path = { id };
  const panel = h('section', { class: 'stack' });
  async function load() {
    const content = await Promise.all([muteField(path), !sealed && telegramLink(signal, 'pairing-group', {
      read: () => api.get('/v1/games/{id}/telegram', { path }),
      link: () => api.post('/v1/games/{id}/telegram/link', { path }),
      unlink: () => api.delete('/v1/games/{id}/telegram', { path }),
    })]).catch((error) => [h('p', { class: 'problem' }, messageOf(error)), h('div', { class: 'row' }, button(t('ui-try-again'), load, 'small'))]);
    fill(panel, h('h3', {}, t('reach-tab')), content, h('a', { href: '/settings' }, t('muting-settings')));
  }
  load();
  return panel;
}

/** @param {{id: string}} path */
async function muteField(path) {
  let muted = Boolean((await api.get('/v1/me/notifications')).muted_games?.includes(path.id));
  let saving = false;
  const box = h('input', { type: 'checkbox', checked: muted, onchange: save });
  /** One request at a time, until the server has what the box shows. */
  async function save() {
    if (saving) return;
    saving = true;
    try {
      for (; muted !== box.checked; muted = !muted) await (muted ? api.delete('/v1/games/{id}/mute', { path }) : api.put('/v1/games/{id}/mute', { path }));
      toast(t('settings-saved'));
    } catch (error) {
      box.checked = muted;
      complain(error);
    }
    saving = false;
  }
  return labelled(t('muting-game'), box, t('muting-help'));
}
