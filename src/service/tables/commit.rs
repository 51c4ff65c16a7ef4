//! Storing events, and then telling everyone.

use std::sync::Arc;

use super::{Replayed, Snapshot, loading::version_of};
use crate::{
    service::{Announcement, Parlour, ServiceError, Topic, Visitor, to_the_end},
    store::{Attendance, Change, NewTable},
    table::{Event, Refusal, Table, TableId},
};

impl Parlour {
    /// Makes a change that is no visitor's, deciding afresh whenever someone else commits first.
    pub(in crate::service) async fn change(
        self: &Arc<Self>,
        id: TableId,
        decide: impl Fn(&Table) -> Result<Vec<Event>, Refusal>,
    ) -> Result<(), ServiceError> {
        loop {
            let snapshot = self.load(id, Visitor::default()).await?;
            let events = decide(&snapshot.table)?;
            if events.is_empty() || self.commit(&snapshot, &events).await?.is_some() {
                return Ok(());
            }
        }
    }

    /// `None` if the table had moved on, so that nothing was stored.
    pub(in crate::service) async fn commit(
        self: &Arc<Self>,
        snapshot: &Snapshot,
        events: &[Event],
    ) -> Result<Option<Snapshot>, ServiceError> {
        self.commit_with(snapshot, events, None, None).await
    }

    /// Stores what is noted about the visitor, or the next game's table, in the same transaction.
    pub(super) async fn commit_with(
        self: &Arc<Self>,
        snapshot: &Snapshot,
        events: &[Event],
        attendance: Option<Attendance>,
        opens: Option<NewTable>,
    ) -> Result<Option<Snapshot>, ServiceError> {
        let before = &snapshot.table;
        let key = snapshot.key.ok_or(ServiceError::NoSuchTable)?;
        let time = snapshot.now;
        if !before.has_room_for(events) {
            return Err(Refusal::conflict("refused-table-full").into());
        }
        let mut table = Table::clone(before);
        let stored = table.record(events, time)?;
        let has_ended = table.is_over() && !before.is_over();
        // A tournament's moves are not shown in its room, which would then be redrawn for each.
        let room = table.setup.room.filter(|room| has_ended || room.tournament.is_none()).map(|room| room.id);
        let change = Change {
            key,
            version: version_of(before),
            events: stored,
            summary: table.summary(),
            time,
            attendance: attendance.clone(),
            departed: before.people().filter(|&person| !table.includes(Some(person))).collect(),
            opens,
            room: room.map(|room| (room, has_ended)),
        };
        let moves = events.iter().filter(|event| matches!(event, Event::Move(..))).count();
        let erases_a_name =
            events.iter().any(|event| matches!(event, Event::Name(seat, _) if before.player(*seat).name.is_some()));
        let announcement = Announcement::Commit { from: before.seq, to: table.seq, by: snapshot.visitor.page };
        let mut after = Snapshot { table: Arc::new(table), ..snapshot.clone() };
        attendance.into_iter().for_each(|noted| after.note(noted));
        let parlour = self.clone();
        to_the_end(async move {
            let opened = change.opens.is_some();
            if !parlour.store.append(change).await? {
                return Ok(None);
            }
            parlour.metrics.moves.inc_by(moves as u64);
            parlour.metrics.tables.inc_by(opened.into());
            erases_a_name.then(|| parlour.store.scrub_soon());
            parlour.remember(Replayed { key, table: after.table.clone(), attendance: after.attendance.clone() });
            parlour.hub.announce(Topic::Table(after.table.id), announcement);
            room.inspect(|&room| parlour.announce_room(room));
            parlour.wake_computer(&after);
            Ok(Some(after))
        })
        .await
    }
}
