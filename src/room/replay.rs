//! Carrying a room's events out.

use std::sync::{Arc, OnceLock};

use super::{MemberId, Outcome, PastGame, Plan, Room, RoomEvent, Tournament, roll::Roll};
use crate::{
    rules::Time,
    table::{Cause, Person, Refusal, RoomId, StoredEvent},
};

/// Kept free, so that a tournament can still end and people can still leave a room that is full of events.
const CLOSING_EVENTS: u32 = 5000;

impl Room {
    pub fn open(id: RoomId, host: Person, time: Time) -> Room {
        Room {
            id,
            seq: 0,
            changed_at: time,
            title: None,
            host,
            is_closed: false,
            is_card_kept: false,
            roll: Roll::default(),
            card_numbers: Default::default(),
            tournament: None,
            earlier: Vec::new(),
            history: Default::default(),
            ladders: Default::default(),
            are_ratings_hidden: false,
            puzzle_sets: Vec::new(),
            exhibit: None,
            standings: OnceLock::new(),
        }
    }

    /// Whether the log has space for anything new to begin.
    pub fn has_space(&self) -> bool {
        self.seq + CLOSING_EVENTS < Self::MOST_EVENTS
    }

    pub fn check_space(&self) -> Result<(), Refusal> {
        if self.has_space() { Ok(()) } else { Err(Refusal::conflict("room-no-space")) }
    }

    /// `None` if the event cannot be read, or makes no sense here.
    pub fn replay(&mut self, stored: &StoredEvent) -> Option<()> {
        self.apply(&RoomEvent::from_stored(stored)?, stored.time)
    }

    /// `None` if the event makes no sense here.
    pub fn apply(&mut self, event: &RoomEvent, time: Time) -> Option<()> {
        self.seq += 1;
        self.changed_at = time;
        self.standings.take();
        let running = self.tournament.as_mut().filter(|tournament| !tournament.is_over());
        match *event {
            RoomEvent::Title(ref title) => self.title = title.clone(),
            RoomEvent::Join(id, person) => {
                if id != self.roll.next_id() {
                    return None;
                }
                if let Some(tournament) = running
                    && tournament.plan.is_of_format_2()
                    && tournament.plan.format.terms().takes_latecomers
                {
                    tournament.enter(id, time);
                }
                self.roll.add(person, time);
            }
            RoomEvent::Name(id, ref name) => self.roll.rename(id, name.clone())?,
            RoomEvent::Leave(id) | RoomEvent::Remove(id) => {
                if let Some(tournament) = running {
                    tournament.forfeit(id, &[]);
                }
                self.roll.mark_as_left(id)?;
                self.roll.get_mut(id)?.was_removed = matches!(event, RoomEvent::Remove(_));
            }
            RoomEvent::Renew(person, number) => {
                self.card_numbers.insert(person, number);
                self.is_card_kept &= person != self.host;
            }
            RoomEvent::CardKept => self.is_card_kept = true,
            RoomEvent::Break(id) => {
                let member = self.roll.get_mut(id)?;
                member.on_break_since = Some(time);
                member.break_began_in_tournament = running.is_some();
            }
            RoomEvent::Back(id) => {
                if let Some(tournament) = running {
                    tournament.start_waiting(id, time);
                }
                self.roll.get_mut(id)?.on_break_since = None;
            }
            RoomEvent::Close => self.is_closed = true,
            RoomEvent::Reopen => self.is_closed = false,
            RoomEvent::HideRatings => self.are_ratings_hidden = true,
            RoomEvent::ShowRatings => self.are_ratings_hidden = false,
            RoomEvent::SetPuzzles(ref choice) => self.begin_puzzle_set(choice.clone(), time),
            RoomEvent::Puzzle(id, note) => self.count_deed(id, note)?,
            RoomEvent::EndPuzzles => self.end_puzzle_set(),
            RoomEvent::Show(ref exhibit) => self.exhibit = exhibit.clone().map(Arc::new),
            RoomEvent::Start(ref plan) => self.begin_tournament(plan, time),
            RoomEvent::Enter(id) => running?.enter(self.roll.get(id)?.id, time),
            RoomEvent::CallRound => running?.is_round_called = true,
            RoomEvent::Round(bye) => running?.begin_round(bye)?,
            RoomEvent::Pair(pairing) => running?.begin_game(pairing)?,
            RoomEvent::Forfeit(id) => running?.forfeit(id, &[]),
            RoomEvent::Absentees(ref absentees) => {
                let tournament = running?;
                for &loser in &absentees.losers {
                    tournament.forfeit(loser, &absentees.away);
                }
            }
            RoomEvent::Outcome(ref outcome) => self.record(outcome, time)?,
            RoomEvent::Outage(millis) => running?.give_back(millis, time),
            RoomEvent::Finish | RoomEvent::FinishEarly => {
                let tournament = running?;
                tournament.ended_at = Some(time);
                tournament.has_ended_early = matches!(event, RoomEvent::FinishEarly);
            }
        }
        Some(())
    }

    fn begin_tournament(&mut self, plan: &Plan, time: Time) {
        let everyone: Vec<MemberId> = self.members().map(|member| member.id).collect();
        if !plan.is_of_format_2() {
            self.roll.end_breaks_of_earlier_tournaments();
        }
        // The projector is needed for the pairings.
        self.exhibit = None;
        self.earlier.extend(self.tournament.take().map(Arc::new));
        let number = self.earlier.len() as u32 + 1;
        self.tournament =
            Some(Tournament::new(number, plan.clone(), plan.entrants.as_ref().unwrap_or(&everyone), time));
    }

    fn record(&mut self, outcome: &Outcome, time: Time) -> Option<()> {
        let counts_in_tournament = self.tournament.as_mut().and_then(|latest| latest.end_game(outcome, time));
        if !counts_in_tournament.unwrap_or(outcome.result.cause != Cause::Stopped) {
            return Some(());
        }
        // They sit out until they say that they are back.
        for absent in outcome.absentees() {
            let member = self.roll.get_mut(absent)?;
            member.on_break_since.get_or_insert(time);
            member.break_began_in_tournament = true;
            member.missed_game_at = Some(time);
        }
        if let Some(winner) = outcome.winner() {
            let beaten = Arc::make_mut(&mut self.roll.get_mut(winner)?.beaten);
            for loser in outcome.players().into_iter().filter(|&other| other != winner) {
                *beaten.entry(loser).or_default() += 1;
            }
        }
        let ratings_after = self.ladders.count(outcome);
        self.history.push(PastGame { outcome: outcome.clone(), ended_at: time, ratings_after });
        Some(())
    }
}
