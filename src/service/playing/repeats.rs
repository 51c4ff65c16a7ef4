//! Telling the second press of a control from a request that has come too late.

use super::{TableCommand, TableRequest};
use crate::{
    rules::Selection,
    service::tables::Visit,
    table::{Cause, Notice},
};

/// Whether this click on the `shown` selection has arrived before, and only its answer was lost. A second time, it
/// would put the piece down again, or pass for the tap that confirms a stone.
pub(super) fn has_selected_so(visit: &Visit, shown: &Selection, cell: &str) -> bool {
    let Ok(cell) = visit.table.game().layout().parse_cell(cell) else { return false };
    let now = visit.selection();
    let was_selected = now.last() == Some(cell);
    let was_let_go = now.is_empty() && shown.last() == Some(cell);
    now != *shown && (was_selected || was_let_go)
}

/// Whether what was asked for has just been done.
pub(super) fn is_repeat(visit: &Visit, request: &TableRequest) -> bool {
    let table = &visit.table;
    let person = visit.person();
    let Ok(Some(shown)) = request.shown else { return false };
    if shown >= table.seq {
        return false;
    }
    let is_own = |seat| table.belongs_to(seat, person);
    let was_undone = table.notice == Some(Notice::Undone);
    let was_drawn = table.cause() == Some(Cause::Agreed);
    match &request.command {
        TableCommand::Click { cell: written, .. } | TableCommand::Move(Ok(written)) => {
            table.has_just_played(person, shown, written)
        }
        TableCommand::Undo | TableCommand::AskToUndo | TableCommand::AgreeToUndo => was_undone,
        TableCommand::Draw => was_drawn,
        TableCommand::Agree => was_undone || was_drawn || table.moved_on_seq.is_some(),
        TableCommand::Decline => {
            matches!(table.notice, Some(Notice::Declined(seat) | Notice::Withdrawn(seat)) if is_own(seat))
        }
        TableCommand::Resign => matches!(table.cause(), Some(Cause::Resigned(seat)) if is_own(seat)),
        _ => false,
    }
}
