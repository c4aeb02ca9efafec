### Why the server refuses a request. What the rules and the table refuse is in their own folders.

## Titles, by the code of a problem

api-title-malformed_json = The body is not well-formed JSON
api-title-invalid_query = A query parameter is not valid
api-title-not_found = There is no such thing
api-title-method_not_allowed = This route does not take this method
api-title-request_timeout = The body arrived too slowly
api-title-body_too_large = The body is too large
api-title-unsupported_media_type = The body must be application/json
api-title-invalid_field = A field of the body is not valid
api-title-limit_reached = There are as many of these as are allowed
api-title-rate_limited = Too many requests
api-title-internal = The server made a mistake
api-title-database_unavailable = The database is not available
api-title-overloaded = The server is too busy
api-title-unauthenticated = This needs a token
api-title-invalid_token = The token is not valid
api-title-token_expired = The token has expired
api-title-wrong_credentials = The name or password is wrong
api-title-insufficient_scope = The token does not allow this
api-title-banned = The account is banned
api-title-wrong_password = The current password is wrong
api-title-invitation_required = Registration is by invitation
api-title-name_taken = The name is taken
api-title-invalid_link = The mailed link is used, expired or unknown
api-title-channel_not_ready = The channel is not set up
api-title-webhook_disabled = The webhook is disabled
api-title-invalid_header = A header is not valid
api-title-not_seated = You do not play in this game
api-title-not_creator = Only the game's creator can do this
api-title-blocked = One of two users has blocked the other
api-title-still_secret = That stays hidden until the game has ended
api-title-wrong_status = That cannot be done here or at this stage
api-title-seat_taken = The seat is taken
api-title-already_seated = You already have a seat
api-title-not_your_turn = It is not your turn
api-title-stale_prompt = That is not your present prompt
api-title-cannot_undo = There is no turn to take back
api-title-cannot_plan = That cannot be planned now
api-title-not_overdue = The seat is not overdue
api-title-game_damaged = The game's stored log is damaged
api-title-illegal_command = The rules do not allow the command
api-title-invalid_record = The record does not verify
api-title-idempotency_key_reused = The Idempotency-Key belongs to another request

## The server's own trouble

api-database-away = The request may or may not have taken effect. Send it again shortly.
api-overloaded = Nothing was changed. Try again shortly.
api-narrow-encoding = This server's database cannot store some of these characters. Its operator can mend that by moving it to UTF-8.
api-outdated = A newer version of Parvis has written to this game, and this server is yet to be upgraded. The game is safe. Try again shortly.
api-internal = The fault is in the server's log, under this response's X-Request-Id.

## Any request. A $cause comes from a library, and is English.

api-content-type = Send the header `Content-Type: application/json`.
api-body-broke-off = The body broke off: { $cause }.
api-body-not-utf8 = The body is not UTF-8.
api-body-not-object = The body must be a JSON object, in braces.
api-body-too-deep = Nest at most { $most } levels deep.
api-body-wrong = In the body: { $cause }.
api-field-wrong = In `{ $path }`: { $cause }.
api-body-not-json = The body is not JSON: { $cause }.
api-body-too-large = Send at most { $limit } bytes.
api-body-too-slow = Send the whole body within { $seconds } seconds.
api-path-wrong = An id in the path is not valid: { $cause }.
api-query-wrong = In the query `{ $query }`: { $cause }.
api-no-route = No route has this path. /docs lists them all.
api-methods = This route takes { $methods }.
api-page-limit = `limit` is from 1 to { $most }.
api-page-cursor = `cursor` must be the `next` of an earlier page.
api-key-form = An Idempotency-Key has 1 to { $most } printable ASCII characters.
api-key-reused = That Idempotency-Key has been used for another request. Make a new one.
api-metrics-token = Send the metrics token as a bearer token.
api-stream-cursor = `after` and `Last-Event-ID` are the number of an entry.
api-options-not-json = `options` is not JSON: { $cause }.
api-unknown-language = This server has no such language. It has: { $known }.
api-no-catalogue = The language has no catalogue of this name. /v1/languages lists them.

## Limits. A `limited-` message is the $what of these three sentences, in the form that they need.

api-too-many = Too many { $what }. Try again in { $seconds } s.
api-account-quota = This account has all the { $what } that one may: { $each }. Try again in { $seconds } s.
api-address-quota = This address has all the { $what } that one may: { $each }. Try again in { $seconds } s.
limited-open-requests = requests in progress
limited-address-requests = requests from this address
limited-account-requests = requests by this account
limited-logins = logins and registrations from this address
limited-accounts = new accounts from this address
limited-passwords = wrong passwords
limited-exports = exports
limited-chat = chat messages
limited-invitations = invitations
limited-streams = open streams
limited-plans = long plans under way
limited-imports = imports under way
limited-account-storage = tables, imports and messages stored for this account
limited-address-storage = tables, imports and messages stored for this address

## Tokens and logins

