use super::{Name, Occupant, Person, Table};
use crate::rules::{Leaderboard, Time};

/// What the store needs to know about a table to sort and find it without replaying it.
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
        let in_time = |leaderboard: &Leaderboard| leaderboard.daily.is_none_or(|daily| finished_at < daily.closes);
        self.game().solitaire().filter(|_| self.ranked)?.leaderboard().filter(in_time)
    }

    /// The person whose move is due. A rematch that nobody has touched keeps nobody waiting, and
    /// nor does a table that has been left for the next.
    pub fn waiting_for(&self) -> Option<Person> {
        let is_untouched_rematch = self.setup.series != self.id && self.setup.room.is_none() && !self.has_begun();
        match self.occupant(self.turn()?) {
            Occupant::Person(person) if !is_untouched_rematch && self.next.is_none() => Some(person),
            _ => None,
        }
    }

    pub fn summary(&self) -> Summary {
        let names: Vec<&str> =
            self.seats().filter_map(|seat| self.player(seat).name.as_ref().map(Name::as_str)).collect();
        let leaderboard = if self.is_over() { self.leaderboard(self.position_time) } else { None };
        Summary {
            over: self.is_over(),
            waiting_for: self.waiting_for(),
            deadline: self.deadline().map(|(deadline, _)| deadline),
            move_count: self.history.count(),
            names: names.join("\n"),
            score: self.score(),
            ranking: leaderboard.map(|board| Ranking { leaderboard: board.key(), finished_at: self.position_time }),
        }
    }
}
