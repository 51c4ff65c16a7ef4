//! A table for programs and for keeping: as JSON, as a record, and as a picture.

use actix_web::{HttpResponse, http::StatusCode, web::Data};
use serde::Serialize;

use super::TableScreen;
use crate::{
    rules::{Fields, Purpose, Seat},
    service::{Opener, Opening, SetupWish, Snapshot, Visitor, Watching},
    table::{Cause, Table, TableId, record},
    view::Scene,
    web::{
        Handled,
        error::WebError,
        extract::{Form, GamePath},
        reader::Reader,
        respond,
    },
};

#[derive(Serialize)]
pub struct State {
    /// Only in the answer to a POST that has opened the table.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<TableId>,
    game: &'static str,
    seq: u32,
    /// `None` while the game is paused.
    position: Option<String>,
    turn: Option<u8>,
    legal: Vec<String>,
    moves: Vec<String>,
    over: bool,
    places: Vec<u8>,
    ending: Option<&'static str>,
    clocks: Option<Vec<i64>>,
    /// The asker's.
    seats: Vec<u8>,
    setup: Fields,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<u64>,
}

pub async fn state(watching: Data<Watching>, visitor: Visitor, id: TableId) -> Handled {
    Ok(State::of(&watching.view(id, visitor).await?).answer())
}

impl State {
    pub fn answer(self) -> HttpResponse {
        HttpResponse::Ok().json(self)
    }

    pub fn answer_on_opening(snapshot: &Snapshot) -> HttpResponse {
        HttpResponse::Created().json(State { id: Some(snapshot.table.id), ..State::of(snapshot) })
    }

    pub fn of(snapshot: &Snapshot) -> State {
        let table = &snapshot.table;
        let game = table.game();
        let setup = table.fields_for(Purpose::Record { secret: snapshot.keeps_secret() });
        State {
            id: None,
            game: table.game_type.about.slug,
            seq: table.seq,
            position: (!table.is_paused()).then(|| game.position()),
            turn: table.turn().map(Seat::number),
            legal: table.legal_moves().into_iter().map(|legal| game.write_move(legal)).collect(),
            moves: table.history.written(),
            over: table.is_over(),
            places: table.places().into_iter().map(Seat::number).collect(),
            ending: table.cause().map(Cause::as_str),
            clocks: table
                .clocks
                .as_ref()
                .map(|clocks| table.seats().map(|seat| clocks.millis_left(seat, snapshot.now)).collect()),
            seats: table.seats_of(snapshot.person).map(Seat::number).collect(),
            setup: setup.with_some("clock", table.setup.clock),
            score: table.score(),
        }
    }
}

pub async fn record(watching: Data<Watching>, reader: Reader, visitor: Visitor, id: TableId, form: Form) -> Handled {
    let snapshot = watching.view(id, visitor).await?;
    let table = &snapshot.table;
    let about = snapshot.table.game_type.about;
    let (extension, text) = match form.get("format") {
        None => ("txt", record::write(table, snapshot.keeps_secret())),
        Some(name) => {
            let format = about.record_format(name)?;
            let day = Fields::default().with("day", table.opened_at.day_in(&reader.site.zone));
            (format.extension, record::write_as(table, format, day)?)
        }
    };
    Ok(respond::download("text/plain; charset=utf-8", &format!("{}-{id}.{extension}", about.slug), text))
}

/// A sample board as an image.
pub async fn picture(opener: Data<Opener>, GamePath(game_type): GamePath) -> Handled {
    let showcase = Fields::parse(game_type.about.showcase);
    let wish = SetupWish { game_type, fields: &showcase, opening: Opening::Form };
    let snapshot = opener.preview(wish, Ok(None), Visitor::default()).await?;
    as_image(&snapshot.table, &Scene::default(), "public, max-age=86400")
}

/// A table's board as an image. Looking at it is not being at the table.
pub async fn small_board(
    watching: Data<Watching>,
    reader: Reader,
    visitor: Visitor,
    id: TableId,
    form: Form,
) -> Handled {
    let snapshot = watching.peek(id, visitor).await?;
    let table = &snapshot.table;
    if table.is_paused() {
        return Ok(respond::see_other(&reader.links.cover(table.game_type.about.slug)));
    }
    let viewpoint = TableScreen::new(&reader, &snapshot, None).viewpoint();
    let is_lasting = form.parsed("at")? == Some(table.changed_at.0);
    as_image(
        table,
        &Scene { viewpoint, ..Scene::default() },
        if is_lasting { "private, max-age=86400" } else { "no-store" },
    )
}

fn as_image(table: &Table, scene: &Scene, caching: &str) -> Handled {
    let board = table.game().draw(scene)?.replace(" hx-morph-skip", "");
    let (opening, content) = board.split_once('>').ok_or_else(|| WebError::Internal("a board is no SVG".into()))?;
    let art = table.game_type.about.art;
    let picture = format!("{opening} xmlns=\"http://www.w3.org/2000/svg\"><defs>{art}</defs>{content}");
    let response = respond::text(StatusCode::OK, "image/svg+xml", picture);
    Ok(respond::with_header(response, "cache-control", caching))
}