api-no-token = Send `Authorization: Bearer TOKEN`, with a token from POST /v1/auth/login.
api-token-unknown = This server issued no such token for this use.
api-token-expired = The token has expired. Get a new one.
api-key-revoked = The operator has revoked the key that signed this token. Make a new one.
api-needs-login = An API token cannot do this. Use the access token of a login.
api-token-for-game = This token works only in game { $game }.
api-needs-scope = This needs a token with the scope `{ $scope }`.
api-token-revoked = The token has been revoked. Log in again.
api-ticket-for-other = This ticket is for another stream.
api-wrong-credentials = No account has this name and password.
api-banned = The operator has banned this account.
api-refresh-spent = The refresh token was used already, has expired or was revoked. Log in again.
api-no-login = You have no login with this id.
api-refresh-malformed = This is not a refresh token.
api-token-name = Give one line of 1 to { $most } characters.
api-token-scopes = Give at least one of read, play and manage.
api-token-expiry = Give a time in the future.
api-token-limit = An account has at most { $most } API tokens. Revoke one first.
api-no-api-token = You have no API token with this id.

## Accounts

api-name-length = A name has 1 to { $most } characters.
api-name-character = A name has letters, digits, spaces and - _ . ' only. Remove “{ $character }”.
api-name-invisible = A name has letters, digits, spaces and - _ . ' only. Remove the invisible character, by typing the name anew.
api-name-letter = A name needs a letter or a digit.
api-name-marks = A letter carries at most { $most } marks.
api-name-taken = Somebody has this name, or one that looks like it. Choose another.
api-password-length = A password has { $least } to { $most } characters.
api-wrong-password = This is not your current password.
api-no-user = There is no such user.
api-code-needed = Ask the operator for a code, and send it as `invitation`.
api-code-spent = This code is unknown, used up or expired. Ask for another.
api-address-form = Give an address such as name@example.org.
api-account-erased = The account has been erased.
api-link-limit = You can ask for { $limit } such mails an hour.
api-link-dead = The link has expired, was used already or is incomplete. Ask for a new one.

## Games

api-no-game = There is no such game, or it is private.
api-no-entry = The game's latest entry is { $latest }.
api-game-deleted = That game has been deleted.
api-game-gone = The game is gone.
api-viewer-form = `as` is a seat's number, `all` or `spectator`.
api-not-seated = You have no seat in this game.
api-no-seat = This game has no seat { $seat }.
api-still-secret = Other seats' eyes open when the game has ended.
api-private-record = Records and forks of a private game are for its players only.
api-shows-all = This shows every card, so it must wait until the game has ended.
api-game-limit = You are in { $most } games that have not ended. Leave or finish one.
api-you-removed = The host has removed you from this table. Ask for an invitation by name.
api-table-blocked = You have blocked somebody at this table, or they have blocked you.
api-table-name = A title has at most { $most } characters, and no control character.
api-abort-limit = { $most } of your tables have been cancelled or aborted in the last 24 hours. Wait before you open another.
api-delete-not-own = Only whoever created or imported a game can delete it.
api-delete-shared = Only an import can be deleted, or a fork or a table that never started, if nobody else has sat at it.
api-import-limit = One account can import { $most } games. `parvis replay` shows any number.
# In these two, $cause is a whole English sentence from the checking of records.
api-record-unreadable = { $cause }
api-record-unsound = { $cause }

## Damaged games. An `api-part-` message is the $part of `api-damaged`.

api-abandoned = This game's log is damaged, and the operator has called the game off.
api-damaged = This game cannot be read, because of damage to { $part }. Ask the server's operator.
api-part-entry = entry { $seq } of its log
api-part-plans = its plans and standing orders
api-part-end = the end of its log
api-part-components = its component set: { $cause }
api-part-foreign = its log, which is another game's
api-part-tail = its log after entry { $seq }
api-part-cut = its log, which breaks off after entry { $last }
api-part-signature = the signature that it was imported with

## Invitations, substitutes, chat, blocks and vacations

api-invite-too-late = Invitations are for a game that has not started.
api-invite-host-only = Only the table's host can take an invitation back.
api-invite-seated = That user already has a seat in this game.
api-invite-limit = { $most } users have been invited to this game. Share its link instead.
api-invite-removed = The host has removed that user, and only the host can invite them again.
api-invite-blocked = There is a block between that user and somebody at this table.
api-invite-nobody = Nobody has that name.
api-invite-banned = That account is banned.
api-rematch-too-soon = A rematch follows a game that has ended.
api-no-offer = There is no such offer, or it has been revoked or has expired. Ask for a new code.
api-offer-not-running = Only a seat in a running game can be handed over.
api-offer-not-own = You do not play that seat.
api-chat-empty = A message needs some text.
api-chat-key-reused = That Idempotency-Key has been used for another message. Make a new one.
api-chat-limit = One player can write { $most } messages in a game.
api-text-control = The text has an invisible control character (U+{ $code }). Type it anew, or paste it as plain text.
api-text-invisible = The text has only invisible characters. Type it anew.
api-text-length = Write at most { $most } characters.
api-block-self = You cannot block yourself.
api-block-limit = You have blocked { $most } users. Unblock one first.
api-vacation-end = A vacation ends in the future, within { $most } days.
