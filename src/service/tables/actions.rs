//! What a visitor can do at a table.

use std::sync::Arc;

use super::{Opening, Snapshot};
use crate::{
    rules::{Fields, Message, Seat, Selection},
    service::{Parlour, ServiceError, Visitor},
    store::Attendance,
    table::{Cause, Decision, Event, Name, Notice, Refusal, RefusalKind, SeatChoices, Table, TableId, Taps},
};

/// Each is posted to `/t/{id}/` and its name, or named by the field `then` on a board that has no table yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A click or a whole move. It is posted to the table's own address.
    Play,
    /// Does nothing but open the table.
    Start,
    Undo,
    Draw,
    Propose,
    Agree,
    Decline,
    Resign,
    Again,
    Hint,
    Join,
    Seat,
    Remove,
    Name,
    Pause,
    Resume,
    Say,
}

impl Action {
    pub const NAMED: [(Action, &str); 16] = [
        (Action::Start, "start"),
        (Action::Undo, "undo"),
        (Action::Draw, "draw"),
        (Action::Propose, "propose"),
        (Action::Agree, "agree"),
        (Action::Decline, "decline"),
        (Action::Resign, "resign"),
        (Action::Again, "again"),
        (Action::Hint, "hint"),
        (Action::Join, "join"),
        (Action::Seat, "seat"),
        (Action::Remove, "remove"),
        (Action::Name, "name"),
        (Action::Pause, "pause"),
        (Action::Resume, "resume"),
        (Action::Say, "say"),
    ];

    pub fn named(name: &str) -> Option<Action> {
        Self::NAMED.iter().find(|(_, known)| *known == name).map(|&(action, _)| action)
    }

    pub fn name(self) -> Option<&'static str> {
        Self::NAMED.iter().find(|(known, _)| *known == self).map(|&(_, name)| name)
    }

    /// Joining and the like mean the same whatever has been played meanwhile.
    pub fn depends_on_position(self) -> bool {
        use Action::*;
        matches!(self, Play | Undo | Draw | Agree | Decline | Resign | Hint)
    }
}

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub action: Action,
    /// They are read only once the visitor is known to have the right to act.
    pub fields: &'a Fields,
    /// Whether the answer is a redirect, so that the next page has to animate what happened.
    pub redirects: bool,
    /// Whether a move of one cell takes a second click.
    pub confirms: bool,
    /// How a next game is opened, and the rate limit on that.
    pub opening: Opening,
    pub admit_table: &'a dyn Fn() -> Result<(), ServiceError>,
}

impl Request<'_> {
    /// The `seq` that the page showed.
    pub(super) fn shown(&self) -> Result<Option<u32>, Message> {
        self.fields.parsed("seq")
    }
}

impl Parlour {
    /// The table afterwards, which is the next one if the action led there. A refusal comes with
    /// it, because it is shown on the board.
    pub async fn act(
        self: &Arc<Self>,
        id: TableId,
        visitor: Visitor,
        request: Request<'_>,
    ) -> Result<Snapshot, ServiceError> {
        if let Some((snapshot, decision)) = self.move_from_memory(id, visitor, request)
            && let Some(after) = self.commit(&snapshot, &decision.events).await?
        {
            return self.complete(after).await;
        }
        // Each round decides afresh, because someone else committed first.
        let after = loop {
            let snapshot = self.load(id, visitor).await?;
            match Box::pin(self.attempt(&snapshot, request)).await {
                Ok(None) => {}
                Ok(Some(after)) => break after,
                Err(ServiceError::Refused(refusal)) => {
                    let is_silent =
                        refusal.is_silent || refusal.kind == RefusalKind::Conflict && is_repeat(&snapshot, request);
                    break Snapshot { refusal: Some(Refusal { is_silent, ..refusal }), ..snapshot };
                }
                Err(error) => return Err(error),
            }
        };
        self.complete(after).await
    }

