## At a tournament's table

entry-paired = The tournament seats this table.
entry-play-out = The round is over, so bots play the rest of the game. Nobody counts as having left.
log-wrong-tournament = A tournament's game has every seat filled, and neither a chosen seed nor a fork.
log-wrong-play-out = Only a tournament has its own game played out, and only once.
tournament-no-undo = This tournament does not allow taking a turn back.
tournament-no-abort-votes = This tournament does not allow votes to abort at this table.
tournament-no-pauses = This tournament allows no vacations, and so no pauses either.
tournament-no-substitutes = This tournament does not allow substitutes. Its organiser can replace an entrant.

## Setting one up

tournament-rounds = A tournament has from 1 to { $most } rounds.
tournament-round-length = A round lasts at least as long as the clock's starting time, and at most { $days } days.
tournament-extension-length = A round can be extended to at most { $days } days from now.
tournament-finalists = A final of this game takes { $least } to { $most } players. Change `finalists`.
tournament-clock-claim = A tournament's clock must run out by itself, so that nobody holds up the other tables. Leave out `on_timeout`.
tournament-clock-vacation = The clock gives vacation time, but vacations are not allowed. Change one of the two.

## Refusals

tournament-log-wrong = The tournament's log has an entry that cannot be right.
tournament-is-open = The tournament has not started.
tournament-is-running = The tournament has already started.
tournament-is-finished = The tournament is over.
tournament-is-cancelled = The tournament was cancelled.
tournament-no-round = The round's games are being started. Try again in a moment.
tournament-no-such-game = That is no game of this tournament.
tournament-no-such-entrant = That user has no place in this tournament.
tournament-no-such-reserve = Only a reserve can take an entrant's place. Ask them to sign up as one first.
tournament-barred = An organiser has taken you out of this tournament, so you cannot enter again.
tournament-too-late = The tournament has started. You can still sign up as a reserve.
tournament-has-place = You have a place in this tournament, or have had one, so you cannot be a reserve.
tournament-too-few = It takes at least { $least } entrants to start.
tournament-time-is-up = The round's time is up, and bots are finishing its games.
tournament-not-later = The new end must be later than the round's present one.
tournament-wrong-ranks = Give each of the table's entrants once, with a rank from 1 to { $players }.
tournament-act-limit = A tournament takes at most { $most } decisions of its organisers.
tournament-entered-too-often = You can enter one tournament at most { $most } times.
tournament-full = This tournament is full.

## Points and tie-breaks

tournament-scoring-table = A game gives 24 points for first place and 0 for last, with even steps between, so the mean is 12 at a table of any size. Equals share their points. A bye gives 12.
tournament-scoring-duplicate = You are compared with those who held the same seat at the round's other tables: by your place at your table, and then, if nobody left either table, by your lead over its mean score. Beating them all gives 24 points, none 0, and a tie counts half. A bot that fills a table is compared too, and its table cannot vote to abort. A round with one table is scored by the places at it.
tournament-scoring-uncompared = An aborted table is not compared: those who stayed get 12 points, and those who left none. Nor is a table whose result an organiser sets or changes. That is scored by the places at it, and so is a table with no other left to compare it with.
tournament-scoring-leaving = Whoever resigns or forfeits ranks below all who stayed. A forfeit gives nothing, unless all the others had resigned. In a game that is aborted, those who stayed share first place at their table, which is a win only for somebody who has it alone. A round that you miss gives nothing.
tournament-scoring-ties = Ties are broken by wins, then by the mean points of one's opponents, and then by the total score on the board.
tournament-scoring-final = The best { $count } play a final, which alone decides their order. If all tie-breaks fail, the earlier entrant qualifies.

## Organisers' decisions

tournament-act-withdrawal = { $player } is withdrawn.
tournament-act-replacement = { $reserve } takes over the place and points of { $player }.
tournament-act-extension = The round is extended until { $until }.
tournament-act-ruling = Round { $round }, table { $table } counts as follows: { $ranks }.
tournament-act-ruling-final = The final counts as follows: { $ranks }.
tournament-act-rank = { $rank }. { $player }
tournament-act-cancellation = The tournament is cancelled.
