//! What each seat, and the public, can tell about face-down rogues.
//!
//! Only what an observer saw reaches its notes, so they never give a secret away, and the truth
//! always fits them. No rule depends on them: they serve views and resampling.

use super::pieces::{MAX_SEATS, Rogue, Rogues, Spot};
use crate::rules::{Kind, Seat, Viewer};

/// Observers are the seats, then the public.
const PUBLIC: usize = MAX_SEATS;

fn observer(viewer: Viewer) -> usize {
    match viewer {
        Viewer::Seat(seat) => seat.index(),
        Viewer::Spectator | Viewer::All => PUBLIC,
    }
}

/// A set of observers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Witnesses(u8);

impl Witnesses {
    pub(super) const NOBODY: Witnesses = Witnesses(0);

    pub(crate) fn only(seat: Seat) -> Witnesses {
        Witnesses(1 << seat.0)
    }

    pub(super) fn everybody(seats: u8) -> Witnesses {
        Witnesses(((1 << seats) - 1) | (1 << PUBLIC))
    }

    pub(super) fn add(&mut self, others: Witnesses) {
        self.0 |= others.0;
    }

    pub(crate) fn include(self, viewer: Viewer) -> bool {
        self.0 & (1 << observer(viewer)) != 0
    }
}

/// The kinds that a rogue could be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Suspects(u16);

impl Suspects {
    const NONE: Suspects = Suspects(0);

    fn only(rogue: Rogue) -> Suspects {
        Suspects(1 << rogue.index())
    }

    fn matching(test: impl Fn(Rogue) -> bool) -> Suspects {
        let kinds = Rogue::ALL.into_iter().filter(|rogue| test(*rogue));
        Suspects(kinds.fold(0, |bits, rogue| bits | Suspects::only(rogue).0))
    }

    pub(crate) fn include(self, rogue: Rogue) -> bool {
        self.0 & Suspects::only(rogue).0 != 0
    }

    pub(crate) fn kinds(self) -> impl Iterator<Item = Rogue> {
        Rogue::ALL
            .into_iter()
            .filter(move |rogue| self.include(*rogue))
    }

    fn certain(self) -> Option<Rogue> {
        (self.0.count_ones() == 1).then(|| Rogue::at(self.0.trailing_zeros() as usize))
    }
}

/// The public facts about one seat's rogues.
pub(crate) struct Guild {
    pub(super) owner: Seat,
    /// The board indices of those placed, in the first `placed` entries.
    pub(super) spots: [usize; 4],
    pub(super) placed: usize,
    pub(super) in_reserve: u8,
    pub(super) recruits_kept: u8,
}

impl Guild {
    fn spots(&self) -> &[usize] {
        &self.spots[..self.placed]
    }
}

/// What an observer knows of one seat's rogues.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Dossier {
    /// The seat owns at least these.
    pub(crate) at_least: Rogues,
    /// It owns no more of any kind than this.
    pub(crate) at_most: Rogues,
    /// It took these from the bag, though they may be in the Seine by now.
    pub(crate) recruited: Rogues,
    pub(crate) reserve: Suspects,
}

/// All that one observer knows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Notes {
    pub(crate) dossiers: [Dossier; MAX_SEATS],
    pub(crate) spots: [Suspects; Spot::COUNT],
}

impl Notes {
    /// The guild's board rogues whose kind is certain.
    fn identified(&self, guild: &Guild) -> Rogues {
        let suspects = guild.spots().iter().map(|spot| self.spots[*spot]);
        suspects.filter_map(Suspects::certain).collect()
    }

    /// Draws conclusions, until one identifies no further rogue.
    fn deduce(&mut self, guild: &Guild) {
        let size = guild.placed as u8 + guild.in_reserve;
        loop {
            let identified = self.identified(guild);
            let dossier = &mut self.dossiers[guild.owner.index()];
            let mut certain = identified;
            if let Some(rogue) = dossier.reserve.certain() {
                certain[rogue] += guild.in_reserve;
            }
            dossier.at_least = dossier.at_least.union(certain);
            let recruits = dossier.at_least.iter().filter(|rogue| rogue.is_recruit());
            dossier.recruited = dossier.recruited.union(recruits.collect());
            let unknown_rogues = size.saturating_sub(dossier.at_least.len());
            let unknown_recruits = guild.recruits_kept.saturating_sub(dossier.recruited.len());
            for rogue in Rogue::ALL {
                let mut most = dossier.at_least[rogue] + unknown_rogues;
                if rogue.is_recruit() {
                    most = most.min(dossier.recruited[rogue] + unknown_recruits);
                }
                dossier.at_most[rogue] = dossier.at_most[rogue].min(most);
            }
            let unplaced = Suspects::matching(|rogue| dossier.at_most[rogue] > identified[rogue]);
            dossier.reserve.0 &= unplaced.0;
            for spot in guild.spots() {
                if self.spots[*spot].certain().is_none() {
                    self.spots[*spot].0 &= unplaced.0;
                }
            }
            if self.identified(guild) == identified {
                return;
            }
        }
    }

