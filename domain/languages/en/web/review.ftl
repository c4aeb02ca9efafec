### The expert’s review of a game that has ended.

review-title = Review
review-looking = Looking for a review…
review-offer = The expert bot goes through every decision, and shows where the game turned.
review-start = Review the game
review-queued = The review is waiting for its turn. You can leave, and come back for the result.
review-working = The expert is going through the game. You can leave, and come back for the result.
review-progress = How far the review has come
review-empty = Nothing was played, so there is nothing to review.
review-chart = Each seat’s chance of winning, move by move. The lists below have the turning points.
review-chances = Chances of winning
review-percent = { $number }%
review-key = Shapes mark each player’s three worst mistakes, and rings their two biggest swings of luck. Tap the chart to go to a move.
review-caveat = Each decision is judged by what its player knew then. The expert can be wrong, and calls nothing a mistake that is within its own margin of error.
review-mistakes = { $mistakes ->
    [0] No clear mistake
    [one] { $mistakes } mistake
   *[other] { $mistakes } mistakes
} in { $decisions ->
    [one] { $decisions } decision
   *[other] { $decisions } decisions
}.
review-holder = { $round ->
    [0] { $name }
   *[other] { $name }, from round { $round }
}:
review-luck-total = Luck in all: { $change }.
review-bot-for = Bot for { $name }
review-spell = A bot took over from { $name } { $round ->
    [0] before the first round
   *[other] in round { $round }
}, at the upright line on the chart. The dashed line is the bot’s, and its moves and luck are not counted here.
review-round = Round { $round }
review-before-play = Before the first round
review-point-choice = Mistake: { $played }
review-point-lucky = A lucky draw
review-point-unlucky = An unlucky draw

## Beside the board

review-note-mistake = A mistake by { $name }: { $change }.
review-note-close = The expert leans to another move, but sees no clear mistake.
review-note-best = The expert finds nothing much better.
review-note-luck = Luck for { $name }: { $change }.
review-show = Expert’s move
review-played = { $by ->
    [plan] { $name }, by a plan
    [order] { $name }, by a standing order
    [bot] { $name }, played by a bot
   *[player] { $name }
}: { $label }
review-best = The expert: { $label }
review-try = Try it from here
review-try-earlier = The new game begins at the start of this turn.
