//! Finding every way in which a capture can go.

use super::{
    board::{ALL_WAYS, Board, Shift, run, stepped},
    rule::Rule,
};
use crate::games::search::ones;

/// A capture takes pieces only from every second row and column, and none from the edge.
const MOST_SQUARES: usize = 33;

/// The pieces that can capture something.
#[inline]
pub fn takers(board: Board) -> u64 {
    let empty = board.empty();
    let kings = board.own & board.kings;
    let is_english = !board.rule.has_flying_kings();
    let mut takers = 0;
    for way in ALL_WAYS {
        let victims = board.other & stepped(empty, -way);
        let movers = if way < 0 && is_english { kings } else { board.own };
        takers |= movers & stepped(victims, -way);
        if kings != 0 && !is_english {
            takers |= kings & stepped(run(victims, -way, empty, true), -way);
        }
    }
    takers
}

/// Calls `visit` with each capture that goes on for as long as it can, and with its first square and every landing.
/// One move may come several times, by different paths. Whether it takes enough pieces is not looked at.
#[inline]
pub fn each_path(board: Board, takers: u64, visit: &mut impl FnMut(Shift, &[u8])) {
    for from in ones(takers) {
        let mut walk = Walk { board, empty: board.empty() | 1 << from, path: [from as u8; MOST_SQUARES], visit };
        walk.go_on(0, 0, board.kings >> from & 1 != 0);
    }
}

struct Walk<'a, V> {
    board: Board,
    /// The square that the mover has left is empty. Those of its victims are not, until the move ends.
    empty: u64,
    path: [u8; MOST_SQUARES],
    visit: &'a mut V,
}

impl<V: FnMut(Shift, &[u8])> Walk<'_, V> {
    /// Tries every next jump of a piece that has made so many. False if there is none.
    fn go_on(&mut self, jumps: usize, taken: u64, is_king: bool) -> bool {
        let rule = self.board.rule;
        let here = 1 << self.path[jumps];
        let flies = is_king && rule.has_flying_kings();
        let ways = if is_king || rule.has_flying_kings() { &ALL_WAYS[..] } else { &ALL_WAYS[..2] };
        let mut has_jumped = false;
        for &way in ways {
            let approach = if flies { here | run(here, way, self.empty, true) } else { here };
            let victim = stepped(approach, way) & self.board.other & !taken;
            let landings = run(victim, way, self.empty, flies);
            if landings != 0 {
                self.land(landings, jumps + 1, taken | victim, is_king);
                has_jumped = true;
            }
        }
        has_jumped
    }

    /// A king may stop behind its victim only if it can go on from none of the squares there.
    fn land(&mut self, landings: u64, jumps: usize, taken: u64, is_king: bool) {
        let last_row = self.board.last_row();
        let is_crowned_at_once = self.board.rule == Rule::Russian && landings & last_row != 0;
        let mut goes_on = false;
        for landing in ones(landings) {
            self.path[jumps] = landing as u8;
            goes_on |= self.go_on(jumps, taken, is_king || is_crowned_at_once);
        }
        for to in ones(if goes_on { 0 } else { landings }) {
            self.path[jumps] = to as u8;
            let ends_as_king = is_king || last_row >> to & 1 != 0;
            (self.visit)(Shift { from: self.path[0], to: to as u8, taken, ends_as_king }, &self.path[..=jumps]);
        }
    }
}
