import { note } from '../audit/evidence.js';
import { api, keyKeeper } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { go, via } from '../lib/router.js';
import { me } from '../lib/session.js';
import { clockFields, clockOf } from '../ui/clock-fields.js';
import { form, menu, tick } from '../ui/forms.js';
import { openSheet } from '../ui/sheet.js';

/**
 * Asks how to go on from a position, and opens the new game.
 * @param {Api['Game']} game
 * @param {Api['LogItem'][]} log
 * @param {number} shown the entry that is on show
 * @param {number} viewer the seat to offer
 */
export function forkFrom({ id, seats, private: isPrivate }, log, shown, viewer) {
  if (!me()) return go(via('/login'));
  const keyFor = keyKeeper();
  // After a seat's last turn, a fork would be over before its player was asked anything.
  const turns = log.filter(({ type, seat }) => type === 'turn' && seat === viewer);
  const last = (turns.at(-1) ?? log[log.length - 1]).seq;
  const at = Math.min(shown, last - 1);
  return openSheet(t('replay-fork'), (close) => form(t('replay-fork-start'), async (values) => {
    const own_seats = seats.map(({ seat }) => seat).filter((seat) => values[`seat.${seat}`]);
    if (own_seats.length === 0) throw new Error(t('replay-fork-no-seat'));
    const bots = values.others ? Array(seats.length - own_seats.length).fill(values.others) : [];
    const body = { at, own_seats, bots, fresh_future: Boolean(values.fresh), private: Boolean(values.private), clock: clockOf(values) };
    const fork = await api.post('/v1/games/{id}/forks', { path: { id }, body, key: keyFor(body) });
    note(me()?.id, fork);
    close();
    await go(`/games/${fork.id}`);
  },
  h('p', { class: 'soft' }, at === shown
    ? t('replay-fork-help')
    : t('replay-fork-help-earlier', { name: seats[viewer].name ?? '' })),
  h('fieldset', { class: 'stack tight' }, h('legend', {}, t('replay-fork-own')), seats.map(({ seat, name }) => tick(name ?? '', `seat.${seat}`, seat === viewer))),
  menu(t('replay-fork-others'), 'others', [
    ['gentle', t('replay-fork-gentle')], ['strong', t('replay-fork-strong')], ['expert', t('replay-fork-expert')],
    ['random', t('replay-fork-random')], ['', t('replay-fork-friends')],
  ], seats.find(({ bot, left }) => bot && !left)?.bot ?? 'strong'),
  // The fork of a private game is private anyway.
  !isPrivate && tick(t('new-private'), 'private', true, t('new-private-help')),
  tick(t('replay-fork-fresh'), 'fresh', false, t('replay-fork-fresh-help')),
  clockFields(null)));
}
