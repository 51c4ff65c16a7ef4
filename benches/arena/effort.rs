//! Time, speed and depth.

use std::{fmt, ops::AddAssign, time::Duration};

/// What one player has spent on its moves.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    moves: u32,
    time: Duration,
    longest: Duration,
    /// Of the moves that came with a [`Report`].
    searches: u32,
    search_time: Duration,
    nodes: u64,
    depths: i32,
}

/// What a player says of the search behind a move.
#[derive(Clone, Copy, Default)]
pub struct Report {
    pub nodes: u64,
    /// In plies, as that player counts them.
    pub depth: i32,
    /// For the side to move, in that player's units.
    pub value: Option<i32>,
}

impl Effort {
    /// A search that ended early has found a win or a forced move, and says little about speed or depth.
    pub fn of_move(time: Duration, report: Report, think: Duration) -> Effort {
        let effort = Effort { moves: 1, time, longest: time, ..Effort::default() };
        match report.nodes > 0 && time >= think / 2 {
            true => Effort { searches: 1, search_time: time, nodes: report.nodes, depths: report.depth, ..effort },
            false => effort,
        }
    }
}

impl AddAssign for Effort {
    fn add_assign(&mut self, other: Effort) {
        self.moves += other.moves;
        self.time += other.time;
        self.longest = self.longest.max(other.longest);
        self.searches += other.searches;
        self.search_time += other.search_time;
        self.nodes += other.nodes;
        self.depths += other.depths;
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ms a move, at most {}", (self.time / self.moves.max(1)).as_millis(), self.longest.as_millis())?;
        if self.searches > 0 {
            let speed = self.nodes as f64 / self.search_time.as_secs_f64();
            write!(f, "; {speed:.0} nodes a second, depth {:.1}", f64::from(self.depths) / f64::from(self.searches))?;
        }
        Ok(())
    }
}
