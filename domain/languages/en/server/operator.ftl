### Refusals of the operator's routes, and of players' reports.

api-title-not_operator = The account is not an operator
api-title-would_lock_out = That would lock an operator out
api-title-registration_closed = Registration is closed

api-not-operator = Only an operator of this server can do this.
api-reason-needed = Give a reason. It goes into the operators’ log.
api-last-operator = This account is the server’s only operator. Have another appointed first.
api-ban-self = You cannot ban yourself.
api-rename-self = You log in with your name, so change it in your own settings.
api-registration-closed = This server takes no new accounts at present.
api-code-uses = Give a number from 1 to { $most }.
api-no-registration-code = There is no such code. It may have been used up or withdrawn, or have expired.

api-no-report = There is no such report.
api-no-club = There is no such club. It may have been closed.
api-no-message = There is no such message. It may have been removed.
api-report-closed = This report has been closed already.
api-report-self = You cannot report yourself.
api-report-not-awaited = The game is not waiting for a player in this seat.
api-report-limit = You have { $most } reports that are still open. Wait until an operator has seen to them.
limited-reports = reports
api-no-tournament-reason = That decision has no reason, or it has been removed.
