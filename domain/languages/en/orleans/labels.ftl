### The choices that a player of Orléans is offered.

orleans-label-veto = Remove the { $tile }
orleans-label-recall = { $place }: recall the { $piece } from space { $space }
orleans-label-draw = Draw { $tiles }
orleans-label-assign = { $place }: place your { $piece }
orleans-label-assign-as = { $place }: place your { $piece } as { $need }
orleans-label-fill = Fill the { $place } with { $pieces }
orleans-label-fill-blocked = Fill the { $place } with { $pieces }, though it cannot be used as things stand
orleans-label-commit = Finish planning
# `$action` is one of the actions below, or a place's effect from the glossary.
orleans-label-perform = { $place }: { $action }
orleans-label-pass = Pass
orleans-label-buy-follower = Pay { $price } for a { $follower }
orleans-label-recruit = Recruit a { $follower }
orleans-label-recruit-gaining = Recruit a { $follower }, gain { $reward }
orleans-label-take-tile = { $tile } (needs { $needs }): { $effect }
orleans-label-travel = To { $town } by { $way }, taking { $good }
orleans-label-send = Send the { $follower } to { $deed }: { $gains }
orleans-label-buy-development = Pay { $price } for { $development }
orleans-label-install = { $place }: technology as { $need }
orleans-label-shelter = Send the monk to the bag and escape the event
orleans-label-retrain = Give 1 { $good } for { $development }
orleans-label-give-good = Give 1 { $good }
orleans-label-pay = Pay { $price }
orleans-label-owe = Owe { $price }: be tortured for { $items }
orleans-label-surrender = Give up { $item }

## Leaving it be

orleans-label-veto-none = Remove none
orleans-label-place-none = Place none
orleans-label-face-event = Keep the monk and face the event
orleans-label-leave-corpses = Leave them on the market
orleans-label-perform-later = Leave it for a later turn
orleans-label-buy-nothing = Buy nothing
orleans-label-stay = Stay in { $town }
orleans-label-send-no-more = Send no more
orleans-label-bury-no-more = Bury no more
orleans-label-keep-technology = Keep the technology for later
orleans-label-keep-indulgences = Play no indulgence now

## The Plague

orleans-label-trim = Trim: move { $corpses } to the bag
orleans-label-sweep = Sweep { $corpses } into the bag
orleans-label-bury = Pay { $price } to bury a corpse
orleans-label-train = Pay { $price } for a { $track } step
orleans-label-train-gaining = Pay { $price } for a { $track } step, gain { $reward }
orleans-label-take-indulgence = Take “{ $card }” ({ $points })
orleans-label-search-deck = Look at 3 cards of the deck and keep one
orleans-label-buy-indulgence = Pay { $price } for a card from the deck
orleans-label-draw-indulgence = Take a card from the deck
orleans-label-play = Play “{ $card }” ({ $points })
orleans-label-play-clearing = Play “{ $card }” ({ $points }), clearing { $corpses }

## What a place would do just now

orleans-action-recruit = recruit a { $follower }, gain { $reward }
orleans-action-heal = give up the { $follower } for a step
orleans-action-heal-gaining = give up the { $follower } for a step, gain { $reward }
orleans-action-build = build a station in { $town }
orleans-action-build-for-fee = pay { $fee } to build a station in { $town }

## The items of a reward

orleans-gain-coins = { $coins }
orleans-gain-development = { $development }
orleans-gain-good = 1 { $good }
orleans-gain-farmer-technology = a technology tile for a farmer space
orleans-gain-technology = a technology tile
orleans-gain-first-tile = a place tile of stack I
orleans-gain-tile = a place tile
orleans-gain-draw-limit = a draw limit of { $limit }
orleans-gain-citizen = a citizen

# Follows the bonus of a deed's last space.
orleans-label-citizen = a citizen

## What can be lost

orleans-item-unbuilt-station = an unbuilt station
orleans-item-station = the station in { $town }
orleans-item-random-follower = a random follower from the bag
orleans-item-follower = a { $follower }
orleans-item-development = 1 development
orleans-item-good = 1 { $good }
orleans-item-tile = the { $tile }
orleans-item-held-technology = a held technology tile
orleans-item-installed-technology = the technology on the { $place }
