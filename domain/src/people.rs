//! What to call the users and seats of a game. The log holds ids only, so names come from outside.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::bots::Bot;
use crate::ids::UserId;
use crate::rules::Names;
use crate::table::Table;

/// What is known of a user beyond the log.
#[derive(Clone, Debug)]
pub struct Person {
    pub name: Arc<str>,
    /// The account is marked as a program's.
    pub is_bot: bool,
}

/// The users of a table by id. Whoever is missing is called by their seat.
pub type People = BTreeMap<UserId, Person>;

pub static NOBODY: People = People::new();

/// The people whom a game may name. Whoever made an imported record chose its ids, and may have
/// chosen ours, so it names nobody.
pub(crate) fn nameable(people: &People, imported: bool) -> &People {
    if imported { &NOBODY } else { people }
}

/// What sentences call the table's seats.
pub(crate) fn seat_names(table: &Table, people: &People) -> Names {
    let holders = table.chairs().map(|(_, chair)| (chair.user, chair.bot));
    let holders: Vec<_> = holders.collect();
    name_seats(&holders, nameable(people, table.is_imported()))
}

/// Gives every seat a name that tells it from the others.
pub(crate) fn name_seats(holders: &[(Option<UserId>, Option<Bot>)], people: &People) -> Names {
    let mut bots = 0;
    let name = |(seat, &(user, bot)): (usize, &(Option<UserId>, Option<Bot>))| {
        let seats_held = holders.iter().filter(|(holder, _)| *holder == user).count();
        match user.and_then(|user| people.get(&user)) {
            Some(person) if seats_held == 1 => person.name.to_string(),
            Some(person) => format!("{} (seat {seat})", person.name),
            None if user.is_none() && bot.is_some() => {
                bots += 1;
                format!("Bot {bots}")
            }
            None => format!("Seat {seat}"),
        }
    };
    Names::new(holders.iter().enumerate().map(name).collect())
}
