//! An arena: whoever is free gets an opponent near them in the standings, until time is up.

use foldhash::HashMap;

use super::{Due, End, Floor, Schedule, Terms, pairing_off::pair_off};
use crate::room::{MemberId, Pairing, Room, Tiebreak, Tournament, tournament::Entrant};

/// Two who have waited this long for anyone else may meet twice running.
const REMATCH_MILLIS: i64 = 30_000;

pub(super) static TERMS: Terms = Terms {
    label: "tournament-arena",
    help: "tournament-arena-help",
    seats: 2,
    field: 0..=Room::MOST_MEMBERS,
    takes_latecomers: true,
    has_rounds: false,
    tiebreaks: &[Tiebreak::SonnebornBerger],
    end: End::LastCall,
    begin: |_| Box::<Arena>::default(),
};

#[derive(Clone, Debug, Default)]
struct Arena {
    last_opponents: HashMap<MemberId, MemberId>,
    first_moves: HashMap<MemberId, u32>,
}

impl Arena {
    fn have_just_met(&self, one: MemberId, other: MemberId) -> bool {
        self.last_opponents.get(&one) == Some(&other) || self.last_opponents.get(&other) == Some(&one)
    }

    /// Whoever has started less often starts.
    fn seated(&self, one: MemberId, other: MemberId) -> (MemberId, Option<MemberId>) {
        let first_moves = |member| self.first_moves.get(&member).copied().unwrap_or_default();
        if first_moves(one) <= first_moves(other) { (one, Some(other)) } else { (other, Some(one)) }
    }
}

impl Schedule for Arena {
    fn has_games_for(&self, _: &Tournament, _: MemberId) -> bool {
        true
    }

    fn waits_for_newcomers(&self, _: &Room, _: &Tournament) -> bool {
        true
    }

    fn due(&self, floor: Floor) -> Due {
        if floor.free.len() < 2 {
            return Due::Games(Vec::new());
        }
        let standings = floor.room.standings().iter();
        let ranks: HashMap<MemberId, usize> = standings.map(|standing| standing.member).zip(0..).collect();
        let rank = |entrant: &Entrant| ranks.get(&entrant.member).copied().unwrap_or_default();
        let distance = |one: &Entrant, other: &Entrant| {
            let shorter_wait = floor.now.since(one.waiting_since.max(other.waiting_since));
            let may_meet_again = floor.taking_part.len() == 2 || shorter_wait >= REMATCH_MILLIS;
            if self.have_just_met(one.member, other.member) && !may_meet_again {
                return None;
            }
            Some(rank(one).abs_diff(rank(other)))
        };
        let pairs = pair_off(floor.free, distance);
        Due::Games(pairs.into_iter().map(|[one, other]| self.seated(one.member, other.member)).collect())
    }

    fn note_pairing(&mut self, pairing: Pairing) {
        *self.first_moves.entry(pairing.first).or_default() += 1;
        if let Some(second) = pairing.second {
            self.last_opponents.insert(pairing.first, second);
            self.last_opponents.insert(second, pairing.first);
        }
    }

    fn boxed_clone(&self) -> Box<dyn Schedule> {
        Box::new(self.clone())
    }
}
