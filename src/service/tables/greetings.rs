//! The few ready-made phrases that friends can say. They are passed on, and never stored.

use std::sync::Arc;

use quick_cache::sync::Cache;

use crate::{
    rules::{Seat, Time},
    service::{Announcement, Commons, ServiceError, Topic},
    store::Heard,
    table::TableId,
};

/// Long enough for a page without JavaScript to reload once.
const SHOWN_MILLIS: i64 = 12_000;
const MILLIS_BETWEEN: i64 = 5000;
const MOST_REMEMBERED: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Greeting {
    /// The value of the field `phrase`.
    pub word: &'static str,
    pub message: &'static str,
}

impl Greeting {
    pub const ALL: [Greeting; 4] = [
        Greeting { word: "good-game", message: "say-good-game" },
        Greeting { word: "your-turn", message: "say-your-turn" },
        Greeting { word: "well-played", message: "say-well-played" },
        Greeting { word: "oops", message: "say-oops" },
    ];

    /// Its place in [`ALL`](Greeting::ALL).
    pub fn index(self) -> usize {
        Greeting::ALL.iter().position(|&known| known == self).unwrap_or_default()
    }
}

#[derive(Clone, Copy)]
pub struct Said {
    pub seat: Seat,
    pub greeting: Greeting,
    pub time: Time,
}

pub(in crate::service) struct Greetings {
    commons: Arc<Commons>,
    /// What each seat of a table said last, the latest at the end.
    said: Cache<TableId, Vec<Said>>,
}

impl Greetings {
    pub fn new(commons: &Arc<Commons>) -> Greetings {
        Greetings { commons: commons.clone(), said: Cache::new(MOST_REMEMBERED) }
    }

    pub fn latest(&self, table: TableId, now: Time) -> Option<Said> {
        let said = self.said.get(&table)?.pop()?;
        if now.since(said.time) < SHOWN_MILLIS { Some(said) } else { None }
    }

    pub async fn say(&self, table: TableId, seat: Seat, greeting: Greeting) -> Result<(), ServiceError> {
        let now = self.commons.clock.now();
        let earlier = self.said.get(&table).unwrap_or_default();
        match earlier.iter().find(|said| said.seat == seat && now.since(said.time) < MILLIS_BETWEEN) {
            // The second press of a double tap.
            Some(said) if said.greeting == greeting => Ok(()),
            Some(_) => Err(ServiceError::TooOften("say-too-often")),
            None => {
                self.hear(table, Said { seat, greeting, time: now });
                let news = Heard::Said { table, seat: seat.number(), phrase: greeting.index(), millis: now.0 };
                Ok(self.commons.store.notify(news).await?)
            }
        }
    }

    pub fn hear(&self, table: TableId, latest: Said) {
        let mut said = self.said.get(&table).unwrap_or_default();
        said.retain(|earlier| earlier.seat != latest.seat);
        said.push(latest);
        self.said.insert(table, said);
        self.commons.hub.announce(Topic::Table(table), Announcement::LookAgain);
    }
}
