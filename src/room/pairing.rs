//! What a running tournament does by itself: pairing those who are free, and coming to an end.

use super::{Format, MemberId, Pairing, Room, RoomEvent, Tournament, tournament::Entrant};
use crate::{rules::Time, table::TableId};

/// Time to see one result before being taken to the next board.
const REST_MILLIS: i64 = 5000;
/// Two who have waited this long for anyone else may meet twice running.
const REMATCH_MILLIS: i64 = 30_000;
/// How long a round robin with no game in play waits for someone who sits out.
const PATIENCE_MILLIS: i64 = 120_000;

type Waiting = (MemberId, Entrant);

impl Room {
    /// The events that are due. `new_table` gives the id of each game's table.
    pub fn due(&self, now: Time, mut new_table: impl FnMut() -> TableId) -> Vec<RoomEvent> {
        let Some(tournament) = self.running_tournament() else { return Vec::new() };
        let is_quiet = tournament.games_in_play().next().is_none();
        let has_games = |member: &&super::Member| tournament.has_games_for(member.id, now) && !self.is_worn_out();
        // A board for one waits for its first player, however empty the room is.
        let awaits_anyone = tournament.plan.format != Format::RoundRobin
            && !tournament.is_past_its_time(now)
            && !self.is_worn_out()
            && (tournament.plan.format == Format::Arena || tournament.games.is_empty());
        if is_quiet && !awaits_anyone && self.members().find(has_games).is_none() {
            return vec![RoomEvent::Finish];
        }
        let (sitting_out, playing): (Vec<_>, Vec<_>) =
            self.members().filter(has_games).partition(|member| member.on_break_since.is_some());
        let waiting = playing.iter().filter_map(|member| Some((member.id, *tournament.entrants.get(&member.id)?)));
        let mut free: Vec<Waiting> = waiting.filter(|(_, entrant)| is_ready(entrant, now)).collect();
        free.sort_by_key(|&(id, entrant)| (entrant.waiting_since, entrant.begun, id));
        let pairs = match tournament.plan.format {
            Format::Arena => self.arena_pairs(free, playing.len() == 2, now),
            Format::RoundRobin => round_robin_pairs(tournament, free),
            Format::SameBoard => free.into_iter().map(|(member, _)| (member, None)).collect(),
        };
        if pairs.is_empty() && is_quiet && tournament.plan.format == Format::RoundRobin {
            let is_overdue = |since: Time| now.since(since.max(tournament.last_result_at)) >= PATIENCE_MILLIS;
            let overdue = sitting_out.into_iter().filter(|member| member.on_break_since.is_some_and(is_overdue));
            return overdue.map(|member| RoomEvent::Forfeit(member.id)).collect();
        }
        pairs
            .into_iter()
            .map(|(first, second)| RoomEvent::Pair(Pairing { table: new_table(), first, second }))
            .collect()
    }

    /// The games that must not go on, each with the member who loses it by having left.
    pub fn games_to_end(&self, now: Time) -> Vec<(Pairing, Option<MemberId>)> {
        let Some(latest) = &self.tournament else { return Vec::new() };
        let stops_all = latest.is_over || latest.plan.format == Format::SameBoard && latest.is_past_its_time(now);
        let leaver =
            |pairing: Pairing| pairing.members().find(|&id| self.member(id).is_some_and(|member| member.has_left));
        let games = latest.games_in_play().map(|pairing| (pairing, leaver(pairing).filter(|_| !stops_all)));
        games.filter(|(_, leaver)| stops_all || leaver.is_some()).collect()
    }

    fn arena_pairs(&self, free: Vec<Waiting>, are_alone: bool, now: Time) -> Vec<(MemberId, Option<MemberId>)> {
        let rank = |member| self.standings().iter().position(|standing| standing.member == member).unwrap_or_default();
        let may_meet = |(one_id, one): &Waiting, (other_id, other): &Waiting| {
            let have_just_met = one.last_opponent == Some(*other_id) || other.last_opponent == Some(*one_id);
            !have_just_met || are_alone || now.since(one.waiting_since.max(other.waiting_since)) >= REMATCH_MILLIS
        };
        let pairs = pair_off(free, |one, other| may_meet(one, other).then(|| rank(one.0).abs_diff(rank(other.0))));
        let seat = |(one, other): (Waiting, Waiting)| {
            if one.1.first_moves <= other.1.first_moves { (one.0, Some(other.0)) } else { (other.0, Some(one.0)) }
        };
        pairs.into_iter().map(seat).collect()
    }
}

fn is_ready(entrant: &Entrant, now: Time) -> bool {
    entrant.playing_at.is_none() && (!entrant.has_fresh_result || now.since(entrant.waiting_since) >= REST_MILLIS)
}

fn round_robin_pairs(tournament: &Tournament, free: Vec<Waiting>) -> Vec<(MemberId, Option<MemberId>)> {
    let is_new = |one: &Waiting, other: &Waiting| tournament.yet_to_meet(one.0).any(|member| member == other.0);
    // Whoever has the most games left should not be kept waiting, or the end drags on.
    let pairs = pair_off(free, |one, other| is_new(one, other).then_some(other.1.begun as usize));
    let number = |member| tournament.entrants.range(..member).count();
    // Going along the entrants, each moves first against every other one.
    let seat = |(one, other): (Waiting, Waiting)| {
        let (low, high) = (one.0.min(other.0), one.0.max(other.0));
        if (number(low) + number(high)) % 2 == 1 { (low, Some(high)) } else { (high, Some(low)) }
    };
    pairs.into_iter().map(seat).collect()
}

/// Gives each in turn the opponent at the least `distance`, which is `None` for two who may not meet.
fn pair_off(mut free: Vec<Waiting>, distance: impl Fn(&Waiting, &Waiting) -> Option<usize>) -> Vec<(Waiting, Waiting)> {
    let mut pairs = Vec::new();
    while !free.is_empty() {
        let one = free.remove(0);
        // Of an odd number, the one who is left over should be the one who has waited least.
        let spared = usize::from(free.len().is_multiple_of(2));
        let nearest_among = |count| (0..count).filter_map(|index| Some((distance(&one, &free[index])?, index))).min();
        if let Some((_, index)) = nearest_among(free.len().saturating_sub(spared)).or_else(|| nearest_among(free.len()))
        {
            pairs.push((one, free.remove(index)));
        }
    }
    pairs
}
