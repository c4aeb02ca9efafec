### A new game, its terms, and the waiting room.

## A new game

new-players = Players
new-bots = Of them bots
new-strength = Bots play
new-title = Title (optional)
new-private = Private
new-private-help = Only those whom you invite can see it. You get a link to send them.
new-more = More choices
new-seed = Seed
new-seed-help = Any word: the same one gives the same deal. Such a game is not rated.
new-create = Create the game

## The fields of the terms

field-clock = Clock
field-per-turn = Time per turn
field-time-bank = Time bank
field-each-turn = Each turn
field-bank = Bank
field-increment = Added per turn
field-no-time = Nothing
field-timeout = When time is up
field-timeout-bot = A bot moves
field-timeout-claim = Others decide
field-chosen-seats = Players choose their seats
field-chosen-seats-help = Otherwise the order is drawn at the start.
field-manual-start = I start the game myself
field-manual-start-help = Otherwise it starts when the table is full.
field-gentle = Gently, for beginners
field-strong = To win
field-expert = Like an expert
field-random = At random

## The terms in words

terms-heading = Terms
terms-players = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
# $pace is such as "2 days a turn".
terms-timeout-claim = { $pace }; when time is up, the others decide
terms-timeout-bot = { $pace }; when time is up, a bot moves
terms-cap = The bank holds at most { $span }
terms-vacation = Up to { $span } of vacation each
terms-no-vacation = No vacation
terms-drawn-seats = The order of play is drawn at the start
terms-starts-when-full = The game starts when the table is full
terms-host-starts = The host starts the game
terms-change = Change the terms
terms-agree-again = The other players must agree again before the game can start.

## The waiting room

room-terms-changed = The terms have changed
room-waiting = Waiting for { $count ->
    [one] { $count } more player
   *[other] { $count } more players
}
room-waiting-to-agree = Waiting for { $names } to agree
room-ready = The table is full: start when you are ready
room-waiting-for-host = Waiting for the host to start
room-must-agree = The game cannot start until you agree to these terms, or leave.
room-agree = Agree
room-host = host
room-undecided = has yet to agree
room-take-seat = Take seat { $seat }
room-join = Join
room-sign-up = Sign up to join
room-invite = Invite friends
room-chat = Chat
room-leave = Leave
room-leave-question = Leave this table?
room-leave-consequence = Your seat becomes free, and somebody else may take it.
room-close = Close the table
room-close-question = Close this table?
room-close-deletes = Nobody else has sat here, so it is deleted, and links to it stop working.
room-close-cancels = The game is called off for everybody. To leave the table open, make another player the host first.
room-close-confirm = Close it
room-fair = Is the deal fair?
room-fair-text = The server shuffles, and the game’s record proves afterwards that it kept to that shuffle. Each player’s browser adds randomness of its own when they sit down, and checks the game when it ends. Whoever adds last has the strongest proof, so you can add more. You need not.
room-shuffle = Add to the shuffle
room-shuffled = Your own randomness is now part of the deal.

## Invitations

guests-link = Invitation link
guests-link-help = Anybody who has it can join.
guests-replace = Replace the link
guests-name = Or a player by name
guests-invite = Invite
guests-sent = { $name } is invited.
guests-invited = invited
guests-withdraw = Withdraw

## The host’s tools

host-gone = { $name } no longer sits there.
host-remove = Remove
host-remove-question = Remove { $name }?
host-remove-consequence = They are told, and can come back only if they are invited by name.
host-pass-on = Make host
host-pass-on-question = Make { $name } the host?
host-pass-on-consequence = You keep your seat, but can no longer change or start the table.
host-add-bot = Add a bot
host-add = Add it
host-add-and-start = Add it and start
host-strength = The bot plays
host-unrated = A game with one of the server’s bots is not rated.
host-start = Start the game
host-start-with = Start with { $count ->
    [one] { $count } player
   *[other] { $count } players
}
host-fewer-question = Start with fewer players?
host-fewer-consequence = The game begins now, without its { $count ->
    [one] { $count } free seat
   *[other] { $count } free seats
}.
host-fewer-confirm = Start
