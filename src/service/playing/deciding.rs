//! What each command comes to at the table as it stands.

use super::{Names, Playing, Reply, Ruling, SeatWish, TableCommand, TableRequest, Task, repeats};
use crate::{
    rules::{Seat, Selection},
    service::{Given, ServiceError, tables::Visit},
    table::{Decision, Event, Name, Occupant, Refusal, Table},
};

impl Playing {
    pub(super) async fn rule(
        &self,
        visit: &Visit,
        task: Task,
        request: &TableRequest<'_>,
    ) -> Result<Ruling, ServiceError> {
        match task {
            Task::Command => self.rule_on_command(visit, request).await,
            Task::PlayAgain => self.play_again(visit, request).await,
            Task::TakeSeatBack => Ok(taking_seat_back(visit)),
            Task::FollowInvitation => self.follow_invitation(visit).await,
            Task::Arrive => Ok(Ruling::Arrived),
        }
    }

    async fn rule_on_command(&self, visit: &Visit, request: &TableRequest<'_>) -> Result<Ruling, ServiceError> {
        let table = &*visit.table;
        let person = visit.person();
        let shown = request.shown.clone()?;
        if request.command.depends_on_position() && !is_undo_behind_the_computer(table, request, shown) {
            table.check_fresh(shown)?;
        }
        let events = match &request.command {
            TableCommand::Click { cell, after: Some(shown), .. } if repeats::has_selected_so(visit, shown, cell) => {
                Vec::new()
            }
            TableCommand::Click { cell, taps, .. } => {
                return Ok(Ruling::Here(table.click(person, &visit.selection(), cell, *taps)?));
            }
            TableCommand::Move(written) => return Ok(Ruling::Here(whole_move(visit, written)?)),

            TableCommand::PlayAgain => return self.play_again(visit, request).await,
            TableCommand::PlayAgainEarly => return self.play_again_early(visit, request).await,
            TableCommand::Propose(wish) => return self.propose_next_game(visit, wish, request).await,
            TableCommand::StartAnother(wish) => return self.start_another(visit, wish, request).await,
            TableCommand::JoinAsShown(_) if table.invitation_moved_to().is_some() => {
                return self.follow_invitation(visit).await;
            }
            TableCommand::Join(name) | TableCommand::JoinAsShown(name) => return self.join(visit, name, request).await,
            TableCommand::Agree if table.next_game_settled_by(person).is_some() => {
                return self.agree_to_next_game(visit, request).await;
            }
            TableCommand::ChangeSeatsAndPlayAgain(wish) if table.is_over() => {
                let events = seat_changes(visit, wish)?;
                return Ok(Ruling::Onward { events, opens: None, to: table.id, task: Task::PlayAgain });
            }

            TableCommand::Start => Vec::new(),
            TableCommand::Undo => table.undo(person)?,
            TableCommand::AskToUndo => table.ask_to_undo(person)?,
            TableCommand::AgreeToUndo => table.agree_to_undo(person)?,
            TableCommand::Draw => table.draw(person)?,
            TableCommand::Agree => table.agree(person, shown)?,
            TableCommand::Decline => table.decline(person)?,
            TableCommand::Resign => table.resign(person, shown)?,
            TableCommand::Hint => self.hint(visit).await?,
            TableCommand::ChangeSeats(wish) | TableCommand::ChangeSeatsAndPlayAgain(wish) => seat_changes(visit, wish)?,
            TableCommand::Remove(seat) => {
                table.check_included(person)?;
                table.remove(person, seat.clone()?)?
            }
            TableCommand::Rename(names) => renaming(visit, names)?,
            TableCommand::Pause => table.set_paused(person, true)?,
            TableCommand::Resume => table.set_paused(person, false)?,
            TableCommand::Say(greeting) => {
                let seat = table.seats_of(person).next().ok_or(Refusal::forbidden("refused-watching"))?;
                self.greetings.say(table.id, seat, greeting.clone()?).await?;
                Vec::new()
            }
        };
        Ok(Ruling::of(visit, events))
    }

