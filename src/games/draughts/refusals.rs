//! Which rule a move breaks.

use super::{Draughts, captures, notation, rules::Route};
use crate::rules::{Cell, Message, Move};

/// `cells` are no legal move. They may be a single piece that has none.
pub fn reason(game: &Draughts, cells: &[Cell]) -> Message {
    let Some((owner, is_king)) = cells.first().and_then(|&from| game.piece_on(from)) else {
        return Message::new("refused-no-piece");
    };
    if owner != game.to_move {
        return Message::new("refused-not-your-piece");
    }
    let routes = game.routes();
    if routes.iter().any(|route| route.is_shortened_to(cells)) {
        return Message::new("draughts-ambiguous");
    }
    let most = routes.iter().map(|route| route.shift.taken.count_ones()).max().unwrap_or_default();
    if most > 0 {
        return reason_to_capture(game, cells, &routes, most);
    }
    Message::new(match cells {
        [from] if routes.iter().any(|route| route.path[0] == *from) => "draughts-two-squares",
        [_] => "draughts-stuck",
        [.., to] if game.piece_on(*to).is_some() => "draughts-taken",
        _ if !is_king => "draughts-how-man",
        _ if game.rule().has_flying_kings() => "draughts-how-flying-king",
        _ => "draughts-how-king",
    })
}

fn reason_to_capture(game: &Draughts, cells: &[Cell], routes: &[Route], most: u32) -> Message {
    if routes.iter().any(|route| route.path.starts_with(cells)) {
        return Message::new("draughts-go-on");
    }
    let mut is_lesser_capture = false;
    captures::each_path(game.board, captures::takers(game.board), &mut |shift, path| {
        let path = path.iter().map(|&square| game.cell_at(square.into())).collect();
        let route = Route { legal: Move::numbered(0), shift, path };
        is_lesser_capture |= route.path.starts_with(cells) || route.is_shortened_to(cells);
    });
    if is_lesser_capture {
        let size = ["", "", "two", "three", "four", "five"].get(most as usize).unwrap_or(&"many");
        Message::new("draughts-take-most").number("count", most).text("size", size)
    } else if stops_behind_victim(game, cells, routes) {
        Message::new("draughts-land-to-go-on")
    } else {
        Message::new("draughts-must-capture").text("cells", notation::listed(game.rule(), &game.takers()))
    }
}

/// Whether a flying king jumps a piece as it has to, but lands where it cannot go on.
fn stops_behind_victim(game: &Draughts, cells: &[Cell], routes: &[Route]) -> bool {
    let [start @ .., to] = cells else { return false };
    let Some(&from) = start.last() else { return false };
    let grid = game.rule().grid();
    let offset = |cell| (grid.column(cell) - grid.column(from), grid.row(cell) - grid.row(from));
    let (across, down) = offset(*to);
    let way = (across.signum(), down.signum());
    let passed: Vec<Cell> = (1..=across.abs()).filter_map(|steps| grid.step(from, way, steps)).collect();
    let jumps_one = passed.iter().filter(|&&cell| game.piece_on(cell).is_some()).count() == 1;
    let goes_same_way = |route: &Route| {
        let next = route.path.strip_prefix(start).and_then(<[Cell]>::first);
        next.map(|&next| offset(next)).is_some_and(|(across, down)| (across.signum(), down.signum()) == way)
    };
    let is_king = game.piece_on(cells[0]).is_some_and(|(_, is_king)| is_king) && game.rule().has_flying_kings();
    is_king
        && across.abs() == down.abs()
        && jumps_one
        && game.piece_on(*to).is_none()
        && routes.iter().any(goes_same_way)
}
