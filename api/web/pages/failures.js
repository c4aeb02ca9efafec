// What stands in for a screen that cannot be shown. Each says what to do next.

import { isMissing } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { isWorded, NO_ANSWER } from '../lib/problems.js';
import { reopen, via } from '../lib/router.js';
import { me } from '../lib/session.js';
import { pathOf } from '../lib/site.js';
import { gate, linkButton } from '../ui/gate.js';

/**
 * @param {unknown} error
 * @param {Visit} visit
 * @returns {Page}
 */
export function failurePage(error, visit) {
  if (!isMissing(error)) return trouble(error, visit);
  if (pathOf().startsWith('/games/')) return missingGame(visit);
  if (pathOf().startsWith('/users/')) {
    return gate('This player is not here', h('p', {}, 'They may have erased their account, or the link may be incomplete.'), linkButton('Find a player', '/leaderboard', 'primary'));
  }
  return gate('There is no such page', h('p', {}, 'Check that you have the whole link.'), home('primary'));
}

/** @param {string} [kind] */
const home = (kind) => linkButton(me() ? 'My games' : 'See the games', '/', kind);

/**
 * @param {unknown} error
 * @param {Visit} visit
 */
function trouble(error, { signal }) {
  // A browser never asks twice for a script that it failed to fetch, so that takes a new page, and a new page takes a network.
  const again = () => (isWorded(error) || !navigator.onLine ? reopen() : location.reload());
  addEventListener('online', again, { signal });
  const cause = isWorded(error) ? error.message : navigator.onLine ? 'A part of it did not load.' : NO_ANSWER;
  return gate('This page cannot be shown', h('p', { role: 'alert' }, cause), h('button', { class: 'button primary', onclick: again }, 'Try again'), home());
}

/**
 * The server does not tell a private game from one that is gone, so neither can this page.
 * @param {Visit} visit
 */
function missingGame({ query }) {
  const user = me();
  const link = (query.has('substitute') && 'This link to take over a seat no longer works: it was used or taken back, or has expired. Ask for a new one.')
    || (query.has('invitation') && 'This invitation no longer works: its link was replaced, or the game has started or is gone. Ask for a new one.');
  if (!user) {
    return gate(link ? 'This link no longer works' : 'Log in to see this game',
      link && h('p', {}, link),
      h('p', {}, link ? 'If you already play in this game, log in to see it.' : 'A private game is shown only to its players. Log in, and you come straight back here.'),
      linkButton('Log in', via('/login'), 'primary'),
      h('p', { class: 'soft' }, 'No account yet? Ask whoever sent you here for the game’s invitation link. You can sign up from there.'),
      home());
  }
  return gate(link ? 'This link no longer works' : 'You cannot see this game',
    h('p', {}, link || 'It is private to its players, or it has been deleted, or the link is incomplete. To join a private game, ask its host for the invitation link.'),
    h('p', {}, `You are logged in as ${user.name}. If you play this game under another name, log in with that.`),
    home('primary'), linkButton('Log in as somebody else', via('/login')), linkButton('Find an open table', '/lobby'));
}
