### Logging in, signing up, and the settings.

## Logging in and signing up

login-title = Log in
login-name = Name
login-password = Password
login-password-help = At least 8 characters.
login-not-by-address = Log in with your name, not your email address. If you have forgotten it, the email for a forgotten password gives it.
login-wrong = No account has this name and password. Check both.
login-forgotten = Forgotten your password?
login-after-reset = Your password is changed. Log in with it.
login-new-here = New here?
login-again = Log in again
login-ended = Your login has ended. Log in, and you go on where you were.
signup-title = Sign up
signup-name-help = Other players see it, and you log in with it.
signup-name-is-address = Other players see your name, so do not use your email address. That has its own field below.
signup-email = Email (optional)
signup-email-help = We send you a link to verify it. Then you hear when it is your turn, and can reset your password.
signup-code = Invitation code
signup-code-help = This server admits only those whom its operator invites.
signup-verify = Open the link that we sent to { $address }, so that we can tell you when it is your turn.
signup-been-here = Been here before?

## The address

address-field = Email
address-resend = Send the link again
address-resent = A new link is on its way to { $address }. Look in your spam folder too.
address-came-back = Our email to { $address } came back. Is the address spelt right?
address-pending = Open the link that we sent to { $pending }. Until then your email goes to { $address }.
address-unverified = Open the link that we sent to { $address }. Until then we cannot tell you when it is your turn, or reset your password.
address-correct = Correct the address
address-change = Change the address
address-add = Add an address
address-offer = Shall we email you when it is your turn? Without an address you also cannot reset your password.
address-no-thanks = No, thanks
address-zone-offer = Our emails give their times in UTC, but this device is in { $zone }.
address-zone-adopt = Use this time zone
address-heading = Your address
address-none = Without an address you get no email when it is your turn, and cannot reset your password.
address-verified = verified
address-not-verified = not verified
address-refused = Our last email to { $address } was refused, which may be this server’s fault. We keep trying for five days.
address-bounce = What the mail server said
address-password = Your password
address-send = Send a link to verify it
address-remove = Remove
address-remove-question = Remove your address?
address-remove-consequence = You will get no more email, and cannot reset your password.
address-remove-confirm = Remove it

## Where the links in emails lead

verify-done = Address verified
verify-done-text = You will get an email when it is your turn.
verify-onward = To the games
verify-spent = This link is used or too old
verify-spent-text = If you have opened it before, your address is verified and there is nothing more to do. Log in to make sure, or to get a new link.
verify-already = Your address is verified
verify-already-text = Email for { $name } goes to { $address }. There is nothing more to do.
verify-not-yet = { $address } is not verified yet.
verify-no-address = The account { $name } has no address.
reset-title = Reset your password
reset-spent = That link is used or too old, so your password has not changed. Ask for a new link here.
reset-send = Send me a link
reset-sent = If { $address } is the verified address of an account, a link is on its way. The email also gives your name.
reset-nothing-came = Nothing came? Look in your spam folder. If you never verified an address, whoever runs this server can give you a new password.
reset-back = Back to logging in
reset-choose = Choose a new password
reset-new-password = New password
reset-change = Change the password

## The settings

settings-email = Email
settings-vacation = Vacation
settings-orders = Orders
settings-account = Account
settings-advanced = Advanced
settings-save = Save
settings-saved = Saved.

## When to write

letters-heading = What to send, and when
letters-send = Send email
letters-at-once = At once
letters-daily = Once a day
letters-never = Never
letters-daily-at = Daily email at
letters-quiet-from = Quiet from
letters-quiet-until = Quiet until
letters-quiet-incomplete = Quiet hours need both a beginning and an end.
letters-zone = Time zone
letters-zone-help = For quiet hours, the daily email and the times in notices. This device is in { $zone }.
letters-zone-adopt = Use this device’s time zone
letters-chat = Chat messages
letters-webhooks = Get notices in Discord or Slack

## Vacation

away-until = You are away until { $time }.
away-help = Pause your clocks in all your games, as far as each game’s allowance goes. You can still move.
away-runs-again = In { $game } your time runs again from { $time }. You could miss a turn or lose your seat before you are back.
away-running = In { $game } your time is running. You could miss a turn or lose your seat before you are back.
away-last-day = Last day away
away-go = Go on vacation
away-change = Change the day
away-back = I am back

## Standing orders for all games of a title

saved-orders-help = Standing orders answer routine questions for you. What you save here applies to all your games of a title, under way or to come.
saved-orders-yours = These are your saved orders.
saved-orders-defaults = These are the defaults.
saved-orders-with = With { $option }
saved-orders-save = Save the orders
saved-orders-saved = Your standing orders are saved for all your games of { $game }.
saved-orders-forget = Forget my saved orders
saved-orders-forgotten = Later games of { $game } get the default orders. Those under way keep theirs.

