## The consent page

consent-title = Allow this app?
consent-who = An app that calls itself “{ $app }” wants to act for you, { $name }. Nobody has checked that name.
consent-goes-to = If you allow it, access goes to { $destination }. Go on only if that is the app you came from.
consent-goes-to-device = If you allow it, access goes to whoever has the program that shows { $code }. Go on only if you started that program yourself, and never with a code that somebody has sent you.
consent-may = For a year, or until you revoke it in your settings, it can:
consent-scope-read = See all that you see, with your hidden cards, plans and chat
consent-scope-play = Move, chat, resign, and open and join games in your name
consent-scope-manage = Change your name and settings, read your email address and export your data, set up webhooks, and run your clubs and tournaments
consent-never = It never gets your password, and can neither change that nor erase your account.
consent-allow = Allow
consent-deny = Refuse
consent-broken = This app's request is faulty
consent-broken-text = It has been given nothing. Its author can mend it:
consent-device-title = Connect a program
consent-device-code = The code that it shows
consent-device-next = Go on
consent-device-allowed = Allowed
consent-device-denied = Refused
consent-device-done = You can go back to the program now.

## The settings

grants-heading = Apps that you have allowed
grants-none = There are none. An app asks for that itself, and never needs your password.
grants-device = a program on a device
grants-since = allowed on { $date }
grants-revoke-question = Revoke “{ $app }”?
grants-revoke-consequence = It loses access at once, and the webhooks and club feeds that it has set up are removed. Its moves and plans stay.

## The directory of bots

directory-heading = Programs that take invitations
directory-help = Open a table, and invite one by its name. A game between people and programs is not rated.
directory-empty = None is running just now.
directory-rated = { $game } ({ $rating })
