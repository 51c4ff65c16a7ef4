//! What a visitor can do at a table.

use std::{slice, sync::Arc};

use super::{Parlour, ServiceError, Snapshot, Visitor};
use crate::{
    rules::{Cell, Fields, Move, Seat},
    store::Attendance,
    table::{Event, Input, Name, Refusal, Response, SeatChoice, TableId},
};

#[derive(Clone, Copy, Debug)]
pub enum Action<'a> {
    Play(Input<'a>),
    Undo,
    /// An undo that only ever answers someone else's request.
    Agree,
    Decline,
    Resign,
    Hint,
    Join {
        name: &'a str,
    },
    Name {
        name: &'a str,
        seat: Option<Seat>,
    },
    Seat(&'a Fields),
    Pause,
    Resume,
}

impl Action<'_> {
    /// Joining and the like mean the same whatever has been played meanwhile.
    fn depends_on_position(self) -> bool {
        matches!(self, Action::Play(_) | Action::Undo | Action::Agree | Action::Decline | Action::Resign | Action::Hint)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    pub action: Action<'a>,
    /// The `seq` that the page showed.
    pub shown: Option<u32>,
    /// Whether the answer is a redirect, so that the next page has to animate what happened.
    pub redirects: bool,
}

/// The table afterwards. A refusal comes with it, because it is shown on the board.
pub struct Outcome {
    pub visit: Snapshot,
    pub refusal: Option<Refusal>,
    /// The illegal move that was tried.
    pub attempt: Option<Move>,
}

impl From<Snapshot> for Outcome {
    fn from(visit: Snapshot) -> Outcome {
        Outcome { visit, refusal: None, attempt: None }
    }
}

/// What a request comes to at the table as it stands.
#[derive(Default)]
struct Decision {
    events: Vec<Event>,
    selected: Option<Cell>,
    rejection: Option<(Refusal, Option<Move>)>,
}

impl Parlour {
    /// Decides afresh whenever someone else commits first.
    pub async fn act(
        self: &Arc<Self>,
        id: TableId,
        visitor: Visitor,
        request: Request<'_>,
    ) -> Result<Outcome, ServiceError> {
        if let Some((visit, made)) = self.move_from_memory(id, visitor, request)
            && visit.table.has_room_for(slice::from_ref(&made))
            && let Some(after) = self.commit(&visit, &[made], None).await?
        {
            return Ok(after.into());
        }
        loop {
            let visit = self.visit(id, visitor).await?;
            let done = match self.decide(&visit, request).await {
                Ok(decision) => self.carry_out(&visit, decision, request.redirects).await,
                Err(error) => Err(error),
            };
            match done {
                Ok(None) => {}
                Ok(Some(outcome)) => return Ok(outcome),
                Err(ServiceError::Refused(refusal)) => {
                    return Ok(Outcome { visit, refusal: Some(refusal), attempt: None });
                }
                Err(error) => return Err(error),
            }
        }
    }

    /// A move that does not hang on a selection can skip reading the store: if the remembered
    /// table is behind, the commit fails. Only the host's, since nobody asks when they were last seen.
    fn move_from_memory(&self, id: TableId, visitor: Visitor, request: Request) -> Option<(Snapshot, Event)> {
        let Action::Play(input) = request.action else { return None };
        let visit = self.remembered(id, visitor).filter(|_| !request.redirects)?;
        let table = &visit.table;
        (visit.person() == Some(table.host) && table.clock.is_none()).then_some(())?;
        table.check_fresh(request.shown).ok()?;
        let Response::Play(made) = table.respond(visit.person(), None, input).ok()? else { return None };
        Some((visit, made))
    }

    async fn decide(&self, visit: &Snapshot, request: Request<'_>) -> Result<Decision, ServiceError> {
        let (table, person) = (&visit.table, visit.person());
        table.check_fresh(request.shown.filter(|_| request.action.depends_on_position()))?;
        let events = match request.action {
            Action::Play(input) => return Ok(table.respond(person, visit.selected(), input)?.into()),
            Action::Undo => table.undo(person)?,
            Action::Agree => table.agree(person)?,
            Action::Decline => table.decline(person)?,
            Action::Resign => table.resign(person, request.shown)?,
            Action::Hint => {
                let seat = table.seat_to_advise(person)?;
                let advice = if table.hint.is_none() { self.advise(table).await? } else { None };
                advice.map(|advice| Event::Hint(seat, advice)).into_iter().collect()
            }
            Action::Join { name } => {
                table.join(person.ok_or(Refusal::forbidden("refused-watching"))?, Name::parse(name)?)?
            }
            Action::Name { name, seat } => {
                table.acting_seat(person)?;
                table.rename(person, seat, Name::parse(name)?)?
            }
            Action::Seat(fields) => {
                table.check_member(person)?;
                let wishes = SeatChoice::all_in(fields, table.game().seat_count())?;
                table.change_seats(person, &wishes, &self.away(visit).await?, visit.now)?
            }
            Action::Pause => table.set_paused(person, true)?,
            Action::Resume => table.set_paused(person, false)?,
        };
        Ok(Decision { events, selected: visit.selected(), rejection: None })
    }

    async fn carry_out(
        self: &Arc<Self>,
        visit: &Snapshot,
        decision: Decision,
        redirects: bool,
    ) -> Result<Option<Outcome>, ServiceError> {
        let table = &visit.table;
        let moved = matches!(decision.events[..], [Event::Move(..)]);
        let unseen_after = (redirects && decision.rejection.is_none()).then_some(table.seq);
        // A move makes the selection lapse by itself.
        let reselected = decision.selected != visit.selected() && !moved;
        let worth_noting = reselected || unseen_after.is_some() || visit.is_sighting_due();
        let attendance = visit.identity.filter(|_| worth_noting).map(|identity| Attendance {
            person: identity.person,
            visitor: identity.visitor,
            seen_at: visit.now,
            selected: decision.selected.map(|cell| (cell.index(), table.position_seq)),
            unseen_after,
        });
        let after = match (&decision.events[..], attendance) {
            ([], None) => Some(visit.clone()),
            ([], Some(attendance)) => {
                self.store.note_attendance(visit.number()?, attendance).await?;
                Some(Snapshot { attendance: Some(attendance), ..visit.clone() })
            }
            (events, _) => self.commit(visit, events, attendance).await?,
        };
        let (refusal, attempt) = decision.rejection.unzip();
        Ok(after.map(|visit| Outcome { visit, refusal, attempt: attempt.flatten() }))
    }
}

impl From<Response> for Decision {
    fn from(response: Response) -> Decision {
        match response {
            Response::Play(event) => Decision { events: vec![event], ..Decision::default() },
            Response::Select(selected) => Decision { selected, ..Decision::default() },
            Response::Reject { reason, attempt, keeping } => {
                Decision { events: Vec::new(), selected: keeping, rejection: Some((reason.into(), attempt)) }
            }
        }
    }
}
