// `/login` and `/signup`, and the sheet that takes up a login that has ended.

import { api, ApiError, logIn } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { go } from '../lib/router.js';
import { onSite } from '../lib/site.js';
import { field, form } from '../ui/forms.js';
import { newPassword, presentPassword } from '../ui/password-fields.js';
import { openSheet } from '../ui/sheet.js';

/**
 * @param {string} name
 * @param {string} password
 * @param {URLSearchParams} query whose `next` is followed only within this site
 */
async function logInAndGoOn(name, password, query) {
  const next = query.get('next') ?? '';
  const address = next.startsWith('/') ? location.origin + onSite(next) : '/';
  await logIn(name, password, address);
  await go(address, { replace: true });
}

/** @param {string} [value] */
const nameField = (value) => field('Name', 'name', { required: true, autocomplete: 'username', autocapitalize: 'none', value });

/**
 * A page that is one small card.
 * @param {string} title
 * @param {...Child} content
 * @returns {Page}
 */
export const gate = (title, ...content) => ({ title, content: h('section', { class: 'card narrow gate stack' }, h('h1', {}, title), content) });

/** @param {Visit} visit */
export function loginPage({ query }) {
  /** @param {Record<string, string>} values */
  const submit = ({ name, password }) => logInAndGoOn(name, password, query);
  return gate('Log in',
    query.has('reset') && h('p', { role: 'status' }, 'Your password is changed. Log in with it.'),
    form('Log in', submit, nameField(), presentPassword()),
    h('p', {}, h('a', { href: '/reset-password' }, 'Forgotten your password?')),
    h('p', {}, 'New here? ', h('a', { href: `/signup${location.search}` }, 'Sign up')));
}

/** @param {Visit} visit */
export function signupPage({ query }) {
  const code = field('Invitation code', 'invitation', { value: query.get('invitation') }, 'This server admits only those whom its operator invites.');
  code.hidden = !query.has('invitation');
  /** @param {Record<string, string>} values */
  async function submit({ name, password, email, invitation }) {
    try {
      await api.post('/v1/users', { body: { name, password, email: email.trim() || undefined, invitation: invitation.trim() || undefined } });
    } catch (error) {
      if (error instanceof ApiError && error.code === 'invitation_required') code.hidden = false;
      throw error;
    }
    await logInAndGoOn(name, password, query);
  }
  return gate('Sign up',
    form('Sign up', submit,
      nameField(),
      newPassword('Password', 'password'),
      field('Email (optional)', 'email', { inputmode: 'email', autocomplete: 'email' }, 'To hear when it is your turn, and to reset your password.'),
      code),
    h('p', {}, 'Been here before? ', h('a', { href: `/login${location.search}` }, 'Log in')));
}

/**
 * @param {string} name
 * @returns {Promise<boolean>} whether the user logged in here
 */
export async function logInAgain(name) {
  let loggedIn = false;
  await openSheet('Log in again', (close) => [
    h('p', {}, 'Your login has ended. Log in, and you go on where you were.'),
    form('Log in', async (values) => {
      await logIn(values.name, values.password);
      loggedIn = true;
      close();
    }, nameField(name), presentPassword()),
  ]);
  return loggedIn;
}