    fn note_recruited(&mut self, guild: &Guild) {
        let identified = self.identified(guild);
        let dossier = &mut self.dossiers[guild.owner.index()];
        for rogue in Rogue::ALL {
            // Whatever could be in the reserve could be the one that went to the Seine.
            if dossier.reserve.include(rogue) && dossier.at_least[rogue] > identified[rogue] {
                dossier.at_least[rogue] -= 1;
            }
            dossier.at_most[rogue] += u8::from(rogue.is_recruit());
        }
        if let Some(drowned) = dossier.reserve.certain() {
            dossier.at_most[drowned] -= 1;
        }
        if guild.in_reserve == 1 {
            dossier.reserve = Suspects::NONE;
        }
        dossier.reserve.0 |= Suspects::matching(Rogue::is_recruit).0;
        self.deduce(guild);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Knowledge([Notes; MAX_SEATS + 1]);

impl Knowledge {
    pub(crate) fn new() -> Knowledge {
        let starting = Rogues::from_iter(Rogue::STARTING);
        let dossier = Dossier {
            at_least: starting,
            at_most: starting,
            recruited: Rogues::EMPTY,
            reserve: Suspects::matching(|rogue| starting[rogue] > 0),
        };
        let notes = Notes {
            dossiers: [dossier; MAX_SEATS],
            spots: [Suspects::NONE; Spot::COUNT],
        };
        Knowledge([notes; MAX_SEATS + 1])
    }

    pub(crate) fn of(&self, viewer: Viewer) -> &Notes {
        &self.0[observer(viewer)]
    }

    /// Leaves every other observer with what the public knows.
    pub(crate) fn forget_all_but(&mut self, viewer: Viewer) {
        let kept = *self.of(viewer);
        self.0 = [self.0[PUBLIC]; MAX_SEATS + 1];
        self.0[observer(viewer)] = kept;
    }

    /// Applies a public event to every observer's notes. Most know no more than the public, so
    /// its conclusions are drawn once.
    fn update(&mut self, change: impl Fn(&mut Notes)) {
        let [seats @ .., public] = &mut self.0;
        let before = *public;
        change(public);
        for notes in seats {
            if *notes == before {
                *notes = *public;
            } else {
                change(notes);
            }
        }
    }

    pub(super) fn note_placed(&mut self, guild: &Guild, spot: Spot) {
        self.update(|notes| {
            let reserve = &mut notes.dossiers[guild.owner.index()].reserve;
            let suspects = *reserve;
            if guild.in_reserve == 0 {
                *reserve = Suspects::NONE;
            }
            notes.spots[spot.index()] = suspects;
            if suspects.certain().is_some() {
                notes.deduce(guild);
            }
        });
    }

    pub(super) fn note_exchanged(&mut self, first: Spot, second: Spot) {
        for notes in &mut self.0 {
            notes.spots.swap(first.index(), second.index());
        }
    }

    pub(super) fn note_returned(&mut self, owner: Seat, spot: Spot) {
        for notes in &mut self.0 {
            let suspects = std::mem::replace(&mut notes.spots[spot.index()], Suspects::NONE);
            notes.dossiers[owner.index()].reserve.0 |= suspects.0;
        }
    }

    pub(crate) fn note_seen(&mut self, by: Witnesses, guild: &Guild, spot: Spot, rogue: Rogue) {
        let see = |notes: &mut Notes| {
            notes.spots[spot.index()] = Suspects::only(rogue);
            notes.deduce(guild);
        };
        if by.include(Viewer::Spectator) {
            return self.update(see);
        }
        for seat in Seat::all(MAX_SEATS as u8) {
            if by.include(Viewer::Seat(seat)) {
                see(&mut self.0[seat.index()]);
            }
        }
    }

    pub(crate) fn note_right_hand(&mut self, owner: Seat) {
        for notes in &mut self.0 {
            let dossier = &mut notes.dossiers[owner.index()];
            dossier.at_least[Rogue::RightHand] = 1;
            dossier.at_most[Rogue::RightHand] = 1;
            dossier.reserve.0 |= Suspects::only(Rogue::RightHand).0;
        }
    }

    pub(super) fn note_recruited(&mut self, guild: &Guild) {
        self.update(|notes| notes.note_recruited(guild));
    }
}
