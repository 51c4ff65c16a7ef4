use askama::Template;

use super::{
    Action, TableScreen, invitation::Invitation, opponents::Opponents, presets::Presets, setup_form::SetupForm,
    sharing::Sharing,
};
use crate::{
    i18n::Language,
    rules::{Message, Seat},
    service::Greeting,
    table::Name,
    web::widgets::{FormTarget, TextField},
};

/// Who plays and how: `#panel`. A click on the board leaves it as it is.
#[derive(Template)]
#[template(path = "table/panel.html")]
pub struct Panel {
    language: Language,
    room: Option<String>,
    invitation: Option<Invitation>,
    greeting: Option<FormTarget>,
    opponents: Option<Opponents>,
    presets: Option<Presets>,
    /// The form for the reader's preferences, and its switches.
    preferring: FormTarget,
    switches: Vec<Switch>,
    naming: Option<Naming>,
    setup: Option<SetupForm>,
    sharing: Sharing,
}

struct Switch {
    name: &'static str,
    label: &'static str,
    is_on: bool,
    /// What pressing it stores.
    value: u8,
}

struct Naming {
    form: FormTarget,
    /// Each with its label.
    fields: Vec<(String, TextField)>,
}

impl Panel {
    pub fn new(screen: &TableScreen) -> askama::Result<Panel> {
        let table = screen.table;
        let links = &screen.reader.links;
        let is_free = !table.is_in_tournament();
        Ok(Panel {
            language: screen.language,
            room: table.setup.room.filter(|_| is_free).map(|room| links.room(room.id, "")),
            invitation: Invitation::new(screen),
            greeting: screen.is_among_friends().then(|| screen.form(Action::Say)),
            opponents: Opponents::new(screen),
            presets: is_free.then(|| Presets::new(screen)),
            preferring: FormTarget::to(links.plain("/preferences")).with("back", screen.address_in(links)),
            switches: switches(screen),
            naming: naming(screen),
            setup: is_free.then(|| SetupForm::new(screen)).transpose()?,
            sharing: Sharing::new(screen)?,
        })
    }
}

impl Naming {
    fn is_refused(&self) -> bool {
        self.fields.iter().any(|(_, field)| field.reason.is_some())
    }
}

fn switches(screen: &TableScreen) -> Vec<Switch> {
    let chosen = screen.reader.preferences;
    let switch = |name, label, is_stored: bool| Switch { name, label, is_on: is_stored, value: u8::from(!is_stored) };
    let mut switches = Vec::new();
    if screen.about().numbers_moves {
        switches.push(switch("numbers", "prefer-numbers", chosen.numbers));
    }
    if screen.about().confirms_taps {
        // The switch is for two taps, and what is stored is the opposite.
        switches.push(Switch { is_on: !chosen.one_tap, ..switch("one-tap", "prefer-confirming", chosen.one_tap) });
    }
    if screen.table.has_seated_others(screen.person) {
        switches.push(switch("muted", "prefer-muted", chosen.muted));
    }
    switches
}

/// In a room, names are the room's.
fn naming(screen: &TableScreen) -> Option<Naming> {
    let table = screen.table;
    let field = |seat: Seat| {
        let name = table.player(seat).name.as_ref().map(Name::as_str);
        let label = Message::new("player-default").number("number", table.player(seat).number);
        (screen.language.say(&label), screen.text_field(seat.name_field(), name))
    };
    let fields = table.seats_of(screen.person).map(field).collect();
    (screen.has_seat() && table.setup.room.is_none()).then(|| Naming { form: screen.form(Action::Name), fields })
}
