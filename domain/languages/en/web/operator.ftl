### The operator's page, players' reports, and the announcement.

## Reporting a player

report-button = Report
report-title = Report { $name }
report-about = What is wrong
report-kind-chat = A chat message
report-kind-name = The name
report-kind-stalling = Stalling
report-kind-club = A club’s name or description
report-club = Report the club
report-club-help = Whoever runs this server gets the club’s name and description with your report. The club is not told of it.
report-comment = Comment (optional)
report-help = Whoever runs this server reads your report. The player is not told of it.
report-send = Send the report
report-sent = Your report is sent.

## What everybody sees of the operator's work

announcement-label = Announcement
announcement-dismiss = Dismiss the announcement
signup-by-invitation = You need an invitation code to sign up here.
signup-closed = This server takes no new accounts at present. Ask whoever runs it, or come back later.
account-renamed = Your name is now { $name }. Log in with it from now on.

## The operator's page

operator-title = Running the server
operator-only = For operators
operator-only-why = This page is for those who run this server. They are appointed on its command line.
operator-reports-wait = Players’ reports are waiting for you.
operator-tab-reports = Reports
operator-tab-players = Players
operator-tab-site = Site
operator-tab-doctor = Health
operator-tab-log = Log
operator-reason = Reason
operator-reason-help = It goes into the log, with your name.
operator-reason-help-user = It goes into the log, with your name. The player can read it in their data, so do not say who reported them.
operator-done = Done, and logged.

## Reports

operator-reports-which = Show
operator-reports-open = Open reports
operator-reports-closed = Closed reports
operator-reports-none = There are no such reports.
# $when is such as "2 days ago".
operator-report-by = Reported by { $name } { $when }
operator-report-comment = Comment: { $comment }
operator-report-owner = Owner: { $name }
operator-report-waiting = The game had then been waiting for this player for { $span }.
operator-report-removed = removed from the chat
operator-report-withheld = This is about a sealed table of a duplicate round. What could tell of its game is shown when the round has ended.
operator-report-closed = Closed { $when }
operator-close = Close the report
operator-close-effect = It moves to the closed reports. Neither player is told.
operator-remove = Remove the message
operator-remove-effect = It leaves the chat for good. The report keeps its words.

## Players and their games

operator-search-name = Name, or a part of it
operator-search = Find
operator-search-none = Nobody has such a name.
operator-manage = Account
operator-manage-whose = Account of { $name }
operator-badge-operator = operator
operator-badge-banned = banned
operator-badge-reports = reports: { $count }
operator-own-account = This is your own account. You cannot ban or rename it here.
operator-ban = Ban
operator-ban-title = Ban { $name }?
operator-ban-effect = They are logged out, cannot log in, and resign all their games. Lifting the ban does not bring the games back.
operator-ban-operator = They also cease to be an operator. Only the command line can appoint them again.
operator-unban = Lift the ban
operator-unban-effect = { $name } can log in again.
operator-rename = Rename
operator-rename-effect = { $name } stays logged in, sees the new name on the next visit, and must log in with it from then on.
operator-new-name = New name
operator-games = Games that have not ended
operator-games-none = There are none.
operator-game-private = private
operator-game-open = Not started
operator-game-waiting = Waiting for { $name } since { $time }
operator-abort = Abort the game
operator-abort-effect = It ends for good without a result, and its players are told.
operator-abort-link = Link to the game, or its id
operator-abort-no-link = Paste the address of the game’s page.
operator-abort-any = Abort a game by its link
operator-abandoned = The game is damaged, so it has been taken out of all lists. Its players are not told.

## Clubs

operator-clubs-name = A club’s name, or a part of it
operator-clubs-none = There are no such clubs.
operator-club-rename = Rename the club
operator-club-rename-effect = Its members are not told, and its owners can change both texts again.
operator-club-close-title = Close { $name } for good?

## Registration and the announcement

operator-registration = Registration
operator-registration-who = Who may sign up
operator-mode-open = Anybody
operator-mode-invitation = Those with an invitation code
operator-mode-closed = Nobody
operator-mode-flag = As the server was started
operator-mode-default = As the server was started: { $mode }
operator-codes = Invitation codes
operator-codes-help = Codes count only while signing up is by invitation.
operator-code-uses = People
operator-code-days = Days
operator-code-make = Make a code
operator-code-link = Link for signing up
operator-code-left = Uses left: { $count }. Expires: { $date }
operator-code-withdraw = Withdraw the code
operator-code-withdraw-effect = Nobody can sign up with it any more. Whoever has done so stays.
operator-announcement-text = Text
operator-announcement-help = Every page shows it as plain text, in just these words, until its reader dismisses it.
operator-announce = Announce
operator-announcement-clear = Take it down
operator-announcement-clear-effect = No page shows the announcement any more.

## The server's health

operator-doctor-checked = Checked { $when }. The findings are in English, and are renewed at most twice a minute.
operator-doctor-again = Check again
operator-level-ok = fine
operator-level-warning = warning
operator-level-problem = problem
operator-subject-settings = Settings
operator-subject-public_url = Public address
operator-subject-database = Database
operator-subject-backups = Backups
operator-subject-queues = Queues
operator-subject-mail = Mail
operator-subject-telegram = Telegram

## The log

operator-log-empty = Nothing has been done yet.
operator-log-reason = Reason: { $reason }
operator-log-old = Before: { $value }
operator-log-new = After: { $value }
operator-log-game = Game { $id }
operator-log-club = Club { $id }
operator-report-number = Report { $id }
operator-by-shell = Command line
operator-by-shell-user = Command line ({ $name })
operator-act-appoint = Operator appointed
operator-act-dismiss = Operator dismissed
operator-act-ban = Account banned
operator-act-unban = Ban lifted
operator-act-rename = Account renamed
operator-act-reset_password = Password reset
operator-act-close_report = Report closed
operator-act-remove_chat_message = Chat message removed
operator-act-abort_game = Game aborted
operator-act-set_registration = Registration changed
operator-act-set_announcement = Announcement made
operator-act-clear_announcement = Announcement taken down
operator-act-make_registration_code = Invitation code made
operator-act-withdraw_registration_code = Invitation code withdrawn
operator-act-rename_club = Club renamed
operator-act-close_club = Club closed
operator-act-rotate_keys = Signing keys replaced
