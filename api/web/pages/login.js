// `/login` and `/signup`, and the sheet that takes up a login that has ended.

import { api, logIn } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { FieldError, hasCode } from '../lib/problems.js';
import { go } from '../lib/router.js';
import { onSite, pathOf } from '../lib/site.js';
import { adoptDeviceZone } from '../lib/time-zone.js';
import { emailField } from '../ui/address.js';
import { keptForm } from '../ui/drafts.js';
import { field, form } from '../ui/forms.js';
import { gate } from '../ui/gate.js';
import { toast } from '../ui/messages.js';
import { newPassword, presentPassword } from '../ui/password-fields.js';
import { openSheet } from '../ui/sheet.js';

/** @param {URLSearchParams} query whose `next` is followed only within this site */
function destination(query) {
  const next = query.get('next') ?? '';
  return next.startsWith('/') ? location.origin + onSite(next) : '/';
}

/**
 * @param {Record<string, string>} values
 * @param {string} [address] as for `logIn`
 */
async function logInWith({ name, password }, address) {
  if (name.includes('@')) throw new FieldError('name', 'Log in with your name, not your email address. If you have forgotten it, the email for a forgotten password gives it.');
  await logIn(name, password, address).catch((error) => {
    throw hasCode(error, 'wrong_credentials') ? new FieldError('password', 'No account has this name and password. Check both.') : error;
  });
}

/** @type {(value?: string, help?: string) => HTMLElement} */
const nameField = (value, help) => field('Name', 'name', { required: true, autocomplete: 'username', autocapitalize: 'none', value }, help);

const forgotten = () => h('p', {}, h('a', { href: '/reset-password' }, 'Forgotten your password?'));

/** @param {Visit} visit */
export function loginPage({ query }) {
  /** @param {Record<string, string>} values */
  async function submit(values) {
    await logInWith(values, destination(query));
    await go(destination(query), { replace: true });
  }
  return gate('Log in',
    query.has('reset') && h('p', { role: 'status' }, 'Your password is changed. Log in with it.'),
    form('Log in', submit, nameField(), presentPassword()),
    forgotten(),
    h('p', {}, 'New here? ', h('a', { href: `/signup${location.search}` }, 'Sign up')));
}

/** @param {Visit} visit */
export function signupPage({ query }) {
  const code = field('Invitation code', 'invitation', { value: query.get('invitation') }, 'This server admits only those whom its operator invites.');
  code.hidden = !query.has('invitation');
  code.querySelector('input')?.addEventListener('change', () => (code.hidden = false));

  /** @param {Record<string, string>} values */
  async function submit({ name, password, email, invitation }) {
    if (name.includes('@')) throw new FieldError('name', 'Other players see your name, so do not use your email address. That has its own field below.');
    const body = { name, password, email: email.trim() || undefined, invitation: invitation.trim() || undefined };
    const refusal = await api.post('/v1/users', { body }).then(() => null, (error) => error);
    // An earlier try may have made the account, and used up the code, though its answer was lost. Then the password fits.
    const mayBeOwn = hasCode(refusal, 'name_taken') || (body.invitation && hasCode(refusal, 'invitation_required'));
    if (refusal && !mayBeOwn) throw refusal;
    await logIn(name, password, destination(query)).catch((error) => {
      throw refusal && hasCode(error, 'wrong_credentials', 'banned') ? refusal : error;
    });
    // If this fails or is left out, "My games" offers the zone.
    if (!refusal) await adoptDeviceZone().catch(() => {});
    await go(destination(query), { replace: true });
    // "My games" says this in a notice of its own.
    if (body.email && !refusal && pathOf() !== '/') toast(`Open the link that we sent to ${body.email}, so that we can tell you when it is your turn.`);
  }
  return gate('Sign up',
    keptForm('signup', 'Sign up', submit,
      nameField(undefined, 'Other players see it, and you log in with it.'),
      newPassword('Password', 'password'),
      emailField('Email (optional)', false, 'We send you a link to verify it. Then you hear when it is your turn, and can reset your password.'),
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
      await logInWith(values);
      loggedIn = true;
      close();
    }, nameField(name), presentPassword()),
    forgotten(),
  ]);
  return loggedIn;
}
