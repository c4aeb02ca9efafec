### Tournaments in the web client.

## Lists

tourney-menu = Tournaments
tourney-title = Tournaments
tourney-about = Leagues and Swiss tournaments that run by themselves, open to all or within a club.
tourney-mine = My tournaments
tourney-none-mine = You are in no tournament yet.
tourney-open = Open to all
tourney-none-open = No tournament is taking entries just now.
tourney-running = Being played
tourney-finished = Finished
tourney-none-in-club = The club has had no tournament yet. Its organisers can make one.
tourney-status-open = Taking entries
tourney-status-starting = Starting
tourney-status-finished = Finished
tourney-status-cancelled = Cancelled
tourney-round = Round { $round }
tourney-round-of = Round { $round } of { $rounds }
tourney-final = Final
tourney-entrant-count = { $count ->
        [one] { $count } entrant
       *[other] { $count } entrants
    }
tourney-format-league = League
tourney-format-swiss = Swiss
tourney-duplicate = Duplicate deal

## Making one

tourney-new = New tournament
tourney-create = Create the tournament
tourney-name = Name of the tournament
tourney-club = Who can enter
tourney-club-none = Everybody
tourney-seats = Seats at a table
tourney-rounds = Rounds
tourney-format = Format
tourney-format-help = A league mixes opponents evenly. Swiss seats those together who have similar points.
tourney-duplicate-help = All tables of a round get the same shuffles. Entrants can still tell one another what is to come, so it needs trust.
tourney-no-final = No final
tourney-finalists = The best { $count }
tourney-round-length = Longest round
tourney-round-length-usual = To suit the clock
tourney-round-length-help = A round ends with its last game. After this long, bots finish those that are left.
tourney-allowed = Players may
tourney-allow-undo = Undo a turn
tourney-allow-substitutes = Find a substitute
tourney-allow-vacations = Take vacations and pauses
tourney-allow-aborts = Vote to abort a game

## Its page

tourney-lost = This tournament cannot be shown
tourney-lost-why = There is no such tournament, or it belongs to a club and is shown only to its members.
tourney-of-club = The club’s tournaments
tourney-round-ends = The round’s time runs until { $time }. Then bots finish its games.
tourney-link = Link to the tournament
tourney-link-help = Anybody can open it.
tourney-link-club = It works for the club’s members only.
tourney-tab-standings = Standings
tourney-tab-tables = Tables
tourney-tab-decisions = Decisions
tourney-entrants = Entrants
tourney-no-entrants = Nobody has entered yet.
tourney-reserves = Reserves
tourney-decisions = Organisers’ decisions
tourney-no-decisions = The organisers have not had to decide anything.
tourney-decided-by = { $name }, { $time }
tourney-search = Find an entrant
tourney-not-found = Nobody here has that name.
tourney-previous = Previous page
tourney-next = Next page
tourney-page = { $from }–{ $to } of { $count }

## Its terms

tourney-terms = Terms
tourney-terms-league = A league: opponents and seats are spread as evenly as possible.
tourney-terms-swiss = Swiss: each round seats those together who have similar points.
tourney-terms-size = { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }, at tables of up to { $seats }. Each round’s games start by themselves.
tourney-terms-clock = { $pace }. When your time is up, a bot moves for you.
tourney-terms-round = A round has at most { $span }, unless it is extended. Then bots finish its games.
tourney-terms-absent = Whoever forfeits two games in a row is withdrawn, and can come back.
tourney-terms-undo = { $allowed ->
        [yes] A turn can be undone, as in any game.
       *[no] No turn can be undone.
    }
tourney-terms-substitutes = { $allowed ->
        [yes] You can hand your seat to a substitute who is not in the tournament.
       *[no] You cannot hand your seat to a substitute.
    }
tourney-terms-aborts = { $allowed ->
        [yes] A table can vote to abort its game.
       *[no] No game can be aborted by a vote.
    }
tourney-terms-vacations = { $some ->
        [yes] Each game gives you up to { $span } of vacation, and a table can agree on a pause.
       *[no] The clock gives no vacation, but a table can agree on a pause.
    }
tourney-terms-no-vacations = There are no vacations and no pauses: your clock runs while you are away.
tourney-terms-blocks = A block does not keep two entrants from being paired.
tourney-terms-duplicate = All tables of a round get the same shuffles, as far as their play allows. Until the last has ended, only its own players see a table. Bots fill empty seats, and the games are not rated.
tourney-terms-telling = Entrants can still tell one another what they have seen. The server cannot prevent that, so play with people whom you trust.
tourney-scoring = Points and tie-breaks

## The user's own place

tourney-own-place = Your place in the tournament
tourney-visitor = Log in to enter. You will come back to this page.
tourney-visitor-late = Log in to find your game, or to sign up as a reserve.
tourney-sign-up = Sign up
tourney-may-enter = Read the terms below before you enter. A reserve plays only if an organiser gives them an entrant’s place.
tourney-may-reserve = The tournament has started. As a reserve, you can be given an entrant’s place and points by an organiser.
tourney-enter = Enter
tourney-reserve = Be a reserve
tourney-entered = You have entered. Your first game begins when an organiser starts the tournament.
tourney-is-reserve = You are a reserve. You will be told if you are given a place.
tourney-leave-reserves = Leave the reserves
tourney-barred = An organiser has taken you out of this tournament, so you cannot enter again.
tourney-leave = Withdraw
tourney-leave-question = Withdraw from the tournament?
tourney-leave-early = You can enter again until it starts.
tourney-leave-late = You keep your points, and are not paired again unless you come back. A game that is running is still yours to finish or resign.
tourney-has-left = You have withdrawn. If you come back, you are paired from the next round on.
tourney-was-absent = You were withdrawn after forfeiting two games in a row. If you come back, you are paired from the next round on.
tourney-come-back = Come back
tourney-next-game = My next game
tourney-last-game = My game of this round
tourney-seating = The round’s games are being started.
tourney-playing = You are playing in this round.
tourney-waiting = { $last ->
        [yes] Your last game is over. The tournament ends when the other tables have ended.
       *[no] Your game is over. The next round begins when the other tables have ended.
    }
