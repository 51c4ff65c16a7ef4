//! What the table asks of the viewer, or lets them do about someone else.

use super::{Viewer, controls::Button};
use crate::{
    rules::Seat,
    table::{Occupant, Person, Wish},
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

/// `away` are the people who have not been seen for a while.
pub fn others(viewer: &Viewer, away: &[Person]) -> Vec<Offer> {
    let absences = viewer.table.seats().filter_map(|seat| absence(viewer, seat, away));
    undo(viewer).into_iter().chain(absences).collect()
}

fn undo(viewer: &Viewer) -> Option<Offer> {
    let request = viewer.table.undo_request.as_ref()?;
    let declining = |label| Button::new("decline", label, viewer.form_on_position("decline"));
    let (text, buttons) = if viewer.table.awaits_consent_of(viewer.person) {
        let text = viewer.language.say(&viewer.about(request.asker, "status-undo-asked"));
        let agreeing = Button::new("agree", "action-agree", viewer.form_on_position("undo")).primary();
        (Some(text), vec![agreeing, declining("action-decline")])
    } else {
        (None, vec![viewer.owns(request.asker).then(|| declining("action-withdraw"))?])
    };
    Some(Offer { text, asks_name: false, buttons })
}

fn absence(viewer: &Viewer, seat: Seat, away: &[Person]) -> Option<Offer> {
    let table = viewer.table;
    let is_anothers = table.occupant(seat).owner().is_some() && !viewer.owns(seat);
    let person = viewer.person.filter(|_| is_anothers && viewer.is_member() && !table.is_over())?;
    let choices = [(Wish::Computer(Occupant::STAND_IN_LEVEL), "offer-hand-over"), (Wish::Friend, "offer-reopen")];
    let changes_seat = |wish| {
        let after = table.occupant_after(person, seat, wish, away, viewer.visit.now);
        after.is_ok_and(|after| after != table.occupant(seat))
    };
    let button =
        |(wish, label): (Wish, _)| Button::new("", label, viewer.form("seat").with(seat.field(), wish.as_str()));
    let buttons: Vec<Button> = choices.into_iter().filter(|&(wish, _)| changes_seat(wish)).map(button).collect();
    let text = || viewer.language.say(&viewer.about(seat, "offer-away"));
    (!buttons.is_empty()).then(|| Offer { text: Some(text()), asks_name: false, buttons })
}
