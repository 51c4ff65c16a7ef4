//! The requests that show a table or change it.

use actix_web::{HttpResponse, http::StatusCode, web::Data};

use super::{
    TablePage, TableScreen,
    page::{AddressChange, TableFragment},
    waiting,
};
use crate::{
    rules::{Fields, Message, Seat},
    service::{Action, Parlour, Request, ServiceError, Snapshot, Visitor},
    table::{GameType, Name, Refusal, Setup, TableId},
    view::OtherRecords,
    web::{
        Handled, Site, cookies,
        error::status_of,
        extract::{Allowance, Form, GamePath, NewTableId, Shown, Stamp},
        reader::Reader,
        respond,
    },
};

pub async fn show(
    site: Data<Site>,
    reader: Reader,
    visitor: Visitor,
    id: TableId,
    (Shown(shown), Stamp(stamp)): (Shown, Stamp),
    form: Form,
) -> Handled {
    let snapshot = explaining_import(site.parlour.look(id, visitor).await?, &form);
    if reader.wants_fragment {
        let screen = TableScreen::new(&reader, &snapshot, shown);
        if shown == Some(snapshot.table.seq) && stamp == Some(waiting::stamp(&screen)) {
            return Ok(HttpResponse::NoContent().finish());
        }
        return respond::page(&TableFragment::new(&screen, AddressChange::None)?);
    }
    if visitor.key.is_some() && !reader.links.embed {
        site.parlour.remember_device(&snapshot).await?;
    }
    // A reload must not play the same animation again.
    if snapshot.unseen_after().is_some() {
        site.parlour.note_seen(&snapshot).await;
    }
    respond::page(&TablePage::new(&TableScreen::new(&reader, &snapshot, snapshot.unseen_after().or(shown)))?)
}

/// A game's own page, whose board has no table until it is clicked.
pub async fn preview(
    site: Data<Site>,
    reader: Reader,
    visitor: Visitor,
    GamePath(game_type): GamePath,
    form: Form,
    allowance: Allowance,
) -> Handled {
    let fields =
        Fields::default().with_some("name", reader.remembered_name()).with_all(Setup::fields_in(game_type, &form));
    if Parlour::is_long_replay(&fields) {
        allowance.admit_table()?;
    }
    match site.parlour.preview(game_type, &fields, reader.opening(), visitor).await {
        Err(ServiceError::Refused(refusal)) => refuse_setup(&site, &reader, visitor, game_type, fields, refusal).await,
        snapshot => respond::page(&TablePage::new(&TableScreen::of_preview(&reader, &snapshot?, fields))?),
    }
}

pub async fn open(
    site: Data<Site>,
    reader: Reader,
    visitor: Visitor,
    GamePath(game_type): GamePath,
    NewTableId(shown_id): NewTableId,
    form: Form,
    allowance: Allowance,
) -> Handled {
    let unknown = |then| Message::new("refused-field").text("field", "then").quoting(then);
    let action = match form.get("then") {
        Some(then) => Action::named(then).ok_or_else(|| unknown(then))?,
        None if form.get("cell").or(form.get("move")).is_some() => Action::Play,
        None => Action::Start,
    };
    let id = shown_id.unwrap_or_else(TableId::random);
    // A name that is meant for one seat must not go to the first as well.
    let unnamed = (action == Action::Name).then(|| Fields::clone(&form).without("name"));
    let opened = match allowance.admit_table() {
        Ok(()) => site.parlour.open(id, game_type, unnamed.as_ref().unwrap_or(&form), reader.opening(), visitor).await,
        Err(too_often) => site.parlour.has_table(id).await?.then_some(()).ok_or(too_often),
    };
    if let (Err(ServiceError::Refused(refusal)), false) = (&opened, reader.wants_fragment) {
        return refuse_setup(&site, &reader, visitor, game_type, Setup::fields_in(game_type, &form), refusal.clone())
            .await;
    }
    opened?;
    let change = if shown_id.is_some() { AddressChange::Replace } else { AddressChange::Push };
    perform(&site, reader, visitor, id, action, (&form, &allowance), change).await
}

pub async fn act(
    site: Data<Site>,
    reader: Reader,
    visitor: Visitor,
    id: TableId,
    action: Action,
    form: Form,
    allowance: Allowance,
) -> Handled {
    perform(&site, reader, visitor, id, action, (&form, &allowance), AddressChange::None).await
}

pub async fn delete(site: Data<Site>, reader: Reader, visitor: Visitor, id: TableId, form: Form) -> Handled {
    match site.parlour.leave(id, visitor).await {
        // The page's button says so, and then a second press, which finds nothing left to do, is no error.
        Err(ServiceError::NoSuchTable | ServiceError::Refused(_)) if form.get("quietly").is_some() => {}
        left => left?,
    }
    Ok(respond::go_to(&reader, &reader.links.page("/")))
}

