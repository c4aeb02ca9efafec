// `/clubs/ID`: the club for its members, and its door for everybody else.

import { api, isMissing } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { onReturn } from '../lib/returning.js';
import { go, reopen, via } from '../lib/router.js';
import { me } from '../lib/session.js';
import { tournamentsTab } from '../tournaments/elsewhere.js';
import { button, form } from '../ui/forms.js';
import { gate, linkButton } from '../ui/gate.js';
import { pageTabs } from '../ui/page-tabs.js';
import { reportClub } from '../ui/reporting.js';
import { historyTab, ranksTab, tablesTab } from './games.js';
import { membersTab } from './members.js';
import { description, facts, organises } from './parts.js';
import { settingsTab } from './settings.js';

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function clubPage({ id, query, signal }) {
  const invitation = query.get('invitation') ?? undefined;
  const read = () => api.get('/v1/clubs/{id}', { path: { id }, query: { invitation } }).catch((error) => {
    if (isMissing(error)) return null;
    throw error;
  });
  const club = await read();
  if (!club) return lost(invitation);
  if (!club.role) return door(club, invitation);

  // The user may have been removed meanwhile, or given another role.
  onReturn(signal, async () => (await read())?.role !== club.role && !signal.aborted && reopen());
  const tabs = [
    { id: 'tables', name: t('club-tab-tables'), open: () => tablesTab(club, signal) },
    { id: 'tournaments', name: t('tourney-title'), open: () => tournamentsTab(club, signal) },
    { id: 'ranks', name: t('club-tab-ranks'), open: () => ranksTab(club, signal) },
    { id: 'history', name: t('club-tab-history'), open: () => historyTab(club, signal) },
    { id: 'members', name: t('club-tab-members'), open: () => membersTab(club, signal) },
    ...(organises(club) ? [{ id: 'settings', name: t('club-tab-settings'), open: () => settingsTab(club, signal) }] : []),
  ];
  const content = h('div', { class: 'page slim stack' },
    h('header', { class: 'stack tight' },
      h('p', {}, h('a', { href: '/clubs' }, t('clubs-title'))),
      h('h1', { class: 'club-words' }, h('bdi', {}, club.name)),
      description(club),
      facts(club)),
    pageTabs(club.name, tabs, query.get('tab')),
    h('p', { class: 'row footer' }, h('a', { href: `/values?club=${club.id}` }, t('values-title')), reportButton(club)));
  return { title: club.name, content };
}

/**
 * @param {Api['Club']} club
 * @param {string} [invitation]
 */
function door(club, invitation) {
  async function join() {
    await api.post('/v1/clubs/{id}/members', { path: { id: club.id }, body: { invitation } });
    await go(`/clubs/${club.id}`, { replace: true });
  }
  return gate(club.name,
    description(club),
    facts(club),
    h('p', { class: 'soft' }, t('club-join-help')),
    me() ? form(t('club-join'), join) : [linkButton(t('club-sign-up'), via('/signup'), 'primary'), linkButton(t('site-log-in'), via('/login'))],
    h('p', {}, h('a', { href: '/clubs' }, t('clubs-title'))),
    reportButton(club, invitation));
}

/** @type {(club: Api['Club'], invitation?: string) => Child} */
const reportButton = (club, invitation) => me() && club.role !== 'owner' && button(t('report-club'), () => reportClub(club, invitation), 'small');

/**
 * The server does not tell a hidden club from one that is gone, so neither can this page.
 * @param {string} [invitation]
 */
function lost(invitation) {
  const user = me();
  return gate(t('club-lost'),
    h('p', {}, invitation ? t('club-lost-link') : t('club-lost-why')),
    user ? h('p', {}, t('lost-logged-in-as', { name: user.name })) : linkButton(t('site-log-in'), via('/login'), 'primary'),
    linkButton(t('clubs-title'), '/clubs'));
}
