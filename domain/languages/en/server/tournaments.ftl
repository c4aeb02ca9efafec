## Refusals

limited-tournaments = new tournaments
api-tournament-missing = There is no such tournament, or it is a club's and you are not a member.
api-tournament-organisers-only = Only the tournament's organisers can do that.
api-tournament-blocked = There is a block between you and this tournament's organiser.
api-tournament-limit = You can have at most { $most } tournaments that have not ended. Withdraw from one first, or wait until one ends.
api-ruling-reason = A ruling needs a reason, which everybody can read.
api-reserve-knows-deal = That reserve has seen another table of this round, and so knows the deal. Wait for the next round, or take another reserve.
api-entrant-as-substitute = You take part in this tournament, so you cannot stand in for one of its entrants.
api-game-sealed = Other tables are still playing this deal. The record, forks, the review, a rematch and other seats' views open when the round's last table has ended.
api-tournament-name = A tournament needs a name.
