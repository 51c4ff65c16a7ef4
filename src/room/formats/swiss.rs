//! A Swiss: a fixed number of rounds, in each of which those with like points meet. This file says when a round is
//! due and who is in it, and [`swiss_pairing`] says who meets whom.

use foldhash::HashMap;
use rand::{SeedableRng, seq::SliceRandom};

use super::{
    Due, End, Floor, Schedule, Terms,
    swiss_pairing::{self, Player},
};
use crate::{
    room::{MemberId, Pairing, Room, RoundPace, Tiebreak, Tournament},
    rules::{Random, Seat},
};

pub(super) static TERMS: Terms = Terms {
    label: "tournament-swiss",
    help: "tournament-swiss-help",
    seats: 2,
    field: 2..=Room::MOST_MEMBERS,
    takes_latecomers: true,
    has_rounds: true,
    tiebreaks: &[Tiebreak::Buchholz, Tiebreak::SonnebornBerger],
    end: End::AfterAllGames,
    begin: |_| Box::new(Swiss),
};

/// All that it needs is in the tournament's games and byes.
#[derive(Clone, Debug)]
struct Swiss;

impl Schedule for Swiss {
    fn has_games_for(&self, tournament: &Tournament, _: MemberId) -> bool {
        tournament.has_rounds_to_come()
    }

    fn waits_for_newcomers(&self, _: &Room, tournament: &Tournament) -> bool {
        tournament.has_rounds_to_come()
    }

    fn due(&self, floor: Floor) -> Due {
        let nothing = Due::Games(Vec::new());
        let tournament = floor.tournament;
        if tournament.has_games_in_play() {
            return nothing;
        }
        let present: Vec<MemberId> = floor.taking_part.iter().map(|entrant| entrant.member).collect();
        let has_rested = floor.now.since(tournament.quiet_since) >= tournament.plan.rest_millis();
        let goes_by_itself = tournament.plan.rounds.is_some_and(|rounds| rounds.pace == RoundPace::Auto);
        let is_time = tournament.round == 0 || tournament.is_round_called || goes_by_itself && has_rested;
        if is_time && let Some(round) = swiss_pairing::pair(&players(&floor, &present)) {
            return Due::Round(round);
        }
        let everyone: Vec<MemberId> =
            floor.sitting_out.iter().map(|&(member, _)| member).chain(present.clone()).collect();
        let can_be_paired = |members: &[MemberId]| {
            // Where each has yet to meet at least half of the others, a pairing always exists (Dirac).
            members.len() >= 2 * (usize::from(tournament.round) + 1)
                || swiss_pairing::pair(&players(&floor, members)).is_some()
        };
        if can_be_paired(&everyone) || can_be_paired(&present) { nothing } else { Due::EarlyEnd }
    }

    fn note_pairing(&mut self, _: Pairing) {}

    fn boxed_clone(&self) -> Box<dyn Schedule> {
        Box::new(Swiss)
    }
}

/// They are shuffled, or every tournament would begin with the same games.
fn players(floor: &Floor, members: &[MemberId]) -> Vec<Player> {
    let tournament = floor.tournament;
    let mut players: HashMap<MemberId, Player> = members.iter().map(|&member| (member, Player::new(member))).collect();
    for standing in floor.room.standings() {
        if let Some(player) = players.get_mut(&standing.member) {
            player.points = standing.points;
            player.place = standing.place;
            player.is_latecomer = tournament.entrants[&standing.member].is_latecomer;
        }
    }
    for bye in &tournament.byes {
        players.entry(bye.member).and_modify(|player| player.byes += 1);
    }
    for game in &tournament.games {
        let Pairing { first, second: Some(second), .. } = game.pairing else { continue };
        for (member, opponent, seat) in [(first, second, Seat::FIRST), (second, first, Seat::SECOND)] {
            let Some(player) = players.get_mut(&member) else { continue };
            player.met.push(opponent);
            if !game.is_walkover() {
                player.seats.push(seat);
            }
        }
    }
    let mut players: Vec<Player> = players.into_values().collect();
    players.sort_by_key(|player| player.member);
    players.shuffle(&mut Random::seed_from_u64(tournament.started_at.0 as u64 + u64::from(tournament.round)));
    players
}
