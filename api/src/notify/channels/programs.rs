//! Webhooks for programs: each notice as JSON, with the recipient's prompt.

use serde_json::json;

use crate::notify::content::RecipientView;
use crate::notify::webhooks::WebhookBody;
use crate::platform::error::ServerError;
use crate::play::LoadError;
use crate::store::notify::deliveries;
use crate::store::notify::notice::{Envelope, Notice};
use crate::store::notify::outbox::Enqueue;
use crate::store::notify::webhooks::{Format, Webhook};

pub(in crate::notify) struct Programs;

impl WebhookBody for Programs {
    type Audience = RecipientView;

    const NAME: &'static str = "webhooks";
    const FORMATS: &'static [Format] = &[Format::Standard];

    fn enqueue() -> Enqueue {
        deliveries::fan_out_to_programs()
    }

    async fn compose(
        view: &RecipientView,
        webhook: &Webhook,
        envelope: &Envelope,
    ) -> Result<Option<String>, LoadError> {
        if envelope.notice == Notice::WebhookPing {
            let (kind, data) = (envelope.notice.kind(), json!({"webhook_id": webhook.id}));
            return Ok(Some(
                json!({"type": kind, "timestamp": envelope.at, "data": data}).to_string(),
            ));
        }
        let notification = view.notification(envelope).await?;
        let body = notification.as_ref().map(serde_json::to_string).transpose();
        Ok(body.map_err(ServerError::internal)?)
    }
}
