// `/operator`

import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { via } from '../lib/router.js';
import { clubSearch } from '../operator/clubs.js';
import { doctorFindings } from '../operator/doctor.js';
import { actLog } from '../operator/log.js';
import { playerSearch } from '../operator/players.js';
import { reportList } from '../operator/reports.js';
import { siteSettings } from '../operator/site.js';
import { tournamentSearch } from '../operator/tournaments.js';
import { gate, linkButton } from '../ui/gate.js';
import { pageTabs } from '../ui/page-tabs.js';

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function operatorPage({ query, signal }) {
  const { operator, name } = await api.get('/v1/me');
  if (!operator) {
    return gate(t('operator-only'), h('p', {}, t('operator-only-why')), h('p', {}, t('lost-logged-in-as', { name })),
      linkButton(t('home-my-games'), '/', 'primary'), linkButton(t('lost-other-account'), via('/login')));
  }
  const tabs = pageTabs(t('operator-title'), [
    { id: 'reports', name: t('operator-tab-reports'), open: () => reportList(signal) },
    { id: 'players', name: t('operator-tab-players'), open: () => playerSearch(signal) },
    { id: 'clubs', name: t('clubs-title'), open: () => clubSearch(signal) },
    { id: 'tournaments', name: t('operator-tab-tournaments'), open: () => tournamentSearch(signal) },
    { id: 'site', name: t('operator-tab-site'), open: () => siteSettings(signal) },
    { id: 'doctor', name: t('operator-tab-doctor'), open: doctorFindings },
    { id: 'log', name: t('operator-tab-log'), open: () => actLog(signal) },
  ], query.get('tab'));
  return { title: t('operator-title'), content: h('div', { class: 'page slim stack' }, h('h1', {}, t('operator-title')), tabs, links()) };
}

/** Other pages on which an operator has work to do. */
function links() {
  return h('div', { class: 'row footer' }, [
    h('a', { href: '/values' }, t('values-title')),
    h('a', { href: '/settings?tab=account' }, t('site-settings')),
  ]);
}
