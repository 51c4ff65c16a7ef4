//! What needs the consent of everyone else who plays: an undo, a draw, or another game.

use super::{Cause, Event, Occupant, Person, Refusal, Table};
use crate::rules::{Fields, Message, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proposal {
    /// Takes back all but this many moves.
    Undo {
        keep: usize,
    },
    Draw,
    /// Goes on together to the game that the field `game` names, with these set-up fields.
    NextGame(Fields),
}

#[derive(Clone, Debug)]
pub struct OpenProposal {
    pub asker: Seat,
    pub proposal: Proposal,
    /// The event that made it.
    pub seq: u32,
    pub agreed: Vec<Seat>,
}

impl Table {
    /// How many moves are left after going back to `person`'s last turn, or why they may not.
    pub fn undo_point(&self, person: Option<Person>) -> Result<usize, Refusal> {
        self.acting_seat(person)?;
        if self.game().solitaire().is_some() || self.is_in_tournament() {
            return Err(Message::new("refused-no-undo").into());
        }
        if self.next.is_some() && self.has_seated_others(person) {
            return Err(Refusal::conflict("refused-moved-on"));
        }
        let is_own = |seat| self.seats_of(person).any(|own| own == seat);
        match self.cause() {
            // A room has counted the result.
            Some(_) if self.setup.room.is_some() => return Err(Refusal::conflict("refused-over")),
            // A clock that has run out gets no time back.
            Some(Cause::OutOfTime(_)) if self.clocks.is_some() => return Err(Refusal::conflict("refused-over")),
            Some(Cause::Resigned(seat)) if is_own(seat) => return Ok(self.history.count()),
            _ => {}
        }
        match self.history.last_number_where(|played| is_own(played.seat)) {
            Some(number) => Ok(number - 1),
            None => Err(Refusal::conflict("refused-nothing-to-undo")),
        }
    }

    /// Takes back, asks to, or agrees if someone else has asked.
    pub fn undo(&self, person: Option<Person>) -> Result<Vec<Event>, Refusal> {
        if self.is_undo_proposed() { self.agree(person, None) } else { self.ask_to_undo(person) }
    }

    /// Takes back or asks to. It never agrees, because two who ask at once may mean different moves.
    pub fn ask_to_undo(&self, person: Option<Person>) -> Result<Vec<Event>, Refusal> {
        self.acting_seat(person)?;
        if self.is_undo_proposed() {
            return Ok(Vec::new());
        }
        self.propose(person, Proposal::Undo { keep: self.undo_point(person)? })
    }

    fn is_undo_proposed(&self) -> bool {
        self.proposal.as_ref().is_some_and(|open| matches!(open.proposal, Proposal::Undo { .. }))
    }

    /// Agrees to an undo, and to nothing else that may have been proposed instead.
    pub fn agree_to_undo(&self, person: Option<Person>) -> Result<Vec<Event>, Refusal> {
        if self.is_undo_proposed() { self.agree(person, None) } else { Err(Refusal::conflict("refused-no-request")) }
    }

    /// Whether two people are playing, who could agree to a draw.
    pub fn allows_draw(&self) -> bool {
        self.seat_count() == 2 && self.seats().all(|seat| matches!(self.occupant(seat), Occupant::Person(_)))
    }

    /// Offers a draw, or accepts the one on offer.
    pub fn draw(&self, person: Option<Person>) -> Result<Vec<Event>, Refusal> {
        self.check_in_play()?;
        self.acting_seat(person)?;
        if !self.allows_draw() {
            return Err(Message::new("refused-no-draw").into());
        }
        let is_on_offer = self.proposal.as_ref().is_some_and(|open| open.proposal == Proposal::Draw);
        if is_on_offer { self.agree(person, None) } else { self.propose(person, Proposal::Draw) }
    }

    /// Asks the others. Where there are none, it is carried out at once.
    pub fn propose(&self, person: Option<Person>, proposal: Proposal) -> Result<Vec<Event>, Refusal> {
        let seat = self.acting_seat(person)?;
        if !self.has_seated_others(person) {
            return Ok(self.carrying_out(seat, &proposal));
        }
        match &self.proposal {
            Some(open) if open.proposal == proposal && !self.awaits_answer_of(person) => Ok(Vec::new()),
            Some(open) if !self.belongs_to(open.asker, person) => Err(Refusal::conflict("refused-answer-first")),
            _ => Ok(vec![Event::Propose(seat, proposal)]),
        }
    }

    /// Agrees to the open proposal, unless it is newer than the page that was `shown`.
    pub fn agree(&self, person: Option<Person>, shown: Option<u32>) -> Result<Vec<Event>, Refusal> {
        let seat = self.acting_seat(person)?;
        let open = self.proposal.as_ref().filter(|open| shown.is_none_or(|shown| shown >= open.seq));
        let open = open.ok_or(Refusal::conflict("refused-no-request"))?;
        if !self.awaits_answer_of(person) {
            return Ok(Vec::new());
        }
        if self.awaits_only(person) && !matches!(open.proposal, Proposal::NextGame(_)) {
            return Ok(self.carrying_out(open.asker, &open.proposal));
        }
        Ok(vec![Event::Agree(seat)])
    }

    /// Turns the open proposal down, or withdraws one's own.
    pub fn decline(&self, person: Option<Person>) -> Result<Vec<Event>, Refusal> {
        let seat = self.acting_seat(person)?;
        let open = self.proposal.as_ref().ok_or(Refusal::conflict("refused-no-request"))?;
        Ok(vec![Event::Decline(if self.belongs_to(open.asker, person) { open.asker } else { seat })])
    }

    pub fn awaits_answer_of(&self, person: Option<Person>) -> bool {
        self.yet_to_agree().any(|waiting| self.belongs_to(waiting, person))
    }

    /// The seats of the people who have not answered the open proposal.
    pub fn yet_to_agree(&self) -> impl Iterator<Item = Seat> {
        self.proposal.iter().flat_map(move |open| {
            let willing = || open.agreed.iter().chain([&open.asker]);
            let has_agreed = move |seat| willing().any(|&other| self.occupant(other) == self.occupant(seat));
            self.seats().filter(move |&seat| matches!(self.occupant(seat), Occupant::Person(_)) && !has_agreed(seat))
        })
    }

    /// The set-up of the next game, if `person`'s consent is the last that it needs.
    pub fn next_game_settled_by(&self, person: Option<Person>) -> Option<&Fields> {
        let Proposal::NextGame(fields) = &self.proposal.as_ref()?.proposal else { return None };
        if self.awaits_only(person) { Some(fields) } else { None }
    }

    fn awaits_only(&self, person: Option<Person>) -> bool {
        self.awaits_answer_of(person) && self.yet_to_agree().all(|waiting| self.belongs_to(waiting, person))
    }

    fn carrying_out(&self, asker: Seat, proposal: &Proposal) -> Vec<Event> {
        match *proposal {
            // The game is open again, so the seats that were chosen for the next one are taken now.
            Proposal::Undo { keep } => [Event::Undo(asker, keep)].into_iter().chain(self.taking_next_seats()).collect(),
            Proposal::Draw => vec![Event::Draw],
            // Opening a table is for the service to do.
            Proposal::NextGame(_) => Vec::new(),
        }
    }
}
