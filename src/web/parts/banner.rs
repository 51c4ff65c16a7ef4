use super::Viewer;
use crate::{
    rules::{Message, Seat},
    table::Ending,
};

/// The result, laid over the board.
pub struct Banner {
    pub winner: Option<Seat>,
    pub headline: String,
    pub note: Option<String>,
    /// At a table for more than two, best first.
    pub places: Vec<(Seat, String)>,
    /// Where it stands on the board, as a class.
    pub spot: &'static str,
}

impl Banner {
    pub fn new(viewer: &Viewer) -> Option<Banner> {
        let table = viewer.table;
        let headline = if viewer.must_start() { Message::new("setup-start") } else { result(viewer)? };
        let listed = if table.is_over() && table.players.len() > 2 { table.places() } else { Vec::new() };
        let last_cell = table.history.moves().last().map(|played| played.made.to().index());
        let spot = match last_cell {
            _ if viewer.must_start() || table.players.len() == 1 || !listed.is_empty() => "middle",
            _ if !table.is_over() => "corner",
            // Away from the move that ended the game.
            Some(cell) if cell < table.game().layout().cell_count() / 2 => "bottom",
            _ => "top",
        };
        Some(Banner {
            winner: table.winner(),
            headline: viewer.language.say(&headline),
            note: challenge_result(viewer).or_else(|| cause(viewer)).map(|note| viewer.language.say(&note)),
            places: listed.into_iter().map(|seat| (seat, viewer.name(seat))).collect(),
            spot,
        })
    }
}

/// Who has won, as soon as anyone has; else how a finished game ended.
pub fn result(viewer: &Viewer) -> Option<Message> {
    match (viewer.table.winner(), viewer.table.game().score()) {
        (Some(winner), _) => Some(viewer.about(winner, "status-wins")),
        _ if !viewer.table.is_over() => None,
        (None, Some(score)) => Some(Message::new("status-final-score").number("count", score)),
        (None, None) => Some(Message::new("status-draw")),
    }
}

/// An end that the board does not show.
pub fn cause(viewer: &Viewer) -> Option<Message> {
    viewer.table.ending.map(|ending| match ending {
        Ending::Resigned(seat) => viewer.about(seat, "status-resigned"),
        Ending::OutOfTime => Message::new("status-out-of-time"),
    })
}

pub fn challenge_result(viewer: &Viewer) -> Option<Message> {
    let (target, score) = viewer.table.setup.beat.zip(viewer.table.game().score())?;
    let id = if score > target { "beat-won" } else { "beat-lost" };
    viewer.table.is_over().then(|| Message::new(id).number("count", target))
}
