use askama::Template;

use super::{Viewer, embed, form::Form, invitation::Invitation, seats::wish_label, setup::SetupForm, sharing::Sharing};
use crate::{
    i18n::Language,
    rules::{Fields, Seat},
    table::{Occupant, SeatChoice},
    view::Preset,
};

/// Who plays and how: `#panel`. A click on the board leaves it as it is.
#[derive(Template)]
#[template(path = "parts/panel.html")]
pub struct Panel {
    language: Language,
    piece: &'static str,
    invitation: Option<Invitation>,
    inviting: Option<Form>,
    seating: Vec<SeatRow>,
    presets: Vec<PresetLink>,
    names: Vec<NameForm>,
    pub setup: SetupForm,
    sharing: Sharing,
    snippet: String,
}

struct SeatRow {
    seat: Seat,
    name: String,
    form: Form,
    chosen: SeatChoice,
}

struct PresetLink {
    label: &'static str,
    address: String,
    is_current: bool,
}

struct NameForm {
    seat: Seat,
    label: String,
    name: String,
    form: Form,
}

impl Panel {
    pub fn new(viewer: &Viewer) -> askama::Result<Panel> {
        let table = viewer.table;
        let expects_friend = table.open_seat().is_some() && viewer.is_member();
        let inviting = match table.seat_to_offer(viewer.person) {
            _ if expects_friend => viewer.preview.is_some().then(|| viewer.form("start")),
            seat => seat.map(|seat| viewer.form("seat").with(seat.field(), SeatChoice::Friend.as_str())),
        };
        let name_form = |seat| NameForm {
            seat,
            label: viewer.name(seat),
            name: table.player(seat).name.as_ref().map_or("", |name| name.as_str()).to_owned(),
            form: viewer.form("name").with("seat", seat),
        };
        Ok(Panel {
            language: viewer.language,
            piece: table.kind.about.piece_id,
            invitation: (expects_friend && viewer.preview.is_none() && !table.was_deserted())
                .then(|| Invitation::new(viewer)),
            inviting,
            seating: table.seats().filter_map(|seat| seat_choice(viewer, seat)).collect(),
            presets: table.kind.about.presets.iter().map(|preset| preset_link(viewer, preset)).collect(),
            names: table.seats_of(viewer.person).map(name_form).collect(),
            setup: SetupForm::new(viewer)?,
            sharing: Sharing::new(viewer),
            snippet: embed::snippet(viewer)?,
        })
    }
}

/// Only the host chooses, and not for a seat that someone else has.
fn seat_choice(viewer: &Viewer, seat: Seat) -> Option<SeatRow> {
    let (table, occupant) = (viewer.table, viewer.table.occupant(seat));
    let is_free = occupant.owner().is_none() || viewer.owns(seat);
    // Whoever gives their side of a game for two to the computer means to play the other.
    let changes_sides =
        table.players.len() == 2 && viewer.owns(seat) && table.occupant(seat.opponent()).level().is_some();
    (is_free && viewer.person == Some(table.host) && table.players.len() > 1).then(|| SeatRow {
        seat,
        name: viewer.name(seat),
        form: viewer.form("seat").with_some(seat.opponent().field(), changes_sides.then_some(SeatChoice::Me.as_str())),
        chosen: match occupant {
            Occupant::StandIn(_) => SeatChoice::Computer(Occupant::STAND_IN_LEVEL),
            _ => SeatChoice::for_occupant(occupant, viewer.person),
        },
    })
}

fn preset_link(viewer: &Viewer, preset: &Preset) -> PresetLink {
    let (table, fields) = (viewer.table, Fields::parse(preset.query));
    let is_current = fields.iter().all(|(name, value)| table.setup.fields.get(name) == Some(value));
    let fields = if viewer.is_member() { viewer.with_seats(fields) } else { fields };
    PresetLink { label: preset.name, address: viewer.context.links.game(table.kind.about.slug, &fields), is_current }
}