    /// A move that needs no selection can skip reading the store, because the commit fails if the
    /// remembered table is behind. Anything that has more to store takes the usual way.
    fn move_from_memory(&self, id: TableId, visitor: Visitor, request: Request) -> Option<(Snapshot, Decision)> {
        (request.action == Action::Play && !request.redirects).then_some(())?;
        let snapshot = self.remembered(id, visitor).filter(|snapshot| !snapshot.is_sighting_due())?;
        let table = &snapshot.table;
        table.check_fresh(request.shown().ok()?).ok()?;
        let decision =
            play(table, &snapshot, Selection::NONE, request).ok().filter(|decision| !decision.events.is_empty())?;
        let is_in_time = table.deadline().is_none_or(|(deadline, _)| snapshot.now < deadline);
        (is_in_time && table.has_room_for(&decision.events)).then_some((snapshot, decision))
    }

    /// `None` if someone else committed first.
    async fn attempt(
        self: &Arc<Self>,
        snapshot: &Snapshot,
        request: Request<'_>,
    ) -> Result<Option<Snapshot>, ServiceError> {
        let table = &*snapshot.table;
        let person = snapshot.person();
        let fields = request.fields;
        let shown = request.shown()?;
        table.check_fresh(shown.filter(|_| request.action.depends_on_position()))?;
        let events = match request.action {
            Action::Play => {
                return self.carry_out(snapshot, play(table, snapshot, snapshot.selection(), request)?, request).await;
            }
            Action::Again => return self.again(snapshot, request).await,
            Action::Propose => return self.propose_next_game(snapshot, request).await,
            Action::Join => return self.join(snapshot, request).await,
            Action::Say => return self.greet(snapshot, fields).await.map(Some),
            Action::Agree if table.next_game_settled_by(person).is_some() => {
                return self.agree_to_next_game(snapshot, request).await;
            }
            Action::Start => Vec::new(),
            Action::Agree => table.agree(person, shown)?,
            Action::Undo if fields.get("agree").is_some() => table.agree_to_undo(person)?,
            Action::Undo => {
                if fields.get("ask").is_none() {
                    table.undo(person)?
                } else {
                    table.ask_to_undo(person)?
                }
            }
            Action::Draw => table.draw(person)?,
            Action::Decline => table.decline(person)?,
            Action::Resign => table.resign(person, shown)?,
            Action::Hint => {
                let seat = table.seat_to_advise(person)?;
                let advice = if table.hint.is_none() { self.advise(table).await? } else { None };
                advice.map(|advice| Event::Hint(seat, advice)).into_iter().collect()
            }
            Action::Seat => {
                table.check_included(person)?;
                let choices = SeatChoices::read(fields).for_table_of(table.game().seat_count())?;
                let name = self.name_at(snapshot, fields).await?;
                let events = table.change_seats(person, &choices, &snapshot.away(), name)?;
                // One press both takes another level and starts the next game against it.
                if fields.get("again").is_some() && table.is_over() {
                    let Some(chosen) =
                        self.carry_out(snapshot, Decision { events, ..Decision::default() }, request).await?
                    else {
                        return Ok(None);
                    };
                    return self.again(&chosen, request).await;
                }
                events
            }
            Action::Remove => {
                table.check_included(person)?;
                table.remove(person, fields.parsed("seat")?.unwrap_or(Seat::SECOND))?
            }
            Action::Name => {
                table.acting_seat(person)?;
                table.setup.room.map_or(Ok(()), |_| Err(Refusal::forbidden("refused-room-name")))?;
                table.rename(person, &names_in(table, fields)?)?
            }
            Action::Pause => table.set_paused(person, true)?,
            Action::Resume => table.set_paused(person, false)?,
        };
        self.carry_out(snapshot, Decision { events, selection: snapshot.selection(), refusal: None }, request).await
    }

