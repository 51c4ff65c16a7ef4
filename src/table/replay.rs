//! Carrying events out.

use std::sync::Arc;

use super::{
    Cause, Clocks, Countdown, Event, GameType, History, Occupant, OpenProposal, Proposal, Seating, Setup, StoredEvent,
    Table, TableId, Unranked, result::FirstPlace,
};
use crate::rules::{Message, Move, Seat, Time};

/// The latest thing other than a move that everyone should hear about. The next move clears it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Joined(Seat),
    Reopened(Seat),
    HandedOver(Seat),
    /// The seat's clock ran out, and the computer has it for good.
    TimedOut(Seat),
    Returned(Seat),
    Undone,
    Declined(Seat),
    Withdrawn(Seat),
    /// A move was made while this seat's offer of a draw was open.
    DrawLapsed(Seat),
    /// Likewise, with anything else that it had asked for.
    RequestLapsed(Seat),
}

impl Table {
    pub const MOST_EVENTS: u32 = 10_000;
    /// Kept free, so that people can still resign, leave or play again at a full table.
    const CLOSING_EVENTS: u32 = 50;

    pub fn open(id: TableId, game_type: &'static GameType, setup: Setup, time: Time) -> Result<Table, Message> {
        let mut history = History::new(setup.start(game_type)?);
        history.play_given(&setup.moves)?;
        Table::with_history(id, game_type, setup, history, time)
    }

    /// Opens a table whose given moves have been played already.
    pub fn with_history(
        id: TableId,
        game_type: &'static GameType,
        setup: Setup,
        history: History,
        time: Time,
    ) -> Result<Table, Message> {
        let game = history.game();
        if setup.players.len() != usize::from(game.seat_count()) {
            return Err(Message::new("error-damaged"));
        }
        let mut table = Table {
            id,
            game_type,
            seating: Seating::new(&setup.players, &setup.bench),
            host: setup.host,
            seq: 0,
            position_seq: 0,
            position_time: time,
            turn_began_at: time,
            seating_seq: 0,
            opened_at: time,
            changed_at: time,
            clocks: Clocks::of(&setup),
            countdown: game.solitaire().and_then(|solitaire| solitaire.period()).map(Countdown::new),
            reopened_seats: Vec::new(),
            unseated: Vec::new(),
            computer_moved_for: Vec::new(),
            ending: None,
            proposal: None,
            hint: None,
            notice: None,
            next: None,
            moved_on_seq: None,
            first_place: FirstPlace::Open,
            unranked: if setup.ranked { None } else { Some(Unranked::FromTheStart) },
            history,
            setup: Arc::new(setup),
        };
        table.position_changed(None, time);
        Ok(table)
    }

    pub fn has_room_for(&self, events: &[Event]) -> bool {
        let closing = |event: &Event| {
            use Event::*;
            matches!(
                event,
                Resign(_)
                    | Expire(_)
                    | Absent(_)
                    | Decide(_)
                    | Stop
                    | Next(_)
                    | Unrank
                    | Host(_)
                    | Name(_, None)
                    | Outage(_)
                    | HoldClocks
            )
        };
        let reserve = if events.iter().any(closing) { 0 } else { Self::CLOSING_EVENTS };
        self.seq + events.len() as u32 + reserve <= Self::MOST_EVENTS
    }

    /// Carries the events out, and gives them as they are stored.
    ///
    /// What they mean for the clocks is added as events of its own. So tables that were stored under
    /// older rules for clocks still replay as they were played.
    pub fn record(&mut self, events: &[Event], time: Time) -> Result<Vec<StoredEvent>, Message> {
        let mut stored = Vec::with_capacity(events.len());
        for event in events {
            let time_back = self.time_taken_back_by(event);
            for event in [event].into_iter().chain(&time_back) {
                stored.push(self.record_one(event, time)?);
            }
        }
        if let Some(event) = self.change_of_hold() {
            stored.push(self.record_one(&event, time)?);
        }
        Ok(stored)
    }

    fn record_one(&mut self, event: &Event, time: Time) -> Result<StoredEvent, Message> {
        let stored = event.to_stored(self.game(), time);
        self.apply(event, time)?;
        Ok(stored)
    }

    pub fn replay(&mut self, stored: &StoredEvent) -> Result<(), Message> {
        let event = Event::from_stored(stored, self.game());
        self.apply(&event.ok_or_else(|| Message::new("error-damaged"))?, stored.time)
    }

