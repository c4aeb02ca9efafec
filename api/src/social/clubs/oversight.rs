//! An operator's view of clubs, and renaming or closing one.

use parvis_domain::text;

use super::{Club, Clubs, wording};
use crate::accounts::{Act, ActKind, Mandate};
use crate::database::Sql;
use crate::platform::error::{Code, Error, ServerError};
use crate::platform::ids::ClubId;
use crate::store::clubs;

async fn any_club(db: &impl Sql, id: ClubId) -> Result<Club, Error> {
    let club = clubs::find(db, id, None).await?;
    club.ok_or_else(|| Error::refused(Code::NotFound, text!("api-no-club")))
}

impl Clubs {
    /// Also one that is not open.
    pub(crate) async fn find_as_operator(&self, id: ClubId) -> Result<Club, Error> {
        any_club(&self.db, id).await
    }

    /// The clubs with this in their names, open or not. The newest first, from before the club `before`.
    pub(crate) async fn search_as_operator(
        &self,
        typed: &str,
        before: Option<ClubId>,
        limit: usize,
    ) -> Result<Vec<Club>, ServerError> {
        // No name is longer, and none holds the one character that PostgreSQL refuses.
        let part = Vec::from_iter(typed.split_whitespace()).join(" ");
        if part.contains('\0') || part.chars().count() > wording::MAX_NAME {
            return Ok(Vec::new());
        }
        Ok(clubs::search(&self.db, &part, before, limit).await?)
    }

    /// Without a description, the club keeps its own.
    pub(crate) async fn rename_as_operator(
        &self,
        mandate: &Mandate,
        id: ClubId,
        name: &str,
        description: Option<&str>,
    ) -> Result<Club, Error> {
        let name = wording::name(name)?;
        let description = description.map(wording::description).transpose()?;
        let mut connection = self.db.connection().await?;
        let tx = mandate.begin(&mut connection).await?;
        clubs::lock(&tx, id).await?;
        let old = any_club(&tx, id).await?;
        let old_value = Some(old.words());
        let club = Club {
            name,
            description: description.unwrap_or(old.description),
            ..old
        };
        clubs::put(&tx, &club).await?;
        let act = Act {
            club: Some(id),
            old_value,
            new_value: Some(club.words()),
            ..Act::new(ActKind::RenameClub)
        };
        mandate.commit_change(tx, act).await?;
        Ok(club)
    }

    /// The effect is that of an owner's [`close`](Self::close).
    pub(crate) async fn close_as_operator(
        &self,
        mandate: &Mandate,
        id: ClubId,
    ) -> Result<(), Error> {
        let mut connection = self.db.connection().await?;
        let tx = mandate.begin(&mut connection).await?;
        clubs::lock(&tx, id).await?;
        let act = Act {
            club: Some(id),
            old_value: Some(any_club(&tx, id).await?.words()),
            ..Act::new(ActKind::CloseClub)
        };
        clubs::delete(&tx, id).await?;
        mandate.commit(tx, act).await?;
        drop(connection);
        self.clear_open_tables(id, None).await
    }
}
