use super::{TableScreen, stage::restarts_on_click};
use crate::{rules::Message, table::Cause};

/// The result, laid over the board.
pub struct Banner {
    /// The art of the winner's piece.
    pub piece: Option<&'static str>,
    pub headline: String,
    pub note: Option<String>,
    /// At a table for more than two: each piece and name, best first.
    pub places: Vec<(Option<&'static str>, String)>,
    /// Where it stands on the board, as a class.
    pub spot: &'static str,
    /// Whether the reader has something to celebrate.
    pub is_festive: bool,
    /// What a click on it does, as a message id.
    pub action: Option<&'static str>,
}

impl Banner {
    pub fn new(screen: &TableScreen) -> Option<Banner> {
        let table = screen.table;
        let language = screen.language;
        let headline = if screen.must_start() { Message::new("setup-start") } else { screen.players().result()? };
        let listed = if table.is_over() && table.seat_count() > 2 { table.places() } else { Vec::new() };
        let last_cell = table.history.last().and_then(|played| played.steps.last_cell());
        let spot = match last_cell {
            _ if screen.must_start() || table.seat_count() == 1 || !listed.is_empty() => "middle",
            _ if !table.is_over() => "corner",
            // Away from the move that ended the game.
            Some(cell) if cell.index() < table.game().layout().cell_count() / 2 => "bottom",
            _ => "top",
        };
        let restarting = (table.is_over() && restarts_on_click(screen)).then_some("action-again");
        Some(Banner {
            piece: table.winner().and_then(|winner| screen.piece(winner)),
            headline: language.say(&headline),
            note: challenge_result(screen).or_else(|| cause(screen)).map(|note| language.say(&note)),
            places: listed.into_iter().map(|seat| (screen.piece(seat), screen.players().name(seat))).collect(),
            spot,
            is_festive: table.is_over() && table.places().first().is_some_and(|&first| screen.owns(first)),
            action: screen.must_start().then_some("setup-start").or(restarting),
        })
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
        Cause::OutOfTime(seat) => Some(players.about(seat, "status-flagged")),
        Cause::Agreed => Some(Message::new("status-agreed")),
        Cause::Absent(seat) => Some(players.about(seat, "status-absent")),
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