    pub(super) async fn carry_out(
        self: &Arc<Self>,
        snapshot: &Snapshot,
        decision: Decision,
        request: Request<'_>,
    ) -> Result<Option<Snapshot>, ServiceError> {
        let table = &snapshot.table;
        let key = snapshot.key.ok_or(ServiceError::NoSuchTable)?;
        let unseen_after = (request.redirects && decision.refusal.is_none()).then_some(table.seq);
        // A move makes the selection lapse by itself.
        let reselected =
            decision.selection != snapshot.selection() && !matches!(decision.events[..], [Event::Move(..)]);
        let joins = request.action == Action::Join && !decision.events.is_empty();
        let has_news = reselected || unseen_after.is_some() || snapshot.is_sighting_due();
        let worth_noting = joins || has_news && table.includes(snapshot.person());
        let attendance = snapshot.identity.filter(|_| worth_noting).map(|identity| Attendance {
            person: identity.person,
            visitor: identity.visitor,
            seen_at: snapshot.now,
            selected: (!decision.selection.is_empty()).then_some((decision.selection, table.position_seq)),
            unseen_after,
        });
        let mut after = snapshot.clone();
        if !decision.events.is_empty() {
            let Some(committed) = self.commit_with(snapshot, &decision.events, attendance, None).await? else {
                return Ok(None);
            };
            after = committed;
        } else if let Some(attendance) = attendance {
            self.store.note_attendance(key, attendance.clone()).await?;
            after.note(attendance);
            self.remember(super::Replayed { key, table: table.clone(), attendance: after.attendance.clone() });
        }
        Ok(Some(Snapshot { refusal: decision.refusal, ..after }))
    }

    /// The name that the visitor gave, or in a room the one that they have there.
    pub(super) async fn name_at(&self, snapshot: &Snapshot, fields: &Fields) -> Result<Option<Name>, ServiceError> {
        match snapshot.table.setup.room {
            Some(room) => Ok(self.room(room.id).await?.check_member(snapshot.person())?.name.clone()),
            None => Ok(Name::in_field(fields, "name")?),
        }
    }
}

fn play(table: &Table, snapshot: &Snapshot, selection: Selection, request: Request) -> Result<Decision, Refusal> {
    match (request.fields.get("cell"), request.fields.get("move")) {
        (Some(cell), _) => {
            table.click(snapshot.person(), &selection, cell, if request.confirms { Taps::Two } else { Taps::One })
        }
        (None, Some(written)) => table.play(snapshot.person(), written),
        (None, None) => table.turn_of(snapshot.person()).and(Err(Message::new("refused-no-input").into())),
    }
}

type SeatName = (Option<Seat>, Option<Name>);

/// The fields `name1` to `name6`, or else `name` for the field `seat`.
fn names_in(table: &Table, fields: &Fields) -> Result<Vec<SeatName>, Refusal> {
    let named = table.seats().filter(|seat| fields.mentions(seat.name_field()));
    let names = named.map(|seat| Ok((Some(seat), Name::in_field(fields, seat.name_field())?)));
    match names.collect::<Result<Vec<_>, Refusal>>()? {
        names if names.is_empty() => Ok(vec![(fields.parsed("seat")?, Name::in_field(fields, "name")?)]),
        names => Ok(names),
    }
}

/// Whether what was asked for has just been done, as it has when a control is pressed twice.
fn is_repeat(snapshot: &Snapshot, request: Request) -> bool {
    let table = &snapshot.table;
    let person = snapshot.person();
    let Some(shown) = request.shown().ok().flatten().filter(|&shown| shown < table.seq) else { return false };
    let is_own = |seat| table.belongs_to(seat, person);
    match (request.action, table.notice, table.cause()) {
        (Action::Play, ..) => {
            let written = request.fields.get("cell").or(request.fields.get("move"));
            written.is_some_and(|written| table.has_just_played(person, shown, written))
        }
        (Action::Undo | Action::Agree, Some(Notice::Undone), _) => true,
        (Action::Draw | Action::Agree, _, Some(Cause::Agreed)) => true,
        (Action::Agree, ..) => table.moved_on_seq.is_some(),
        (Action::Decline, Some(Notice::Declined(seat) | Notice::Withdrawn(seat)), _) => is_own(seat),
        (Action::Resign, _, Some(Cause::Resigned(seat))) => is_own(seat),
        _ => false,
    }
}
