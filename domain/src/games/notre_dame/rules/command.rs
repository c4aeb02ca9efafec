//! What a seat can be asked, and what it can answer.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::pieces::{Card, Market, MessageKind, Perk, Person, Pieces, Place, Sector};

/// One answer to one decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Command {
    /// Keeps a card in the draft, in secret, and passes the rest to the left.
    KeepCard { card: Card },
    /// Plays a card from the hand for its effect.
    PlayCard { card: Card },
    /// Plays a card from the hand for no effect.
    WasteCard { card: Card },
    /// Chooses pieces to move: a cube for a card when the supply is empty, or those that the
    /// Minstrel, Fool or Actress moves.
    ChoosePieces { pieces: Pieces },
    /// Chooses the sector that the trusted friend, the chosen pieces or a person's effect goes to.
    ChooseSector { sector: Sector },
    /// Ends the carriage's drive on a market, which may be the one it stands on.
    Drive { to: Market, take_message: bool },
    /// Takes a gift of the Hotel or the Hostess.
    TakePerk { perk: Perk },
    /// Gives coins to Notre Dame or to the Benefactor.
    Donate { coins: u8 },
    /// Pays a coin for one of the persons on show.
    Hire { person: Person },
    /// Chooses the kind of message that the Coachman pays again.
    ChooseMessages { kind: MessageKind },
    /// Returns one cube to the reserve, for the Gypsies or to the plague.
    ReturnCube { from: Place },
    /// Hires nobody, or returns no more cubes for the Gypsies.
    Pass,
}

/// What a seat must decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Decision {
    /// Which card to keep in the draft.
    Keep,
    /// Which card to play.
    Play,
    /// Which cube to move for a card, the supply being empty.
    CubeSource { to: Place },
    /// How much to give to Notre Dame.
    Donation,
    /// Where the trusted friend goes.
    Friend,
    /// Where the carriage goes, in at most `steps` steps.
    Drive { steps: u8 },
    /// Which gift to take; `left` counts this one too.
    Perk { left: u8 },
    /// Whom to hire, if anybody.
    Hire,
    /// Which pieces the Minstrel, Fool or Actress moves.
    MoveFrom { person: Person },
    /// Where those pieces go. Until then they stand where they were.
    MoveTo { person: Person, pieces: Pieces },
    /// Which empty sector gets a cube from the Bishop or the Butcher.
    EmptySector { person: Person },
    /// Which sector the Procurator activates.
    #[serde(rename = "steward")]
    Procurator,
    /// Whether to return another cube for the Gypsies, after `returned` so far.
    Gypsies { returned: u8 },
    /// Which kind of message the Coachman pays again.
    Coachman,
    /// How much to give to the Benefactor.
    Benefactor,
    /// Which of the fullest sectors loses a cube to the plague.
    PlagueLoss,
}
