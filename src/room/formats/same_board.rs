//! The same board for all: one try each at a game for one.

use foldhash::HashSet;

use super::{Due, End, Floor, Schedule, Terms};
use crate::room::{MemberId, Pairing};

pub(super) static TERMS: Terms = Terms {
    label: "tournament-same-board",
    seats: 1,
    fixed_field: None,
    end: End::Bell,
    begin: |_| Box::<SameBoard>::default(),
};

#[derive(Clone, Debug, Default)]
struct SameBoard {
    have_tried: HashSet<MemberId>,
}

impl Schedule for SameBoard {
    fn has_games_for(&self, member: MemberId) -> bool {
        !self.have_tried.contains(&member)
    }

    /// The board waits for its first player, however empty the room is.
    fn waits_for_newcomers(&self) -> bool {
        self.have_tried.is_empty()
    }

    fn due(&self, floor: Floor) -> Due {
        Due::Games(floor.free.iter().map(|entrant| (entrant.member, None)).collect())
    }

    fn note_pairing(&mut self, pairing: Pairing) {
        self.have_tried.insert(pairing.first);
    }

    fn boxed_clone(&self) -> Box<dyn Schedule> {
        Box::new(self.clone())
    }
}
