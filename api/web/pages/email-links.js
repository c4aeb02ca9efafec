// `/verify-email` and `/reset-password`, where links in emails lead.

import { api } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { relabel } from '../lib/history.js';
import { hasCode } from '../lib/problems.js';
import { go, via } from '../lib/router.js';
import { endSession, forgetOwn, me } from '../lib/session.js';
import { awaitedAddress, emailField, resendButton } from '../ui/address.js';
import { keptForm } from '../ui/drafts.js';
import { form } from '../ui/forms.js';
import { gate, linkButton } from '../ui/gate.js';
import { newPassword } from '../ui/password-fields.js';

/** @param {Visit} visit */
export async function verifyEmailPage({ query }) {
  try {
    await api.post('/v1/auth/verify-email', { body: { token: query.get('token') ?? '' } });
  } catch (error) {
    if (hasCode(error, 'invalid_link')) return spentLink();
    throw error;
  }
  // The link works once, so a reload must not use it again.
  relabel('/');
  return gate('Address verified', h('p', {}, 'You will get an email when it is your turn.'), linkButton('To the games', '/', 'primary'));
}

/** The server forgets a link that is used, so only the account can say whether this one did its work. */
async function spentLink() {
  const user = me();
  if (!user) {
    return gate('This link is used or too old',
      h('p', {}, 'If you have opened it before, your address is verified and there is nothing more to do. Log in to make sure, or to get a new link.'),
      linkButton('Log in', via('/login'), 'primary'));
  }
  const status = await api.get('/v1/me/email');
  const awaited = awaitedAddress(status);
  if (status.verified && !awaited) {
    return gate('Your address is verified', h('p', {}, `Email for ${user.name} goes to ${status.address}. There is nothing more to do.`), linkButton('To the games', '/', 'primary'));
  }
  return gate('This link is used or too old',
    h('p', {}, awaited ? `${awaited} is not verified yet.` : `The account ${user.name} has no address.`),
    awaited && resendButton(awaited, 'primary'),
    linkButton(awaited ? 'Correct the address' : 'Add an address', '/settings?tab=email&change'));
}

/** @param {Visit} visit */
export function resetPasswordPage({ query }) {
  const token = query.get('token');
  if (!token) return askForLink(query.has('expired'));
  return gate('Choose a new password', form('Change the password', async ({ password }) => {
    try {
      await api.post('/v1/auth/reset-password', { body: { token, password } });
    } catch (error) {
      if (hasCode(error, 'invalid_link')) return go('/reset-password?expired', { replace: true });
      throw error;
    }
    forgetOwn();
    endSession('/login?reset');
  }, newPassword('New password', 'password')));
}

/** @param {boolean} expired */
function askForLink(expired) {
  const outcome = h('div', { class: 'stack', role: 'status' });
  return gate('Reset your password',
    expired && h('p', { class: 'warning', role: 'alert' }, 'That link is used or too old, so your password has not changed. Ask for a new link here.'),
    keptForm('forgotten', 'Send me a link', async ({ email }) => {
      await api.post('/v1/auth/forgot-password', { body: { email } });
      fill(outcome,
        h('p', {}, `If ${email.trim()} is the verified address of an account, a link is on its way. The email also gives your name.`),
        h('p', { class: 'soft' }, 'Nothing came? Look in your spam folder. If you never verified an address, whoever runs this server can give you a new password.'));
    }, emailField('Email', true)),
    outcome,
    h('p', {}, h('a', { href: '/login' }, 'Back to logging in')));
}
