### Reporting a tournament, and what an operator does about one.

report-kind-tournament = A tournament’s name
report-kind-tournament_reason = An organiser’s reason
report-tournament = Report the name
report-tournament-help = Whoever runs this server gets these words with your report. The organiser is not told of it.

operator-tab-tournaments = Tournaments
operator-tournaments-name = A tournament’s name, or a part of it
operator-tournaments-none = There are no such tournaments.
operator-tournament-name = New name
operator-tournament-rename = Rename the tournament
operator-tournament-rename-effect = Its games get the new name too. Nobody is told, and its organisers cannot change it back.
operator-tournament-cancel = Cancel the tournament
operator-tournament-cancel-title = Cancel { $name } for good?
operator-tournament-cancel-effect = No further round is played. Its entrants are told, but not by whom or why.
operator-report-organiser = Organiser: { $name }
operator-reason-remove = Remove the reason
operator-reason-remove-effect = The decision stays in the tournament, without these words. The report keeps them.
operator-reason-removed = removed from the tournament
operator-log-tournament = Tournament { $id }
operator-act-rename_tournament = Tournament renamed
operator-act-cancel_tournament = Tournament cancelled
operator-act-remove_tournament_reason = Organiser’s reason removed
