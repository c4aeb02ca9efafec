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
    /// The account is gone, and the name is a placeholder.
    pub is_erased: bool,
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
    seat_names_after(table.seq(), table, people)
}

/// The same for the sentences of an earlier entry, whose seats may have changed hands since.
pub(crate) fn seat_names_after(seq: u32, table: &Table, people: &People) -> Names {
    let holders = table
        .chairs()
        .map(|(seat, chair)| (table.holder_after(seq, seat), chair.bot));
    let holders: Vec<_> = holders.collect();
    name_seats(&holders, nameable(people, table.is_imported()))
}

/// Gives every seat a name that tells it from the others. Names that would read the same, such as
/// those of two erased users, or of a bot and a user called "Bot 1", get their seat's number, in
/// brackets that no user's name can hold.
pub(crate) fn name_seats(holders: &[(Option<UserId>, Option<Bot>)], people: &People) -> Names {
    let mut bots = 0;
    let name = |(seat, &(user, bot)): (usize, &(Option<UserId>, Option<Bot>))| match user
        .and_then(|user| people.get(&user))
    {
        Some(person) => person.name.to_string(),
        None if user.is_none() && bot.is_some() => {
            bots += 1;
            format!("Bot {bots}")
        }
        None => format!("Seat {seat}"),
    };
    let mut names: Vec<_> = holders.iter().enumerate().map(name).collect();
    let is_shared = |name: &String| {
        let alike = names
            .iter()
            .filter(|other| other.eq_ignore_ascii_case(name));
        alike.count() > 1
    };
    let shared: Vec<_> = (0..names.len()).filter(|s| is_shared(&names[*s])).collect();
    for seat in shared {
        names[seat] += &format!(" (seat {seat})");
    }
    Names::new(names)
}

/// Puts the seats' present names into a sentence that was stored without them.
pub fn with_names(sentence: &str, table: &Table, people: &People) -> String {
    seat_names(table, people).fill_in(sentence)
}
