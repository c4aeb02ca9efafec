//! Tickets, which stand in for the `Authorization` header that `EventSource` cannot send. A URL is
//! easily logged, so a ticket is short-lived and opens one stream and nothing else.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::accounts::Caller;
use crate::app::App;
use crate::problem::{Code, Problem};

const AUDIENCE: &str = "parvis:stream";
const SECONDS: i64 = 10 * 60;

#[derive(Serialize, Deserialize)]
struct Claims {
    exp: i64,
    caller: Caller,
    /// `None` for the user's own stream.
    game: Option<Uuid>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct StreamTicket {
    /// Send it as the stream's query parameter `ticket`.
    ticket: String,
    /// Seconds for which it opens the stream. A stream that is open by then stays so.
    #[schema(example = 600)]
    expires_in: i64,
}

pub(crate) fn issue(
    app: &App,
    caller: Caller,
    game: Option<Uuid>,
) -> Result<StreamTicket, Problem> {
    let exp = Timestamp::now().as_second() + SECONDS;
    Ok(StreamTicket {
        ticket: app.keys.sign(AUDIENCE, &Claims { exp, caller, game })?,
        expires_in: SECONDS,
    })
}

pub(crate) async fn redeem(app: &App, ticket: &str, game: Option<Uuid>) -> Result<Caller, Problem> {
    let claims: Claims = app.keys.verify(&[AUDIENCE], ticket.trim()).await?;
    if claims.game != game {
        return Err(Problem::new(
            Code::InvalidToken,
            "This ticket is for another stream.",
        ));
    }
    claims.caller.confirm(app).await?;
    Ok(claims.caller)
}
