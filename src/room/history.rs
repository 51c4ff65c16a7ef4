//! Every game that has ended in a room.

use std::sync::Arc;

use super::{MemberId, Outcome};
use crate::rules::Time;

/// Each commit copies the room, and then only the last chunk.
const IN_A_CHUNK: usize = 128;

#[derive(Clone, Debug, Default)]
pub struct History(Vec<Arc<Vec<PastGame>>>);

#[derive(Clone, Debug)]
pub struct PastGame {
    pub outcome: Outcome,
    pub ended_at: Time,
    /// In seat order, if the ladder has counted it.
    pub(super) ratings_after: Option<[u32; 2]>,
}

impl History {
    pub fn count(&self) -> usize {
        self.0.iter().map(|chunk| chunk.len()).sum()
    }

    pub fn latest_first(&self) -> impl Iterator<Item = &PastGame> {
        self.0.iter().rev().flat_map(|chunk| chunk.iter().rev())
    }

    pub(super) fn push(&mut self, game: PastGame) {
        match self.0.last_mut() {
            Some(last) if last.len() < IN_A_CHUNK => Arc::make_mut(last).push(game),
            _ => self.0.push(Arc::new(vec![game])),
        }
    }
}

impl PastGame {
    pub fn was_played_by(&self, member: MemberId) -> bool {
        self.outcome.members.contains(&Some(member))
    }

    pub fn rating_after(&self, member: MemberId) -> Option<u32> {
        let seat = self.outcome.members.iter().position(|&seated| seated == Some(member))?;
        self.ratings_after?.get(seat).copied()
    }
}
