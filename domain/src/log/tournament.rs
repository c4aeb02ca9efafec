//! FROZEN. What a tournament's game has in its terms, and the deal that a duplicate round shares.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::canonical::Digest;
use crate::ids::{TournamentId, UserId};
use crate::rules::Seed;

/// A game's place in a tournament. Nobody opens or joins such a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TournamentTerms {
    pub(crate) id: TournamentId,
    /// Counted from 1.
    pub(crate) round: u32,
    /// Counted from 1.
    pub(crate) table: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_final: bool,
    /// Who sits down with entry 0, from seat 0 on.
    pub(crate) players: Vec<UserId>,
    pub(crate) allow: Allowed,
    /// In a duplicate round, what the seed is made of.
    pub(crate) deal: Option<SharedDeal>,
}

/// What the players of a tournament's games may do. Each is allowed unless it is set to false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = TournamentAllowances)]
pub struct Allowed {
    /// Taking back a turn or a secret choice.
    pub undo: bool,
    /// Handing one's seat to somebody else.
    pub substitutes: bool,
    /// Pausing one's own clock, and pausing the game by agreement.
    pub vacations: bool,
    pub abort_votes: bool,
}

impl Default for Allowed {
    fn default() -> Allowed {
        Allowed {
            undo: true,
            substitutes: true,
            vacations: true,
            abort_votes: true,
        }
    }
}

/// The same at all tables of a duplicate round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct SharedDeal {
    /// The round's secret. The tournament published its commitment before anybody entered.
    pub(crate) secret: Digest,
    /// The entrants' entropy, pooled.
    pub(crate) entropy: Digest,
}

impl SharedDeal {
    pub(crate) fn commitment(&self) -> Digest {
        Digest::of("parvis/round-commitment", &[&self.secret.0])
    }

    pub(crate) fn seed(&self) -> Seed {
        Seed(Digest::of("parvis/round-seed", &[&self.secret.0, &self.entropy.0]).0)
    }
}

/// What a seed is made of in place of a player's text, and what a tournament's log keeps of it.
pub(crate) fn hash_entropy(text: &str) -> Digest {
    Digest::of("parvis/entropy", &[text.as_bytes()])
}

pub(crate) fn pool_entropy(hashes: &[Digest]) -> Digest {
    let parts = Vec::from_iter(hashes.iter().map(|hash| &hash.0[..]));
    Digest::of("parvis/pooled-entropy", &parts)
}
