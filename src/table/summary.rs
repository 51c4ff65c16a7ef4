use super::{Name, Occupant, Person, Table};
use crate::rules::{Leaderboard, Message, Time};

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
    /// The key of the leaderboard that the finished game is on.
    pub leaderboard: Option<String>,
    /// When a game with a score ended, ranked or not. Of two equal scores, the older ranks higher.
    pub scored_at: Option<Time>,
}

/// Why a table is on no leaderboard, whatever its game says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unranked {
    FromTheStart,
    Hinted,
    StruckOut,
}

impl Table {
    /// The leaderboard that this game is on, or will be on if it is finished in time. Or else why it is on none.
    pub fn leaderboard(&self, now: Time) -> Result<Leaderboard, Message> {
        let leaderboard = self.game().solitaire().ok_or_else(|| Message::new("rank-none"))?.leaderboard()?;
        let finished_at = if self.is_over() { self.position_time } else { now };
        let is_late = leaderboard.daily.is_some_and(|daily| finished_at >= daily.closes);
        Err(Message::new(match self.unranked {
            Some(Unranked::Hinted) => "rank-hinted",
            Some(Unranked::StruckOut) => "rank-struck-out",
            Some(Unranked::FromTheStart) if self.setup.room.is_some() => "rank-in-room",
            Some(Unranked::FromTheStart) if !self.setup.moves.is_empty() => "rank-given",
            Some(Unranked::FromTheStart) => "rank-not-own-page",
            None if is_late => "rank-too-late",
            None => return Ok(leaderboard),
        }))
    }

    /// The person whose move is due. A rematch that nobody has touched keeps nobody waiting, and
    /// nor does a table that has been left for the next.
    pub fn waiting_for(&self) -> Option<Person> {
        let Occupant::Person(person) = self.occupant(self.turn()?) else { return None };
        let is_untouched_rematch = self.setup.series != self.id && self.setup.room.is_none() && !self.has_begun();
        let is_left = self.next.is_some() && !self.is_played_on_after_winner();
        // With days for a move, the other player has not seen the rematch being opened.
        if is_untouched_rematch && !self.has_days_for_a_move() || is_left { None } else { Some(person) }
    }

    /// Whether several people have a seat, of whom the winner may have gone on while the others play for the places.
    pub fn is_played_on_after_winner(&self) -> bool {
        !self.is_over() && self.winner().is_some() && self.people().any(|person| person != self.host)
    }

    pub fn summary(&self) -> Summary {
        let names: Vec<&str> =
            self.seats().filter_map(|seat| self.player(seat).name.as_ref().map(Name::as_str)).collect();
        let scored_at = self.score().filter(|_| self.is_over()).map(|_| self.position_time);
        Summary {
            over: self.is_over(),
            waiting_for: self.waiting_for(),
            deadline: self.deadline().map(|(deadline, _)| deadline),
            move_count: self.history.count_on_board(),
            names: names.join("\n"),
            score: self.score(),
            leaderboard: scored_at.and_then(|time| self.leaderboard(time).ok()).map(|board| board.key()),
            scored_at,
        }
    }
}
