//! What a stream is about, and the events that it writes.

use serde::Serialize;
use utoipa::ToSchema;

use crate::platform::error::Error;

/// A game or a user.
pub(super) trait Topic: 'static {
    /// Resolves when there may be something new.
    async fn changed(&mut self);

    /// Adds a bounded number of events. After an error the next read carries on from them.
    async fn read(&mut self, frames: &mut Frames) -> Result<NextStep, Error>;
}

/// What a stream does after a read.
#[derive(Clone, Copy)]
pub(super) enum NextStep {
    Wait,
    Read,
    End(EndReason),
    /// Closes the connection without `end`, which tells every client to resume. It then comes with a
    /// fresh token, and perhaps to another process.
    Disconnect,
}

/// The data of the event `end`, after which the server closes the stream.
#[derive(Serialize, ToSchema)]
pub(crate) struct StreamEnd {
    pub(super) reason: EndReason,
    /// Whether to open the stream again with the same credentials.
    pub(super) reconnect: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = StreamEndReason)]
pub(super) enum EndReason {
    GameEnded,
    AccessEnded,
    ServerStopping,
}

/// Events on their way to the client.
#[derive(Default)]
pub(super) struct Frames(pub(super) String);

impl Frames {
    pub(super) fn push(&mut self, event: &str, id: Option<String>, data: &impl Serialize) {
        let id = id.map(|id| format!("id: {id}\n")).unwrap_or_default();
        let data = serde_json::to_string(data).expect("an event is plain data");
        self.0 += &format!("event: {event}\n{id}data: {data}\n\n");
    }
}
