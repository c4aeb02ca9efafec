//! Dealing again all that a viewer cannot know, in a way that fits its notes.

use crate::games::court_of_miracles::rules::knowledge::{Dossier, Suspects, Witnesses};
use crate::games::court_of_miracles::rules::pieces::{Cards, Rogue, Rogues, Spot};
use crate::games::court_of_miracles::rules::state::{CourtOfMiracles, Step};
use crate::rules::{Seat, Stream, Viewer};

impl CourtOfMiracles {
    pub(super) fn redeal_cards(&mut self, viewer: Viewer, strangers: &[Seat], stream: &mut Stream) {
        let hands = strangers.iter().map(|seat| self.player(*seat).hand);
        let unseen = hands.fold(self.deck, Cards::plus);
        let drawn = match viewer {
            Viewer::Seat(seat) => self.player(seat).drawn,
            _ => Cards::EMPTY,
        };
        // A card that was in a hand during the last shuffle cannot be in the deck.
        let held_back = unseen.minus(self.shuffled_deck.minus(drawn));
        self.deck = unseen.minus(held_back).deal(self.deck.len(), stream);
        let mut held = unseen.minus(self.deck);
        for seat in strangers {
            let player = self.player_mut(*seat);
            player.hand = held.deal(player.hand.len(), stream);
            player.drawn = Cards::EMPTY;
        }
    }

    /// Returns whether the deal fits the viewer's notes.
    pub(super) fn redeal_rogues(
        &mut self,
        viewer: Viewer,
        strangers: &[Seat],
        stream: &mut Stream,
    ) -> bool {
        let mut fits = true;
        let notes = *self.knowledge.of(viewer);
        let (own, in_bag) = match viewer {
            Viewer::Seat(seat) => {
                let player = self.player(seat);
                (self.roster(seat).plus(player.drowned), player.seen_in_bag)
            }
            _ => (Rogues::EMPTY, Rogues::EMPTY),
        };
        let recruited = strangers
            .iter()
            .map(|seat| notes.dossiers[seat.index()].recruited);
        let traced = recruited.fold(own.plus(in_bag), Rogues::plus);
        let mut untraced = self.components.full_bag().minus(traced);
        for &seat in strangers {
            let (player, dossier) = (*self.player(seat), notes.dossiers[seat.index()]);
            let unknown = player.recruits_kept.saturating_sub(dossier.recruited.len());
            let mut ever_owned = Rogues::from_iter(Rogue::STARTING)
                .plus(dossier.recruited)
                .plus(untraced.deal(unknown, stream));
            ever_owned[Rogue::RightHand] = u8::from(self.has_right_hand(seat));

            let spots: Vec<Spot> = self.spots_of(seat).collect();
            let mut places: Vec<_> = spots.iter().map(|spot| notes.spots[spot.index()]).collect();
            places.extend((0..player.reserve.len()).map(|_| dossier.reserve));
            let mut rogues: Vec<Rogue> = ever_owned.iter().collect();
            stream.shuffle(&mut rogues);
            let lineup = Lineup {
                places: &places,
                dossier,
                has_recruit: player.recruits_kept > 0,
            };
            fits &= lineup.arrange(&mut rogues, 0);

            let mut rogues = rogues.into_iter();
            for (spot, rogue) in spots.iter().zip(&mut rogues) {
                if let Some(occupant) = &mut self.board[spot.index()] {
                    occupant.rogue = rogue;
                }
            }
            let rejected = player.drowned.len() - player.recruits_kept;
            let player = self.player_mut(seat);
            player.reserve = rogues.by_ref().take(player.reserve.len().into()).collect();
            player.drowned = untraced.deal(rejected, stream).plus(rogues.collect());
        }
        self.bag = untraced.plus(in_bag);
        fits
    }

    /// The others' memories would betray the old deal, so they get what they can see now.
    pub(super) fn redeal_memories(
        &mut self,
        viewer: Viewer,
        strangers: &[Seat],
        stream: &mut Stream,
    ) {
        self.knowledge.forget_all_but(viewer);
        for &seat in strangers {
            self.player_mut(seat).seen_in_bag = Rogues::EMPTY;
            for spot in Spot::all() {
                if let Some(at) = self.at(spot)
                    && at.witnesses.include(Viewer::Seat(seat))
                {
                    let (by, guild) = (Witnesses::only(seat), self.guild(at.owner));
                    self.knowledge.note_seen(by, &guild, spot, at.rogue);
                }
            }
        }
        if let Step::Recruit { offer, .. } = &mut self.step
            && !viewer.sees(self.turn.active)
        {
            *offer = self.bag.sample(offer.len(), stream);
            self.players[self.turn.active.index()].seen_in_bag = *offer;
        }
    }
}

/// The demands on one seat's rogues: a rogue for each place, and together a possible roster.
struct Lineup<'a> {
    places: &'a [Suspects],
    dossier: Dossier,
    /// The latest recruit cannot have been replaced.
    has_recruit: bool,
}

impl Lineup<'_> {
    /// Reorders the rogues from `filled` on so that the first ones meet the demands.
    pub(super) fn arrange(&self, rogues: &mut [Rogue], filled: usize) -> bool {
        let Some(place) = self.places.get(filled) else {
            let roster: Rogues = rogues[..filled].iter().copied().collect();
            return roster.includes(self.dossier.at_least)
                && self.dossier.at_most.includes(roster)
                && roster.kinds().any(Rogue::is_recruit) == self.has_recruit;
        };
        for next in filled..rogues.len() {
            if place.include(rogues[next]) && !rogues[filled..next].contains(&rogues[next]) {
                rogues.swap(filled, next);
                if self.arrange(rogues, filled + 1) {
                    return true;
                }
                rogues.swap(filled, next);
            }
        }
        false
    }
}
