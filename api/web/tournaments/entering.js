// The user's own place in a tournament: entering, their next game, and withdrawing.

import { enterTournament } from '../audit/duplicate.js';
import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { via } from '../lib/router.js';
import { isMine } from '../lib/seating.js';
import { me } from '../lib/session.js';
import { listOf } from '../lib/words.js';
import { button } from '../ui/forms.js';
import { gameList } from '../ui/game-list.js';
import { linkButton } from '../ui/gate.js';
import { toast } from '../ui/messages.js';
import { agrees } from '../ui/sheet.js';
import { figure, isOn } from './parts.js';

/** @import { LiveTournament } from './live-tournament.js' */

/** More winners than this are counted, and not named. */
const MOST_NAMED = 5;

/** @param {Api['Tournament']} tournament */
const ownLine = ({ standings }) => standings.find(({ user_id }) => user_id === me()?.id);

/** @param {LiveTournament} live */
export function ownPlace(live) {
  return live.part(() => [live.tournament.seq, live.tournament.you, live.game], () => {
    const { tournament, game } = live;
    const content = [tournament.status === 'finished' && outcome(tournament), isOn(tournament) && choices(live)].filter(Boolean);
    return [
      game?.seats.some(isMine) && h('section', { class: 'stack tight' },
        h('h2', { class: 'ruled' }, game.status === 'running' ? t('tourney-next-game') : t('tourney-last-game')), gameList([game])),
      content.length > 0 && h('section', { class: 'card stack', 'aria-label': t('tourney-own-place') }, content),
    ];
  });
}

/** @param {Api['Tournament']} tournament */
function outcome(tournament) {
  const winners = tournament.standings.filter(({ rank }) => rank === 1);
  const own = ownLine(tournament);
  return [
    h('h2', {}, winners.length > MOST_NAMED ? t('tourney-many-winners', { count: winners.length }) : t('games-won', { names: listOf(winners.map(({ name }) => name)) })),
    own && h('p', {}, t('tourney-own-result', { rank: own.rank, count: tournament.standings.length, points: figure(own.points) })),
  ];
}

/**
 * @param {string} text
 * @param {...Child} actions
 */
const offer = (text, ...actions) => [h('p', {}, text), h('div', { class: 'row' }, actions)];

/** @param {LiveTournament} live */
function choices(live) {
  const { tournament, path } = live;
  const { you, status } = tournament;
  const isOpen = status === 'open';
  if (!you) {
    return offer(isOpen ? t('tourney-visitor') : t('tourney-visitor-late'), linkButton(t('site-log-in'), via('/login'), 'primary'), linkButton(t('tourney-sign-up'), via('/signup')));
  }
  if (you.barred) return offer(t('tourney-barred'));

  const enter = () => live.change(enterTournament(tournament));
  const leave = () => api.delete('/v1/tournaments/{id}/entrants/me', { path }).then(live.refresh);
  async function withdraw() {
    if (await agrees(t('tourney-leave-question'), isOpen ? t('tourney-leave-early') : t('tourney-leave-late'), t('tourney-leave'))) await leave();
  }
  if (you.entered) {
    return [
      offer(isOpen ? t('tourney-entered') : progress(live), button(t('tourney-leave'), withdraw, 'small')),
      isOpen && tournament.duplicate && h('details', { 'data-key': 'fair' }, h('summary', {}, t('tourney-fair')), h('div', { class: 'stack tight' },
        offer(t('tourney-fair-help'), button(t('tourney-shuffle'), () => enter().then(() => toast(t('tourney-shuffled'))), 'small')))),
    ];
  }
  const enterButton = isOpen && button(t('tourney-enter'), enter, 'primary');
  if (you.reserve) return offer(t('tourney-is-reserve'), enterButton, button(t('tourney-leave-reserves'), leave));
  const withdrawn = !isOpen && ownLine(tournament)?.withdrawn;
  if (withdrawn) return offer(withdrawn === 'absent' ? t('tourney-was-absent') : t('tourney-has-left'), button(t('tourney-come-back'), enter, 'primary'));
  if (tournament.round > tournament.rounds) return null;
  const reserve = () => live.change(api.post('/v1/tournaments/{id}/entrants', { path, body: { reserve: true } }));
  return offer(isOpen ? t('tourney-may-enter') : t('tourney-may-reserve'), enterButton, button(t('tourney-reserve'), reserve));
}

/** @param {LiveTournament} live of an entrant */
function progress({ tournament, game }) {
  const { round, rounds, finalists, round_ends_at } = tournament;
  if (!round_ends_at) return t('tourney-seating');
  const isLast = round === rounds + (finalists ? 1 : 0);
  if (game?.seats.some(isMine)) return game.status === 'running' ? t('tourney-playing') : t('tourney-waiting', { last: isLast });
  if (round > rounds) return t('tourney-not-in-final');
  return ownLine(tournament)?.rounds.at(-1)?.bye ? t('tourney-has-bye') : t('tourney-sits-out');
}
