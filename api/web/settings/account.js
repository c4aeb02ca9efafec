import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { download } from '../lib/download.js';
import { endSession, forgetOwn, renameMe } from '../lib/session.js';
import { button, field, form, tick } from '../ui/forms.js';
import { card, entries, refreshable } from '../ui/lists.js';
import { toast } from '../ui/messages.js';
import { newPassword, presentPassword } from '../ui/password-fields.js';
import { agrees } from '../ui/sheet.js';
import { themeField } from '../ui/theme.js';
import { blockedUsers, userLink } from '../ui/users.js';

function leave() {
  forgetOwn();
  endSession('/');
}

function logOut() {
  // If the login has already ended and is not taken up again, the request never settles.
  forgetOwn();
  return api.post('/v1/auth/logout', { body: {} }).finally(leave);
}

async function erase() {
  const consequence = 'You leave your open tables and resign your running games, and your name is taken out of all of them. This cannot be undone.';
  if (await agrees('Erase your account?', consequence, 'Erase it for good')) await api.delete('/v1/me').then(leave);
}

export async function accountSettings() {
  const [account, blocks] = await Promise.all([api.get('/v1/me'), refreshable(blockList)]);
  return [
    card('This device', themeField(), h('div', { class: 'row' }, button('Log out', logOut)),
      h('small', {}, 'Logging out removes your unsent turns, plans and notes, and your receipts, from this device.')),
    card('Name', form('Save', async ({ name, bot }) => {
      renameMe((await api.patch('/v1/me', { body: { name, bot: Boolean(bot) } })).name);
      toast('Saved.');
    }, field('Name', 'name', { value: account.name, required: true, autocomplete: 'username' }), tick('A program plays this account', 'bot', account.bot))),
    card('Password', form('Change the password', async ({ password, new_password }, element) => {
      await api.post('/v1/auth/password', { body: { current_password: password, new_password } });
      element.reset();
      toast('Changed. Your other logins have ended.');
    }, presentPassword('Present password'), newPassword('New password', 'new_password'))),
    card('Blocked players', blocks),
    card('Your data', h('div', { class: 'row' },
      button('Download it', () => download('/v1/me/export', {}, 'parvis-account.json')),
      button('Erase my account', erase, 'danger'))),
  ];
}

/** @param {() => Promise<void>} again */
async function blockList(again) {
  const unblock = (/** @type {string} */ id) => button('Unblock', () => api.delete('/v1/me/blocks/{id}', { path: { id } }).then(again), 'small');
  return entries((await blockedUsers()).map((user) => [userLink(user), unblock(user.id)])) || h('p', { class: 'soft' }, 'Nobody. You can block a player from their profile.');
}
