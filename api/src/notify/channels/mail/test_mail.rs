//! A mail that the operator sends to try the mail server. It goes the way of any other, but is not queued.

use lettre::message::Mailbox;
use lettre::message::header::ContentType;
use lettre::{Address, Message};

use super::Mailer;
use super::letter::on_the_wire;
use super::transport::{SendError, Transport};

pub(crate) enum TestMail {
    Taken,
    NoSuchMailbox(String),
    Failed(String),
}

impl Mailer {
    pub(crate) fn has_relay(&self) -> bool {
        matches!(self.transport, Transport::Smtp(_))
    }

    pub(crate) async fn send_test(&self, to: &Address) -> TestMail {
        let message = match self.test_message(to) {
            Ok(message) => message,
            Err(error) => return TestMail::Failed(error.to_string()),
        };
        match self.transport.send(&message).await {
            Ok(()) => TestMail::Taken,
            Err(SendError::Rejected(reply)) => TestMail::NoSuchMailbox(reply),
            Err(SendError::Refused(cause) | SendError::Other(cause)) => TestMail::Failed(cause),
        }
    }

    fn test_message(&self, to: &Address) -> anyhow::Result<Message> {
        let from = Mailbox::new(self.from.name.clone(), on_the_wire(&self.from.email)?);
        Ok(Message::builder()
            .from(from)
            .to(on_the_wire(to)?.into())
            .message_id(None)
            .subject("A test mail from Parvis")
            .header(ContentType::TEXT_PLAIN)
            .body(format!(
                "The server at {} can send mail.\n",
                self.public_url
            ))?)
    }
}
