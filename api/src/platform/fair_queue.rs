//! A queue in which nobody waits behind all that somebody else has asked for.
//!
//! Work waits three times: in the line of its account, in that of its address, and in the common
//! one. Only an account's share gets past the first, so however much it asks for, others find no more
//! than that ahead of them. The second does the same for many accounts at one address.

use std::net::IpAddr;
use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::error::ServerError;
use super::lines::{Lines, Place};
use super::party::Party;

pub(crate) struct FairQueue {
    /// Those without an account share one line for each address.
    own: Lines<Party>,
    by_address: Lines<IpAddr>,
    common: Arc<Semaphore>,
}

/// The right to do one piece of work.
pub(crate) struct Turn {
    _common: OwnedSemaphorePermit,
    _of_address: Option<Place<IpAddr>>,
    _own: Place<Party>,
}

impl FairQueue {
    /// An account has up to `share` of the turns `at_once`, and an address twice that.
    pub(crate) fn new(at_once: usize, share: usize, max_waiting_each: usize) -> Self {
        Self {
            own: Lines::new(share, max_waiting_each),
            by_address: Lines::new(2 * share, usize::MAX),
            common: Arc::new(Semaphore::new(at_once)),
        }
    }

    /// Waits for a turn of the [current](Party::current) party. Only a full line of its own refuses it.
    pub(crate) async fn turn(&self) -> Result<Turn, ServerError> {
        let party = Party::current();
        let own = self.own.wait(party.alone()).await?;
        let of_address = match party.address {
            Some(address) => Some(self.by_address.wait(address).await?),
            None => None,
        };
        let common = Arc::clone(&self.common).acquire_owned().await;
        Ok(Turn {
            _common: common.map_err(ServerError::internal)?,
            _of_address: of_address,
            _own: own,
        })
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use futures_util::future::join_all;
    use parking_lot::Mutex;
    use uuid::Uuid;

    use super::*;

    fn party(address: u8, account: Option<u128>) -> Party {
        Party {
            address: Some([192, 0, 2, address].into()),
            account: account.map(|id| Uuid::from_u128(id).into()),
        }
    }

    /// How many of the flood are served before somebody who asks after all of them.
    async fn ahead_of(late: Party, flood: impl Iterator<Item = Party>) -> usize {
        let (queue, served) = (FairQueue::new(1, 1, 100), Mutex::new(Vec::new()));
        let work = async || {
            let _turn = queue.turn().await.unwrap();
            tokio::task::yield_now().await;
            served.lock().push(Party::current());
        };
        join_all(flood.chain([late]).map(|party| party.charge(work()))).await;
        let served = served.into_inner();
        served.iter().position(|party| *party == late).unwrap()
    }

    #[tokio::test]
    async fn a_flood_puts_only_its_share_ahead_of_somebody_else() {
        let flood = |each: fn(u8) -> Party| (10..30).map(each);
        let (elsewhere, neighbour) = (party(2, Some(2)), party(1, Some(2)));
        let one_account = |_| party(1, Some(1));
        assert_eq!(ahead_of(elsewhere, flood(one_account)).await, 1);
        assert_eq!(ahead_of(neighbour, flood(one_account)).await, 1);
        assert_eq!(ahead_of(neighbour, flood(|_| party(1, None))).await, 1);
        assert_eq!(ahead_of(elsewhere, flood(|n| party(n, Some(1)))).await, 1);
        let many_accounts = |n: u8| party(1, Some(n.into()));
        assert_eq!(ahead_of(elsewhere, flood(many_accounts)).await, 2);
    }

    #[tokio::test]
    async fn a_full_line_refuses_only_its_own_party() {
        let (queue, greedy) = (FairQueue::new(2, 1, 0), party(1, Some(1)));
        let ask = |party: Party| party.charge(queue.turn()).now_or_never().unwrap();
        let _first = ask(greedy).unwrap();
        assert!(matches!(ask(greedy), Err(ServerError::Overloaded)));
        assert!(ask(party(1, Some(2))).is_ok());
    }
}
