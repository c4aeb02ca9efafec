//! How many streams may be open: in all, and for one address or account.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use crate::platform::error::{Code, Error, RequestError, ServerError};
use crate::platform::ids::UserId;

/// One address or account gets this fraction of all.
const SHARES: usize = 10;
/// A stream whose client has gone is noticed by the second keep-alive after that.
const RETRY_AFTER: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Holder {
    Everybody,
    Address(IpAddr),
    Account(UserId),
}

pub(super) struct Capacity {
    in_all: usize,
    share: usize,
    open: Mutex<HashMap<Holder, usize>>,
}

/// Counts as an open stream until it is dropped.
pub(super) struct Permit {
    capacity: Arc<Capacity>,
    holders: Vec<Holder>,
}

impl Capacity {
    /// With `is_shared` off, one address or account may have them all.
    pub(super) fn new(in_all: usize, is_shared: bool) -> Arc<Self> {
        Arc::new(Self {
            in_all,
            share: if is_shared {
                in_all.div_ceil(SHARES)
            } else {
                in_all
            },
            open: Mutex::default(),
        })
    }

    pub(super) fn open(&self) -> usize {
        self.open
            .lock()
            .get(&Holder::Everybody)
            .copied()
            .unwrap_or(0)
    }

    pub(super) fn take(
        self: &Arc<Self>,
        from: IpAddr,
        user: Option<UserId>,
    ) -> Result<Permit, Error> {
        let mut holders = vec![Holder::Everybody, Holder::Address(from)];
        holders.extend(user.map(Holder::Account));
        let mut open = self.open.lock();
        for holder in &holders {
            let count = open.get(holder).copied().unwrap_or(0);
            match holder {
                Holder::Everybody if count >= self.in_all => {
                    return Err(ServerError::Overloaded.into());
                }
                Holder::Address(_) if count >= self.share => return Err(self.spent("address")),
                Holder::Account(_) if count >= self.share => return Err(self.spent("account")),
                _ => {}
            }
        }
        for holder in &holders {
            *open.entry(*holder).or_default() += 1;
        }
        let capacity = Arc::clone(self);
        Ok(Permit { capacity, holders })
    }

    fn spent(&self, whose: &str) -> Error {
        let share = self.share;
        let detail = format!(
            "This {whose} has all the open streams that one may: {share}. One that you close counts for up to 30 seconds more."
        );
        RequestError::new(Code::RateLimited, detail)
            .retry_after(RETRY_AFTER)
            .into()
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut open = self.capacity.open.lock();
        for holder in &self.holders {
            if let Some(count @ 2..) = open.remove(holder) {
                open.insert(*holder, count - 1);
            }
        }
    }
}
