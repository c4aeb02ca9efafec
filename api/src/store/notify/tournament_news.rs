//! Putting what a tournament has to tell into the outbox.

use jiff::Timestamp;
use parvis_domain::internal::tournament::{TournamentNews, TournamentNotice};

use super::club_feed_queue::Occasion;
use super::notice::EventType;
use crate::database::{Sql, Transaction};
use crate::platform::ids::UserId;
use crate::platform::variants::name;
use crate::store::Result;

/// One statement, however many are told. A club's news is for no user, so only its feeds take it.
pub(crate) async fn enqueue(
    tx: &Transaction<'_>,
    notices: &[TournamentNotice],
    club_news: &[TournamentNews],
    now: Timestamp,
) -> Result<()> {
    let json = |news| serde_json::to_string(news).expect("news is plain data");
    let for_users = notices.iter().map(|TournamentNotice { user, news }| {
        (
            *user,
            name(EventType::of_tournament(&news.topic)),
            json(news),
        )
    });
    let for_club =
        (club_news.iter()).map(|news| (UserId::NIL, name(Occasion::Tournament), json(news)));
    let (users, kinds, details): (Vec<_>, Vec<_>, Vec<_>) = for_users.chain(for_club).collect();
    if users.is_empty() {
        return Ok(());
    }
    let sql = "INSERT INTO outbox (user_id, kind, detail, for_people, created_at)
               SELECT *, true, $4::timestamptz FROM unnest($1::uuid[], $2::text[], $3::text[])";
    tx.execute(sql, &[&users, &kinds, &details, &now])
        .await
        .map(drop)
}
