//! The sentences about a game's end, for the result card and the status line alike.

use super::TableScreen;
use crate::{rules::Message, table::Cause};

/// Who has won, as soon as anyone has; else how a finished game ended.
pub fn result(screen: &TableScreen) -> Option<Message> {
    let table = screen.table;
    if let Some(winner) = table.winner() {
        let is_own = screen.viewpoint() == Some(winner) && table.played_by(winner).owner() == screen.person;
        return Some(if is_own { Message::new("card-you-won") } else { screen.players().about(winner, "status-wins") });
    }
    let result = table.result()?;
    Some(match result.score() {
        Some(score) => Message::new("status-final-score").number("count", score),
        None if result.is_draw() => Message::new("status-draw"),
        None => Message::new("status-stopped"),
    })
}

/// Among several, the reader's place if it is not the first.
pub fn own_place(screen: &TableScreen) -> Option<Message> {
    let own = screen.viewpoint()?;
    match screen.table.place_among_several(own)? {
        1 if screen.table.played_by(own).owner().is_none() => Some(Message::new("card-stand-in-won")),
        1 => None,
        place => Some(Message::new("card-own-place").number("number", place)),
    }
}

/// Why the game is over.
pub fn cause(screen: &TableScreen) -> Option<Message> {
    let players = screen.players();
    match screen.table.cause()? {
        Cause::Rules => screen.table.game().why_over(),
        Cause::Resigned(seat) => Some(players.about(seat, "status-resigned")),
        Cause::OutOfTime(_) | Cause::Stopped if screen.table.seat_count() == 1 => {
            Some(Message::new("status-out-of-time"))
        }
        Cause::OutOfTime(seat) if screen.table.is_drawn() => Some(players.about(seat, "status-flagged-draw")),
        Cause::OutOfTime(seat) => Some(players.about(seat, "status-flagged")),
        Cause::Agreed => Some(Message::new("status-agreed")),
        Cause::Absent(seat) => Some(players.about(seat, "status-absent")),
        Cause::Decided(_) if !screen.table.is_in_tournament() => Some(Message::new("status-recorded")),
        Cause::Decided(_) => Some(Message::new("status-decided")),
        Cause::Stopped => None,
    }
}

pub fn challenge_result(screen: &TableScreen) -> Option<Message> {
    let solitaire = screen.table.game().solitaire().filter(|_| screen.table.is_over())?;
    let target = solitaire.target()?;
    Some(
        Message::new(if solitaire.score() > target { "challenge-won" } else { "challenge-lost" })
            .number("count", target),
    )
}
