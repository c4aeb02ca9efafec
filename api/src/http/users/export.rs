//! Everything that the server keeps about one person. An area that stores something about users
//! adds a field here, its removal to `erasure`, and its columns to `tests/api/personal_data/inventory.txt`.

use actix_web::http::header::ContentDisposition;
use actix_web::web::Data;
use actix_web::{HttpResponse, get};
use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use super::Account;
use crate::accounts::{ActKind, Caller, LoggedAct, Scope};
use crate::app::App;
use crate::http::api_tokens::ApiToken;
use crate::http::archive::PlayerStatistics;
use crate::http::channels::ChannelStatus;
use crate::http::clubs::ExportedClubs;
use crate::http::email::EmailStatus;
use crate::http::kit::Answer;
use crate::http::notification_settings::NotificationSettings;
use crate::http::oauth::OauthGrant;
use crate::http::push::PushSubscription;
use crate::http::reports::OwnReport;
use crate::http::social::{BotListing, ExportedPlay};
use crate::http::telegram::TelegramChat;
use crate::http::tournaments::ExportedTournaments;
use crate::http::webhooks::Webhook;
use crate::platform::ids::GameId;
use crate::platform::variants;

/// Your data, without password hashes and other secrets.
#[derive(Serialize, ToSchema)]
struct Export {
    exported_at: Timestamp,
    account: Account,
    logins: Vec<ExportedLogin>,
    api_tokens: Vec<ApiToken>,
    grants: Vec<OauthGrant>,
    play: ExportedPlay,
    statistics: PlayerStatistics,
    /// In the directory of bots.
    #[schema(required)]
    listing: Option<BotListing>,
    clubs: ExportedClubs,
    tournaments: ExportedTournaments,
    email: EmailStatus,
    notifications: NotificationSettings,
    webhooks: Vec<Webhook>,
    channels: Vec<ChannelStatus>,
    push_subscriptions: Vec<PushSubscription>,
    /// Your own chat, and the groups that you have linked.
    telegram_chats: Vec<TelegramChat>,
    /// Those that you have made.
    reports: Vec<OwnReport>,
    /// What operators have done to your account or your messages.
    operator_acts: Vec<ExportedAct>,
    /// What you have done as an operator. Null for an API token, since none has an operator's rights.
    #[schema(required)]
    acts_as_operator: Option<Vec<ExportedOwnAct>>,
}

/// It does not say whom the act concerned, which is for those who are operators now.
#[derive(Serialize, ToSchema)]
struct ExportedOwnAct {
    at: Timestamp,
    #[schema(example = "rename")]
    kind: String,
    /// Null once the account that it concerned has been erased.
    #[schema(required)]
    reason: Option<String>,
    /// The text, if the act set one.
    #[schema(required)]
    announcement: Option<String>,
}

impl From<LoggedAct> for ExportedOwnAct {
    fn from(
        LoggedAct {
            at, act, signature, ..
        }: LoggedAct,
    ) -> Self {
        let announces = act.kind == variants::name(ActKind::SetAnnouncement);
        Self {
            at,
            kind: act.kind,
            reason: signature.reason,
            announcement: act.new_value.filter(|_| announces),
        }
    }
}

#[derive(Serialize, ToSchema)]
struct ExportedAct {
    at: Timestamp,
    #[schema(example = "rename")]
    kind: String,
    #[schema(required)]
    reason: Option<String>,
    #[schema(required)]
    game_id: Option<GameId>,
    #[schema(required)]
    old_value: Option<String>,
    #[schema(required)]
    new_value: Option<String>,
}

impl From<LoggedAct> for ExportedAct {
    fn from(logged: LoggedAct) -> Self {
        Self {
            at: logged.at,
            kind: logged.act.kind,
            reason: logged.signature.reason,
            game_id: logged.act.game,
            old_value: logged.act.old_value,
            new_value: logged.act.new_value,
        }
    }
}

#[derive(Serialize, ToSchema)]
struct ExportedLogin {
    #[schema(required)]
    user_agent: Option<String>,
    created_at: Timestamp,
    refreshed_at: Timestamp,
}

/// Export your data
#[utoipa::path(tag = "accounts", security(("bearer" = [])), responses(
    (status = 200, description = "What the server keeps about you.", body = Export),
))]
#[get("/v1/me/export")]
pub(super) async fn export_me(app: Data<App>, caller: Caller) -> Answer {
    let user = caller.user(Scope::Manage)?;
    let account = app.accounts.begin_export(user).await?;
    let logins = app.accounts.stored_logins(user).await?.into_iter();
    let api_tokens = app.accounts.api_tokens(user).await?.into_iter();
    let grants = app.accounts.grants(user).await?.into_iter();
    let webhooks = app.notifier.webhooks.list(user).await?.into_iter();
    let channels = app.notifier.channel_states(user).await?.into_iter();
    let browsers = app.notifier.push.browsers(user).await?.into_iter();
    let chats = app.notifier.telegram.linking.linked_by(user).await?;
    let reports = app.moderation.reports_by(user).await?.into_iter();
    let acts = app.accounts.acts_on(user).await?.into_iter();
    let own_acts = match caller.login() {
        Ok(_) => Some(app.accounts.acts_by(user).await?.into_iter()),
        Err(_) => None,
    };
    let play = app.social.exports.of(user).await?;
    let export = Export {
        exported_at: play.at,
        account: Account::of(account, &app),
        logins: logins
            .map(|login| ExportedLogin {
                user_agent: login.user_agent,
                created_at: login.created_at,
                refreshed_at: login.refreshed_at,
            })
            .collect(),
        api_tokens: api_tokens.map(ApiToken::from).collect(),
        grants: grants.map(OauthGrant::from).collect(),
        play: play.into(),
        statistics: PlayerStatistics::own(&app, user).await?,
        listing: app.social.bots.own(user).await?.map(BotListing::from),
        clubs: ExportedClubs::of(&app, user).await?,
        tournaments: ExportedTournaments::of(&app, user).await?,
        email: app.accounts.mailbox(user).await?.into(),
        notifications: (&app.notifier.preferences(user).await?).into(),
        webhooks: webhooks.map(Webhook::from).collect(),
        channels: channels.map(ChannelStatus::from).collect(),
        push_subscriptions: browsers
            .map(|one| PushSubscription::of(one, caller))
            .collect(),
        telegram_chats: chats.into_iter().map(TelegramChat::from).collect(),
        reports: reports.map(OwnReport::from).collect(),
        operator_acts: acts.map(ExportedAct::from).collect(),
        acts_as_operator: own_acts.map(|acts| acts.map(ExportedOwnAct::from).collect()),
    };
    let file = ContentDisposition::attachment("parvis-export.json");
    Ok(HttpResponse::Ok().insert_header(file).json(export))
}
