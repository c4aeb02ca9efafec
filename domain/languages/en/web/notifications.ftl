### The channels that notices come by, their settings, and the page that a link in a turn's mail opens.

## What every channel's card says

reach-tab = Notifications
reach-push = Push
reach-telegram = Telegram
reach-not-set-up = Not set up on this server. Whoever runs it can turn it on.
reach-mail-not-set-up = Sending email is not set up on this server, so none will reach you. Whoever runs it can turn it on.
reach-test = Send a test
reach-test-queued = The test is on its way…
reach-test-sent = The test was sent. It should reach you in a moment.
reach-test-failed = The test could not be sent.
reach-test-slow = The test is still waiting to be sent. Look here again later.
# $when is such as "2 days ago".
reach-last-success = Last sent { $when }.
reach-last-failure = Last failure, { $when }: { $reason }

## Push

device-heading = Push notifications
device-help = Hear of your turn on this device, even while Parvis is closed.
device-on = Push is on for this device.
device-turn-on = Turn on for this device
device-turn-off = Turn off
device-insecure = Push cannot work here: browsers allow it only on a site that is served over HTTPS.
device-home-screen = On an iPhone or iPad, push works only from the Home Screen. Tap Share, then “Add to Home Screen”. Open Parvis from there, log in, and turn push on.
device-unsupported = This browser has no push notifications, or has none in a private window.
device-denied = This browser blocks notifications from Parvis. Allow them in its settings for this site, and come back.
device-not-allowed = Push stays off until you allow notifications when the browser asks.
device-no-service = The browser could not sign up with its push service. Check the connection and the browser’s settings, and try again.
device-others = Your other devices
device-since = Since { $date }, through { $service }
device-remove = Remove
device-remove-help = A removed device signs up again if Parvis is opened on it. To stop that, turn push off there, or end its login.

## Telegram, for a player and for a table

pairing-help = The bot sends you each turn with its choices as buttons, so you can move in the chat.
pairing-link = Link Telegram
pairing-linked = Linked to { $name } since { $date }.
pairing-open = Open Telegram
pairing-next = Open the link, and press Start in Telegram. Give it to nobody: whoever opens it can move for you.
pairing-address = Or copy it to another device
pairing-expires = It works once, until { $time }.
pairing-renew = Make a new link
pairing-unlink = Unlink
pairing-unlink-question = Unlink Telegram?
pairing-unlink-consequence = The bot stops writing to you, and its buttons stop working.
pairing-group-help = A Telegram group can follow this table. It is told only what a spectator sees.
pairing-group-link = Link a Telegram group
pairing-group-linked = The Telegram group { $name } has followed this table since { $date }.
pairing-group-next = Open the link, and choose the group in Telegram.
pairing-group-unlink-question = Unlink the group?
pairing-group-unlink-consequence = The group hears no more of this table.

## What goes where

kinds-caption = Tell me of
kinds-turn = My turn
kinds-reminders = Reminders and missed deadlines
kinds-invitations = Invitations and full tables
kinds-games = A game’s start and end
kinds-table = Votes and other table news
kinds-tournaments = Tournaments
# What a screen reader says of a box in the table.
kinds-box = { $kind }: { $channel }

## Quiet hours, and more about mail

letters-quiet-heading = Quiet hours
letters-quiet-help = Email, push and Telegram wait until they are over.
letters-quiet-chat-apps = Discord and Slack wait too
letters-after-push = If push or Telegram tells me of a turn
letters-after-push-at-once = Email me as well
letters-after-push-later = Email me after { $span }
letters-after-push-help = If you move before then, no email comes. A reminder never waits.
letters-links = Let me move from an email
letters-links-help = Each choice is then a link that needs no login. Whoever has the email can make that turn, so do not forward it.
letters-hidden-cards = Name my hidden cards in emails

## Muting a game

muting-heading = Muted games
muting-none = None. You can mute a game on its “Table” tab, under “More”.
muting-unnamed = An older game
muting-undo = Unmute
muting-game = Mute this game
muting-help = You get no email, push or message about it, not even a reminder. Your clock still runs.
muting-settings = All notification settings

## The page that a link in a turn's mail opens

mailed-title = Your move
mailed-seat = { $game } · { $player }
mailed-confirm = Make this move
mailed-irreversible = This draws or shows something hidden, so it cannot be taken back.
mailed-choose = Choose a move. Nothing is played until you confirm it.
mailed-other-choices = Other choices
mailed-position = Your position
mailed-events = What has happened
mailed-board = The board
# $when is such as "in 3 hours".
mailed-deadline = Due { $when }: { $time }
mailed-made = Played: { $move }
mailed-not-offered = The choice in this link is not on offer now.
mailed-moved-on = The game had moved on, so this press played nothing.
mailed-answer-lost = The server’s answer was lost, but the game has moved on. This is how it stands now.
mailed-not-arrived = Your move has not arrived. Press again: it is never played twice.
mailed-unanswered = Your move may not have arrived. Check your connection, and press again: it is never played twice.
mailed-receipt = Your receipt
mailed-open-game = Open the game
mailed-dead = This link no longer works
mailed-dead-why = It is too old or incomplete, links in email are turned off, or the account’s password or address has changed. You can still log in and move.

## What the installed app shows without a network

offline-title = No connection
offline-text = Parvis cannot be reached. This page tries again by itself.
