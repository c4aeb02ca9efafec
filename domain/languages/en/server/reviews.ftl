### Why a review is refused.

api-title-still_in_play = People are still playing this deal
api-review-early = A review gives the expert’s advice, so it must wait until the game has ended.
api-review-in-play = You are playing a game with the same deal, such as a fork of this one, against somebody, and the review would advise you. A seat that was forfeited or handed over still counts, since it can be given back. Ask again when that game has ended, or you have resigned from it.
api-review-too-long = This game is too long to be reviewed. The most commands that it may have is { $most }.
api-review-no-decision = This game has no decision with the number { $number }.
limited-reviews = new reviews
