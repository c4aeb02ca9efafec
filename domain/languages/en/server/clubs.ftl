## Refusals

api-title-not_member = You are not a member of this club
api-title-insufficient_role = Your role in the club does not allow this
limited-clubs = new clubs
limited-club-feeds = changes and tests of club feeds
api-club-missing = There is no such club, or it takes a valid invitation code to see it.
api-club-members-only = This is for the club's members only.
api-club-organisers-only = Only the club's organisers and owners can do this.
api-club-owners-only = Only the club's owners can do this.
api-club-name = A club's name has 1 to { $most } characters, with a letter or digit, and no invisible ones.
api-club-limit = You can be in at most { $most } clubs. Leave one first.
api-club-full = The club is full: it has { $most } members.
api-club-removed = You have been removed from this club. Ask one of its organisers to let you back in.
api-club-blocked = There is a block between you and an owner of this club.
api-club-no-member = This user is not a member of the club.
api-club-last-owner = A club needs an owner. Make somebody else an owner first.
api-club-guest = This is a club's table, so only the club's members can be invited.
api-offer-club-closed = Only a member of this game’s club could take over your seat, and the club has been closed.
api-club-feed-limit = A club can have at most { $most } feeds. Remove one first.
api-club-feed-format = Say whether this address is Discord's or Slack's.
api-club-feed-missing = The club has no such feed.

## The feed

feed-heading = { $club }: { $game }
feed-table-open = { $host } opens a table. Free seats: { $free }.
feed-game-started = The game has started. Playing: { $players }.
feed-ping = This is a test from Parvis. The news of { $club } will arrive here.
feed-linked = This group now follows { $club }, and is told of its new tables, starts, results and tournaments.
