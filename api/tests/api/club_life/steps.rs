//! Steps as plain data, and their seeded generation.

/// Those that members open. A tournament adds its own.
pub(super) const TABLES: usize = 3;
pub(super) const MEMBERS: usize = 8;
/// A multiple of each likely number of tables, so that a step begins at any of them as often.
const MANY_TABLES: usize = 840;

macro_rules! kinds {
    ($($kind:ident $weight:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(super) enum Kind { $($kind,)+ }

        /// How often each kind is drawn. One that is seldom possible is drawn more often.
        pub(super) const KINDS: &[(Kind, usize)] = &[$((Kind::$kind, $weight),)+];
    };
}

kinds! {
    Create 150, Join 250, Leave 10, Remove 20, AddBot 20, ChangeTerms 30, Agree 200, Start 150,
    StartShort 30, PassHost 25, Delete 15,
    Move 150, PlayOut 1, Vanish 3, Plan 25, Undo 70, HandOver 15, HandBack 12, Vote 20, Unvote 10,
    MovePause 10, MoveExtend 12, MoveGiveBack 40, Second 120, Decline 10, EndPause 20,
    Nudge 15, Chat 20, Resign 14, Claim 40, WindUp 30, Peek 30,
    Travel 20, Return 10, Block 4, Unblock 8, Ban 2, Unban 8, Erase 2,
    Enrol 50, Quit 4, Expel 10, Appoint 8,
    Announce 60, Enter 110, StandBy 25, Retire 8, Launch 60, Disqualify 8, Replace 30, Prolong 8,
    Rule 12, Cancel 2,
    Wait 22, Oversleep 10, Outage 4, Failover 1,
}

impl Kind {
    pub(super) fn is_at_a_table(self) -> bool {
        self < Kind::Travel
    }
}

/// A step means something in any state: it falls to the first table from `table` on, and there to
/// the first member from `member` on, for whom it is possible. Otherwise it is passed over.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) kind: Kind,
    pub(super) table: usize,
    pub(super) member: usize,
    /// Decides everything else, such as the terms or the move.
    pub(super) dice: Dice,
}

/// SplitMix64.
#[derive(Clone, Copy, Debug)]
pub(super) struct Dice(pub(super) u64);

impl Dice {
    pub(super) fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub(super) fn below(&mut self, count: usize) -> usize {
        (self.roll() % count as u64) as usize
    }

    pub(super) fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub(super) fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }
}

/// The endless steps of one story. Each story favours some kinds, so that rare ones meet.
pub(super) fn generate(seed: u64) -> impl Iterator<Item = Step> {
    let mut dice = Dice(seed);
    let mut urn = Vec::new();
    for &(kind, weight) in KINDS {
        let favour = if dice.one_in(5) { 3 } else { 1 };
        urn.extend(std::iter::repeat_n(kind, weight * favour));
    }
    std::iter::repeat_with(move || Step {
        kind: dice.pick(&urn),
        table: dice.below(MANY_TABLES),
        member: dice.below(MEMBERS),
        dice: Dice(dice.roll()),
    })
}
