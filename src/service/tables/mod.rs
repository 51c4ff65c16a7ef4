//! Tables: keeping them ([`Tables`]), opening them ([`Opener`]) and looking at them ([`Watching`]).

mod attendees;
mod commit;
mod computer_turns;
mod following;
mod greetings;
mod logged;
mod opening;
mod snapshot;
mod visit;
mod watching;

use std::sync::Arc;

pub(super) use commit::{TableChange, new_table};
use futures_util::future::join_all;
pub(super) use greetings::Greetings;
pub use greetings::{Greeting, Said};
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
use crate::{
    rules::Time,
    table::{Event, Person, Refusal, Table, TableId},
};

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
            let Commons { pulse, .. } = &*self.commons;
            let pulse_taken = match logged.table.deadline() {
                Some(_) => pulse.make_current(&self.commons, now).await,
                None => Ok(()),
            };
            let decided = match self.due(&logged.table, now) {
                Some((time, event)) => {
                    let (commit, _) = self.commit_for(&Visit::by_nobody(logged, time), TableChange::of(vec![event]))?;
                    Decided::CommitFirst(commit)
                }
                None => {
                    let identity = self.people.at_table(visitor, &logged.table).await?;
                    decide(Visit::new(logged, now, visitor, identity)).await?
                }
            };
            // While the store takes no writes a table can be looked at, but nobody is charged for that time.
            if !matches!(decided, Decided::Answer(_)) {
                pulse_taken?;
            }
            Ok(decided)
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
    pub(super) async fn cached_visit(&self, id: TableId, visitor: Visitor) -> Result<Option<Visit>, ServiceError> {
        let browser = self.commons.browser(visitor).await?;
        let Some(logged) = self.log.cached(id) else { return Ok(None) };
        let identity = self.people.at_table_from_memory(visitor, browser.as_deref(), &logged.table);
        Ok(Some(Visit::new(logged, self.commons.clock.now(), visitor, identity)))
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

    /// Whether nothing has to happen at the table before a move is made there now.
    pub(super) fn is_settled(&self, table: &Table, now: Time) -> bool {
        let knows_of_outages = table.deadline().is_none() || self.commons.pulse.is_current(&self.commons, now);
        knows_of_outages && self.due(table, now).is_none()
    }

    /// The first event that happens without anyone asking, and its time.
    fn due(&self, table: &Table, now: Time) -> Option<(Time, Event)> {
        let (deadline, event) = table.deadline()?;
        // Before format 3, a clock went on running beside an open seat.
        if let Some(hold) = table.change_of_hold() {
            return Some((table.changed_at, hold));
        }
        if let Some(outage) = self.commons.pulse.outage_since(&self.commons, table.changed_at)
            && outage.began_at < deadline
        {
            return Some((outage.ended_at, Event::Outage(outage.ended_at.since(outage.began_at))));
        }
        if deadline <= now { Some((deadline, event)) } else { None }
    }

    fn storing(self: &Arc<Self>, visit: &Visit, events: Vec<Event>) -> DecidedAtTable<()> {
        if events.is_empty() {
            return Ok(Decided::Answer(()));
        }
        let (commit, _) = self.commit_for(visit, TableChange::of(events))?;
        Ok(Decided::Commit(commit, ()))
    }
}
