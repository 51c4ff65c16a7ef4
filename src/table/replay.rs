//! Carrying events out.

use std::sync::Arc;

use super::{Clock, Event, GameType, History, Occupant, Setup, StoredEvent, Table, TableId, UndoRequest};
use crate::rules::{Message, Seat, Source, Time};

/// An end that the rules of the game know nothing about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Resigned(Seat),
    OutOfTime,
}

/// The latest thing other than a move that everyone should hear about. The next move clears it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Joined(Seat),
    Reopened(Seat),
    HandedOver(Seat),
    Returned(Seat),
    Undone,
    UndoDeclined(Seat),
}

impl Table {
    pub const MOST_EVENTS: u32 = 10_000;
    /// Kept free, so that people can still resign, leave or play again at a full table.
    const CLOSING_EVENTS: u32 = 50;

    pub fn open(id: TableId, kind: &'static GameType, setup: Setup, time: Time) -> Result<Table, Message> {
        let mut history = History::new(kind.set_up(&setup.fields, Source::Store)?);
        history.play_given(&setup.moves)?;
        if setup.players.len() != usize::from(history.game().seat_count()) {
            return Err(Message::new("error-damaged"));
        }
        Ok(Table {
            id,
            kind,
            players: setup.players.iter().map(|player| super::Player { reopened: false, ..player.clone() }).collect(),
            host: setup.host,
            seq: 0,
            position_seq: 0,
            position_time: time,
            seating_seq: 0,
            changed_at: time,
            clock: history.game().period().map(Clock::new),
            ending: None,
            undo_request: None,
            hint: None,
            notice: None,
            next: None,
            ranked: setup.ranked,
            history,
            setup: Arc::new(setup),
        })
    }

    pub fn has_room_for(&self, events: &[Event]) -> bool {
        let closing = |event: &Event| {
            use Event::*;
            matches!(event, Resign(_) | Expire | Next(_) | Unrank | Host(_) | Name(_, None))
        };
        let reserve = if events.iter().any(closing) { 0 } else { Self::CLOSING_EVENTS };
        self.seq + events.len() as u32 + reserve <= Self::MOST_EVENTS
    }

    pub fn replay(&mut self, entry: &StoredEvent) -> Result<(), Message> {
        let event = Event::from_entry(entry, self.game().layout(), self.game().seat_count());
        self.apply(&event.ok_or_else(|| Message::new("error-damaged"))?, entry.time)
    }

    pub fn apply(&mut self, event: &Event, time: Time) -> Result<(), Message> {
        self.seq += 1;
        self.changed_at = time;
        match *event {
            Event::Move(_, made) => {
                self.history.play(made, self.seq)?;
                if let (Some(period), Some(clock)) = (self.history.game().period(), &mut self.clock) {
                    clock.after_move(period, time);
                }
                self.position_changed(time);
            }
            Event::Undo(_, keep) => {
                self.history.keep(keep);
                (self.ending, self.next) = (None, None);
                self.position_changed(time);
                self.notice = Some(Notice::Undone);
            }
            Event::AskUndo(asker, keep) => {
                (self.undo_request, self.notice) = (Some(UndoRequest { asker, keep, agreed: Vec::new() }), None);
            }
            Event::AgreeUndo(seat) => self.undo_request.iter_mut().for_each(|request| request.agreed.push(seat)),
            Event::DeclineUndo(seat) => {
                let withdrawn = self.undo_request.take().is_some_and(|request| request.asker == seat);
                self.notice = (!withdrawn).then_some(Notice::UndoDeclined(seat));
            }
            Event::Resign(seat) => self.end(Ending::Resigned(seat), time),
            Event::Expire => self.end(Ending::OutOfTime, time),
            Event::Seat(seat, occupant) => self.reseat(seat, occupant),
            Event::Name(seat, ref name) => {
                self.players[seat.index()].name = name.clone();
                self.seating_seq = self.seq;
            }
            Event::Hint(_, advice) => (self.hint, self.ranked) = (Some(advice), false),
            Event::Pause => self.clock.iter_mut().for_each(|clock| clock.stop(time)),
            Event::Resume => self.clock.iter_mut().for_each(|clock| clock.restart(time)),
            Event::Next(id) => self.next = Some(id),
            Event::Unrank => self.ranked = false,
            Event::Host(person) => (self.host, self.seating_seq) = (person, self.seq),
        }
        Ok(())
    }

    fn position_changed(&mut self, time: Time) {
        (self.position_seq, self.position_time) = (self.seq, time);
        (self.undo_request, self.hint, self.notice) = (None, None, None);
    }

    fn end(&mut self, ending: Ending, time: Time) {
        self.ending = Some(ending);
        self.position_changed(time);
    }

    fn reseat(&mut self, seat: Seat, occupant: Occupant) {
        let player = &mut self.players[seat.index()];
        self.notice = match (std::mem::replace(&mut player.occupant, occupant), occupant) {
            (Occupant::Open, Occupant::Person(person)) if person != self.host => Some(Notice::Joined(seat)),
            (Occupant::Person(person) | Occupant::StandIn(person), Occupant::Open) if person != self.host => {
                player.reopened = true;
                Some(Notice::Reopened(seat))
            }
            (_, Occupant::StandIn(_)) => Some(Notice::HandedOver(seat)),
            (Occupant::StandIn(_), Occupant::Person(_)) => Some(Notice::Returned(seat)),
            _ => None,
        };
        // Consent was asked of the people who sat here before.
        self.undo_request = None;
        self.seating_seq = self.seq;
    }
}
