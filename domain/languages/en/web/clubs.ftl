## The list of clubs

clubs-title = Clubs
clubs-about = A club has tables that only its members see, and its own leaderboard and history.
clubs-mine = My clubs
clubs-none = You are in no club yet. To join one that is not listed here, ask its organisers for the link.
clubs-open = Open clubs
clubs-none-open = There are no open clubs yet.
clubs-find = Find or found a club
clubs-new = Found a club
clubs-create = Create the club
clubs-log-in = Log in to found a club
club-name = Name of the club
club-description = Description
club-is-open = Open to everybody
club-is-open-help = An open club is listed, and anybody can join and then see all its games. Otherwise it takes the invitation link.
club-kind-open = Open club
club-kind-closed = By invitation
club-member-count = Members: { $count }
club-role-owner = Owner
club-role-organiser = Organiser
club-role-member = Member

## Joining

club-join = Join the club
club-sign-up = Sign up to join
club-join-help = Members see the club's tables, leaderboard and history, and one another's names.
club-lost = This club cannot be shown
club-lost-link = The invitation link has been replaced or is incomplete, or the club has been closed. Ask an organiser for a new link.
club-lost-why = Either it has been closed, or only its members can see it. To join, ask an organiser for the invitation link.

## A club's page

club-tab-tables = Tables
club-tab-ranks = Ranks
club-tab-history = History
club-tab-members = Members
club-tab-settings = Settings
club-new-table = Open a table
club-open-tables = Waiting for players
club-no-open-tables = No table is waiting for players.
club-running = Being played
club-no-history = No game has ended here yet.
club-alone = You are the only member so far. Send this link to the others.
club-points = Points
club-all-games = All games
club-no-ranks = No game that counts has ended here yet.
club-points-help = You get a point for each player whom you finish ahead of. Whoever leaves a game comes last. Games with bots or a chosen seed, and forks, do not count.

## Members

club-link = Invitation link
club-link-help = Anybody who has it can join, and sign up on the way.
club-replace = Replace the link
club-replace-question = Replace the link?
club-replace-consequence = The old link stops working at once. Whoever has joined stays.
club-joined = Since { $date }
club-change-role = Role
club-role-of = The role of { $name }
club-role-help = Organisers invite and remove members, and look after the feeds. Owners also give out roles, and can change or close the club.
club-remove = Remove
club-remove-question = Remove { $name }?
club-remove-consequence = They keep only the games that they sit in, and cannot join again until you let them. If they might come back under another name, replace the link too.
club-removed = Removed
club-readmit = Let them join again
club-keep-out = Keep somebody out
club-keep-out-name = The player's name
club-keep-out-help = They cannot join until you let them, even if they have left already or have never been a member.
club-keep-out-self = This is your own name.
club-leave = Leave the club
club-leave-question = Leave the club?
club-leave-consequence = You keep only the games that you sit in. Feeds that you have added end.
club-leave-owner = If you are the last owner, the longest-standing organiser or member takes over.
club-leave-last = You are the last member, so the club will be closed for good.

## Settings

club-save = Save
club-close = Close the club
club-close-question = Close the club for good?
club-close-consequence = Its list of members, leaderboard and feeds go. Each game stays with those who sit in it.
club-feeds = Feeds
club-feeds-help = A feed tells a Discord, Slack or Telegram group of new tables, starts and results. It ends when whoever added it leaves the club.
club-feed-added-by = Added by { $name }
club-feed-stopped = Stopped. A test starts it again.
club-feed-failed = The last message did not arrive.
club-feed-remove = Remove
club-feed-remove-question = Remove this feed?
club-feed-remove-consequence = The group gets no more news of the club.
club-feed-service = Service
club-feed-language = Language of the messages
club-feed-add = Add the feed
club-feed-telegram = Link a Telegram group
club-feed-telegram-open = Open Telegram
club-feed-telegram-help = Choose the group there. The link works once, for 15 minutes.

## A club's tables

club-field = Club
club-field-none = No club
club-field-help = Only the club's members see and join a club's table.
club-badge = club
club-page = The club's page
club-table-link-help = It works for the club's members only.
club-substitute-help = This is a club's game, so the link works for the club's members only.
club-lost-table = A club's table is shown only to that club's members.
