//! The same board for all: one try each at a game for one.

use foldhash::HashSet;

use super::{Due, End, Floor, Schedule, Terms};
use crate::room::{MemberId, Pairing, Room, Tournament};

pub(super) static TERMS: Terms = Terms {
    label: "tournament-same-board",
    help: "tournament-same-board-help",
    seats: 1,
    field: 0..=Room::MOST_MEMBERS,
    takes_latecomers: true,
    has_rounds: false,
    tiebreaks: &[],
    end: End::Bell,
    begin: |_| Box::<SameBoard>::default(),
};

#[derive(Clone, Debug, Default)]
struct SameBoard {
    have_tried: HashSet<MemberId>,
}

impl Schedule for SameBoard {
    fn has_games_for(&self, _: &Tournament, member: MemberId) -> bool {
        !self.have_tried.contains(&member)
    }

    /// The board waits for its first player, however empty the room is, and for every member who has not come yet.
    fn waits_for_newcomers(&self, room: &Room, _: &Tournament) -> bool {
        self.have_tried.is_empty() || room.members().any(|member| !self.have_tried.contains(&member.id))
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
