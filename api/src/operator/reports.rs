//! Players' reports. The server copies the reported words itself, from what the reporter may see, so
//! a report can neither invent them nor be used to read anything.

use parvis_domain::internal::rules::Seat;
use parvis_domain::internal::table::Status;
use parvis_domain::internal::views::Summary;
use parvis_domain::text;

use super::{Moderation, Report};
use crate::accounts::{Act, ActKind, Mandate};
use crate::platform::error::{Code, Error, ServerError};
use crate::platform::ids::{GameId, TournamentId, UserId};
use crate::platform::plain_text;
use crate::play::CachedGame;
use crate::store::clubs::{Club, members};
use crate::store::operator::reports::{self, Matter};
use crate::store::social::chat;
use crate::store::tournaments;
use crate::tournaments::Quotation;

const MAX_COMMENT: usize = 500;
/// Of one reporter.
const MAX_OPEN: usize = 20;

impl Moderation {
    /// `reporter` has a seat in `game`.
    pub(crate) async fn report_chat(
        &self,
        reporter: UserId,
        game: GameId,
        message: i64,
        comment: Option<&str>,
    ) -> Result<Report, Error> {
        let just_after = Some(message.saturating_add(1));
        let seen = chat::page(&self.db, game, reporter, just_after, 1).await?;
        let Some(message) = seen.into_iter().find(|seen| seen.id == message) else {
            return Err(Error::refused(Code::NotFound, text!("api-no-message")));
        };
        let matter = Matter {
            game: Some(game),
            message: Some(message.id),
            words: Some(message.text),
            ..matter("chat", message.author)
        };
        self.file(reporter, matter, comment).await
    }

    pub(crate) async fn report_name(
        &self,
        reporter: UserId,
        user: UserId,
        comment: Option<&str>,
    ) -> Result<Report, Error> {
        let matter = Matter {
            words: Some(self.accounts.find(user).await?.name),
            ..matter("name", user)
        };
        self.file(reporter, matter, comment).await
    }

    /// `reporter` can see `club`.
    pub(crate) async fn report_club(
        &self,
        reporter: UserId,
        club: &Club,
        comment: Option<&str>,
    ) -> Result<Report, Error> {
        let Some(&owner) = members::owners(&self.db, club.id).await?.first() else {
            return Err(Error::refused(Code::NotFound, text!("api-club-missing")));
        };
        let matter = Matter {
            club: Some(club.id),
            words: Some(club.words()),
            ..matter("club", owner)
        };
        self.file(reporter, matter, comment).await
    }

    /// `reporter` can see the tournament. Without an `entry`, the words are its name.
    pub(crate) async fn report_tournament(
        &self,
        reporter: UserId,
        (id, entry): (TournamentId, Option<u32>),
        Quotation { author, words }: Quotation,
        comment: Option<&str>,
    ) -> Result<Report, Error> {
        let matter = Matter {
            tournament: Some(id),
            tournament_seq: entry,
            words: Some(words),
            ..matter(entry.map_or("tournament", |_| "tournament_reason"), author)
        };
        self.file(reporter, matter, comment).await
    }

    /// `reporter` has a seat in `game`.
    pub(crate) async fn report_stalling(
        &self,
        reporter: UserId,
        game: &CachedGame,
        seat: Seat,
        comment: Option<&str>,
    ) -> Result<Report, Error> {
        let game = Summary::unlabelled(&game.table);
        let is_awaited = game.status == Status::Running && game.waiting_for.contains(&seat);
        let mut seats = game.seats.iter();
        let state = seats.find(|state| is_awaited && state.seat == seat && state.bot.is_none());
        let Some((state, user)) = state.and_then(|state| Some((state, state.user_id?))) else {
            let detail = text!("api-report-not-awaited");
            return Err(Error::refused(Code::WrongStatus, detail));
        };
        let matter = Matter {
            game: Some(game.id),
            waiting_since: state.waiting_since,
            ..matter("stalling", user)
        };
        self.file(reporter, matter, comment).await
    }