    pub fn apply(&mut self, event: &Event, time: Time) -> Result<(), Message> {
        self.seq += 1;
        self.changed_at = time;
        match *event {
            Event::Move(seat, made) => self.make_move(seat, made, time)?,
            Event::Undo(_, keep) => {
                self.history.keep(keep);
                self.next = None;
                self.moved_on_seq = None;
                self.position_changed(None, time);
                self.notice = Some(Notice::Undone);
            }
            Event::Propose(asker, ref proposal) => {
                let open = OpenProposal { asker, proposal: proposal.clone(), seq: self.seq, agreed: Vec::new() };
                self.proposal = Some(open);
                self.notice = None;
            }
            Event::Agree(seat) => {
                if let Some(open) = &mut self.proposal {
                    open.agreed.push(seat);
                }
            }
            Event::Decline(seat) => {
                let is_own = self.proposal.take().is_some_and(|open| open.asker == seat);
                self.notice = Some(if is_own { Notice::Withdrawn(seat) } else { Notice::Declined(seat) });
            }
            Event::Resign(seat) => self.position_changed(Some(Cause::Resigned(seat)), time),
            Event::Draw => self.position_changed(Some(Cause::Agreed), time),
            Event::Expire(seat) if self.seat_count() > 2 => self.time_out(seat, time),
            Event::Expire(seat) => self.position_changed(Some(Cause::OutOfTime(seat)), time),
            Event::Absent(seat) => self.position_changed(Some(Cause::Absent(seat)), time),
            Event::Decide(loser) => self.position_changed(Some(Cause::Decided(loser)), time),
            Event::Stop => self.position_changed(Some(Cause::Stopped), time),
            Event::Seat(seat, occupant) => self.reseat(seat, occupant),
            Event::NextSeat(seat, occupant) => {
                let player = &mut self.seating.players[seat.index()];
                player.next = if occupant == player.occupant { None } else { Some(occupant) };
                self.seating_seq = self.seq;
            }
            Event::Name(seat, ref name) => {
                self.seating.players[seat.index()].name = name.clone();
                self.seating_seq = self.seq;
            }
            Event::Hint(_, advice) => {
                self.hint = Some(advice);
                self.unranked.get_or_insert(Unranked::Hinted);
            }
            Event::Pause => {
                if let Some(countdown) = &mut self.countdown {
                    countdown.stop(time);
                }
            }
            Event::Resume => {
                if let Some(countdown) = &mut self.countdown {
                    countdown.restart(time);
                }
            }
            Event::Next(id) => {
                let was_agreed = self.yet_to_agree().next().is_none()
                    && self.proposal.as_ref().is_some_and(|open| matches!(open.proposal, Proposal::NextGame(_)));
                // Whoever has gone on to the next table will not answer here.
                self.next = Some(id);
                self.proposal = None;
                self.moved_on_seq = was_agreed.then_some(self.seq);
            }
            Event::Unrank => self.unranked = Some(Unranked::StruckOut),
            Event::Outage(millis) => self.give_back(millis),
            Event::HoldClocks | Event::ReleaseClocks => {
                let turn = self.turn();
                if let Some(clocks) = &mut self.clocks {
                    clocks.is_held = *event == Event::HoldClocks;
                    clocks.switch_to(turn, time);
                }
            }
            Event::TakeTimeBack(seat, millis) => {
                if let Some(clocks) = &mut self.clocks {
                    clocks.take_back(seat, millis);
                }
            }
            Event::Host(person) => {
                self.host = person;
                self.seating_seq = self.seq;
            }
        }
        Ok(())
    }

    fn make_move(&mut self, seat: Seat, made: Move, time: Time) -> Result<(), Message> {
        self.history.play(made, self.seq)?;
        let game = self.history.game();
        if let Some(countdown) = &mut self.countdown
            && let Some(period) = game.solitaire().and_then(|solitaire| solitaire.period())
        {
            countdown.after_move(period, time);
        }
        if let Some(clocks) = &mut self.clocks {
            let added_millis = clocks.after_move(seat, game.turn(), time);
            self.history.note_added_time(added_millis);
        }
        if matches!(self.occupant(seat), Occupant::Computer(_)) && !self.computer_moved_for.contains(&seat) {
            self.computer_moved_for.push(seat);
        }
        let lapsed = self.proposal.take();
        self.position_changed(None, time);
        self.notice = lapsed.map(|open| match open.proposal {
            Proposal::Draw => Notice::DrawLapsed(open.asker),
            Proposal::Undo { .. } | Proposal::NextGame(_) => Notice::RequestLapsed(open.asker),
        });
        Ok(())
    }

    /// Settles whether the game is over: for `cause`, or else by its rules.
    fn position_changed(&mut self, cause: Option<Cause>, time: Time) {
        self.ending = match cause {
            Some(cause) => Some(self.ending_by(cause)),
            None if self.game().turn().is_none() => Some(self.ending_by(Cause::Rules)),
            None => None,
        };
        self.settle_first_place();
        let turn = self.turn();
        if let Some(clocks) = &mut self.clocks {
            clocks.switch_to(turn, time);
        }
        self.position_seq = self.seq;
        self.position_time = time;
        self.turn_began_at = time;
        self.proposal = None;
        self.hint = None;
        self.notice = None;
    }

    fn time_out(&mut self, seat: Seat, time: Time) {
        if let Some(owner) = self.occupant(seat).owner() {
            self.reseat(seat, Occupant::StandIn(owner));
        }
        if let Some(clocks) = &mut self.clocks {
            clocks.run_out(seat);
        }
        self.position_changed(None, time);
        self.notice = Some(Notice::TimedOut(seat));
    }

    fn reseat(&mut self, seat: Seat, occupant: Occupant) {
        let before = self.occupant(seat);
        self.seating.reseat(seat, occupant);
        self.notice = match (before, occupant) {
            (Occupant::Open, Occupant::Person(person)) if person != self.host => Some(Notice::Joined(seat)),
            (Occupant::Person(person) | Occupant::StandIn(person), Occupant::Open) if person != self.host => {
                if !self.reopened_seats.contains(&seat) {
                    self.reopened_seats.push(seat);
                }
                if !self.unseated.contains(&person) {
                    self.unseated.push(person);
                }
                Some(Notice::Reopened(seat))
            }
            (_, Occupant::StandIn(_)) => Some(Notice::HandedOver(seat)),
            (Occupant::StandIn(_), Occupant::Person(_)) => Some(Notice::Returned(seat)),
            _ => None,
        };
        // Whoever sits down at the seat to move has only now got their turn.
        if self.turn() == Some(seat) && self.seat_count() > 2 {
            self.turn_began_at = self.changed_at;
        }
        // Consent was asked of the people who sat here before.
        self.proposal = None;
        self.seating_seq = self.seq;
    }
}
