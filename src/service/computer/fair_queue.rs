//! A queue in which nobody can crowd the others out.
//!
//! Each visitor has one piece of work at the front of their own line, and each address has one at
//! the front of its line. So addresses take turns, and so do the visitors behind one address.

use std::{net::IpAddr, sync::Arc};

use foldhash::HashMap;
use parking_lot::Mutex;

use crate::service::{ServiceError, Token, turns::Turns};

const MOST_OF_A_VISITOR: usize = 8;
/// Those behind one address who have no cookie yet count as one visitor, and may be a whole class.
const MOST_OF_NEWCOMERS: usize = 40;
const MOST_OF_AN_ADDRESS: usize = 200;
const MOST_OF_ALL: usize = 500;

/// Who wants some work done.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Asker {
    pub cookie: Option<Token>,
    pub address: Option<IpAddr>,
}

#[derive(Default)]
pub(super) struct FairQueue {
    /// How many places each asker holds.
    places: Mutex<HashMap<Asker, usize>>,
    visitors: Turns<Asker>,
    addresses: Turns<Option<IpAddr>>,
}

/// Dropping it leaves the queue.
pub(super) struct Place {
    queue: Arc<FairQueue>,
    asker: Asker,
}

impl FairQueue {
    pub fn enter(self: &Arc<Self>, asker: Asker) -> Result<Place, ServiceError> {
        let mut places = self.places.lock();
        let own = places.get(&asker).copied().unwrap_or_default();
        let neighbours = places.iter().filter(|(other, _)| other.address == asker.address);
        let of_address: usize = neighbours.map(|(_, count)| count).sum();
        let most_own = if asker.cookie.is_some() { MOST_OF_A_VISITOR } else { MOST_OF_NEWCOMERS };
        if own >= most_own || of_address >= MOST_OF_AN_ADDRESS {
            return Err(ServiceError::TooOften("error-studies"));
        }
        if places.values().sum::<usize>() >= MOST_OF_ALL {
            return Err(ServiceError::Busy);
        }
        places.insert(asker, own + 1);
        Ok(Place { queue: self.clone(), asker })
    }

    pub fn length(&self) -> usize {
        self.places.lock().values().sum()
    }

    /// How many take turns at present. Each newcomer's place counts as a visitor.
    pub fn visitor_count(&self) -> usize {
        let places = self.places.lock();
        places.iter().map(|(asker, &count)| if asker.cookie.is_some() { 1 } else { count }).sum()
    }
}

impl Place {
    /// Waits for this place's turn, and then does the work.
    pub async fn in_turn<T>(self, work: impl Future<Output = T>) -> T {
        let _own_turn = self.queue.visitors.take(self.asker).await;
        let _turn_of_address = self.queue.addresses.take(self.asker.address).await;
        work.await
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut places = self.queue.places.lock();
        if let Some(count) = places.remove(&self.asker).filter(|&count| count > 1) {
            places.insert(self.asker, count - 1);
        }
    }
}