async fn perform(
    site: &Site,
    mut reader: Reader,
    visitor: Visitor,
    id: TableId,
    action: Action,
    (form, allowance): (&Fields, &Allowance),
    change: AddressChange,
) -> Handled {
    let confirms = match form.get("confirm") {
        Some("auto") => reader.preferences.is_phone,
        confirm => confirm == Some("1"),
    };
    let redirects = !reader.wants_fragment;
    let opening = reader.opening();
    let admit_table = &|| allowance.admit_table();
    let request = Request { action, fields: form, redirects, confirms, opening, admit_table };
    let snapshot = site.parlour.act(id, visitor, request).await?;
    reader.links.key = snapshot.visitor.key;
    let address = || reader.links.table(snapshot.table.id, "");
    let mut response = if redirects && snapshot.refusal.is_none() {
        site.parlour.await_computer(&snapshot).await;
        respond::see_other(&address())
    } else if is_another_kind_of_game(&snapshot) {
        respond::go_to(&reader, &address())
    } else {
        let change = if snapshot.came_from.is_some() { AddressChange::Push } else { change };
        let seen = form.parsed("seq").ok().flatten().filter(|_| change != AddressChange::Push);
        draw_after_post(&TableScreen { posted: Some(form), ..TableScreen::new(&reader, &snapshot, seen) }, change)?
    };
    if snapshot.refusal.is_none()
        && [Seat::FIRST.name_field(), Seat::SECOND.name_field(), "name"].iter().any(|name| form.mentions(name))
    {
        remember_name(&mut response, &reader, &snapshot, action);
    }
    Ok(response)
}

/// Says why an imported record's last move was left out.
fn explaining_import(snapshot: Snapshot, form: &Fields) -> Snapshot {
    let game = snapshot.table.game();
    let attempt = form.get(OtherRecords::LEFT_OUT).and_then(|written| game.read_move(written).ok());
    let Some(attempt) = attempt.filter(|_| game.turn().is_some()) else { return snapshot };
    let Err(reason) = game.check(&attempt) else { return snapshot };
    let written = game.layout().write_move(&attempt);
    snapshot.refused(Message::new("record-left-out").text("move", written).message("reason", reason).into())
}

fn draw_after_post(screen: &TableScreen, change: AddressChange) -> Handled {
    let status = screen.snapshot.refusal.as_ref().map_or(StatusCode::OK, status_of);
    if !screen.reader.wants_fragment {
        return respond::html(status, &TablePage::new(screen)?);
    }
    let response = respond::html(status, &TableFragment::new(screen, change)?)?;
    Ok(match change {
        AddressChange::None => response,
        // An embed must not fill the history of the page around it.
        AddressChange::Push if !screen.is_embedded() => respond::with_header(response, "hx-push-url", &screen.link("")),
        AddressChange::Push | AddressChange::Replace => {
            respond::with_header(response, "hx-replace-url", &screen.link(""))
        }
    })
}

/// Whether the request has led to a table that needs other art, styles or rules than the page has.
fn is_another_kind_of_game(snapshot: &Snapshot) -> bool {
    let kind = |table: &crate::table::Table| (table.game_type.about.slug, table.game().variant());
    snapshot.came_from.as_ref().is_some_and(|earlier| kind(earlier) != kind(&snapshot.table))
}

/// Keeps the name of the visitor's first seat for the next form that asks for one.
fn remember_name(response: &mut HttpResponse, reader: &Reader, snapshot: &Snapshot, action: Action) {
    let table = &snapshot.table;
    let name = table.seats_of(snapshot.person()).next().and_then(|seat| table.player(seat).name.as_ref());
    if !reader.links.embed && name != reader.name.as_ref() && (name.is_some() || action == Action::Name) {
        cookies::set(response, &reader.site.reach, cookies::NAME, name.map(Name::as_str));
    }
}

/// The form as it was filled in, with the reason, beside a board that keeps what it can of the set-up.
async fn refuse_setup(
    site: &Site,
    reader: &Reader,
    visitor: Visitor,
    game_type: &'static GameType,
    asked: Fields,
    refusal: Refusal,
) -> Handled {
    let seats = || Seat::all(Seat::MOST).map(Seat::field);
    let sized = ["moves", "position", "name", "clock"].iter().fold(asked.clone(), |fields, name| fields.without(name));
    for fields in [sized, asked.only(seats()), Fields::default()] {
        let snapshot = match site.parlour.preview(game_type, &fields, reader.opening(), visitor).await {
            Err(ServiceError::Refused(_)) => continue,
            snapshot => snapshot?.refused(refusal),
        };
        let screen = TableScreen { refused_setup: Some(&asked), ..TableScreen::of_preview(reader, &snapshot, fields) };
        return respond::html(StatusCode::UNPROCESSABLE_ENTITY, &TablePage::new(&screen)?);
    }
    Err(refusal.into())
}
