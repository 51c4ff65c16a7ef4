//! The buttons under the status line. Each keeps its place for the whole game.

use askama::Template;

use super::{Action, TableScreen};
use crate::{
    i18n::Language,
    rules::{Message, Purpose, Seat},
    table::{Name, Occupant, Person, SeatChoice, Suggestion},
    view::Offer,
    web::widgets::{Button, FormTarget, choice_label},
};

#[derive(Template)]
#[template(path = "table/controls.html")]
pub struct Controls {
    language: Language,
    /// What the status line asks for: the answers to a proposal, or the moves that are not cells.
    pub answers: Vec<Button>,
    controls: Vec<Control>,
    prompts: Vec<Prompt>,
    typing: Option<FormTarget>,
    /// The label that opens it, and the button that confirms it.
    resigning: Option<(&'static str, Button)>,
}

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
}

/// Something that the table offers to do, with the reason.
struct Prompt {
    text: String,
    buttons: Vec<Button>,
}

impl Controls {
    pub fn new(screen: &TableScreen, offer: &Offer) -> Controls {
        let table = screen.table;
        let plays = screen.has_seat() && !table.is_over() && !screen.is_embedded();
        let is_opponent = |seat| !screen.owns(seat) && table.occupant(seat) != Occupant::Open;
        let resigning = (plays && screen.preview.is_none() && table.seats().any(is_opponent)).then(|| {
            let (label, confirmation) = match table.seat_count() {
                2 => ("action-resign", "action-resign-confirm"),
                _ => ("action-leave", "action-leave-confirm"),
            };
            (label, Button::new("resign", confirmation, screen.form(Action::Resign)))
        });
        let away = if screen.has_company() { screen.snapshot.away() } else { Vec::new() };
        let absences = table.seats().filter_map(|seat| absence(screen, seat, &away));
        Controls {
            language: screen.language,
            answers: answers(screen, offer),
            controls: [first_control(screen), second_control(screen), Some(last_control(screen))]
                .into_iter()
                .flatten()
                .collect(),
            prompts: absences.chain(another_level(screen)).collect(),
            typing: (plays && !screen.must_start()).then(|| screen.move_form()),
            resigning,
        }
    }
}

fn answers(screen: &TableScreen, offer: &Offer) -> Vec<Button> {
    let table = screen.table;
    let game = screen.table.game();
    let declining = |label| Button::new("decline", label, screen.form(Action::Decline));
    match &table.proposal {
        Some(_) if table.awaits_answer_of(screen.person) => {
            vec![
                Button::new("agree", "action-agree", screen.form(Action::Agree)).primary(),
                declining("action-decline"),
            ]
        }
        Some(open) => Vec::from_iter(screen.owns(open.asker).then(|| declining("action-withdraw"))),
        None => {
            let mut buttons = Vec::new();
            for &(choice, legal) in &offer.choices {
                let form = screen.move_form().with("move", game.write_move(legal));
                buttons.push(Button::new(choice.label, choice.label, form));
            }
            buttons
        }
    }
}

/// Undo, or against a countdown, Pause. Resume is on the board, so that a double tap does not undo the pause.
fn first_control(screen: &TableScreen) -> Option<Control> {
    let table = screen.table;
    if !screen.has_seat() {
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
fn second_control(screen: &TableScreen) -> Option<Control> {
    let table = screen.table;
    let link = |id, label, address| Control::Link { id, label, address, is_outside: screen.is_embedded() };
    let cannot_move = table.is_paused() || table.turn_of(screen.person).is_err();
    let hint = |label| Button::new("hint", label, screen.form(Action::Hint)).idle_if(cannot_move);
    let has_tried = screen.snapshot.rank.as_ref().is_some_and(|rank| rank.has_tried);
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
    if table.leaderboard(screen.snapshot.now).is_some() && !has_tried {
        return Some(Control::Guarded { label: "action-hint", warning: "hint-unranks", button: hint("hint-anyway") });
    }
    Some(Control::Button(hint("action-hint")))
}

fn last_control(screen: &TableScreen) -> Control {
    let table = screen.table;
    let links = &screen.reader.links;
    let button = |label, form| Button::new("new", label, form);
    Control::Button(match (table.setup.room, table.next) {
        (Some(room), _) if table.is_in_tournament() => {
            let address = links.room(room.id, if table.is_over() { "" } else { "?still=1" });
            return Control::Link { id: "new", label: "room-back", address, is_outside: false };
        }
        (_, Some(_)) => button("action-next", screen.form(Action::Again)).primary(),
        _ if table.is_decided() && screen.belongs() => button("action-again", screen.form(Action::Again)).primary(),
        _ if screen.must_start() => button("setup-start", screen.form(Action::Start)).primary(),
        _ => button("action-new", new_game(screen)),
    })
}

fn new_game(screen: &TableScreen) -> FormTarget {
    let table = screen.table;
    let fields = screen.table.fields_for(Purpose::NextGame);
    if screen.proposes_changes() {
        return screen.form(Action::Propose).with_fields(&fields).with("seq", table.seq);
    }
    let own_name = table.seats_of(screen.person).find_map(|seat| table.player(seat).name.as_ref());
    let name = own_name.map(Name::as_str).or(screen.reader.remembered_name());
    // A watcher's new game is their own, with the usual seats.
    let fields = if screen.belongs() { table.with_seats(fields, screen.person) } else { fields };
    // Another table would show the same board, and waste the one try that counts.
    let is_daily = table.leaderboard(screen.snapshot.now).is_some_and(|leaderboard| leaderboard.daily.is_some());
    let is_untouched_try = is_daily && screen.belongs() && !table.has_begun();
    screen.opening_form(&fields.with_some("name", name)).with_some("table", is_untouched_try.then_some(table.id))
}

fn absence(screen: &TableScreen, seat: Seat, away: &[Person]) -> Option<Prompt> {
    let table = screen.table;
    let person = screen.person?;
    let owner = table.occupant(seat).owner()?;
    if !away.contains(&owner) || table.is_over() || !screen.belongs() {
        return None;
    }
    let mut buttons = Vec::new();
    let handing_over = SeatChoice::Computer(Occupant::STAND_IN_LEVEL);
    for (choice, label) in [(handing_over, "offer-hand-over"), (SeatChoice::Friend, "offer-reopen")] {
        if table.occupant_after(person, seat, choice, away).is_ok_and(|after| after != table.occupant(seat)) {
            buttons.push(Button::new("", label, screen.form(Action::Seat).with(seat.field(), choice.as_str())));
        }
    }
    if buttons.is_empty() {
        return None;
    }
    Some(Prompt { text: screen.language.say(&screen.players().about(seat, "offer-away")), buttons })
}

fn another_level(screen: &TableScreen) -> Option<Prompt> {
    let table = screen.table;
    if !screen.is_host() || !table.is_over() || table.next.is_some() {
        return None;
    }
    let (level, question) = match table.suggested_level()? {
        Suggestion::Harder(level) => (level, "level-up"),
        Suggestion::Easier(level) => (level, "level-down"),
    };
    let mut form = screen.form(Action::Seat);
    for seat in table.seats().filter(|&seat| matches!(table.occupant(seat), Occupant::Computer(_))) {
        form = form.with(seat.field(), level.as_str());
    }
    let text = Message::new(question).message("level", Message::new(choice_label(SeatChoice::Computer(level))));
    let button = Button::new("level", "level-try", form.with("again", 1));
    Some(Prompt { text: screen.language.say(&text), buttons: vec![button] })
}
