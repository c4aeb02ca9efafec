//! Where users reach the server, for the links that it gives out.

use std::fmt;
use std::sync::Arc;

use super::ids::{ClubId, GameId, TournamentId};

/// Displays without a trailing slash, so that a path can follow.
#[derive(Clone)]
pub(crate) struct PublicUrl(Arc<str>);

impl PublicUrl {
    /// Reads the setting.
    pub(crate) fn parse(text: &str) -> Result<Self, &'static str> {
        url::Url::parse(text)
            .ok()
            .filter(|url| matches!(url.scheme(), "http" | "https"))
            .filter(|url| url.query().is_none() && url.fragment().is_none())
            .map(|url| Self(url.as_str().trim_end_matches('/').into()))
            .ok_or("expected an address such as https://games.example.org")
    }

    /// For a server without that setting.
    pub(crate) fn listening_on(address: impl fmt::Display) -> Self {
        Self(format!("http://{address}").into())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// Such as `/club`, under which a proxy serves the site. It is empty at the root.
    pub(crate) fn path(&self) -> &str {
        let (_, place) = self.0.split_once("://").unwrap_or_default();
        place.find('/').map_or("", |start| &place[start..])
    }

    /// A game's page in the web client.
    pub(crate) fn game_page(&self, game: GameId) -> String {
        format!("{self}/games/{game}")
    }

    pub(crate) fn club_page(&self, club: ClubId) -> String {
        format!("{self}/clubs/{club}")
    }

    pub(crate) fn tournament_page(&self, tournament: TournamentId) -> String {
        format!("{self}/tournaments/{tournament}")
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
