//! What a running tournament does by itself: pairing those who are free, and coming to an end.

use super::{
    MemberId, Pairing, Room, RoomEvent, Tournament,
    formats::{Due, End, Floor},
};
use crate::{rules::Time, table::TableId};

/// Time to see one result before being taken to the next board.
const REST_MILLIS: i64 = 5000;

/// A tournament's game that must not go on.
pub struct GameToEnd {
    pub pairing: Pairing,
    /// Whoever loses it by having left. With `None` it is called off.
    pub leaver: Option<MemberId>,
}

impl Room {
    /// The events that are due. `new_table` gives the id of each game's table.
    pub fn due(&self, now: Time, mut new_table: impl FnMut() -> TableId) -> Vec<RoomEvent> {
        let Some(tournament) = self.running_tournament() else { return Vec::new() };
        let floor = self.floor(tournament, now);
        let is_open = !tournament.is_past_its_time(now) && self.has_space();
        let has_games_to_come = floor.taking_part > 0 || !floor.sitting_out.is_empty();
        if is_open && (has_games_to_come || tournament.schedule.waits_for_newcomers()) {
            return match tournament.schedule.due(floor) {
                Due::Forfeits(losers) => losers.into_iter().map(RoomEvent::Forfeit).collect(),
                Due::Games(games) => {
                    let pairings =
                        games.into_iter().map(|(first, second)| Pairing { table: new_table(), first, second });
                    pairings.map(RoomEvent::Pair).collect()
                }
            };
        }
        if tournament.has_games_in_play() { Vec::new() } else { vec![RoomEvent::Finish] }
    }

    pub fn games_to_end(&self, now: Time) -> Vec<GameToEnd> {
        let Some(latest) = &self.tournament else { return Vec::new() };
        let has_bell_rung = latest.plan.format.terms().end == End::Bell && latest.is_past_its_time(now);
        let mut games = Vec::new();
        for pairing in latest.games_in_play() {
            let leaver = pairing.members().find(|&id| self.member(id).is_some_and(|member| member.has_left));
            if latest.is_over || has_bell_rung {
                games.push(GameToEnd { pairing, leaver: None });
            } else if leaver.is_some() {
                games.push(GameToEnd { pairing, leaver });
            }
        }
        games
    }

    fn floor<'a>(&'a self, tournament: &'a Tournament, now: Time) -> Floor<'a> {
        let mut floor =
            Floor { room: self, tournament, now, free: Vec::new(), taking_part: 0, sitting_out: Vec::new() };
        for member in self.members().filter(|member| tournament.has_games_for(member.id, now)) {
            if let Some(since) = member.on_break_since {
                floor.sitting_out.push((member.id, since));
                continue;
            }
            floor.taking_part += 1;
            let entrant = &tournament.entrants[&member.id];
            let is_resting = entrant.has_fresh_result && now.since(entrant.waiting_since) < REST_MILLIS;
            if entrant.playing_at.is_none() && !is_resting {
                floor.free.push(entrant);
            }
        }
        floor.free.sort_by_key(|entrant| (entrant.waiting_since, entrant.begun, entrant.member));
        floor
    }
}
