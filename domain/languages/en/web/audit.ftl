### The audit that the browser makes of a game that has ended.

audit-label = Audit
audit-checking = Checking the game…
audit-proved = Checked on this device
audit-partial = Checked, as far as this device can
audit-unchecked = Not checked
audit-failed = This game fails its audit

## What a record that has passed proves. One sentence on the history is followed by one on the deal.

audit-history-kept = Nothing that this device saw of the game was rewritten.
audit-history-not-kept = The record holds together, but this device kept nothing to hold it against, so a rewrite would not show: you played elsewhere, logged out, or cleared the browser’s storage.
audit-history-onlooker = The record holds together, but only a player’s own device can tell whether it was rewritten.
audit-history-import = The record holds together, but it was imported: anybody could have made and signed it.
audit-deal-proved = Your own randomness went into the shuffle last, so nobody could choose it.
audit-deal-shared = Your own randomness went into the shuffle, but not last for certain, so the server could have chosen it together with whoever added more, or in their name.
audit-deal-elsewhere = The shuffle has randomness in your name, but this device cannot tell that it is yours.
audit-deal-substitute = You took over a seat after the deal, so you had no part in the shuffle and cannot tell that nobody chose it.
audit-deal-others = Players added randomness to the shuffle, and only they can tell that nobody chose it.
audit-deal-nobody = No player added randomness, so the server alone could have chosen the deal.
audit-deal-seeded = The game’s creator fixed the deal, and so may have known it.
audit-deal-fork = The game is a fork, so its players may have known the deal.
audit-deal-tournament = The tournament started this game without any player’s randomness, so the server alone dealt it and could have chosen the deal.
audit-deal-round-proved = The deal is the one that the tournament fixed for this round. Your own randomness went into it last, so nobody could choose it.
audit-deal-round-shared = The deal is the one that the tournament fixed for this round. Your own randomness went into it, but not last for certain, so the server could have chosen it together with whoever added more, or in their name.
audit-deal-round-others = The deal is the one that the tournament shows for this round. Entrants added randomness to it, but none from this device, so it cannot tell that nobody chose the deal.
audit-deal-round-nobody = The deal is the one that the tournament shows for this round. No entrant added randomness, so the server alone could have chosen it.
audit-deal-round-unseen = The deal is that of a tournament’s round. This page cannot read that tournament, so it cannot tell that nobody chose the deal.
audit-deal-none = No cards were dealt.
audit-scores = The browser does not recompute the winner and the scores; { $command } does.
audit-caveat-no-ed25519 = The signatures are not checked, since this browser lacks Ed25519. A newer one has it.
audit-caveat-new-key = The server has changed its key since this device noted it, so that the new one is its own rests on its word.
audit-caveat-revoked = A key that signed the record or your receipts has been revoked. Whoever took it could sign too, so those signatures may not convince others.

## The details

audit-details = What is proved, and what is not
audit-checks = Checked
audit-passed-chain = Each entry of the record is tied by its hash to all before it.
audit-passed-result = The result on this page is the one that the record states.
audit-passed-kept-result = The result on this page is the one that the record states, and that this device first saw.
audit-passed-fields = The game’s terms and seats are those that the entries give.
audit-passed-commitment = The server’s secret fits the commitment in the first entry.
audit-passed-kept-commitment = The server’s secret fits the commitment that this device noted.
audit-passed-round = The round’s secret fits the commitment that the tournament shows now, and the deal has the entrants’ randomness as it is listed there.
audit-passed-kept-round = The round’s secret fits the tournament’s commitment as this device noted it, and the deal has the entrants’ randomness as it is listed there.
audit-passed-seed = The order of the seats follows from the game’s seed.
audit-passed-signature = The record’s signature is valid.
audit-passed-receipts = The record and your receipts are validly signed, and agree.
audit-limits = Not proved
audit-limit-unseen = { $count ->
        [one] The last entry came after this device last saw the game running, and rests on the server’s word.
       *[other] The last { $count } entries came after this device last saw the game running, and rest on the server’s word.
    }
audit-limit-round = Only this table is checked: open another to hold it to the same deal. The server chose who sat where, and entrants could tell one another what they had seen.
audit-limit-rules = This page does not know the rules. To check that the cards follow from the seed, that each move was legal and that the scores are right, download the record and run { $command }.
audit-limit-operator = The server’s operator can see every card, and could move in a player’s name.
audit-limit-page = This page comes from the same server. An operator who alters the page can alter what it says here.

## When there is no audit

audit-no-crypto = Browsers give their cryptography only to pages that come over HTTPS, so nothing is proved here. Download the record, and check it with parvis verify.
audit-no-format = The record is in a format that this page does not know, so nothing is proved. Reload the page, or check the record with parvis verify.
audit-no-tournament = This device noted the tournament’s deal, but the server does not show it that tournament now, so the deal cannot be checked.
audit-not-yours = The record of a private game is for its players alone, so nothing is proved to you.
audit-not-now = The record cannot be had for now, so nothing is proved yet.

## When it fails

audit-alarm = This game fails its audit. See its result.
audit-distrust = Do not trust this result.
audit-fault-commitment = The record has another commitment than this device noted: the server has swapped its secret, and with it the deal.
audit-fault-entropy = The server took your randomness, but the record does not have it.
audit-fault-rewritten = History was rewritten: entry { $seq } or an earlier one is not as this device saw it.
audit-fault-other-game = The record is not of the game that this page shows.
audit-fault-result = The result on this page is not the one that the record states.
audit-fault-changed-result = The result has changed since this device first saw it.
audit-fault-resumed = This device saw the game end, but the server now shows it as going on.
audit-fault-other-id = The server has answered with another game than the one that this device played.
audit-fault-imported = The server calls the game imported, but this device saw it being played here.
audit-fault-sealed = The server calls the game sealed, but it is in no duplicate round, or this device has seen it unsealed.
audit-fault-record-fields = The record contradicts its own entries in: { $fields }.
audit-fault-game-fields = The game on this page contradicts the record’s entries in: { $fields }.
audit-fault-malformed = The record is malformed.
audit-fault-secret = The server’s secret does not fit its commitment.
audit-fault-components = The record’s components are not those that the game began with.
audit-fault-chain = Entry { $seq } does not fit its hash.
audit-fault-seats = Who was shown in the seats does not follow from the record’s entries and seed.
audit-fault-round-commitment = The tournament has other commitments than this device noted: the server has swapped its secrets.
audit-fault-round-secret = The game was not dealt from the secret that the tournament committed to for this round.
audit-fault-round-entropy = The game was not dealt from the randomness that the tournament lists.
audit-fault-own-entropy = The tournament took your randomness, but its list now lacks it, or differs from what this device saw before it.
audit-fault-signature = The record’s signature is false.
audit-fault-key = The record is signed with a key that the server has not published.
audit-fault-receipt = The server gave you a receipt that none of its keys has signed for this game.
audit-what-now = Save the evidence before you log out, and show it to the other players and the operator. A server that was restored from a backup during the game can fail in this way too.
audit-save = Save the evidence
