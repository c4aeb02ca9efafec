//! Server-sent events, for a game or for a user.
//!
//! A stream holds a cursor and no queue. It is woken when its topic may have news, and reads what it
//! has missed only when its connection can take more, so a slow reader costs no memory.

mod ban_watch;
mod capacity;
mod connection;
mod cursor;
mod game;
mod game_watch;
mod topic;
mod user;

use std::net::IpAddr;
use std::sync::Arc;

use futures_util::Stream;
use parvis_domain::internal::rules::Viewer;

use crate::accounts::{Authenticator, Caller};
use crate::database::Database;
use crate::notify::Feed;
use crate::platform::clock::Clock;
use crate::platform::error::Error;
use crate::platform::ids::UserId;
use crate::platform::setting_values::Switch;
use crate::platform::workers::Workers;
use crate::play::{CachedGame, Games, Visitor};
use ban_watch::BanWatch;
use capacity::{Capacity, Permit};
use connection::Connection;
use game::GameStream;
pub(crate) use game::{GameChat, GameReady};
use game_watch::GameWatch;
pub(crate) use topic::StreamEnd;
use topic::Topic;
pub(crate) use user::UserReady;
use user::UserStream;

#[derive(clap::Args)]
#[command(next_help_heading = "Streams")]
pub(crate) struct StreamSettings {
    /// The most event streams that this process keeps open.
    #[arg(
        long,
        env = "PARVIS_MAX_STREAMS",
        value_name = "N",
        default_value_t = 20_000
    )]
    max_streams: u32,
}

pub(crate) struct Streams {
    clock: Clock,
    workers: Workers,
    authenticator: Arc<Authenticator>,
    games: Arc<Games>,
    game_watch: Arc<GameWatch>,
    ban_watch: Arc<BanWatch>,
    feed: Arc<Feed>,
    capacity: Arc<Capacity>,
}

impl Streams {
    pub(crate) fn new(
        (settings, rate_limit): (&StreamSettings, Switch),
        db: &Database,
        clock: &Clock,
        workers: &Workers,
        authenticator: &Arc<Authenticator>,
        games: &Arc<Games>,
        feed: &Arc<Feed>,
    ) -> Self {
        Self {
            clock: clock.clone(),
            workers: workers.clone(),
            authenticator: Arc::clone(authenticator),
            games: Arc::clone(games),
            game_watch: Arc::new(GameWatch::new(db)),
            ban_watch: Arc::new(BanWatch::new(db, clock)),
            feed: Arc::clone(feed),
            capacity: Capacity::new(settings.max_streams as usize, rate_limit == Switch::On),
        }
    }

    pub(crate) fn start(&self) {
        self.game_watch.start(self.games.subscribe(), &self.workers);
        self.ban_watch.start(&self.workers);
    }

    /// How many streams are open.
    pub(crate) fn open(&self) -> usize {
        self.capacity.open()
    }

    /// Follows a game that the visitor has opened. `None` if nothing will ever come `after`.
    pub(crate) async fn follow_game(
        &self,
        from: IpAddr,
        caller: Option<Caller>,
        game: &CachedGame,
        visitor: Visitor<'_>,
        asked: Option<Viewer>,
        after: Option<u32>,
    ) -> Result<Option<impl Stream<Item = String> + use<>>, Error> {
        if game.table.has_ended() && after.is_some_and(|after| after >= game.table.seq()) {
            return Ok(None);
        }
        let permit = self.capacity.take(from, visitor.user)?;
        let topic = GameStream::open(&self.games, &self.game_watch, game, visitor, asked, after);
        Ok(Some(self.serve(caller, topic.await?, permit)))
    }

    /// Follows all of a user's games, from the event with the id `after` if that is still possible.
    pub(crate) async fn follow_user(
        &self,
        from: IpAddr,
        caller: Caller,
        user: UserId,
        after: Option<&str>,
    ) -> Result<impl Stream<Item = String> + use<>, Error> {
        let permit = self.capacity.take(from, Some(user))?;
        let topic = UserStream::open(&self.feed, &self.clock, user, after).await?;
        Ok(self.serve(Some(caller), topic, permit))
    }

    /// The body of a response.
    fn serve<T: Topic>(
        &self,
        caller: Option<Caller>,
        topic: T,
        permit: Permit,
    ) -> impl Stream<Item = String> + use<T> {
        let stopping = self.workers.stopping.clone();
        let (authenticator, banned) = (&self.authenticator, self.ban_watch.subscribe());
        Connection::new(topic, caller, authenticator, banned, stopping, permit).into_stream()
    }
}
