use std::sync::Arc;

use super::{Parlour, ServiceError, Snapshot, seen_through::SeenThrough, visit::Replayed};
use crate::{
    store::{Attendance, Change},
    table::{Event, Refusal, Table},
};

impl Parlour {
    /// Stores events, then tells everyone. `None` if the table had moved on, so that nothing was stored.
    pub(super) async fn commit(
        self: &Arc<Self>,
        visit: &Snapshot,
        events: &[Event],
        attendance: Option<Attendance>,
    ) -> Result<Option<Snapshot>, ServiceError> {
        let (before, number, time) = (&visit.table, visit.number()?, visit.now);
        if !before.has_room_for(events) {
            return Err(Refusal::conflict("refused-table-full").into());
        }
        let mut table = Table::clone(before);
        for event in events {
            table.apply(event, time)?;
        }
        let change = Change {
            id: table.id,
            number,
            seq: before.seq,
            entries: events.iter().map(|event| event.to_entry(table.game().layout(), time)).collect(),
            summary: table.summary(),
            time,
            attendance,
            departed: before.members().filter(|&member| !table.has_member(Some(member))).collect(),
        };
        let moves = events.iter().filter(|event| matches!(event, Event::Move(..))).count();
        let after = Snapshot { table: Arc::new(table), attendance: attendance.or(visit.attendance), ..*visit };
        let parlour = self.clone();
        // A request is dropped when its visitor hangs up, but what it stored must still be announced.
        SeenThrough::new(async move {
            if !parlour.store.append(change).await? {
                return Ok(None);
            }
            parlour.metrics.moves.inc_by(moves as u64);
            parlour.tables.insert(after.table.id, Replayed { number, table: after.table.clone() });
            parlour.hub.announce(after.table.id, after.table.seq);
            parlour.wake_computer(&after);
            Ok(Some(after))
        })
        .await
    }
}
