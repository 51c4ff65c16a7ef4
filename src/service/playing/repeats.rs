//! Telling the second press of a control from a request that has come too late.

use super::{TableCommand, TableRequest};
use crate::{
    service::tables::Visit,
    table::{Cause, Notice},
};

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
