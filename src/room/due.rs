//! What a running tournament does by itself: pairing those who are free, and coming to an end.

use super::{
    Absentees, MemberId, Pairing, Presence, Room, RoomEvent, Tournament,
    formats::{Due, End, Floor},
};
use crate::{rules::Time, table::TableId};

/// A tournament's game that must not go on.
pub struct GameToEnd {
    pub pairing: Pairing,
    /// Whoever loses it by having left. With `None` it is called off.
    pub leaver: Option<MemberId>,
}

impl Room {
    /// The events that are due. Once they are carried out, more may be. `new_table` gives the id of each game's table.
    pub fn due(&self, now: Time, presence: &Presence, mut new_table: impl FnMut() -> TableId) -> Vec<RoomEvent> {
        let Some(tournament) = self.running_tournament() else { return Vec::new() };
        let is_open = !tournament.is_past_its_time(now) && self.has_space();
        let latecomers = if is_open { self.latecomers(tournament, now, presence) } else { Vec::new() };
        if !latecomers.is_empty() {
            return latecomers.into_iter().map(RoomEvent::Enter).collect();
        }
        let floor = self.floor(tournament, now, presence);
        let has_games_to_come = !floor.taking_part.is_empty() || !floor.sitting_out.is_empty();
        if !is_open || !(has_games_to_come || tournament.schedule.waits_for_newcomers(self, tournament)) {
            return if tournament.has_games_in_play() { Vec::new() } else { vec![RoomEvent::Finish] };
        }
        let away: Vec<MemberId> = floor.sitting_out.iter().map(|&(member, _)| member).collect();
        let mut pair = |(first, second)| RoomEvent::Pair(Pairing { table: new_table(), first, second });
        match tournament.schedule.due(floor) {
            Due::Games(games) => games.into_iter().map(pair).collect(),
            Due::Round(round) => {
                let games = round.games.into_iter().map(|[first, second]| pair((first, Some(second))));
                [RoomEvent::Round(round.bye)].into_iter().chain(games).collect()
            }
            Due::Forfeits(losers) if losers.is_empty() => Vec::new(),
            Due::Forfeits(losers) if tournament.plan.is_of_format_2() => {
                losers.into_iter().map(RoomEvent::Forfeit).collect()
            }
            Due::Forfeits(losers) => vec![RoomEvent::Absentees(Absentees { losers, away })],
            Due::EarlyEnd => vec![RoomEvent::FinishEarly],
        }
    }

    pub fn games_to_end(&self, now: Time) -> Vec<GameToEnd> {
        let Some(latest) = &self.tournament else { return Vec::new() };
        let has_bell_rung = latest.plan.format.terms().end == End::Bell && latest.is_past_its_time(now);
        let mut games = Vec::new();
        for pairing in latest.games_in_play() {
            let leaver = pairing.members().find(|&id| self.member(id).is_some_and(|member| member.has_left));
            if latest.is_over() || has_bell_rung {
                games.push(GameToEnd { pairing, leaver: None });
            } else if leaver.is_some() {
                games.push(GameToEnd { pairing, leaver });
            }
        }
        games
    }

    fn latecomers(&self, tournament: &Tournament, now: Time, presence: &Presence) -> Vec<MemberId> {
        if !tournament.takes_latecomers(now) {
            return Vec::new();
        }
        let outside = self.members().filter(|member| !tournament.has_entered(member.id));
        outside
            .filter(|member| tournament.plan.finds_present(member.person, presence))
            .map(|member| member.id)
            .collect()
    }

    fn floor<'a>(&'a self, tournament: &'a Tournament, now: Time, presence: &Presence) -> Floor<'a> {
        let mut floor =
            Floor { room: self, tournament, now, free: Vec::new(), taking_part: Vec::new(), sitting_out: Vec::new() };
        for member in self.members().filter(|member| tournament.has_games_for(member.id, now)) {
            let entrant = &tournament.entrants[&member.id];
            let is_present = tournament.plan.finds_present(member.person, presence);
            if member.on_break_since.is_some() || !is_present {
                floor.sitting_out.push((member.id, member.on_break_since.unwrap_or(entrant.waiting_since)));
                continue;
            }
            floor.taking_part.push(entrant);
            let is_resting =
                entrant.has_fresh_result && now.since(entrant.waiting_since) < tournament.plan.rest_millis();
            if entrant.playing_at.is_none() && !is_resting {
                floor.free.push(entrant);
            }
        }
        floor.free.sort_by_key(|entrant| (entrant.waiting_since, entrant.begun, entrant.member));
        floor
    }
}
