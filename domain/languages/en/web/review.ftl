### The expert’s review of a game that has ended.

review-title = Review
review-offer = The expert bot goes through every decision, and shows where the game turned.
review-start = Review the game
review-working = The expert is going through the game. You can leave, and come back for the result.
review-progress = How far the review has come
review-empty = Nothing was played, so there is nothing to review.
review-chart = Each seat’s chance of winning, move by move. The lists below have the turning points.
review-chances = Chances of winning
review-percent = { $number }%
review-key = Shapes mark mistakes, and rings luck. Tap the chart to go to a move.
review-caveat = Each decision is judged by what its player knew then. The expert can be wrong, and calls nothing a mistake that is within its own margin of error.
review-mistakes = { $mistakes ->
    [0] No clear mistake
    [one] { $mistakes } mistake
   *[other] { $mistakes } mistakes
} in { $decisions ->
    [one] { $decisions } decision
   *[other] { $decisions } decisions
}.
review-luck-total = Luck in all: { $change }.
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
review-show = Show its move
review-played = { $by ->
    [plan] { $name }, by a plan
    [order] { $name }, by a standing order
    [bot] { $name }, played by a bot
   *[player] { $name }
}: { $label }
review-best = The expert: { $label }
review-try = Try it from here
review-try-earlier = The new game begins at the start of this turn.
