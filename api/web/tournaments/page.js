// `/tournaments/ID`

import { api, unlessMissing } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { parts, t } from '../lib/language.js';
import { poll } from '../lib/live.js';
import { onReturn } from '../lib/returning.js';
import { via } from '../lib/router.js';
import { rulesets } from '../lib/rulesets.js';
import { me } from '../lib/session.js';
import { onSite } from '../lib/site.js';
import { localTime } from '../lib/words.js';
import { button, copyable } from '../ui/forms.js';
import { gate, linkButton } from '../ui/gate.js';
import { card, nothing } from '../ui/lists.js';
import { pageTabs } from '../ui/page-tabs.js';
import { reportTournament } from '../ui/reporting.js';
import { entrants, reserves } from './entrants.js';
import { ownPlace } from './entering.js';
import { LiveTournament } from './live-tournament.js';
import { longList } from './long-list.js';
import { organiserTools } from './organising.js';
import { facts, isOn, nameOf } from './parts.js';
import { standings } from './standings.js';
import { tables } from './tables.js';
import { terms } from './terms.js';

/** The server builds the whole answer even to say that it is unchanged, so a larger field is fetched only once a minute. */
const SMALL_FIELD = 64;

/** @type {Promise<unknown> | undefined} */
let styled;

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function tournamentPage({ id, query, signal }) {
  styled ??= new Promise((done) => document.head.append(h('link', { rel: 'stylesheet', href: '/web/tournaments/tournaments.css', onload: done, onerror: done })));
  const [first] = await Promise.all([api.get('/v1/tournaments/{id}', { path: { id } }).catch(unlessMissing), rulesets(), styled]);
  if (!first) return lost();
  const live = new LiveTournament(first);
  await live.accept(first);

  const { name, club } = first;
  const tabs = [
    { id: 'standings', name: t('tourney-tab-standings'), open: async () => [standings(live), reserves(live)] },
    { id: 'tables', name: t('tourney-tab-tables'), open: async () => tables(live) },
    { id: 'decisions', name: t('tourney-tab-decisions'), open: async () => decisions(live, nothing(t('tourney-no-decisions'))) },
    { id: 'terms', name: t('tourney-terms'), open: async () => terms(first) },
  ];
  const share = h('div', { class: 'card' },
    copyable(t('tourney-link'), location.origin + onSite(`/tournaments/${first.id}`), club ? t('tourney-link-club') : t('tourney-link-help')));
  const content = h('div', { class: 'page slim stack tournament' },
    h('header', { class: 'stack tight' },
      h('p', {}, club ? h('a', { href: `/clubs/${club}?tab=tournaments` }, t('tourney-of-club')) : h('a', { href: '/tournaments' }, t('tourney-title'))),
      h('h1', {}, h('bdi', {}, name)),
      live.part(() => heading(live.tournament), () => [facts(live.tournament), roundEnd(live.tournament)])),
    ownPlace(live),
    live.part(() => live.tournament.round > 0, (hasBegun) => (hasBegun
      ? [pageTabs(name, tabs, query.get('tab')), organiserTools(live), share]
      : [organiserTools(live), share, terms(first), entrants(live), reserves(live), decisions(live, null)])),
    mayReport(first.creator) && h('p', { class: 'row footer' }, button(t('report-tournament'), () => reportTournament(live.tournament), 'small')));

  onReturn(signal, live.refresh);
  poll(content, signal, async () => {
    const { status, standings: field, games, round_ends_at } = live.tournament;
    const isSeating = status === 'running' && !round_ends_at;
    const goesOn = isOn(live.tournament) || games.at(-1)?.status === 'sealed';
    if (isSeating || (goesOn && field.length <= SMALL_FIELD)) await live.refresh();
  });
  return { title: name, content };
}

/** @param {string} author of some words */
const mayReport = (author) => Boolean(me()) && me()?.id !== author;

/** @param {Api['Tournament']} tournament whose facts that change at the top of the page are wanted */
const heading = ({ status, round, entrant_count, round_ends_at }) => [status, round, entrant_count, round_ends_at];

/** @param {Api['Tournament']} tournament */
const roundEnd = ({ round_ends_at: end }) => end && h('small', {}, t('tourney-round-ends', { time: localTime(end) }));

/**
 * What organisers have decided, the newest first.
 * @param {LiveTournament} live
 * @param {Child} empty
 */
function decisions(live, empty) {
  const list = longList(live, {
    items: () => live.tournament.acts.toReversed(),
    draw: (acts) => h('ul', { class: 'entries' }, acts.map((act) => h('li', {}, h('div', { class: 'stack tight' },
      h('p', {}, act.text),
      act.reason && h('blockquote', { class: 'quoted' }, h('bdi', {}, act.reason)),
      h('small', {}, parts('tourney-decided-by', { name: nameOf(act.by), time: localTime(act.at) }))),
    act.reason && mayReport(act.by.user_id)
      && button(t('report-button'), () => reportTournament(live.tournament, act), 'small quiet', { 'data-key': `report ${act.seq}` })))),
  });
  return live.part(() => live.tournament.acts.length > 0, (any) => (any ? card(t('tourney-decisions'), list) : empty));
}

/** The server does not tell a club's tournament from one that never was, so neither can this page. */
function lost() {
  const user = me();
  return gate(t('tourney-lost'),
    h('p', {}, t('tourney-lost-why')),
    user ? h('p', {}, t('lost-logged-in-as', { name: user.name })) : linkButton(t('site-log-in'), via('/login'), 'primary'),
    linkButton(t('tourney-title'), '/tournaments'));
}
