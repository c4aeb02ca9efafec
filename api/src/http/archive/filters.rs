//! The parameters that choose games, which all routes of the archive share. An empty one is as none.

use std::str::FromStr;

use actix_web::HttpRequest;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use parvis_domain::internal::catalog;
use parvis_domain::internal::engine::AnyRuleset;
use parvis_domain::internal::text::{Text, ToText};
use parvis_domain::text;
use serde::Deserialize;
use serde_json::{Map, Value};
use utoipa::IntoParams;
use uuid::Uuid;

use crate::accounts::Scope;
use crate::app::App;
use crate::archive::Filter;
use crate::http::kit::{Answer, MaybeCaller};
use crate::http::problem::Problem;
use crate::platform::error::Code;
use crate::platform::ids::UserId;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct RulesetQuery {
    /// A ruleset's id.
    ruleset: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct FilterQuery {
    /// The number of seats.
    #[param(value_type = Option<u8>)]
    seats: Option<String>,
    /// A JSON object with some of the ruleset's options. The others may have any value.
    options: Option<String>,
    /// The game ended then or later: an RFC 3339 time, or a date, which begins at midnight UTC.
    from: Option<String>,
    /// The game ended before then, written likewise.
    before: Option<String>,
    /// Only this club's games.
    #[param(value_type = Option<Uuid>)]
    club: Option<String>,
    /// Whether one of the server's bots, or a program's account, started in the game.
    #[param(value_type = Option<bool>)]
    with_bots: Option<String>,
    /// A user who started in a seat, or held one at the end.
    #[param(value_type = Option<Uuid>)]
    player: Option<String>,
    /// Another such user.
    #[param(value_type = Option<Uuid>)]
    opponent: Option<String>,
}

pub(super) fn invalid(detail: Text) -> Problem {
    Problem::new(Code::InvalidQuery, detail)
}

pub(super) fn names<Query: IntoParams>() -> Vec<String> {
    let parameters = Query::into_params(|| None).into_iter();
    parameters.map(|parameter| parameter.name).collect()
}

/// A misspelt filter would quietly choose every game. `own` are the route's parameters beside the filters.
pub(super) fn refuse_unknown(request: &HttpRequest, own: Vec<String>) -> Answer<()> {
    let known = [names::<RulesetQuery>(), names::<FilterQuery>(), own].concat();
    let sent = url::form_urlencoded::parse(request.query_string().as_bytes());
    let mut sent = sent.map(|(name, _)| name.into_owned());
    match sent.find(|name| !known.contains(name)) {
        Some(name) => Err(invalid(text!(
            "api-filter-unknown",
            name,
            known = known.join(", ")
        ))),
        None => Ok(()),
    }
}

pub(super) fn given(value: &Option<String>) -> Option<&str> {
    value
        .as_deref()
        .map(str::trim)
        .filter(|text| !text.is_empty())
}

fn parsed<T: FromStr<Err: ToString>>(name: &str, value: &Option<String>) -> Answer<Option<T>> {
    let value = given(value).map(|text| text.to_lowercase().parse::<T>());
    value
        .transpose()
        .map_err(|cause| invalid(text!("api-filter-wrong", name, cause = cause.to_string())))
}

/// No game ended before 1970, and PostgreSQL's times begin later than these can.
pub(super) fn time(text: &str) -> Option<Timestamp> {
    let midnight = || {
        // A date would also be read from a time that lacks its offset.
        let date: Date = text
            .parse()
            .ok()
            .filter(|_| !text.contains(['T', 't', ' ']))?;
        let midnight = TimeZone::UTC.to_timestamp(date.into());
        Some(midnight.unwrap_or(if date.year() > 0 {
            Timestamp::MAX
        } else {
            Timestamp::MIN
        }))
    };
    let time = text.parse().ok().or_else(midnight)?;
    Some(time.max(Timestamp::UNIX_EPOCH))
}

fn bound(name: &str, value: &Option<String>) -> Answer<Option<Timestamp>> {
    let read = |text| time(text).ok_or_else(|| invalid(text!("api-filter-time", name)));
    given(value).map(read).transpose()
}

/// An option or value that the ruleset lacks is refused, since it would quietly find nothing.
fn options(json: &str, ruleset: Option<&AnyRuleset>) -> Answer<Map<String, Value>> {
    let options: Map<String, Value> = serde_json::from_str(json).map_err(|cause| {
        invalid(text!(
            "api-filter-wrong",
            name = "options",
            cause = cause.to_string()
        ))
    })?;
    for (name, value) in &options {
        let known = ruleset
            .ok_or_else(|| invalid(text!("api-filter-needs-ruleset")))?
            .options();
        let Some(option) = known.iter().find(|option| option.name() == name) else {
            return Err(invalid(text!("api-filter-no-option", name)));
        };
        if !option.values().contains(value) {
            let values = Value::from(option.values()).to_string();
            return Err(invalid(text!("api-filter-option-values", name, values)));
        }
    }
    Ok(options)
}

impl RulesetQuery {
    pub(super) fn read(&self) -> Answer<Option<&'static AnyRuleset>> {
        let ruleset = given(&self.ruleset).map(catalog::find).transpose();
        ruleset.map_err(|cause| invalid(cause.to_text()))
    }
}

impl FilterQuery {
    /// For a route whose path names the player.
    pub(super) fn check_opponent_of(&self, user: UserId) -> Answer<()> {
        if parsed::<Uuid>("opponent", &self.opponent)?.map(UserId::from) == Some(user) {
            return Err(invalid(text!("api-filter-own-opponent")));
        }
        Ok(())
    }

    pub(super) async fn read(
        &self,
        app: &App,
        caller: &MaybeCaller,
        ruleset: Option<&'static AnyRuleset>,
    ) -> Answer<Filter> {
        let reader = caller
            .0
            .map(|caller| caller.user(Scope::Read))
            .transpose()?;
        let mut players = Vec::new();
        for (name, value) in [("player", &self.player), ("opponent", &self.opponent)] {
            if let Some(id) = parsed::<Uuid>(name, value)? {
                // An erased account's games cannot be gathered by its id.
                players.push(app.accounts.find(id.into()).await?.id);
            }
        }
        if matches!(players[..], [player, opponent] if player == opponent) {
            return Err(invalid(text!("api-filter-own-opponent")));
        }
        Ok(Filter {
            reader,
            ruleset: ruleset.map(AnyRuleset::id),
            seats: parsed::<u8>("seats", &self.seats)?.map(i16::from),
            options: options(given(&self.options).unwrap_or("{}"), ruleset)?,
            from: bound("from", &self.from)?,
            before: bound("before", &self.before)?,
            club: parsed::<Uuid>("club", &self.club)?.map(Into::into),
            with_bots: parsed("with_bots", &self.with_bots)?,
            players,
        })
    }
}