tourney-has-bye = You have a bye in this round, which gives points without a game.
tourney-sits-out = You have no seat in this round.
tourney-not-in-final = The final is being played, and you have no further game.
tourney-fair = Is the deal fair?
tourney-fair-help = The server fixed a secret for each round before anybody entered, and entering here mixes your own randomness into them. Each game is checked against both when its round ends. Only whoever adds last knows for certain that nobody chose the deal.
tourney-shuffle = Add to the shuffle
tourney-shuffled = Your randomness is in the shuffle.
tourney-many-winners = The first place is shared by { $count } entrants
tourney-own-result = Your place: { $rank } of { $count }. Your points: { $points }.

## Standings and tables

tourney-cross = Cross table
tourney-cross-duplicate = Points come from comparing the same seat at all tables, so a second place can give more than a first.
tourney-cross-help = Each round has its points, and below them the place at the table. Tap a name for that entrant’s opponents and games.
tourney-points = Points
tourney-opposition = Opponents
tourney-score = Score
tourney-round-short = R{ $round }
tourney-place = { $rank ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $rank }th
    }
tourney-cell-open = in play
tourney-cell-bye = bye
tourney-withdrawn = withdrawn
tourney-withdrawn-own = Has withdrawn.
tourney-withdrawn-organiser = Was withdrawn by an organiser.
tourney-withdrawn-absent = Was withdrawn after forfeiting two games in a row.
tourney-withdrawn-gone = Is no longer on this server, or in the club.
tourney-line = Place: { $rank }. Points: { $points }. Wins: { $wins }. Opponents’ mean points: { $opposition }. Total score: { $score }.
tourney-profile = Profile
tourney-csv = Download as CSV
tourney-round-field = Round
tourney-table = Table { $table }
tourney-round-table = { $round }, table { $table }
tourney-round-bye = { $round }: a bye.
tourney-round-missed = { $round }: did not play.
tourney-byes = A bye: { $names }
tourney-game-running = In play
tourney-game-sealed = Sealed
tourney-aborted = Aborted
tourney-ruled = By a ruling
tourney-round-sealed = These tables have the same deal. Each is shown only to its own players, and all results open together when the last has ended.

## Organising

tourney-organising = For organisers
tourney-organising-help = To withdraw or replace an entrant, tap their name in the standings. To rule on a result, open the tables.
tourney-start-help = Start the tournament once everybody has entered.
tourney-too-few = It takes at least { $least } entrants to start. Send them the link.
tourney-start = Start the tournament
tourney-start-question = Start the tournament?
tourney-start-effect = The games of the first round begin at once for { $count } entrants, and their clocks run. After that, newcomers can only be reserves.
tourney-start-without-you = You have not entered, so you will not play.
tourney-reason = Reason
tourney-reason-optional = Reason (optional)
tourney-reason-help = Everybody who sees the tournament can read it, with your name.
tourney-extend = Extend the round
tourney-extend-question = Extend the round?
tourney-extend-effect = The round’s time now runs until { $time }, when bots finish its games. That moves, and cannot be moved back. The players’ own clocks run on.
tourney-extend-by = Extra time
tourney-cancel = Cancel the tournament
tourney-cancel-question = Cancel the tournament?
tourney-cancel-early = It will never start, and its entrants are told. This cannot be undone.
tourney-cancel-late = No further round is played, and nobody wins. { $duplicate ->
        [yes] Bots finish the running games at once.
       *[no] The running games go on.
    } This cannot be undone.
tourney-withdraw = Take out
tourney-withdraw-named = Take out { $name }
tourney-withdraw-question = Take { $name } out of the tournament?
tourney-withdraw-early = They are told, and cannot enter again. This cannot be undone.
tourney-withdraw-late = They keep their points, and cannot come back. Their running game is resigned, unless you play at the same table. This cannot be undone.
tourney-replace = Replace
tourney-replace-question = Replace { $name }?
tourney-replace-with = Reserve
tourney-replace-effect = The reserve takes over the place and its points, and the entrant cannot come back. The seat in a running game is handed over too, unless it is already lost or you play at the same table. This cannot be undone.
tourney-no-reserves = There is no reserve. Ask somebody to open this page and sign up as one.
tourney-rule = Rule on the result
tourney-rule-ranks = Places (equals share one)
tourney-rule-effect = These places count in the tournament in place of the game’s own. Its record and the ratings stay as they are.
tourney-rule-running = The game can go on, but the round no longer waits for it.
tourney-rule-sealed = If the game is still running, bots finish it at once.
tourney-rule-decided = The standings change at once, and rounds that are already paired stay as they are.

## At a tournament's table

tourney-game-link = Tournament: round { $round }, table { $table }
tourney-final-link = Tournament: the final
tourney-sealed = All tables of this round have the same deal, so only its players see this game. Its record, audit, review, forks and the other seats’ views open when the round’s last table has ended, and then it can be shared.
tourney-played-out = The tournament no longer waits for this game, so bots play the rest. Nobody counts as having left.
tourney-substitute-help = The tournament’s entrants and reserves cannot take it.
tourney-no-undo = This tournament allows no undo.
tourney-no-vacation = The tournament { $tournament } allows no vacations: the clocks of its games run while you are away.
