//! What the documents promise, with arithmetic of its own. It knows no game's rules: it takes from
//! the server which entries there are, whom the position waits for, and the board's outcome.

mod clock;
mod motions;
mod points;
mod results;
mod roster;
mod table;
mod tournament;

pub(super) use results::{Result as RatedResult, ratings};
pub(super) use roster::{Role, Roster};
pub(super) use table::Model;
pub(super) use tournament::{Round, RoundTable, Terms, Tournament};
