//! How a page hears that someone else has changed its table.

use super::{Refresh, Viewer};
use crate::table::TableId;

/// The server's clock decides, so the page asks just after the deadline.
const GRACE_MILLIS: i64 = 150;

/// For htmx: a stream says when to fetch the board, and a poll repairs anything missed.
pub struct Watch {
    pub table: TableId,
    pub seq: u32,
    pub board: String,
    /// Only while someone else can change the table.
    pub stream: Option<String>,
    pub millis_to_deadline: Option<i64>,
}

impl Watch {
    pub fn new(viewer: &Viewer) -> Option<Watch> {
        let table = viewer.table;
        let is_live = viewer.preview.is_none() && (viewer.has_company() || table.computer_to_move().is_some());
        let millis_to_deadline = millis_to_deadline(viewer);
        (is_live || millis_to_deadline.is_some()).then(|| Watch {
            table: table.id,
            seq: table.seq,
            board: viewer.link(""),
            stream: is_live.then(|| viewer.link("/events")),
            millis_to_deadline,
        })
    }
}

/// Without JavaScript. A reload drops the focus, so it happens only while waiting for someone.
pub fn refresh(viewer: &Viewer) -> Option<Refresh> {
    let seconds = match (viewer.table.computer_to_move(), millis_to_deadline(viewer)) {
        _ if is_stopped(viewer) => return None,
        (Some(_), _) if is_waiting(viewer) => 2,
        // Long enough to copy the link.
        _ if is_inviting(viewer) => 20,
        _ if is_waiting(viewer) => 5,
        (_, millis) => millis? / 1000 + 1,
    };
    Some(Refresh { seconds, address: viewer.link(""), always: false })
}

/// The label and address of the link that stops the refreshing, or refreshes by hand.
pub fn refresh_link(viewer: &Viewer) -> Option<(&'static str, String)> {
    if is_waiting(viewer) && !is_stopped(viewer) {
        Some(("status-stop-refresh", viewer.link("?still=1")))
    } else {
        (viewer.preview.is_none() && (viewer.has_company() || is_waiting(viewer)))
            .then(|| ("status-refresh", viewer.link("")))
    }
}

fn is_stopped(viewer: &Viewer) -> bool {
    viewer.context.fields.get("still").is_some()
}

fn is_waiting(viewer: &Viewer) -> bool {
    let (table, person) = (viewer.table, viewer.person);
    let must_answer = table.awaits_consent_of(person) || table.seat_to_join(person).is_some();
    let awaits_others =
        table.undo_request.is_some() || !(table.is_over() || viewer.is_to_move()) || is_inviting(viewer);
    viewer.preview.is_none() && awaits_others && !must_answer
}

/// Whether it is their move, but they may prefer to wait for their friend.
fn is_inviting(viewer: &Viewer) -> bool {
    viewer.preview.is_none() && viewer.is_to_move() && viewer.table.open_seat().is_some()
}

fn millis_to_deadline(viewer: &Viewer) -> Option<i64> {
    viewer.table.deadline().map(|deadline| deadline.since(viewer.visit.now).max(0) + GRACE_MILLIS)
}
