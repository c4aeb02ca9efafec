// The screen of a game that has not started.

import { addEntropy, joinGame } from '../audit/sitting.js';
import { api } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { go, via } from '../lib/router.js';
import { rulesetOf } from '../lib/rulesets.js';
import { awaitedSeats, freeSeats, isHost, isMine, namesOf } from '../lib/seating.js';
import { me } from '../lib/session.js';
import { button } from '../ui/forms.js';
import { emblem } from '../ui/game-list.js';
import { card, entries } from '../ui/lists.js';
import { toast } from '../ui/messages.js';
import { seatName } from '../ui/seats.js';
import { agrees } from '../ui/sheet.js';
import { setName } from '../values/set-name.js';
import { chatPanel } from './chat.js';
import { guardTaps } from './guard.js';
import { heading } from './heading.js';
import { seatTools, startButton } from './hosting.js';
import { invitationPanel } from './invitations.js';
import { nudgeButton } from './nudge.js';
import { reportButton } from './reporting.js';
import { changeTerms, termList } from './terms.js';

/** @import { LiveGame } from './live-game.js' */

/**
 * @param {LiveGame} live
 * @param {Api['Components']} components
 * @param {AbortSignal} signal
 */
export async function waitingRoom(live, components, signal) {
  const { ruleset } = live.game;
  const title = h('div');
  const table = h('section', { class: 'card stack' });
  const terms = h('section', { class: 'card stack' });
  const rest = h('div', { class: 'stack' });
  const steady = guardTaps([table, terms, rest], signal);
  function draw() {
    fill(title, heading(live.game));
    fill(table, seats(live));
    fill(terms, h('h2', {}, t('terms-heading')), termList(live.game), h('p', { class: 'soft' }, setName(components)),
      isHost(live.game) && h('div', { class: 'row' }, button(t('terms-change'), () => changeTerms(live))));
    fill(rest, live.seated && afterthoughts(live));
    steady();
  }
  live.watch(draw);
  draw();
  const [invite, chat] = live.seated ? await Promise.all([invitationPanel(live, signal), chatPanel(live)]) : [];
  const invitation = invite && card(t('room-invite'), invite);
  // At a full table, starting or agreeing must come first.
  const offerInvitation = () => invitation?.toggleAttribute('hidden', freeSeats(live.game).length === 0);
  live.watch(offerInvitation);
  offerInvitation();
  return h('div', { class: 'page slim stack' },
    h('header', { class: 'row nowrap' }, emblem(ruleset), title),
    h('p', {}, !live.seated && [rulesetOf(ruleset)?.summary, ' '], h('a', { href: `/learn/${ruleset}` }, t('home-how-to-play')),
      live.game.club && [' · ', h('a', { href: `/clubs/${live.game.club}` }, t('club-page'))]),
    invitation, table, terms,
    chat && card(t('room-chat'), chat),
    rest);
}

/** @param {Api['Game']} game */
function state(game) {
  const free = freeSeats(game).length;
  const undecided = game.seats.filter(({ must_agree }) => must_agree);
  if (undecided.some(isMine)) return t('room-terms-changed');
  if (free > 0) return t('room-waiting', { count: free });
  if (undecided.length > 0) return t('room-waiting-to-agree', { names: namesOf(game, undecided.map(({ seat }) => seat)) });
  return awaitedSeats(game).some(isMine) ? t('room-ready') : t('room-waiting-for-host');
}

/** @param {LiveGame} live */
function agreement(live) {
  const { game, path } = live;
  const agree = () => live.change(() => api.post('/v1/games/{id}/agreement', { path, body: { seq: game.seq } }));
  return game.seats.some((seat) => seat.must_agree && isMine(seat)) && h('div', { class: 'warning stack tight' },
    h('p', {}, t('room-must-agree')),
    termList(game),
    h('div', { class: 'row' }, button(t('room-agree'), agree, 'primary')));
}

/** @param {LiveGame} live */
function seats(live) {
  const { game, invitation, seated } = live;
  const hosting = isHost(game);
  /** @param {number} [seat] */
  const join = (seat) => joinGame(live.game, { invitation, seat }).then(() => go(`/games/${game.id}`, { replace: true }));
  const mayJoin = !seated && freeSeats(game).length > 0;
  return [
    h('h2', {}, state(game)),
    agreement(live),
    entries(game.seats.map((seat) => [
      h('span', { class: seat.name === null && 'soft' }, seatName(seat), ' ',
        seat.user_id === game.host && h('span', { class: 'badge' }, t('room-host')),
        seat.bot_account && h('span', { class: 'badge' }, t('ui-program')),
        seat.must_agree && h('span', { class: 'badge' }, t('room-undecided'))),
      [
        mayJoin && me() && game.seating === 'chosen' && seat.name === null && button(t('room-take-seat', { seat: seat.seat + 1 }), () => join(seat.seat), 'small'),
        seated && nudgeButton(game, seat),
        hosting && seatTools(live, seat),
        reportButton(game, seat),
      ],
    ])),
    h('div', { class: 'row' },
      mayJoin && (me() ? button(t('room-join'), () => join(), 'primary') : [
        h('a', { class: 'button primary', href: via('/signup') }, t('room-sign-up')),
        h('a', { class: 'button', href: via('/login') }, t('site-log-in')),
      ]),
      hosting && startButton(live)),
  ];
}

/**
 * What few players need, at the foot of the page: the way out, and their own part in the shuffle.
 * @param {LiveGame} live
 */
function afterthoughts({ game, path }) {
  const hosting = isHost(game);
  async function leave() {
    const sure = hosting
      ? agrees(t('room-close-question'), game.you?.can_delete
        ? t('room-close-deletes')
        : t('room-close-cancels'), t('room-close-confirm'))
      : agrees(t('room-leave-question'), t('room-leave-consequence'), t('room-leave'));
    if (!(await sure)) return;
    // The server refuses to delete a table at which somebody has sat down meanwhile.
    await (game.you?.can_delete ? api.delete('/v1/games/{id}', { path }) : api.post('/v1/games/{id}/leave', { path }));
    await go('/', { replace: true });
  }
  const shuffle = () => addEntropy(game).then(() => toast(t('room-shuffled')));
  return [
    h('div', { class: 'row' }, button(hosting ? t('room-close') : t('room-leave'), leave, 'danger')),
    !game.seeded && h('details', { 'data-key': 'fair deal' }, h('summary', {}, t('room-fair')), h('div', { class: 'stack tight' },
      h('p', { class: 'soft' }, t('room-fair-text')),
      h('div', { class: 'row' }, button(t('room-shuffle'), shuffle, 'small')))),
  ];
}