## The account

account-colours = Colours
account-theme = Colours on this device
account-theme-system = As the system
account-theme-light = Light
account-theme-dark = Dark
account-present-password = Present password
account-password-changed = Changed. Your other logins have ended.
account-blocked = Blocked players
account-nobody-blocked = Nobody. You can block a player from their profile.
account-data = Your data
account-download = Download it
account-erase = Erase my account
account-erase-question = Erase your account?
account-erase-consequence = You leave your open tables and resign your running games, and your name is taken out of all of them. This cannot be undone.
account-erase-confirm = Erase it for good
account-programs = Programs
account-program = A program plays this account
account-program-help = Other players see this, and programs are rated apart from people.

## Logins

logins-heading = Where you are logged in
logins-device = { $browser } on { $system }
logins-unknown = An unknown browser or program
logins-this-device = this device
logins-since = Since { $date }
logins-last-used = Since { $date }, last used around { $time }
logins-log-out = Log out
logins-end = End this login
logins-end-question = End this login?
logins-end-consequence = { $device } will need your password again.
logins-end-confirm = End it
logins-help = Logging out removes your unsent turns, plans and notes, and your receipts, from this device. If you see a login that is not yours, change your password.

## API tokens

token-heading = API tokens
token-help = A token lets a bot or another client use the { $api } for you, without your password.
token-help-api = API
token-new = New token
token-purpose = What it is for
token-scopes = It may
token-scope-read = See my games
token-scope-play = Play for me
token-scope-manage = Change my settings
token-no-scope = Tick at least one thing that it may do.
token-expires = Expires
token-month = In 30 days
token-year = In a year
token-never = Never
token-works-in = It works in
token-all-games = All my games
token-game = { $title }: { $names }
token-make = Make the token
token-secret = Token
token-one-game = In one game only
token-used = Used { $when }
token-unused = Never used
token-expires-on = expires { $date }
token-revoke = Revoke
token-revoke-question = Revoke { $name }?
token-revoke-consequence = Whatever uses it stops working at once.
secret-title = Keep this safe
secret-once = It is shown only this once.
secret-saved = I have saved it

## Webhooks

webhook-heading = Discord, Slack and other webhooks
webhook-help = Have your notices sent to a Discord or Slack channel, or to a program of your own. Opponents may read a channel, so it gets the table’s chat and otherwise only what a spectator sees.
webhook-new = New webhook
webhook-address = Address
webhook-address-help = Paste the webhook address that Discord or Slack gives you for the channel.
webhook-more = Choose the events and the format
webhook-events = Send a notice when
webhook-event-turn_ready = It is my turn
webhook-event-turn_reminder = My time is running out
webhook-event-turn_nudge = Another player nudges me
webhook-event-turn_timeout = My time has run out
webhook-event-plan_stopped = My plan has stopped
webhook-event-game_invitation = I am invited
webhook-event-game_ready = My table is full, and waits for me to start it
webhook-event-game_started = A game starts
webhook-event-game_changed = Something happens at a table, such as a vote or a resignation
webhook-event-game_finished = A game ends
webhook-event-chat_message = Somebody writes in a chat
webhook-event-tournament_round = A tournament’s round begins
webhook-event-tournament_finished = A tournament ends
webhook-event-tournament_changed = An organiser decides something, or you are no longer paired
webhook-test-event = A test
webhook-all-events = All events
webhook-no-event = Tick at least one event.
webhook-format = Format
webhook-any-format = As suits the address
webhook-format-discord = Discord
webhook-format-slack = Slack
webhook-format-standard = Signed JSON, for a program
webhook-add = Add the webhook
webhook-added = Your notices now go to { $app }. Press “Test” to see one.
webhook-secret = Signing secret
webhook-paused = Paused.
webhook-test = Test
webhook-test-sent = A test is on its way.
webhook-pause = Pause
webhook-resume = Resume
webhook-renew = New secret
webhook-renew-question = Make a new secret?
webhook-renew-consequence = Your program will need the new one.
webhook-renew-confirm = Make it
webhook-delete = Delete
webhook-delete-question = Delete this webhook?
webhook-delete-consequence = Its deliveries go with it.
webhook-deliveries = Deliveries
webhook-delivery-pending = on its way
webhook-delivery-delivered = delivered
webhook-delivery-failed = failed
webhook-delivery-skipped = no longer needed
webhook-resend = Send again
webhook-resent = It is sent again.
webhook-no-deliveries = Nothing has been sent in the last week.
