//! What the table asks of the viewer, or lets them do about someone else.

use super::{Viewer, controls::Button};
use crate::{
    rules::Seat,
    service::ServiceError,
    table::{Occupant, Person, SeatChoice},
};

pub struct Offer {
    pub text: Option<String>,
    pub asks_name: bool,
    pub buttons: Vec<Button>,
}

/// Stands above the board, so that a newcomer sees it first.
pub fn seat(viewer: &Viewer) -> Option<Offer> {
    let seat = viewer.table.seat_to_join(viewer.person).filter(|_| viewer.preview.is_none())?;
    let is_own = viewer.owns(seat);
    let (text, label) = if is_own { ("offer-return", "action-return") } else { ("offer-join", "action-join") };
    Some(Offer {
        text: Some(viewer.language.text(text).into()),
        asks_name: !is_own,
        buttons: vec![Button::new("join", label, viewer.form("join")).primary()],
    })
}

pub async fn others(viewer: &Viewer<'_>) -> Result<Vec<Offer>, ServiceError> {
    let away = viewer.context.parlour().away(viewer.visit).await?;
    let absences = viewer.table.seats().filter_map(|seat| absence(viewer, seat, &away));
    Ok(undo(viewer).into_iter().chain(absences).collect())
}

/// Offers come with time as well as with events, so a poll has to compare these too.
pub fn count(offers: &[Offer]) -> usize {
    offers.iter().map(|offer| offer.buttons.len()).sum()
}

fn undo(viewer: &Viewer) -> Option<Offer> {
    let request = viewer.table.undo_request.as_ref()?;
    let declining = |label| Button::new("decline", label, viewer.form_on_position("decline"));
    let buttons = if viewer.table.awaits_consent_of(viewer.person) {
        let agreeing = Button::new("agree", "action-agree", viewer.form_on_position("undo").with("agree", 1)).primary();
        vec![agreeing, declining("action-decline")]
    } else {
        vec![viewer.owns(request.asker).then(|| declining("action-withdraw"))?]
    };
    // The status line, just above, asks the question.
    Some(Offer { text: None, asks_name: false, buttons })
}

fn absence(viewer: &Viewer, seat: Seat, away: &[Person]) -> Option<Offer> {
    let table = viewer.table;
    let is_anothers = table.occupant(seat).owner().is_some() && !viewer.owns(seat);
    let person = viewer.person.filter(|_| is_anothers && viewer.is_member() && !table.is_over())?;
    let choices =
        [(SeatChoice::Computer(Occupant::STAND_IN_LEVEL), "offer-hand-over"), (SeatChoice::Friend, "offer-reopen")];
    let changes_seat = |wish| {
        let after = table.occupant_after(person, seat, wish, away, viewer.visit.now);
        after.is_ok_and(|after| after != table.occupant(seat))
    };
    let button =
        |(wish, label): (SeatChoice, _)| Button::new("", label, viewer.form("seat").with(seat.field(), wish.as_str()));
    let buttons: Vec<Button> = choices.into_iter().filter(|&(wish, _)| changes_seat(wish)).map(button).collect();
    let text = || viewer.language.say(&viewer.about(seat, "offer-away"));
    (!buttons.is_empty()).then(|| Offer { text: Some(text()), asks_name: false, buttons })
}
