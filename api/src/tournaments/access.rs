//! Who may see a tournament, enter it and organise it.

use parvis_domain::text;

use super::storing::{Loaded, no_such_tournament};
use crate::database::Sql;
use crate::platform::error::{Code, Error};
use crate::platform::ids::UserId;
use crate::store::clubs::members::Role;
use crate::store::social::blocks;
use crate::store::{clubs, tournaments};

pub(super) struct Rights {
    pub(super) organise: bool,
    /// Of its club, if it has one.
    is_member: bool,
}

/// Refuses a stranger to a club's tournament, as if there were no such tournament. A club's organisers
/// run its tournaments. Outside a club, and once that is closed, the creator does.
pub(super) async fn rights(
    db: &impl Sql,
    Loaded { row, state }: &Loaded,
    user: Option<UserId>,
) -> Result<Rights, Error> {
    let is_creator = user == Some(state.creator());
    let club = match row.club {
        Some(club) => clubs::find(db, club, user).await?,
        None => None,
    };
    let role = club.as_ref().and_then(|club| club.role);
    let is_member = row.club.is_none() || role.is_some();
    let organise = club.map_or(is_creator, |_| role >= Some(Role::Organiser));
    let takes_part = match user {
        Some(user) if !is_member => tournaments::has_member(db, row.id, user).await?,
        _ => false,
    };
    if is_member || is_creator || takes_part {
        return Ok(Rights {
            organise,
            is_member,
        });
    }
    Err(no_such_tournament())
}

pub(super) async fn check_organiser(
    db: &impl Sql,
    loaded: &Loaded,
    user: UserId,
) -> Result<(), Error> {
    if rights(db, loaded, Some(user)).await?.organise {
        return Ok(());
    }
    let detail = text!("api-tournament-organisers-only");
    Err(Error::refused(Code::InsufficientRole, detail))
}

pub(super) async fn check_entrant(
    db: &impl Sql,
    loaded: &Loaded,
    user: UserId,
) -> Result<(), Error> {
    if !rights(db, loaded, Some(user)).await?.is_member {
        return Err(Error::refused(
            Code::NotMember,
            text!("api-club-members-only"),
        ));
    }
    // In a club, it is membership that decides.
    if loaded.row.club.is_none() && blocks::between(db, user, &[loaded.state.creator()]).await? {
        return Err(Error::refused(
            Code::Blocked,
            text!("api-tournament-blocked"),
        ));
    }
    Ok(())
}