    /// While a report is open, the same one again is answered with it, so a repeated request is safe.
    async fn file(
        &self,
        reporter: UserId,
        matter: Matter,
        comment: Option<&str>,
    ) -> Result<Report, Error> {
        let comment = plain_text::optional("comment", comment, MAX_COMMENT)?;
        if matter.user == reporter {
            let detail = text!("api-report-self");
            return Err(Error::refused(Code::InvalidField, detail));
        }
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        // A tournament's name outlasts its creator's account.
        let parties: &[UserId] = match matter.kind.as_str() {
            "tournament" => &[reporter],
            _ => &[reporter, matter.user],
        };
        if !reports::lock_parties(&tx, parties).await? {
            return Err(Error::refused(Code::NotFound, text!("api-no-user")));
        }
        let mut open = reports::open_by(&tx, reporter).await?;
        if let Some(same) = open.iter().position(|one| is_same(&one.matter, &matter)) {
            return Ok(open.swap_remove(same));
        }
        if open.len() >= MAX_OPEN {
            let detail = text!("api-report-limit", most = MAX_OPEN);
            return Err(Error::refused(Code::LimitReached, detail));
        }
        self.report_rate.take(reporter)?;
        let texts = [&matter.words, &comment].into_iter().flatten();
        self.games.disk.take(texts.map(String::len).sum())?;
        let (comment, now) = (comment.as_deref(), self.clock.now());
        let report = reports::insert(&tx, reporter, &matter, comment, now).await?;
        tx.commit().await?;
        Ok(report)
    }

    /// The newest first. No operator learns how a sealed table stands. What its players wrote is needed
    /// to judge them, but may name cards, so it waits for the round's end if the operator could use that.
    pub(crate) async fn reports(
        &self,
        operator: UserId,
        closed: bool,
        before: Option<i64>,
        limit: usize,
    ) -> Result<Vec<Report>, ServerError> {
        let mut page = reports::page(&self.db, closed, before, limit).await?;
        let games = Vec::from_iter(page.iter().filter_map(|report| report.matter.game));
        let sealed = tournaments::games::sealed_among(&self.db, &games, operator).await?;
        for report in &mut page {
            let Some(&is_rival) = report.matter.game.and_then(|game| sealed.get(&game)) else {
                continue;
            };
            report.withheld = report.matter.waiting_since.take().is_some() || is_rival;
            if is_rival {
                (report.matter.words, report.comment) = (None, None);
            }
        }
        Ok(page)
    }

    pub(crate) async fn reports_by(&self, reporter: UserId) -> Result<Vec<Report>, ServerError> {
        Ok(reports::all_by(&self.db, reporter).await?)
    }

    pub(crate) async fn report(&self, id: i64) -> Result<Report, Error> {
        let report = reports::by_id(&self.db, id).await?;
        report.ok_or_else(|| Error::refused(Code::NotFound, text!("api-no-report")))
    }

    pub(crate) async fn close_report(&self, mandate: &Mandate, id: i64) -> Result<(), Error> {
        let Matter {
            user,
            game,
            club,
            tournament,
            ..
        } = self.report(id).await?.matter;
        let mut connection = self.db.connection().await?;
        let tx = mandate.begin(&mut connection).await?;
        if !reports::close(&tx, id, self.clock.now()).await? {
            let detail = text!("api-report-closed");
            return Err(Error::refused(Code::WrongStatus, detail));
        }
        let act = Act {
            game,
            club,
            tournament,
            report: Some(id),
            ..Act::on(user, ActKind::CloseReport)
        };
        mandate.commit(tx, act).await.map(drop)
    }
}

fn matter(kind: &str, user: UserId) -> Matter {
    Matter {
        kind: kind.to_owned(),
        user,
        club: None,
        tournament: None,
        tournament_seq: None,
        game: None,
        message: None,
        words: None,
        waiting_since: None,
    }
}

/// Stalling is one matter for each player and game, however many waits it spans.
fn is_same(one: &Matter, other: &Matter) -> bool {
    (&one.kind, one.user, one.game) == (&other.kind, other.user, other.game)
        && (one.club, one.message, &one.words) == (other.club, other.message, &other.words)
        && (one.tournament, one.tournament_seq) == (other.tournament, other.tournament_seq)
}
