// `/tournaments`

import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { rulesets } from '../lib/rulesets.js';
import { me } from '../lib/session.js';
import { linkButton } from '../ui/gate.js';
import { nothing, upToDateList } from '../ui/lists.js';
import { tournamentList } from './parts.js';

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function tournamentsPage({ signal }) {
  /** @type {(route: '/v1/tournaments' | '/v1/me/tournaments', status: Api['TournamentStatus'] | undefined, title: string, empty?: string) => Promise<Child>} */
  async function section(route, status, title, empty) {
    const list = await upToDateList(signal, (cursor) => api.get(route, { query: { status, cursor, limit: 10 } }),
      (all) => (all.length > 0 || empty) && [h('h2', { class: 'ruled' }, title), all.length > 0 ? tournamentList(all) : nothing(empty)]);
    return list.element;
  }
  await rulesets();
  const sections = await Promise.all([
    me() && section('/v1/me/tournaments', undefined, t('tourney-mine'), t('tourney-none-mine')),
    section('/v1/tournaments', 'open', t('tourney-open'), t('tourney-none-open')),
    section('/v1/tournaments', 'running', t('tourney-running')),
    section('/v1/tournaments', 'finished', t('tourney-finished')),
  ]);
  const content = h('div', { class: 'page slim stack' },
    h('h1', {}, t('tourney-title')),
    h('p', { class: 'soft' }, t('tourney-about')),
    h('div', { class: 'row' }, linkButton(t('tourney-new'), '/tournaments/new', 'primary'), linkButton(t('clubs-title'), '/clubs')),
    sections);
  return { title: t('tourney-title'), content };
}
