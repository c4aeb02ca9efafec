//! Mail about the account, which goes whatever its owner has chosen for notices.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum AccountMail {
    VerifyAddress,
    ResetPassword,
    AddressReplaced,
    WebhookDisabled,
}

impl AccountMail {
    pub(super) const ALL: [Self; 4] = [
        Self::VerifyAddress,
        Self::ResetPassword,
        Self::AddressReplaced,
        Self::WebhookDisabled,
    ];
}

pub(crate) struct AboutAccount {
    pub(crate) kind: AccountMail,
    pub(crate) address: String,
    /// For a disabled webhook, the sentences that say which and why.
    pub(crate) explanation: Option<String>,
}

impl AboutAccount {
    pub(crate) fn new(kind: AccountMail, address: &str) -> Self {
        Self {
            kind,
            address: address.to_owned(),
            explanation: None,
        }
    }
}
