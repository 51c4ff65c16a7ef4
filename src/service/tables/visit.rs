use std::sync::Arc;

use super::{LoggedTable, attendees::Attendees};
use crate::{
    room::Room,
    rules::{Selection, Time},
    service::{Visitor, people::Identity},
    store::RowKey,
    table::{Person, Table},
};

/// One visitor at a stored table at one moment: all that it takes to decide what they may do.
#[derive(Clone)]
pub(in crate::service) struct Visit {
    pub key: RowKey,
    pub table: Arc<Table>,
    pub attendees: Attendees,
    pub now: Time,
    pub visitor: Visitor,
    pub identity: Option<Identity>,
    /// The table's room, if the table has been brought in step with it for this decision.
    pub room: Option<Arc<Room>>,
}

impl Visit {
    pub fn new(logged: LoggedTable, now: Time, visitor: Visitor, identity: Option<Identity>) -> Visit {
        Visit { key: logged.key, table: logged.table, attendees: logged.attendees, now, visitor, identity, room: None }
    }

    /// For what the server does by itself.
    pub fn by_nobody(logged: LoggedTable, now: Time) -> Visit {
        Visit::new(logged, now, Visitor::default(), None)
    }

    pub fn logged(&self) -> LoggedTable {
        LoggedTable { key: self.key, table: self.table.clone(), attendees: self.attendees.clone() }
    }

    pub fn person(&self) -> Option<Person> {
        self.identity.map(|identity| identity.person)
    }

    pub fn selection(&self) -> Selection {
        self.attendees.selection(&self.table, self.person())
    }

    /// Whether the visitor would be sent an alert for what they are seeing now, unless that is noted.
    pub fn would_be_alerted(&self) -> bool {
        let Some(own) = self.person().and_then(|person| self.attendees.of(person)) else { return false };
        let is_awaited = self.table.waiting_for() == Some(own.person) && self.attendees.0.len() > 1;
        own.seen_seq.is_none_or(|seen| is_awaited && seen < self.table.seq)
    }

    /// Whether the visitor belongs to the table, and their "last seen" is old enough to be written again.
    pub fn is_last_seen_stale(&self) -> bool {
        let Some(person) = self.person() else { return false };
        self.table.includes(Some(person)) && !self.attendees.is_freshly_seen(person, self.now)
    }
}
