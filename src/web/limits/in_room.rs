//! What one address may do in one room, so that it can neither fill the room nor wear its log out.
//!
//! Each limit is above what a school brings. Addresses are never stored, so a restart forgets them.

use std::{num::NonZeroU32, time::Duration};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;

use crate::{
    room::{Room, RoomEvent},
    service::ServiceError,
    table::Person,
};

const MOST_MEMBERS: usize = 400;
const JOINS_AND_BREAKS_A_DAY: NonZeroU32 = NonZeroU32::new(2000).unwrap();
const TABLES_A_DAY: NonZeroU32 = NonZeroU32::new(10_000).unwrap();
const PUZZLE_TRIES_A_DAY: NonZeroU32 = NonZeroU32::new(20_000).unwrap();

pub struct RoomAllowance {
    /// Those who have joined from the address. Some may have left since.
    members: Mutex<Vec<Person>>,
    joins_and_breaks: DefaultDirectRateLimiter,
    tables: DefaultDirectRateLimiter,
    puzzle_tries: DefaultDirectRateLimiter,
}

impl Default for RoomAllowance {
    fn default() -> RoomAllowance {
        RoomAllowance {
            members: Mutex::default(),
            joins_and_breaks: daily(JOINS_AND_BREAKS_A_DAY),
            tables: daily(TABLES_A_DAY),
            puzzle_tries: daily(PUZZLE_TRIES_A_DAY),
        }
    }
}

impl RoomAllowance {
    pub fn admit_table(&self) -> Result<(), ServiceError> {
        spend(&self.tables)
    }

    /// Leaving and coming back from a break are never refused. Each can only follow something that was counted.
    pub fn admit_event(&self, room: &Room, event: &RoomEvent) -> Result<(), ServiceError> {
        match event {
            RoomEvent::Join(_, person) => self.admit_member(room, *person),
            RoomEvent::Break(_) => spend(&self.joins_and_breaks),
            RoomEvent::Puzzle(..) => spend(&self.puzzle_tries),
            _ => Ok(()),
        }
    }

    fn admit_member(&self, room: &Room, newcomer: Person) -> Result<(), ServiceError> {
        let mut members = self.members.lock();
        members.retain(|&person| room.member_of(Some(person)).is_some());
        if members.len() >= MOST_MEMBERS {
            return Err(ServiceError::TooOften("error-room-crowd"));
        }
        spend(&self.joins_and_breaks)?;
        members.push(newcomer);
        Ok(())
    }
}

/// All of a day's may be used at once, and they come back one by one.
fn daily(count: NonZeroU32) -> DefaultDirectRateLimiter {
    let interval = Duration::from_secs(24 * 60 * 60) / count.get();
    let quota = Quota::with_period(interval).unwrap_or(Quota::per_hour(count));
    RateLimiter::direct(quota.allow_burst(count))
}

fn spend(limiter: &DefaultDirectRateLimiter) -> Result<(), ServiceError> {
    limiter.check().map_err(|_| ServiceError::TooOften("error-room-wear"))
}
