// `/verify-email` and `/reset-password`, where links in emails lead.

import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { relabel } from '../lib/router.js';
import { endSession, forgetOwn } from '../lib/session.js';
import { field, form } from '../ui/forms.js';
import { newPassword } from '../ui/password-fields.js';
import { gate } from './login.js';

/** @param {Visit} visit */
export async function verifyEmailPage({ query }) {
  await api.post('/v1/auth/verify-email', { body: { token: query.get('token') ?? '' } });
  // The link works once, so a reload must not use it again.
  relabel('/');
  return gate('Address verified', h('p', {}, 'You will get an email when it is your turn.'), h('div', { class: 'row' }, h('a', { class: 'button primary', href: '/' }, 'To the games')));
}

/** @param {Visit} visit */
export function resetPasswordPage({ query }) {
  const token = query.get('token');
  if (!token) {
    return gate('Reset your password', form('Send me a link', async ({ email }, element) => {
      await api.post('/v1/auth/forgot-password', { body: { email } });
      element.replaceWith(h('p', { role: 'status' }, 'If that is the verified address of an account, a link is on its way.'));
    }, field('Email', 'email', { required: true, inputmode: 'email', autocomplete: 'email' })));
  }
  return gate('Choose a new password', form('Change the password', async ({ password }) => {
    await api.post('/v1/auth/reset-password', { body: { token, password } });
    forgetOwn();
    endSession('/login?reset');
  }, newPassword('New password', 'password')));
}
