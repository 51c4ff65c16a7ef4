use askama::Template;

use super::{Viewer, form::Form};
use crate::{i18n::Language, table::Name};

/// The buttons beside the board.
#[derive(Template)]
#[template(path = "parts/controls.html")]
pub struct Controls {
    language: Language,
    buttons: Vec<Button>,
    review: Option<String>,
    full_size: Option<String>,
    typing: Option<Form>,
    /// The form, the label that opens it and the label that confirms it.
    resigning: Option<(Form, &'static str, &'static str)>,
}

pub struct Button {
    /// Keeps the focus on it across swaps.
    pub id: &'static str,
    pub label: &'static str,
    pub form: Form,
    pub is_primary: bool,
    /// It stays focusable, and a click gets the reason.
    pub is_idle: bool,
}

impl Button {
    pub fn new(id: &'static str, label: &'static str, form: Form) -> Button {
        Button { id, label, form, is_primary: false, is_idle: false }
    }

    pub fn primary(self) -> Button {
        Button { is_primary: true, ..self }
    }
}

impl Controls {
    pub fn new(viewer: &Viewer) -> Controls {
        let table = viewer.table;
        let plays = viewer.has_seat() && !table.is_over() && !viewer.is_embedded();
        let has_opponent = table.seats().any(|seat| !viewer.owns(seat)) && viewer.preview.is_none();
        let resigning = (plays && has_opponent).then(|| match table.players.len() {
            2 => (viewer.form_on_position("resign"), "action-resign", "action-resign-confirm"),
            _ => (viewer.form_on_position("resign"), "action-leave", "action-leave-confirm"),
        });
        let can_review = table.is_over() && viewer.preview.is_none() && !viewer.is_embedded();
        let links = viewer.context.links.full_size();
        Controls {
            language: viewer.language,
            buttons: buttons(viewer),
            review: can_review.then(|| viewer.link("/review")),
            full_size: viewer.is_embedded().then(|| match &viewer.preview {
                Some(fields) => links.game(table.kind.about.slug, fields),
                None => links.table(table.id, ""),
            }),
            typing: (plays && !viewer.must_start()).then(|| viewer.form_on_position("")),
            resigning,
        }
    }
}

fn buttons(viewer: &Viewer) -> Vec<Button> {
    let (table, person) = (viewer.table, viewer.person);
    let mut buttons = Vec::new();
    buttons.push(match table.next {
        Some(_) => Button::new("new", "action-next", viewer.form("again")).primary(),
        None if table.is_decided() && viewer.is_member() => {
            Button::new("new", "action-again", viewer.form("again")).primary()
        }
        None if viewer.must_start() => Button::new("new", "setup-start", viewer.form("start")).primary(),
        None => Button::new("new", "action-new", new_game(viewer)),
    });
    if viewer.has_seat() && table.game().allows_undo() {
        let is_idle = table.undo_point(person).is_none();
        buttons.push(Button { is_idle, ..Button::new("undo", "action-undo", viewer.form_on_position("undo")) });
    }
    if table.offers_hints(person) && !table.is_over() && !viewer.is_embedded() {
        let is_idle = table.turn_of(person).is_err();
        buttons.push(Button { is_idle, ..Button::new("hint", "action-hint", viewer.form_on_position("hint")) });
    }
    if table.clock.is_some() && viewer.has_seat() && !table.is_over() {
        buttons.push(if table.is_paused() {
            Button::new("pause", "action-resume", viewer.form("resume")).primary()
        } else {
            Button::new("pause", "action-pause", viewer.form("pause"))
        });
    }
    buttons
}

fn new_game(viewer: &Viewer) -> Form {
    let (table, person) = (viewer.table, viewer.person);
    let mut fields = table.fields_for_next_game();
    if table.is_paused() {
        fields = fields.without("position");
    }
    // A watcher's new game is their own, with the usual seats.
    if !viewer.is_member() {
        return viewer.opening_form(&fields);
    }
    let mut names = table.seats_of(person).map(|seat| table.player(seat).name.as_ref().map(Name::as_str));
    let own_name = names.next().flatten();
    // Friends, and the others who have put their names to this device, come along.
    if table.has_seated_others(person) || names.any(|name| name.is_some()) {
        return viewer.form("again").with("early", 1);
    }
    // Another table would show the same board, and waste the one try that counts.
    let is_untouched_try = table.history.moves().is_empty()
        && table.leaderboard(viewer.visit.now).is_some_and(|leaderboard| leaderboard.closes.is_some());
    let fields = viewer.with_seats(fields).with_some("name", own_name);
    viewer.opening_form(&fields).with_some("table", is_untouched_try.then_some(table.id))
}
