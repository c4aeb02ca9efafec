### The printed values: the form, adopting a file, and which set a game uses.

values-title = The printed values
values-title-of = { $game }: the printed values
values-why = Some numbers are printed only on the components, and Parvis plays with stand-ins for them. If you have the box, enter the real ones. You get a file that a club or the server’s operator can adopt.
values-invitation = Have the box? Enter the printed values
values-open-form = Enter the values
values-no-such-game = There is no such game.
values-all-games = All games

## The form

values-how = The fields show our stand-ins. Correct one, or tick it if the box agrees. Stop whenever you like: your work is kept in this browser, and what you have not checked stays marked as a stand-in.
values-not-kept = This browser does not let the page keep your work. Download the file before you leave.
values-progress = Checked: { $done } of { $all }
values-section-progress = { $done } of { $all }
values-section-faulty = Needs a look
values-confirmed = As in the box
values-confirm-all = All of these are as in the box
values-next = Next section
values-sketch = Our own sketch. The printed one looks different.
values-numbered = { $thing } { $number }
values-add = Add: { $thing }
values-remove = Remove: { $thing }
values-remove-question = Remove “{ $thing }”?
values-remove-consequence = What you have entered for it is lost.
values-remove-verb = Remove
values-range = Enter a whole number from { $least } to { $most }.
values-unchecked = The values could not be checked just now. { $cause }
values-mend-first = Mend the marked value first.
values-file = Your file
values-file-help = Download it at any time, and load it here to go on, also on another device. To play with it, send it to an organiser of your club or to the server’s operator.
values-download = Download the file
values-load = Go on from a file
values-loaded = The file is loaded.
values-load-question = Replace your work with this file?
values-load-verb = Replace
values-lose-work = What you have entered in this browser is lost, unless you have downloaded it.
values-other-game = This file is for another game: { $game }.
values-rearranged = This file has been rearranged by hand, so the form cannot show it. It can still be adopted.
values-fault-at = { $key }: { $detail }
values-reset = Start again
values-reset-question = Start again?

## Which set is in use

values-source-built_in = Built-in values
values-source-directory = This server’s values, revision { $revision }
values-source-server = This server’s values, revision { $revision }
values-source-club = The club’s values, revision { $revision }
values-source-other = Earlier or imported values, revision { $revision }
values-stand-ins = { $count ->
    [0] no stand-ins
    [one] { $count } stand-in
   *[other] { $count } stand-ins
}

## Adopting a file

values-title-club = { $club }: the printed values
values-back-to-club = Back to the club
values-in-use = New tables use:
values-adopt = Adopt a file
values-adopt-verb = Adopt
values-adopt-server = New tables on this server will use it, unless their club has its own. Games that exist keep their values.
values-adopt-club = The club’s new tables will use it. Games that exist keep their values. Games with the club’s own values count in its leaderboard, but not in the server’s ratings.
values-adopt-whole = The file replaces the whole set in use, so corrections that it lacks are lost.
values-correct = Correct this set
values-adopt-own = Use what I have entered in this browser
values-adopt-file = Component file
values-adopt-no-file = Choose a file.
values-adopted = New tables now use this file.
values-reason = Reason, for the operators’ log
values-drop = Stop using this file
values-drop-server = New tables go back to the built-in values, or to the server’s components directory if it has one. Games that exist keep their values. Download the file first if you may want it again.
values-drop-club = The club’s new tables go back to the server’s values. Games that exist keep theirs. Download the file first if you may want it again.
values-dropped = New tables no longer use the file.
operator-act-adopt_components = Component file adopted
operator-act-drop_components = Component file given up
