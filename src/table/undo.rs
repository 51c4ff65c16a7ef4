//! Taking moves back, with the consent of everyone else who plays.

use super::{Ending, Event, Person, Refusal, Table};
use crate::rules::{Message, Seat};

#[derive(Clone, Debug)]
pub struct UndoRequest {
    pub asker: Seat,
    /// How many moves would be left.
    pub keep: usize,
    pub agreed: Vec<Seat>,
}

impl Table {
    /// How many moves are left after going back to `person`'s last turn, if they have had one.
    pub fn undo_point(&self, person: Option<Person>) -> Option<usize> {
        let moves = self.history.moves();
        let own = |seat| self.seats_of(person).any(|own| own == seat);
        let last_own_move = || moves.iter().rposition(|played| own(played.seat));
        match self.ending {
            _ if !self.game().allows_undo() => None,
            Some(Ending::Resigned(seat)) if own(seat) => Some(moves.len()),
            _ => last_own_move(),
        }
    }

    /// Whether the open request still waits for `person`'s answer.
    pub fn awaits_consent_of(&self, person: Option<Person>) -> bool {
        self.seats_of(person).any(|seat| self.seats_yet_to_agree().any(|waiting| waiting == seat))
    }

    /// Takes back, asks to, or agrees to someone else's request.
    pub fn undo(&self, person: Option<Person>) -> Result<Vec<Event>, Refusal> {
        let seat = self.acting_seat(person)?;
        if let Some(request) = &self.undo_request {
            let others_agree = self.seats_yet_to_agree().all(|waiting| self.occupant(waiting) == self.occupant(seat));
            return Ok(match (self.awaits_consent_of(person), others_agree) {
                (false, _) => Vec::new(),
                (true, false) => vec![Event::AgreeUndo(seat)],
                (true, true) => vec![Event::Undo(request.asker, request.keep)],
            });
        }
        if !self.game().allows_undo() {
            return Err(Message::new("refused-no-undo").into());
        }
        let keep = self.undo_point(person).ok_or_else(|| Refusal::conflict("refused-nothing-to-undo"))?;
        let alone = !self.has_seated_others(person);
        Ok(vec![if alone { Event::Undo(seat, keep) } else { Event::AskUndo(seat, keep) }])
    }

    /// Agrees, unless the request has gone in the meantime.
    pub fn agree(&self, person: Option<Person>) -> Result<Vec<Event>, Refusal> {
        self.undo_request.as_ref().ok_or_else(|| Refusal::conflict("refused-no-request"))?;
        self.undo(person)
    }

    /// Turns a request down, or withdraws one's own.
    pub fn decline(&self, person: Option<Person>) -> Result<Vec<Event>, Refusal> {
        let seat = self.acting_seat(person)?;
        let request = self.undo_request.as_ref().ok_or_else(|| Refusal::conflict("refused-no-request"))?;
        let own_request = self.occupant(request.asker) == self.occupant(seat);
        Ok(vec![Event::DeclineUndo(if own_request { request.asker } else { seat })])
    }

    fn seats_yet_to_agree(&self) -> impl Iterator<Item = Seat> {
        self.undo_request.iter().flat_map(move |request| {
            let willing = || request.agreed.iter().chain([&request.asker]);
            let has_agreed = move |seat| willing().any(|&other| self.occupant(other) == self.occupant(seat));
            self.seats_of_others(None).filter(move |&seat| !has_agreed(seat))
        })
    }
}
