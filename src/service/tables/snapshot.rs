use std::sync::Arc;

use super::{Said, attendees::Attendees};
use crate::{
    rules::{Selection, Time},
    service::{ScoreRank, Token, Visitor},
    table::{Absences, Person, Refusal, Table},
};

/// A table as one visitor finds it, with all that it takes to draw their page.
/// [`Watching`](super::Watching) makes each one whole, and nothing changes it afterwards.
pub struct Snapshot {
    pub table: Arc<Table>,
    pub now: Time,
    /// Who asked. A seat link's key is renewed when it leads on to another table.
    pub visitor: Visitor,
    pub person: Option<Person>,
    pub selection: Selection,
    /// Without JavaScript, the page after a redirect animates the moves after this `seq`.
    pub unseen_after: Option<u32>,
    /// The key of their private link, if they belong to the table.
    pub seat_key: Option<Token>,
    /// What their key becomes at the next table.
    pub next_key: Option<Token>,
    /// `None` for a game that has no score.
    pub rank: Option<ScoreRank>,
    /// The latest ready-made phrase, while it is fresh.
    pub said: Option<Said>,
    /// While a running tournament has others still to play this same deal, when that ends.
    pub sealed_until: Option<Time>,
    pub(super) attendees: Attendees,
}

impl Snapshot {
    /// Whether the full set-up must be kept from everyone.
    pub fn keeps_secret(&self) -> bool {
        self.sealed_until.is_some() || self.table.keeps_secret(self.now)
    }

    pub fn is_here(&self, person: Person) -> bool {
        Some(person) == self.person || self.attendees.is_here(person, self.now)
    }

    pub fn absences(&self) -> Absences {
        self.attendees.absences(&self.table, self.person, self.now)
    }

    /// Analysis would be cheating while people on other devices play, and would give a dealt board away.
    pub fn check_analysis(&self) -> Result<(), Refusal> {
        let table = &self.table;
        if table.game().solitaire().is_some() {
            return Err(Refusal::conflict("analysis-not-here"));
        }
        let is_contest = table.is_in_tournament() || table.has_seated_others(self.person);
        if is_contest && !table.is_over() {
            return Err(Refusal::forbidden("analysis-in-play"));
        }
        Ok(())
    }
}
