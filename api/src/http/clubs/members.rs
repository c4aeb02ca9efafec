//! A club's members, and those whom it has removed.

use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpResponse, delete, get, patch, post};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::ClubPath;
use super::club::Club;
use crate::accounts::{Caller, Scope};
use crate::app::App;
use crate::http::kit::{Answer, Body, Page, PageQuery};
use crate::http::social::{Player, players};
use crate::platform::ids::{ClubId, UserId};
use crate::social::clubs::{Member, Role};

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(join_club)
        .service(list_club_members)
        .service(update_club_member)
        .service(remove_club_member)
        .service(list_club_removals)
        .service(delete_club_removal);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct MemberPath {
    /// The club's id.
    id: ClubId,
    /// The user's id.
    user_id: UserId,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({}))]
struct ClubJoining {
    /// The club's code. An open club needs none.
    invitation: Option<String>,
}

/// Join a club
///
/// Joining again changes nothing. With a wrong code, a club that is not open is not found.
#[utoipa::path(tag = "clubs", security(("bearer" = [])), params(ClubPath), request_body = ClubJoining, responses(
    (status = 200, description = "The club, with you in it.", body = Club),
    (status = 403, description = "`blocked`: You have been removed from it, or there is a block between you and one of its owners."),
    (status = 409, description = "`limit_reached`: It has 500 members, or you are in 50 clubs."),
))]
#[post("/v1/clubs/{id}/members")]
async fn join_club(
    app: Data<App>,
    caller: Caller,
    path: Path<ClubPath>,
    Body(body): Body<ClubJoining>,
) -> Answer<Json<Club>> {
    let (user, code) = (caller.user(Scope::Play)?, body.invitation.as_deref());
    let club = app.social.clubs.join(path.id, user, code).await?;
    Ok(Json(Club::of(club, &app, Some(caller))))
}

#[derive(Serialize, ToSchema)]
struct ClubMember {
    user: Player,
    role: Role,
    joined_at: Timestamp,
}

async fn named(app: &App, members: Vec<Member>) -> Answer<Vec<ClubMember>> {
    let users = players(app, members.iter().map(|member| member.user)).await?;
    let named = members
        .into_iter()
        .zip(users)
        .map(|(member, user)| ClubMember {
            user,
            role: member.role,
            joined_at: member.joined_at,
        });
    Ok(named.collect())
}

/// List a club's members
#[utoipa::path(tag = "clubs", security(("bearer" = [])), params(ClubPath, PageQuery), responses(
    (status = 200, description = "In the order in which they joined.", body = Page<ClubMember>),
    (status = 403, description = "`not_member`: Only members see this."),
))]
#[get("/v1/clubs/{id}/members")]
async fn list_club_members(
    app: Data<App>,
    caller: Caller,
    path: Path<ClubPath>,
    page: Query<PageQuery>,
) -> Answer<Json<Page<ClubMember>>> {
    let members = app
        .social
        .clubs
        .members(path.id, caller.user(Scope::Read)?)
        .await?;
    let Page { items, next } = page.of_sorted(members, |member| (member.joined_at, member.user))?;
    let items = named(&app, items).await?;
    Ok(Json(Page { items, next }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ClubMemberChanges {
    role: Role,
}

/// Give a member a role
///
/// For the club's owners. It can have several, and must keep one.
#[utoipa::path(tag = "clubs", security(("bearer" = [])), params(MemberPath), request_body = ClubMemberChanges, responses(
    (status = 200, description = "The member.", body = ClubMember),
    (status = 403, description = "`not_member` or `insufficient_role`."),
    (status = 422, description = "`invalid_field`: The club would have no owner."),
))]
#[patch("/v1/clubs/{id}/members/{user_id}")]
async fn update_club_member(
    app: Data<App>,
    caller: Caller,
    path: Path<MemberPath>,
    Body(body): Body<ClubMemberChanges>,
) -> Answer<Json<ClubMember>> {
    let by = caller.user(Scope::Manage)?;
    let member = app
        .social
        .clubs
        .set_role(path.id, by, path.user_id, body.role)
        .await?;
    Ok(Json(named(&app, vec![member]).await?.remove(0)))
}

/// Leave a club, or remove a member
///
/// With your own id you leave. If you were the last owner, the longest-standing organiser or member takes
/// over, and if you were the last member, the club is closed.
///
/// An organiser can remove members, and an owner anybody. Whoever is removed cannot join again, by any
/// code, until their removal is deleted. That works for somebody who has left, or has never joined, too.
///
/// Either way the user keeps only the games that they sit in, and the feeds that they have added end.
#[utoipa::path(tag = "clubs", security(("bearer" = [])), params(MemberPath), responses(
    (status = 204, description = "The user is no longer a member."),
    (status = 403, description = "`not_member` or `insufficient_role`."),
))]
#[delete("/v1/clubs/{id}/members/{user_id}")]
async fn remove_club_member(app: Data<App>, caller: Caller, path: Path<MemberPath>) -> Answer {
    let (by, clubs) = (caller.user(Scope::Manage)?, &app.social.clubs);
    match by == path.user_id {
        true => clubs.leave(path.id, by).await?,
        false => clubs.remove(path.id, by, path.user_id).await?,
    }
    Ok(HttpResponse::NoContent().finish())
}

/// Somebody who was removed, and cannot join again.
#[derive(Serialize, ToSchema)]
struct ClubRemoval {
    user: Player,
    removed_at: Timestamp,
}

/// List who has been removed from a club
///
/// For its organisers and owners.
#[utoipa::path(tag = "clubs", security(("bearer" = [])), params(ClubPath, PageQuery), responses(
    (status = 200, description = "The earliest first.", body = Page<ClubRemoval>),
    (status = 403, description = "`not_member` or `insufficient_role`."),
))]
#[get("/v1/clubs/{id}/removals")]
async fn list_club_removals(
    app: Data<App>,
    caller: Caller,
    path: Path<ClubPath>,
    page: Query<PageQuery>,
) -> Answer<Json<Page<ClubRemoval>>> {
    let removals = app
        .social
        .clubs
        .removals(path.id, caller.user(Scope::Manage)?)
        .await?;
    let Page { items, next } = page.of_sorted(removals, |removal| (removal.at, removal.user))?;
    let users = players(&app, items.iter().map(|removal| removal.user)).await?;
    let items = items
        .into_iter()
        .zip(users)
        .map(|(removal, user)| ClubRemoval {
            user,
            removed_at: removal.at,
        });
    Ok(Json(Page {
        items: items.collect(),
        next,
    }))
}

/// Let a removed user join again
///
/// For the club's organisers and owners. The user then joins as anybody else would.
#[utoipa::path(tag = "clubs", security(("bearer" = [])), params(MemberPath), responses(
    (status = 204, description = "The user is not kept out."),
    (status = 403, description = "`not_member` or `insufficient_role`."),
))]
#[delete("/v1/clubs/{id}/removals/{user_id}")]
async fn delete_club_removal(app: Data<App>, caller: Caller, path: Path<MemberPath>) -> Answer {
    let by = caller.user(Scope::Manage)?;
    app.social.clubs.readmit(path.id, by, path.user_id).await?;
    Ok(HttpResponse::NoContent().finish())
}
