//! The parts of a table's page that a click on the board leaves as they are.

use askama::Template;

use super::{Action, TableScreen, invitation::Invitation, sharing::Sharing, snippet::snippet};
use crate::{
    i18n::Language,
    puzzle::Shelf,
    rules::{Message, Seat},
    table::Name,
    web::{
        puzzles,
        widgets::{AlertsSwitch, Button, FormTarget, Prominence, Switches, TextField},
    },
};

/// `#panel`: what it takes to get a game between friends going.
#[derive(Template)]
#[template(path = "table/panel.html")]
pub struct Panel {
    language: Language,
    invitation: Option<Invitation>,
    /// It outlasts the invitation, so that a friend who joins does not wipe what is being typed.
    asking_name: Option<(FormTarget, TextField)>,
    /// With days for a move it is in sight, and otherwise under "More".
    alerts: Option<AlertsSwitch>,
    /// The replay's address. Whoever has imported a game has come to go through it.
    stepping: Option<String>,
    /// Someone who only watches a slow game may be its player, on a new phone.
    may_be_own: bool,
}

/// `#drawers`, under "More".
#[derive(Template)]
#[template(path = "table/drawers.html")]
pub struct Drawers {
    language: Language,
    switches: Switches,
    alerts: Option<AlertsSwitch>,
    naming: Option<Naming>,
    /// For each friend of the host's: what the drawer says, and the button that sends them away.
    removals: Vec<(String, Button)>,
    /// The label and the address of each other thing to do with this game.
    pastimes: Vec<(&'static str, String)>,
    sharing: Sharing,
    /// A tournament's table has none.
    snippet: Option<String>,
}

struct Naming {
    form: FormTarget,
    /// Each with its label.
    fields: Vec<(String, TextField)>,
}

impl Panel {
    pub fn new(screen: &TableScreen) -> Panel {
        let table = screen.table;
        let is_unnamed =
            screen.has_seat() && table.seats_of(screen.person).all(|seat| table.player(seat).name.is_none());
        let is_hosting = screen.is_host() && screen.has_company() && screen.preview.is_none();
        let is_starting = table.open_seat().is_some() || table.history.count() < table.seat_count();
        let asks_name = is_unnamed && is_hosting && is_starting && table.setup.room.is_none();
        let is_slow_and_full = !table.is_quick() && !table.is_over() && table.open_seat().is_none();
        Panel {
            language: screen.language,
            invitation: Invitation::new(screen),
            asking_name: asks_name.then(|| (screen.form(Action::Name), screen.text_field("name", None))),
            alerts: alerts(screen).filter(|_| table.has_days_for_a_move()),
            stepping: table.setup.is_imported.then(|| screen.link("?move=0")),
            may_be_own: !screen.belongs() && is_slow_and_full && table.setup.room.is_none(),
        }
    }
}

impl Drawers {
    pub fn new(screen: &TableScreen) -> askama::Result<Drawers> {
        Ok(Drawers {
            language: screen.language,
            switches: switches(screen),
            alerts: alerts(screen).filter(|_| screen.table.clocks.is_none()),
            naming: naming(screen),
            removals: removals(screen),
            pastimes: pastimes(screen),
            sharing: Sharing::new(screen),
            snippet: if screen.table.is_in_tournament() { None } else { Some(snippet(screen)?) },
        })
    }

    pub fn has_refusal(&self) -> bool {
        self.naming.as_ref().is_some_and(Naming::is_refused)
    }
}

impl Naming {
    fn is_refused(&self) -> bool {
        self.fields.iter().any(|(_, field)| field.reason.is_some())
    }
}

fn alerts(screen: &TableScreen) -> Option<AlertsSwitch> {
    let plays_others = screen.has_seat() && screen.has_company() && screen.preview.is_none();
    AlertsSwitch::new(screen.reader, Prominence::BesideABoard).filter(|_| plays_others)
}

fn switches(screen: &TableScreen) -> Switches {
    Switches::all(screen.reader, screen.address_in(&screen.reader.links))
        .only_if("numbers", screen.about().numbers_moves)
        .only_if("one-tap", screen.about().confirms_taps)
        .only_if("muted", screen.table.has_seated_others(screen.person))
}

/// In a room, names are the room's.
fn naming(screen: &TableScreen) -> Option<Naming> {
    let table = screen.table;
    let field = |seat: Seat| {
        let name = table.player(seat).name.as_ref().map(Name::as_str);
        let label = match screen.viewpoint() {
            Some(_) => Message::new("name-label"),
            None => Message::new("player-default").number("number", table.player(seat).number),
        };
        (screen.language.say(&label), screen.text_field(seat.name_field(), name))
    };
    let fields = table.seats_of(screen.person).map(field).collect();
    (screen.has_seat() && table.setup.room.is_none()).then(|| Naming { form: screen.form(Action::Name), fields })
}

fn removals(screen: &TableScreen) -> Vec<(String, Button)> {
    let table = screen.table;
    let is_friends = |seat: &Seat| table.coming_occupant(*seat).owner().is_some_and(|owner| owner != table.host);
    let mut removals = Vec::new();
    for seat in table.seats().filter(|seat| screen.is_host() && is_friends(seat)) {
        let button = Button::new("", "remove-confirm", screen.form(Action::Remove).with("seat", seat));
        removals.push((screen.language.say(&screen.players().about(seat, "remove-title")), button));
    }
    removals
}

/// They would only distract from a game with others.
fn pastimes(screen: &TableScreen) -> Vec<(&'static str, String)> {
    let about = screen.about();
    let game = screen.table.game();
    let links = &screen.reader.links;
    let kind = game.fields().without("position");
    let mut pastimes = Vec::new();
    if screen.has_company() {
        return pastimes;
    }
    if let Ok(shelf) = Shelf::for_setup(screen.table.game_type, &kind) {
        pastimes.push(("puzzles-title", puzzles::list_address(screen.reader, shelf)));
    }
    if game.sketching().is_some() {
        pastimes.push(("position-set-up", links.editor(about.slug, &kind)));
    }
    pastimes
}
