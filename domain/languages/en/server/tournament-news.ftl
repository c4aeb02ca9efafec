### What entrants and clubs are told of a tournament.

notice-game-in-round = { $title }, round { $round } ({ $ruleset })
notice-game-in-final = { $title }, the final ({ $ruleset })
tournament-news-heading = For { $recipient }, in the tournament { $name }
mail-tournament-subject = [Parvis] Tournament: { $name }
mail-mixed-subject = [Parvis] News from your games and tournaments
mail-open-tournament = Open the tournament

## Rounds

tournament-news-opened = A tournament of { $rounds ->
    [1] one round
   *[other] { $rounds } rounds
} is open for entries.
tournament-news-round = Round { $round } of { $rounds } has begun.
tournament-news-final = The final has begun.
tournament-news-your-game = Your game has started.
tournament-news-bye = You have a bye, so you do not play in it.
tournament-news-not-in-final = You are not among the finalists.
tournament-news-round-ends = The round ends by { $date }.

## The final standings. `$count` is the length of the list of names, which is cut at five.

tournament-news-over = The tournament is over.
tournament-news-revised = After a ruling, the final standings have been worked out anew.
tournament-news-winners = { $count ->
    [1] { $winners } wins.
    [5] Among those who share first place are { $winners }.
   *[other] { $winners } share first place.
}
tournament-news-your-rank = Your place: { $rank } of { $entrants }. Your points: { $points }.
tournament-news-decimal = { $whole }.{ $fraction }

## Changes

tournament-news-extended = An organiser has extended the round.
tournament-news-ruled = An organiser has ruled on the result of your game of round { $round }.
tournament-news-ruled-final = An organiser has ruled on the result of the final.
tournament-news-removed = An organiser has taken you out of the tournament.
tournament-news-absent = You have lost two games in a row by missing turns, so you are no longer paired. Enter again to go on.
tournament-news-taken-in = You are no longer a reserve: an organiser has given you an entrant's place.
tournament-news-cancelled = The tournament has been cancelled.
tournament-news-reason = The organiser's reason: { $words }

## The embargo on a duplicate round

link-over-sealed = The turn that this link was for is over. Other tables are playing the same deal, so log in to see how the game went on.
telegram-group-sealed = Other tables are playing the same deal, so no group can follow this one. Your own chat with the bot still gets your turns.
