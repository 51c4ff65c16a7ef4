//! The few ready-made phrases that friends can say. They are passed on, and never stored.

use std::sync::Arc;

use quick_cache::sync::Cache;

use super::Snapshot;
use crate::{
    rules::{Fields, Message, Seat, Time},
    service::{Announcement, Parlour, ServiceError, Topic},
    store::Heard,
    table::{Refusal, TableId},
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
}

/// What each seat of a table said last, and when.
pub(super) struct Greetings(Cache<TableId, Vec<(Seat, Greeting, Time)>>);

impl Greetings {
    pub fn new() -> Greetings {
        Greetings(Cache::new(MOST_REMEMBERED))
    }

    pub fn latest(&self, table: TableId, now: Time) -> Option<(Seat, Greeting)> {
        let (seat, greeting, time) = self.0.get(&table)?.pop()?;
        (now.since(time) < SHOWN_MILLIS).then_some((seat, greeting))
    }
}

impl Parlour {
    pub(super) async fn greet(
        self: &Arc<Self>,
        snapshot: &Snapshot,
        fields: &Fields,
    ) -> Result<Snapshot, ServiceError> {
        let table = &snapshot.table;
        let seat = table.seats_of(snapshot.person()).next().ok_or(Refusal::forbidden("refused-watching"))?;
        let word = fields.get("phrase").unwrap_or_default();
        let phrase = Greeting::ALL.iter().position(|greeting| greeting.word == word);
        let phrase = phrase.ok_or_else(|| Message::new("refused-field").text("field", "phrase").quoting(word))?;
        let said = self.tables.greetings.0.get(&table.id).unwrap_or_default();
        match said.into_iter().find(|&(speaker, _, time)| speaker == seat && snapshot.now.since(time) < MILLIS_BETWEEN)
        {
            // The second press of a double tap.
            Some((_, greeting, _)) if greeting == Greeting::ALL[phrase] => {}
            Some(_) => return Err(ServiceError::TooOften("say-too-often")),
            None => {
                self.hear_greeting(table.id, seat.number(), phrase);
                self.store.tell(Heard::Said { table: table.id, seat: seat.number(), phrase }).await?;
            }
        }
        Ok(snapshot.clone())
    }

    pub(in crate::service) fn hear_greeting(&self, table: TableId, seat: u8, phrase: usize) {
        let (Some(seat), Some(&greeting)) = (Seat::new(seat), Greeting::ALL.get(phrase)) else { return };
        let mut said = self.tables.greetings.0.get(&table).unwrap_or_default();
        said.retain(|&(speaker, ..)| speaker != seat);
        said.push((seat, greeting, self.now()));
        self.tables.greetings.0.insert(table, said);
        self.hub.announce(Topic::Table(table), Announcement::LookAgain);
    }
}
