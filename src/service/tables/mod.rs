//! Tables: keeping them ([`Tables`]), opening them ([`Opener`]) and looking at them ([`Watching`]).

mod attendees;
mod commit;
mod computer_turns;
mod greetings;
mod logged;
mod opening;
mod snapshot;
mod visit;
mod watching;

use std::sync::Arc;

pub(super) use commit::{TableChange, new_table};
use futures_util::future::join_all;
pub use greetings::Greeting;
pub(super) use greetings::Greetings;
pub(super) use logged::LoggedTable;
pub use opening::{Mover, Opener, Opening, SetupWish};
pub use snapshot::Snapshot;
pub(super) use visit::Visit;
pub use watching::Watching;

use super::{
    Commons, Computer, ServiceError, Visitor,
    error::unless_store_failed,
    log::{Decided, Log},
    people::People,
    rooms::RoomLog,
};
use crate::table::{Event, Person, Refusal, Table, TableId};

pub(super) type DecidedAtTable<T> = Result<Decided<LoggedTable, T>, ServiceError>;

/// The tables' log, and what has to happen at a table before anyone sees or changes it.
pub struct Tables {
    pub(super) commons: Arc<Commons>,
    pub(super) people: Arc<People>,
    pub(super) room_log: Arc<RoomLog>,
    pub(super) computer: Arc<Computer>,
    pub(super) log: Log<LoggedTable>,
    computer_turns: computer_turns::ComputerTurns,
}

impl Tables {
    pub(super) fn new(
        commons: &Arc<Commons>,
        people: &Arc<People>,
        room_log: &Arc<RoomLog>,
        computer: &Arc<Computer>,
    ) -> Tables {
        Tables {
            commons: commons.clone(),
            people: people.clone(),
            room_log: room_log.clone(),
            computer: computer.clone(),
            log: Log::new(commons),
            computer_turns: computer_turns::ComputerTurns::default(),
        }
    }

    pub async fn exists(&self, id: TableId) -> Result<bool, ServiceError> {
        Ok(self.commons.store.find_table(id).await?.is_some())
    }

    /// Decides on the table as the visitor finds it, once all is done that time has made due.
    pub(super) async fn update<T, F>(
        self: &Arc<Self>,
        id: TableId,
        visitor: Visitor,
        decide: impl Fn(Visit) -> F,
    ) -> Result<T, ServiceError>
    where
        F: Future<Output = DecidedAtTable<T>>,
    {
        let decide = &decide;
        let updating = self.log.update(id, |logged| async move {
            let now = self.commons.clock.now();
            if let Some((deadline, event)) = logged.table.deadline()
                && deadline <= now
            {
                let (commit, _) = self.commit_for(&Visit::by_nobody(logged, deadline), TableChange::of(vec![event]))?;
                return Ok(Decided::CommitFirst(commit));
            }
            let identity = self.people.identify(visitor, &*logged.table).await?;
            decide(Visit::new(logged, now, visitor, identity)).await
        });
        let updated = updating.await;
        if let Err(ServiceError::Damaged) = updated {
            // Lists go by the card, and without one they find the damage too. The reader is told of it anyway.
            let _ = Box::pin(self.commons.store.drop_card(id)).await;
        }
        updated
    }

    pub(super) async fn visit(self: &Arc<Self>, id: TableId, visitor: Visitor) -> Result<Visit, ServiceError> {
        self.update(id, visitor, |visit| async move { Ok(Decided::Answer(visit)) }).await
    }

    /// A visit to the table as this server last knew it, which may be out of date.
    pub(super) fn cached_visit(&self, id: TableId, visitor: Visitor) -> Option<Visit> {
        let logged = self.log.cached(id)?;
        let identity = self.people.identify_by_request(visitor, &*logged.table);
        Some(Visit::new(logged, self.commons.clock.now(), visitor, identity))
    }

    pub(super) async fn latest(self: &Arc<Self>, id: TableId) -> Result<Arc<Table>, ServiceError> {
        Ok(self.visit(id, Visitor::default()).await?.table)
    }

    /// Makes a change that is no visitor's.
    pub(super) async fn change(
        self: &Arc<Self>,
        id: TableId,
        decide: impl Fn(&Table) -> Result<Vec<Event>, Refusal>,
    ) -> Result<(), ServiceError> {
        let decide = &decide;
        self.update(id, Visitor::default(), |visit| async move { self.storing(&visit, decide(&visit.table)?) }).await
    }

    /// Takes the person and their names off the table, and deletes it if nobody else belongs to it.
    pub(super) async fn take_off(self: &Arc<Self>, id: TableId, person: Person) -> Result<(), ServiceError> {
        let leaving = self.update(id, Visitor::default(), |visit| async move {
            match visit.table.leave(person) {
                Some(events) => self.storing(&visit, events),
                None => Ok(Decided::Commit(self.deletion(id, Some(visit.table.seq)), ())),
            }
        });
        leaving.await
    }

    /// Reading a table is what ends its game. They are read together, to share one flush to disk.
    pub(super) async fn end_overdue_games(self: &Arc<Self>) -> Result<(), ServiceError> {
        let overdue = self.commons.store.overdue_tables(self.commons.clock.now()).await?;
        let ending = overdue.into_iter().map(|id| async move {
            match self.latest(id).await {
                Err(ServiceError::Damaged | ServiceError::Refused(_)) => {
                    Ok(self.commons.store.drop_deadline(id).await?)
                }
                read => unless_store_failed(read).map(drop),
            }
        });
        join_all(ending).await.into_iter().collect()
    }

    fn storing(self: &Arc<Self>, visit: &Visit, events: Vec<Event>) -> DecidedAtTable<()> {
        if events.is_empty() {
            return Ok(Decided::Answer(()));
        }
        let (commit, _) = self.commit_for(visit, TableChange::of(events))?;
        Ok(Decided::Commit(commit, ()))
    }
}
