import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { download } from '../lib/download.js';
import { forgetUser } from '../lib/logout.js';
import { renameMe } from '../lib/session.js';
import { keptForm } from '../ui/drafts.js';
import { button, field, form, tick } from '../ui/forms.js';
import { card, entries, refreshable } from '../ui/lists.js';
import { toast } from '../ui/messages.js';
import { newPassword, presentPassword } from '../ui/password-fields.js';
import { agrees } from '../ui/sheet.js';
import { themeField } from '../ui/theme.js';
import { blockedUsers, userLink } from '../ui/users.js';
import { loginList } from './logins.js';

async function erase() {
  const consequence = 'You leave your open tables and resign your running games, and your name is taken out of all of them. This cannot be undone.';
  if (await agrees('Erase your account?', consequence, 'Erase it for good')) await api.delete('/v1/me').then(forgetUser);
}

/** @param {AbortSignal} signal */
export async function accountSettings(signal) {
  const [account, logins, blocks] = await Promise.all([api.get('/v1/me'), loginList(signal), refreshable(blockList)]);
  return [
    logins.element,
    card('Colours', themeField()),
    card('Name', keptForm('name', 'Save', async ({ name }) => {
      renameMe((await api.patch('/v1/me', { body: { name } })).name);
      toast('Saved.');
    }, field('Name', 'name', { value: account.name, required: true, autocomplete: 'username' }))),
    card('Password', form('Change the password', async ({ current_password, new_password }, element) => {
      await api.post('/v1/auth/password', { body: { current_password, new_password } });
      element.reset();
      toast('Changed. Your other logins have ended.');
      await logins.again();
    }, presentPassword('Present password', 'current_password'), newPassword('New password', 'new_password'))),
    card('Blocked players', blocks),
    card('Your data', h('div', { class: 'row' },
      button('Download it', () => download('/v1/me/export', {}, 'parvis-account.json')),
      button('Erase my account', erase, 'danger'))),
  ];
}

export async function programSetting() {
  const account = await api.get('/v1/me');
  return card('Programs', form('Save', ({ bot }) => api.patch('/v1/me', { body: { bot: Boolean(bot) } }).then(() => toast('Saved.')),
    tick('A program plays this account', 'bot', account.bot, 'Other players see this, and programs are rated apart from people.')));
}

/** @param {() => Promise<void>} again */
async function blockList(again) {
  const unblock = (/** @type {string} */ id) => button('Unblock', () => api.delete('/v1/me/blocks/{id}', { path: { id } }).then(again), 'small');
  return entries((await blockedUsers()).map((user) => [userLink(user), unblock(user.id)])) || h('p', { class: 'soft' }, 'Nobody. You can block a player from their profile.');
}
