// A club's members, its invitation link, and those whom it keeps out.

import { allPages, api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { FieldError } from '../lib/problems.js';
import { go, reopen } from '../lib/router.js';
import { me } from '../lib/session.js';
import { localDate } from '../lib/words.js';
import { button, copyable, field, form, menu } from '../ui/forms.js';
import { card, entries, upToDate } from '../ui/lists.js';
import { agrees, openSheet } from '../ui/sheet.js';
import { userLink } from '../ui/users.js';
import { organises, roleBadge } from './parts.js';

/** @type {Api['ClubRole'][]} */
const ROLES = ['member', 'organiser', 'owner'];

/**
 * After a change the whole page is opened anew, since its heading and other tabs show the same facts.
 * @param {Api['Club']} club
 * @param {AbortSignal} signal
 */
export async function membersTab(club, signal) {
  const path = { id: club.id };
  const read = () => Promise.all([
    api.get('/v1/clubs/{id}', { path }),
    allPages((cursor) => api.get('/v1/clubs/{id}/members', { path, query: { cursor, limit: 200 } })),
    organises(club) ? allPages((cursor) => api.get('/v1/clubs/{id}/removals', { path, query: { cursor, limit: 200 } })) : [],
  ]);
  const { element } = await upToDate(signal, read, ([now, members, removals], again) => [
    invitation(now),
    card(t('club-tab-members'), entries(members.map((member) => [
      [h('p', {}, userLink(member.user), member.role !== 'member' && roleBadge(member.role)), h('small', {}, t('club-joined', { date: localDate(member.joined_at) }))],
      tools(now, member),
    ]))),
    removals.length > 0 && card(t('club-removed'), entries(removals.map(({ user }) => [
      userLink(user),
      button(t('club-readmit'), () => api.delete('/v1/clubs/{id}/removals/{user_id}', { path: { ...path, user_id: user.id } }).then(again), 'small'),
    ]))),
    h('div', { class: 'row' }, organises(now) && button(t('club-keep-out'), () => keepOut(now)), button(t('club-leave'), () => leave(now), 'danger')),
  ]);
  return element;
}

/** @param {Api['Club']} club */
function invitation({ id, invitation_url }) {
  async function replace() {
    if (await agrees(t('club-replace-question'), t('club-replace-consequence'), t('club-replace'))) await api.post('/v1/clubs/{id}/invitation', { path: { id } }).then(reopen);
  }
  return invitation_url && h('div', { class: 'card stack' },
    copyable(t('club-link'), invitation_url, t('club-link-help')),
    h('div', { class: 'row' }, button(t('club-replace'), replace, 'small')));
}

/**
 * @param {Api['Club']} club
 * @param {Api['ClubMember']} member
 */
function tools(club, { user, role }) {
  const path = { id: club.id, user_id: user.id };
  async function changeRole() {
    let changed = false;
    await openSheet(t('club-role-of', { name: user.name }), (close) => form(t('club-save'), async (values) => {
      await api.patch('/v1/clubs/{id}/members/{user_id}', { path, body: { role: /** @type {Api['ClubRole']} */ (values.role) } });
      changed = true;
      close();
    }, menu(t('club-change-role'), 'role', ROLES.map((one) => [one, t(`club-role-${one}`)]), role, t('club-role-help'))));
    if (changed) await reopen();
  }
  async function remove() {
    if (await agrees(t('club-remove-question', { name: user.name }), t('club-remove-consequence'), t('club-remove'))) await api.delete('/v1/clubs/{id}/members/{user_id}', { path }).then(reopen);
  }
  const mayRemove = user.id !== me()?.id && (club.role === 'owner' || (club.role === 'organiser' && role === 'member'));
  return [
    club.role === 'owner' && button(t('club-change-role'), changeRole, 'small', { 'data-key': `role ${user.id}` }),
    mayRemove && button(t('club-remove'), remove, 'small danger', { 'data-key': `remove ${user.id}` }),
  ];
}

/**
 * Removes somebody who is not in the list, such as one who has just left.
 * @param {Api['Club']} club
 */
async function keepOut({ id }) {
  let changed = false;
  await openSheet(t('club-keep-out'), (close) => form(t('club-remove'), async ({ name }) => {
    const [user] = (await api.get('/v1/users', { query: { name } })).items;
    if (!user) throw new FieldError('name', t('ranks-not-found'));
    // With their own id, the user would leave the club.
    if (user.id === me()?.id) throw new FieldError('name', t('club-keep-out-self'));
    await api.delete('/v1/clubs/{id}/members/{user_id}', { path: { id, user_id: user.id } });
    changed = true;
    close();
  }, field(t('club-keep-out-name'), 'name', { required: true, autocomplete: 'off' }, t('club-keep-out-help'))));
  if (changed) await reopen();
}

/** @param {Api['Club']} club */
async function leave({ id, role, member_count }) {
  const succession = member_count === 1 ? t('club-leave-last') : role === 'owner' && t('club-leave-owner');
  if (!(await agrees(t('club-leave-question'), [t('club-leave-consequence'), succession].filter(Boolean).join(' '), t('club-leave')))) return;
  await api.delete('/v1/clubs/{id}/members/{user_id}', { path: { id, user_id: me()?.id ?? '' } });
  await go('/clubs', { replace: true });
}
