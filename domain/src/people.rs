//! What to call the users and seats of a game. The log holds ids only, so names come from outside.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::bots::Bot;
use crate::ids::UserId;
use crate::rules::Names;
use crate::table::Table;
use crate::text;
use crate::text::{Language, Languages, Text, ToText};

/// What is known of a user beyond the log.
#[derive(Clone, Debug)]
pub struct Person {
    pub name: Arc<str>,
    /// The account is marked as a program's.
    pub is_bot: bool,
    /// The account is gone, and the name is a placeholder.
    pub is_erased: bool,
}

impl ToText for Person {
    fn to_text(&self) -> Text {
        match self.is_erased {
            true => text!("seat-former-player"),
            false => self.name.to_text(),
        }
    }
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
    let name = |(seat, &(user, bot)): (u8, &(Option<UserId>, Option<Bot>))| match user
        .and_then(|user| people.get(&user))
    {
        Some(person) => person.to_text(),
        None if user.is_none() && bot.is_some() => {
            bots += 1;
            text!("seat-bot", number = bots)
        }
        None => text!("seat-unnamed", seat),
    };
    let names: Vec<_> = (0..).zip(holders).map(name).collect();
    // A seat has one name for all readers, so it must stand out in every language.
    let spelt = |language: &'static Language| {
        Vec::from_iter(names.iter().map(|name| language.say(name).to_lowercase()))
    };
    // Users' own names are the same in all.
    let is_own_name = |(user, _): &(Option<UserId>, _)| {
        let person = user.and_then(|user| people.get(&user));
        person.is_some_and(|person| !person.is_erased)
    };
    let languages = match Languages::built_in().all() {
        all if holders.iter().all(is_own_name) => &all[..1],
        all => all,
    };
    let spellings = Vec::from_iter(languages.iter().map(spelt));
    let is_shared = |seat: usize| {
        let alike = |all: &Vec<String>| all.iter().filter(|other| **other == all[seat]).count();
        spellings.iter().any(|all| alike(all) > 1)
    };
    let told_apart = names
        .iter()
        .enumerate()
        .map(|(seat, name)| match is_shared(seat) {
            true => text!("seat-told-apart", name, seat),
            false => name.clone(),
        });
    Names::new(told_apart.collect())
}

/// Puts the seats' present names into a text that was stored without them.
pub fn with_names(text: Text, table: &Table, people: &People) -> Text {
    seat_names(table, people).fill_in(text)
}
