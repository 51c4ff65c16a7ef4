//! The buttons under the status line. Each keeps its place for the whole game.

use askama::Template;

use super::{Action, TableScreen, waiting};
use crate::{
    i18n::Language,
    rules::Purpose,
    service::Greeting,
    table::Name,
    view::Offer,
    web::{
        new_game::LEAVING,
        widgets::{Button, FormTarget},
    },
};

#[derive(Template)]
#[template(path = "table/controls.html")]
pub struct Controls {
    language: Language,
    controls: Vec<Control>,
    /// Where a drawer can be opened without JavaScript, if this page is about to reload and would shut it.
    still: Option<String>,
}

/// Each has the picture in `table/icons.svg` that is named as its id.
enum Control {
    Button(Button),
    /// A button that first says what it would cost.
    Guarded {
        label: &'static str,
        warning: &'static str,
        button: Button,
    },
    Link {
        id: &'static str,
        label: &'static str,
        address: String,
        is_outside: bool,
    },
    /// Opens the ready-made phrases.
    Greetings(FormTarget),
}

impl Controls {
    pub fn new(screen: &TableScreen) -> Controls {
        let greets = screen.is_among_friends() && !screen.is_embedded();
        let greetings = greets.then(|| Control::Greetings(screen.form(Action::Say)));
        let controls = [going_back(screen), helping(screen), greetings, new_game(screen), to_room(screen)];
        let may_reload = !screen.reader.wants_fragment && !screen.is_embedded() && waiting::is_waiting(screen);
        Controls {
            language: screen.language,
            controls: controls.into_iter().flatten().collect(),
            still: may_reload.then(|| screen.link("?still=1")),
        }
    }
}

/// What the status line asks for: a start, the answers to a proposal, or the moves that are not cells.
pub fn answers(screen: &TableScreen, offer: &Offer) -> Vec<Button> {
    let table = screen.table;
    let game = screen.table.game();
    let declining = |label| Button::new("decline", label, screen.form(Action::Decline));
    match &table.proposal {
        None if screen.must_start() => vec![Button::new("start", "setup-start", screen.form(Action::Start)).primary()],
        Some(_) if table.awaits_answer_of(screen.person) => {
            vec![
                Button::new("agree", "action-agree", screen.form(Action::Agree)).primary(),
                declining("action-decline"),
            ]
        }
        Some(open) => Vec::from_iter(screen.owns(open.asker).then(|| declining("action-withdraw"))),
        None => {
            let mut buttons = Vec::new();
            if screen.is_left_for_next() {
                buttons.push(Button::new("again", "action-next", screen.form(Action::Again)));
            }
            for &(choice, legal) in &offer.choices {
                let form = screen.move_form().with("move", game.write_move(legal));
                let is_primary = table.hint.is_some_and(|advice| advice.best == legal);
                buttons.push(Button {
                    is_primary,
                    piece: game.picture_of(choice),
                    ..Button::new(choice.label, choice.label, form)
                });
            }
            buttons
        }
    }
}

/// Undo, or against a countdown, Pause. Resume is on the board, so that a double tap does not undo the pause.
fn going_back(screen: &TableScreen) -> Option<Control> {
    let table = screen.table;
    // In a record, Undo would be taken for a step back, and would change the record.
    if !screen.has_seat() || screen.table.is_finished_record() {
        return None;
    }
    if table.countdown.is_some() {
        let pause = Button::new("pause", "action-pause", screen.form(Action::Pause));
        return Some(Control::Button(pause.idle_if(table.is_paused() || table.is_over())));
    }
    if table.game().solitaire().is_some() || table.is_in_tournament() {
        return None;
    }
    let undo = Button::new("undo", "action-undo", screen.form(Action::Undo).with("ask", 1));
    Some(Control::Button(undo.idle_if(table.undo_point(screen.person).is_err())))
}

/// A hint, or between two friends a draw. Once the game is over, its review.
fn helping(screen: &TableScreen) -> Option<Control> {
    let table = screen.table;
    let link = |id, label, address| Control::Link { id, label, address, is_outside: screen.is_embedded() };
    let cannot_move = table.is_paused() || table.turn_of(screen.person).is_err();
    let hint = |label| Button::new("hint", label, screen.form(Action::Hint)).idle_if(cannot_move);
    let has_tried = screen.snapshot.rank.as_ref().is_some_and(|rank| rank.earlier_try.is_some());
    if screen.is_embedded() {
        return Some(link("full-size", "action-full-size", screen.address_in(&screen.reader.links.full_size())));
    }
    if table.is_over() {
        return screen.preview.is_none().then(|| link("review", "action-review", screen.link("/review")));
    }
    if screen.is_among_friends() && table.allows_draw() {
        return Some(Control::Button(Button::new("draw", "action-draw", screen.form(Action::Draw))));
    }
    if !table.offers_hints(screen.person) {
        return None;
    }
    if table.game().solitaire().is_some() && table.leaderboard(screen.snapshot.now).is_ok() && !has_tried {
        return Some(Control::Guarded { label: "action-hint", warning: "hint-unranks", button: hint("hint-anyway") });
    }
    Some(Control::Button(hint("action-hint")))
}

/// It leads to the new-game sheet. An embed has no room for that, and starts the same game again.
fn new_game(screen: &TableScreen) -> Option<Control> {
    let table = screen.table;
    if table.is_in_tournament() {
        return None;
    }
    if screen.is_embedded() {
        return Some(Control::Button(Button::new("new", "action-new", same_again(screen))));
    }
    let address = if screen.leads_on() {
        screen.link("/new")
    } else {
        let fields = table.fields_for(Purpose::NextGame);
        let fields = if screen.belongs() { table.with_seats(fields, screen.person) } else { fields };
        let is_counting_down = screen.has_seat() && table.countdown.is_some() && table.deadline().is_some();
        let fields = fields.with_some(LEAVING, is_counting_down.then_some(table.id));
        screen.reader.links.new_game(screen.about().slug, &fields)
    };
    Some(Control::Link { id: "new", label: "action-new", address, is_outside: false })
}

fn same_again(screen: &TableScreen) -> FormTarget {
    let table = screen.table;
    let fields = table.fields_for(Purpose::NextGame);
    if screen.leads_on() {
        return screen.with_seq(screen.form(Action::Propose).with_fields(&fields));
    }
    let own_name = table.seats_of(screen.person).find_map(|seat| table.player(seat).name.as_ref());
    // A watcher's new game is their own, with the usual seats.
    let fields = if screen.belongs() { table.with_seats(fields, screen.person) } else { fields };
    screen.opening_form(&fields.with_some("name", own_name.map(Name::as_str)))
}

fn to_room(screen: &TableScreen) -> Option<Control> {
    let address = screen.reader.links.room(screen.table.setup.room?.id, "");
    Some(Control::Link { id: "to-room", label: "room-back", address, is_outside: false })
}
