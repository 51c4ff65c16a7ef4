//! What is wanted less often: the part of "More" that changes with the game, and what the table offers by itself.

use askama::Template;

use super::{Action, TableScreen, panel::Drawers};
use crate::{
    i18n::Language,
    rules::{Message, Seat},
    table::{Absences, Occupant, SeatChoice, Suggestion},
    web::widgets::{Button, FormTarget, choice_label},
};

#[derive(Template)]
#[template(path = "table/more.html")]
pub struct More {
    language: Language,
    is_open: bool,
    typing: Option<FormTarget>,
    turning: Option<String>,
    /// The label that opens it, and the button that confirms it.
    resigning: Option<(&'static str, Button)>,
    /// Offers to do without someone, which are not urgent.
    quiet_prompts: Vec<Prompt>,
    /// Only a whole page has them. A fragment leaves those on the page as they are.
    drawers: Option<Drawers>,
    /// These are in sight without opening anything.
    prompts: Vec<Prompt>,
}

/// Something that the table offers to do, with the reason.
#[derive(Template)]
#[template(path = "table/prompt.html")]
struct Prompt {
    language: Language,
    text: String,
    buttons: Vec<Button>,
}

impl More {
    pub fn new(screen: &TableScreen) -> askama::Result<More> {
        let table = screen.table;
        let plays = screen.has_seat() && !table.is_over();
        let absences = if screen.has_company() { screen.snapshot.absences() } else { Absences::default() };
        let mut prompts = Vec::new();
        let mut quiet_prompts = Vec::new();
        for seat in table.seats() {
            let is_away = table.occupant(seat).owner().is_some_and(|owner| absences.away.contains(&owner));
            if !is_away && absences.slow_seat != Some(seat) {
                continue;
            }
            if table.is_leisurely() {
                quiet_prompts.extend(handing_on(screen, seat, &absences, "offer-waiting"));
            } else if is_away {
                prompts.extend(handing_on(screen, seat, &absences, "offer-away"));
            } else {
                quiet_prompts.extend(handing_on(screen, seat, &absences, "offer-slow"));
            }
        }
        prompts.extend(another_level(screen));
        let drawers = if screen.reader.wants_fragment { None } else { Some(Drawers::new(screen)?) };
        Ok(More {
            is_open: drawers.as_ref().is_some_and(|drawers| drawers.has_refusal() || screen.wants_more),
            language: screen.language,
            typing: (plays && !screen.must_start()).then(|| screen.move_form()),
            turning: table.game().can_be_turned().then(|| screen.address_in(&screen.reader.links.turned_round())),
            resigning: resigning(screen).filter(|_| plays),
            quiet_prompts,
            drawers,
            prompts,
        })
    }
}

fn resigning(screen: &TableScreen) -> Option<(&'static str, Button)> {
    let table = screen.table;
    let is_opponent = |seat| !screen.owns(seat) && table.occupant(seat) != Occupant::Open;
    if screen.preview.is_some() || !table.seats().any(is_opponent) {
        return None;
    }
    let (label, confirmation) = match table.seat_count() {
        2 => ("action-resign", "action-resign-confirm"),
        _ => ("action-leave", "action-leave-confirm"),
    };
    Some((label, Button::new("resign", confirmation, screen.form(Action::Resign))))
}

/// What the reader may do with someone else's seat. `reason` is a message that takes `$name`.
fn handing_on(screen: &TableScreen, seat: Seat, absences: &Absences, reason: &'static str) -> Option<Prompt> {
    let table = screen.table;
    let person = screen.person.filter(|_| screen.belongs() && !table.is_over())?;
    let mut buttons = Vec::new();
    let handing_over = SeatChoice::Computer(Occupant::STAND_IN_LEVEL);
    for (choice, label) in [(handing_over, "offer-hand-over"), (SeatChoice::Friend, "offer-reopen")] {
        if table.occupant_after(person, seat, choice, absences).is_ok_and(|after| after != table.occupant(seat)) {
            buttons.push(Button::new("", label, screen.form(Action::Seat).with(seat.field(), choice.as_str())));
        }
    }
    if buttons.is_empty() {
        return None;
    }
    let language = screen.language;
    Some(Prompt { language, text: language.say(&screen.players().about(seat, reason)), buttons })
}

fn another_level(screen: &TableScreen) -> Option<Prompt> {
    let table = screen.table;
    let language = screen.language;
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
    Some(Prompt { language, text: language.say(&text), buttons: vec![button] })
}
