//! Settling a position without a search, by the way in which strong players win this game.
//!
//! The side that has just moved can answer every disc with one on top of it. Each side then gets every second cell of
//! a column, and it is plain from the start who gets which. If the mover's share holds no line, the mover cannot win.

use super::board::{ALL_CELLS, Board, EVEN_ROWS, ODD_ROWS, column, has_four};
use crate::games::search::ones;

/// The most that the side to move can score against a follower: 0 or -1. `None` if following is not enough.
#[inline]
pub fn most_score(board: Board, others_threats: u64) -> Option<i32> {
    if board.discs.is_multiple_of(2) {
        return most_against(board, EVEN_ROWS, others_threats);
    }
    // With an odd number of cells left, the follower would run out of answers. A threat in an odd row mends that: its
    // column ends there, and the follower takes the odd rows in it.
    ones(others_threats & ODD_ROWS & !board.playable())
        .find_map(|threat| most_against(board, EVEN_ROWS ^ column(threat / 8), others_threats))
}

/// `claimed` is the cells that the follower means to get.
#[inline]
fn most_against(board: Board, claimed: u64, others_threats: u64) -> Option<i32> {
    let empty = board.empty();
    // A claimed cell that can be played now is open to both. There is an even number of them, and the follower
    // answers one with another.
    let open = claimed & board.playable();
    let sure = claimed & empty & !open;
    // Nobody gets to play above a cell on which the follower wins.
    let movers = board.own | empty & !claimed & !all_above(others_threats & sure);
    let first_open = open & open.wrapping_neg();
    let can_win = match open.count_ones() {
        2 => has_four(movers | first_open) || has_four(movers | open ^ first_open),
        _ => has_four(movers | open),
    };
    if can_win {
        return None;
    }
    Some(if has_four(board.other | sure) { -1 } else { 0 })
}

#[inline]
fn all_above(cells: u64) -> u64 {
    let mut above = cells << 1 & ALL_CELLS;
    above |= above << 1 & ALL_CELLS;
    above |= above << 2 & ALL_CELLS;
    above | above << 2 & ALL_CELLS
}
