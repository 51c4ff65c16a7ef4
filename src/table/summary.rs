use super::{Name, Occupant, Person, Table};
use crate::rules::{Leaderboard, Time};

/// What lists and high scores need to know about a table, so that they never replay one.
#[derive(Clone, Debug)]
pub struct Summary {
    pub over: bool,
    pub waiting_for: Option<Person>,
    pub deadline: Option<Time>,
    pub move_count: usize,
    /// The names that players gave themselves, a line each.
    pub names: String,
    pub score: Option<u64>,
    pub ranking: Option<Ranking>,
}

#[derive(Clone, Debug)]
pub struct Ranking {
    pub leaderboard: String,
    /// Breaks ties: the older entry ranks higher.
    pub finished_at: Time,
}

impl Table {
    /// The leaderboard that this game is on, or will be on if it is finished in time.
    pub fn leaderboard(&self, now: Time) -> Option<Leaderboard> {
        let finished_at = if self.is_over() { self.position_time } else { now };
        let in_time = |leaderboard: &Leaderboard| leaderboard.closes.is_none_or(|closes| finished_at < closes);
        self.ranked.then(|| self.game().leaderboard()).flatten().filter(in_time)
    }

    pub fn summary(&self) -> Summary {
        let names: Vec<&str> =
            self.players.iter().filter_map(|player| player.name.as_ref().map(Name::as_str)).collect();
        let leaderboard = self.is_over().then(|| self.leaderboard(self.position_time)).flatten();
        Summary {
            over: self.is_over(),
            waiting_for: self.turn().and_then(|seat| match self.occupant(seat) {
                Occupant::Person(person) => Some(person),
                _ => None,
            }),
            deadline: self.deadline(),
            move_count: self.history.moves().len(),
            names: names.join("\n"),
            score: self.game().score(),
            ranking: leaderboard.map(|board| Ranking { leaderboard: board.key, finished_at: self.position_time }),
        }
    }
}
