//! What is told of a tournament. All of it is on the tournament's page too, so every audience gets the same.

use jiff::Timestamp;
use parvis_domain::internal::text::{Language, Text};
use parvis_domain::internal::tournament::{
    TournamentNews, TournamentSummary, TournamentTopic as Topic,
};
use parvis_domain::text;

use super::news::{News, line};
use super::payload::Sender;
use super::public_game::ruleset_name;
use super::sources::Sources;
use crate::notify::text::say;
use crate::platform::ids::{GameId, UserId};
use crate::play::LoadError;
use crate::store::notify::notice::Subject;
use crate::store::social::blocks;
use crate::store::tournaments::reasons;

/// A piece of news that still holds.
pub(super) struct Item {
    pub(super) tournament: TournamentSummary,
    pub(super) headline: Text,
    /// The organiser's own words.
    pub(super) reason: Option<String>,
    /// The recipient's game of a new round, or the one that was ruled on.
    pub(super) game: Option<GameId>,
    pub(super) round_ends_at: Option<Timestamp>,
    pub(super) winners: Vec<Sender>,
}

impl Sources {
    /// For a user, or else for the club. `None` if it is no longer true, or no longer for them.
    pub(super) async fn tournament_item(
        &self,
        news: &TournamentNews,
        to: Option<UserId>,
    ) -> Result<Option<Item>, LoadError> {
        if let Some(user) = to
            && self.is_shut_out(user).await?
        {
            return Ok(None);
        }
        let (name, state) = self.tournaments.as_it_stands(news.tournament).await?;
        if !news.holds(&state, to) {
            return Ok(None);
        }
        let reason = match (
            reasons::find(&self.db, (news.tournament, news.entry)).await?,
            to,
        ) {
            // As with chat, nobody's words are carried across a block.
            (Some((author, _)), Some(to)) if blocks::between(&self.db, to, &[author]).await? => {
                None
            }
            (found, _) => found.map(|(_, reason)| reason),
        };
        let mut winners = Vec::new();
        if let Topic::Finished { winners: ids, .. } = &news.topic {
            for &id in ids {
                let name = self.name_of(id).await?;
                winners.push(Sender { id, name });
            }
        }
        let has_deadline = match news.topic {
            Topic::Round { game, .. } => game.is_some() || to.is_none(),
            Topic::Extended { .. } => true,
            _ => false,
        };
        let mut item = Item {
            tournament: state.summary(&name, None),
            headline: Text::verbatim(""),
            reason,
            game: news.game(&state),
            round_ends_at: state.round_ends_at().filter(|_| has_deadline),
            winners,
        };
        item.headline = headline(&news.topic, &item, to.is_some());
        Ok(Some(item))
    }

    /// One tournament's news as one message. `None` if nothing of it is left to tell.
    pub(super) async fn tournament_news(
        &self,
        all: &[&TournamentNews],
        to: Option<UserId>,
        language: &Language,
    ) -> Result<Option<News>, LoadError> {
        // A ruling and the standings that follow from it are news of the same entry.
        let mut all = all.to_vec();
        all.sort_by_key(|news| (news.entry, matches!(news.topic, Topic::Finished { .. })));
        let (mut merged, mut explained) = (None, None);
        for news in all {
            let Some(item) = self.tournament_item(news, to).await? else {
                continue;
            };
            let TournamentSummary {
                id, name, ruleset, ..
            } = &item.tournament;
            let told = merged.get_or_insert_with(|| News {
                subject: Subject::Tournament(*id),
                name: line(
                    language,
                    &text!(
                        "notice-game-titled",
                        title = name,
                        ruleset = ruleset_name(ruleset)
                    ),
                ),
                url: self.public_url.tournament_page(*id),
                headlines: Vec::new(),
                deadline: None,
                events: Vec::new(),
            });
            told.headlines.push(line(language, &item.headline));
            if let Some(words) = item.reason.filter(|_| explained != Some(news.entry)) {
                told.headlines
                    .push(say(language, &text!("tournament-news-reason", words)));
                explained = Some(news.entry);
            }
            if let (Topic::Round { .. }, Some(game)) = (&news.topic, item.game) {
                told.url = self.public_url.game_page(game);
            }
            told.deadline = item.round_ends_at.or(told.deadline);
        }
        Ok(merged)
    }
}

fn headline(topic: &Topic, item: &Item, is_personal: bool) -> Text {
    let rounds = item.tournament.rounds;
    match *topic {
        Topic::Opened => text!("tournament-news-opened", rounds),
        Topic::Round {
            round,
            is_final,
            game,
        } => {
            let begun = match is_final {
                true => text!("tournament-news-final"),
                false => text!("tournament-news-round", round, rounds),
            };
            let own = match (game, is_final) {
                (Some(_), _) => text!("tournament-news-your-game"),
                (None, true) => text!("tournament-news-not-in-final"),
                (None, false) => text!("tournament-news-bye"),
            };
            Text::sentences([begun].into_iter().chain(is_personal.then_some(own)))
        }
        Topic::Finished { own, entrants, .. } => {
            let winners = Text::and(item.winners.iter().map(|winner| &winner.name));
            let count = item.winners.len();
            // Only a ruling makes such news name a game.
            let over = match item.game {
                Some(_) => text!("tournament-news-revised"),
                None => text!("tournament-news-over"),
            };
            let own = own.map(|(rank, hundredths)| {
                text!(
                    "tournament-news-your-rank",
                    rank,
                    entrants,
                    points = points(hundredths)
                )
            });
            Text::sentences(
                [over, text!("tournament-news-winners", winners, count)]
                    .into_iter()
                    .chain(own),
            )
        }
        Topic::Extended { .. } => text!("tournament-news-extended"),
        Topic::Ruled { round } if round > rounds => text!("tournament-news-ruled-final"),
        Topic::Ruled { round } => text!("tournament-news-ruled", round),
        Topic::Removed => text!("tournament-news-removed"),
        Topic::Absent => text!("tournament-news-absent"),
        Topic::TakenIn => text!("tournament-news-taken-in"),
        Topic::Cancelled => text!("tournament-news-cancelled"),
    }
}

fn points(hundredths: u32) -> Text {
    let whole = (hundredths / 100).to_string();
    let fraction = format!("{:02}", hundredths % 100);
    match fraction.trim_end_matches('0').to_owned() {
        fraction if fraction.is_empty() => Text::verbatim(whole),
        fraction => text!("tournament-news-decimal", whole, fraction),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_have_only_the_decimals_that_they_need() {
        let said = [0, 2400, 1250, 1005].map(|hundredths| points(hundredths).to_string());
        assert_eq!(said, ["0", "24", "12.5", "10.05"]);
    }
}
