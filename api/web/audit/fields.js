// No hash or signature covers the fields beside a record's entries, or any of a game's. So each that the log fixes is
// worked out from the entries, as far as that takes no rules.

import { sameValue } from '../lib/json.js';
import { tableBeforeStart } from './draw.js';
import { creation } from './hashes.js';

/** @import { Holder } from './draw.js' */
/** @import { GameRecord } from './hashes.js' */

/** In place of a user or a game that is not this server's. */
const NIL = '00000000-0000-0000-0000-000000000000';

/**
 * The entries that can call a game off, with the reasons that each can have. Any other last entry has finished it.
 * @type {Record<string, string[] | undefined>}
 */
const ABORTS = { leave: ['cancelled'], abort: ['operator', 'expired'], vote: ['agreed'], resign: ['agreed', 'abandoned'], timeout: ['agreed', 'abandoned'] };

/** @type {(holds: Record<string, unknown>) => string[]} */
const failing = (holds) => Object.keys(holds).filter((field) => !holds[field]);

/** @type {(shown: any, fixed: Record<string, unknown>) => string[]} */
const differing = (shown, fixed) => Object.keys(fixed).filter((field) => !sameValue(shown[field] ?? null, fixed[field] ?? null));

/** @type {(shown: any, stated: object | null | undefined) => boolean} A log leaves out what has its default, and a game shows that. */
const hasAll = (shown, stated) => (stated ? Boolean(shown) && differing(shown, { ...stated }).length === 0 : !shown);

/** @param {GameRecord} record whose terms are wanted as the host left them */
function lastTerms(record) {
  const changes = record.entries.flatMap(({ action }) => (action.type === 'terms' ? action.to : []));
  const last = changes.at(-1);
  return { ...creation(record).terms, ...(last && { ...last, clock: last.clock }) };
}

/** @param {GameRecord} record */
const takeoversOf = ({ entries }) => entries.flatMap(({ actor, action }) => (action.type === 'substitute' ? { seat: action.seat, user_id: actor.user } : []));

/** @param {GameRecord} record whose fields are wanted that its entries contradict */
export function falseRecordFields(record) {
  const { ruleset, version, options, seed, fork } = lastTerms(record);
  const isAborted = Boolean(ABORTS[record.entries[record.entries.length - 1].action.type]);
  return [
    ...differing(record, { game: creation(record).game, ruleset, version, options, seeded: seed != null, forked: Boolean(fork) }),
    ...failing({ outcome: isAborted === !record.outcome }),
  ];
}

/**
 * The game's fields that the record's entries contradict, apart from its seats and its result.
 * @param {GameRecord} record
 * @param {Api['Game']} game
 */
export function falseGameFields(record, game) {
  const { entries } = record;
  const { ruleset, version, options, seating, start_when_full, seed, fork, clock, tournament, private: isPrivate } = lastTerms(record);
  const [first, last] = [entries[0], entries[entries.length - 1]];
  const actions = entries.map(({ action }) => action);
  const ours = (/** @type {string | null | undefined} */ id) => (!game.imported && id) || NIL;
  const reasons = ABORTS[last.action.type];
  const place = game.imported ? undefined : tournament;
  const hasBots = game.seats.some(({ bot, left }) => bot && !left);
  return [
    ...differing(game, {
      ruleset, version, options, seating, start_when_full,
      private: isPrivate,
      seeded: seed != null,
      fork: fork && { game: ours(fork.game), seq: fork.seq, fresh_future: fork.fresh_future },
      commitment: creation(record).commitment,
      seq: last.seq,
      status: reasons ? 'aborted' : 'finished',
      creator: ours(first.actor.user),
      host: ours(actions.findLast((action) => action.type === 'host')?.user ?? first.actor.user),
      pool: actions.find((action) => action.type === 'start')?.pool,
    }),
    ...failing({
      clock: hasAll(game.clock, clock),
      created_at: Date.parse(game.created_at) === Date.parse(first.at),
      updated_at: Date.parse(game.updated_at) === Date.parse(last.at),
      abort_reason: reasons ? reasons.includes(game.abort_reason ?? '') : !game.abort_reason,
      // A club's own components make a game unrated too, and the log does not tell of those.
      rated: !game.rated || !(seed != null || fork || tournament?.deal || hasBots || game.imported || game.pool === 'mixed'),
      tournament: hasAll(game.tournament?.allow, place?.allow) && hasAll(game.tournament, place && {
        id: place.id, round: place.round, table: place.table, duplicate: Boolean(place.deal),
        played_out: actions.some(({ type }) => type === 'play_out'), takeovers: takeoversOf(record),
      }),
    }),
  ];
}

/**
 * Whether the game shows who started in each seat, who had it at the end, and for whom its standing counts.
 * @param {GameRecord} record
 * @param {Api['Game']} game
 * @param {Holder[] | null} drawn the seats, if they were drawn
 */
export function showsSeatsOf(record, { seats, standings, imported }, drawn) {
  const [starters, takeovers] = [drawn ?? tableBeforeStart(record).holders, takeoversOf(record)];
  // An import's seats name no users.
  const ours = (/** @type {string | null | undefined} */ user) => (imported ? null : (user ?? null));
  return seats.length === starters.length
    && seats.every((shown, seat) => hasAll(shown, {
      seat,
      starter_id: ours(starters[seat]?.user),
      user_id: ours(takeovers.findLast((taken) => taken.seat === seat)?.user_id ?? starters[seat]?.user),
      ...(!(shown.left && starters[seat]?.user) && { bot: starters[seat]?.bot, left: null }),
    }))
    && (standings ?? []).every(({ seat, user_id, left }) => user_id === seats[seat]?.starter_id && left === seats[seat].left);
}
