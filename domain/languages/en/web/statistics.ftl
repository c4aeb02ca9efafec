# Statistics, and the search of finished games.

stats-title = Statistics
stats-own = My statistics
stats-games-title = Statistics of the games
stats-filters = Which games count
stats-company = Played
stats-company-any = With anybody
stats-company-people = Among people
stats-company-bots = With bots or programs
stats-any = Any
stats-none = There is no such game to count yet.
stats-games = Games
stats-wins = Wins
stats-seats = Players
stats-find-games = Find these games
stats-no-records = There is no record to download.

## A player

stats-player-basis = Only games that you may see are counted: public ones, your own and your clubs’. Forks and games with a chosen seed are left out.
stats-download-own = Download my records
stats-left = { $count ->
    [one] { $count } game left early
   *[other] { $count } games left early
}
stats-game-count = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
stats-mean-rank = Average place
stats-rating = Rating over time
stats-rating-programs = Rating over time, among programs
stats-rating-chart = The rating went from { $first } on { $from } to { $last } on { $to }.
stats-points = Where the points come from
stats-scores = Average score: { $mean }. Best: { $best }. From { stats-game-count } played to the end.
stats-source = Source
stats-mean = Per game
stats-pace = Time to move
stats-waits = Usually { $typical }, and { $mean } on average, over { $count ->
    [one] { $count } turn
   *[other] { $count } turns
}.
stats-of-game = How everybody fares in this game
stats-opponents = Opponents
stats-opponent = Against
stats-ahead = Ahead
stats-level = Level
stats-behind = Behind
stats-bot = { $bot ->
    [random] The random bot
    [gentle] The gentle bot
    [strong] The strong bot
    [expert] The expert bot
   *[other] The bot “{ $bot }”
}

## A game

stats-game-basis = Only games that you may see are counted, if nobody left them early: the latest 5,000 for each number of players. Forks and games with a chosen seed are left out. A shared win counts for each winner. The turn order is that of the first round: 1 is whoever began.
stats-seat-count = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
stats-sample = From { stats-game-count }. Typical length: { $length }.
stats-turn-order = Turn order
stats-mean-score = Average score
stats-too-few = These are too few games to tell whether the turn order gives an edge.
stats-margin = With so many games, a place in the order that has no edge wins between { $low } and { $high } of them, 19 times in 20.
stats-score-of = Scores
stats-median = Median
stats-middle-half = Middle half
stats-highest = Best
stats-everybody = Everybody
stats-winners = Winners

## Search

search-title = Search finished games
search-basis = You can find public games, your own and your clubs’.
search-player = Player
search-opponent = Another player
search-from = Ended on or after
search-to = Ended on or before
search-dates-reversed = This day is before the first one.
search-same-player = Name somebody other than the first player.
search-submit = Search
search-results = Games found
search-none = No finished game matches.
search-download = Download the records
search-download-help = One file with a line for each game that matches, also those that were called off. { $command } checks it.
