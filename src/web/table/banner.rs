use super::{TableScreen, ending};
use crate::rules::Message;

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
        let headline = if screen.must_start() { Message::new("setup-start") } else { ending::result(screen)? };
        let note = ending::challenge_result(screen).or_else(|| ending::cause(screen));
        let listed = if table.is_over() && table.seat_count() > 2 { table.places() } else { Vec::new() };
        let action = if screen.must_start() {
            Some("setup-start")
        } else if table.is_over() && screen.restarts_on_click() {
            Some("action-again")
        } else {
            None
        };
        Some(Banner {
            piece: table.winner().and_then(|winner| screen.piece(winner)),
            headline: language.say(&headline),
            note: note.map(|note| language.say(&note)),
            spot: if listed.is_empty() { spot(screen) } else { "middle" },
            places: listed.into_iter().map(|seat| (screen.piece(seat), screen.players().name(seat))).collect(),
            is_festive: table.is_over() && table.places().first().is_some_and(|&first| screen.owns(first)),
            action,
        })
    }
}

fn spot(screen: &TableScreen) -> &'static str {
    let table = screen.table;
    if screen.must_start() || table.seat_count() == 1 {
        return "middle";
    }
    if !table.is_over() {
        return "corner";
    }
    // Away from the move that ended the game.
    match table.history.last().and_then(|played| played.steps.last_cell()) {
        Some(cell) if cell.index() < table.game().layout().cell_count() / 2 => "bottom",
        _ => "top",
    }
}