    async fn hint(&self, visit: &Visit) -> Result<Vec<Event>, ServiceError> {
        let seat = visit.table.seat_to_advise(visit.person())?;
        if visit.table.hint.is_some() {
            return Ok(Vec::new());
        }
        let Some(advice) = self.tables.computer.advise(visit.table.clone(), visit.visitor).await? else {
            return Ok(Vec::new());
        };
        visit.table.game().verify(advice.best)?;
        Ok(vec![Event::Hint(seat, advice)])
    }
}

/// Over a slow link, the computer replies before a page's Undo arrives. It still goes back to the same turn.
fn is_undo_behind_the_computer(table: &Table, request: &TableRequest, shown: Option<u32>) -> bool {
    let is_undo_of_page = matches!(request.command, TableCommand::AskToUndo) && request.reply == Reply::Board;
    is_undo_of_page && shown.is_some_and(|shown| table.has_only_the_computer_moved_since(shown))
}

/// The name that the visitor gave, or in a room the one that they have there.
pub(super) fn name_at(visit: &Visit, given: &Given<Option<Name>>) -> Result<Option<Name>, ServiceError> {
    match (&visit.room, visit.table.setup.room) {
        (Some(room), _) => Ok(room.check_member(visit.person())?.name.clone()),
        (None, Some(_)) => Err(ServiceError::NoSuchRoom),
        (None, None) => Ok(given.clone()?),
    }
}

/// The events of a legal move that leaves nothing else to store, and needs nothing but the table.
pub(super) fn plain_move(visit: &Visit, request: &TableRequest) -> Option<Vec<Event>> {
    let table = &visit.table;

    if request.reply == Reply::Redirect {
        return None;
    }
    table.check_fresh(request.shown.clone().ok()?).ok()?;
    let decision = match &request.command {
        // The cached selection may be behind, so the click has to make its move without one.
        TableCommand::Click { cell, taps, .. } if visit.selection().is_empty() => {
            table.click(visit.person(), &Selection::NONE, cell, *taps)
        }
        TableCommand::Move(written) => whole_move(visit, written),
        _ => return None,
    };
    let events = decision.ok()?.events;
    if !events.is_empty() && table.has_room_for(&events) { Some(events) } else { None }
}

fn whole_move(visit: &Visit, written: &Given<String>) -> Result<Decision, Refusal> {
    visit.table.turn_of(visit.person())?;
    visit.table.play(visit.person(), written.as_ref().map_err(Refusal::clone)?)
}

fn taking_seat_back(visit: &Visit) -> Ruling {
    let table = &visit.table;
    match visit.person() {
        Some(person) if table.seats().any(|seat| table.occupant(seat) == Occupant::StandIn(person)) => {
            Ruling::of(visit, table.join(person, None).unwrap_or_default())
        }
        _ => Ruling::Arrived,
    }
}

fn renaming(visit: &Visit, names: &Names) -> Result<Vec<Event>, Refusal> {
    let table = &visit.table;
    table.acting_seat(visit.person())?;
    if table.setup.room.is_some() {
        return Err(Refusal::forbidden("refused-room-name"));
    }
    table.rename(visit.person(), &names_for(table, names)?)
}

fn names_for(table: &Table, names: &Names) -> Given<Vec<(Option<Seat>, Option<Name>)>> {
    let mut found = Vec::new();
    for (seat, name) in names.by_seat.iter().filter(|(seat, _)| seat.index() < table.seat_count()) {
        found.push((Some(*seat), name.clone()?));
    }
    if found.is_empty() {
        found.push(names.single.clone()?);
    }
    Ok(found)
}

fn seat_changes(visit: &Visit, wish: &SeatWish) -> Result<Vec<Event>, ServiceError> {
    let table = &visit.table;
    let person = visit.person();
    table.check_included(person)?;
    let choices = wish.choices.for_table_of(table.game().seat_count())?;
    let name = name_at(visit, &wish.name)?;
    let absences = visit.attendees.absences(table, person, visit.now);
    Ok(table.change_seats(person, &choices, &absences, name)?)
}
