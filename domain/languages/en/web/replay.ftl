### The result of a game, its replay and its forks.

## The result

replay-aborted-cancelled = Its host cancelled it.
replay-aborted-expired = It did not start in time.
replay-aborted-agreed = The players agreed to stop.
replay-aborted-abandoned = Its players left it.
replay-aborted-operator = The server’s operator ended it.
replay-bot-won = On the board, a bot won for { $names }.
replay-for-you = playing for you
replay-for-player = playing for { $name }
replay-for-former-player = playing for a former player
replay-record-help = The record is the whole game in one file. { $command } checks the deal and every move without the server.
replay-was-aborted = The game was aborted
replay-shared-win = { $names } share the win
replay-you-win = You win
replay-winner = { $name } wins
replay-rematch = Rematch
replay-standings = Standings
replay-leavers-last = Whoever leaves ranks below all who stay, whatever the score.
replay-download = Download the record
replay-receipt = Your last receipt
replay-receipt-help = Give it to parvis verify as --receipt, to prove that nothing up to your last move was rewritten.
replay-address = The address of this page always leads to the position that is shown.

## The scores

replay-points-from = Points from
replay-points-by-round = By the end of round { $round }
replay-total = Total
replay-no-scores = No scores can be shown yet.
replay-chart = Each seat’s score by round. The table above has the figures of the round that is shown.
replay-chart-round = Round

## Stepping through a game

replay-title = Replay
replay-tab-result = Result
replay-tab-scores = Scores
replay-tab-record = Record
replay-seen = Seen
replay-seen-all = Everything open
replay-seen-as = As { $name }
replay-seen-spectator = As a spectator
replay-told = What happened in this move
replay-position = Position
replay-move = Move { $number } of { $count }
replay-previous = Previous move
replay-next = Next move
replay-back = Back to the game
replay-step-through = Step through the game

## Forks

replay-fork = Play on from here
replay-fork-help = A new game, called a fork, goes on from this position. It is not rated.
replay-fork-help-earlier = Nothing is left to decide here, so the new game, called a fork, begins before the last move of { $name }. It is not rated.
replay-fork-own = You play as
replay-fork-no-seat = Take at least one seat.
replay-fork-others = The other seats go to
replay-fork-gentle = Gentle bots, for beginners
replay-fork-strong = Bots that play to win
replay-fork-expert = Expert bots
replay-fork-random = Bots that play at random
replay-fork-friends = Friends
replay-fork-fresh = Shuffle what nobody knew
replay-fork-fresh-help = Otherwise the same cards come as they did.
replay-fork-start = Start the fork
