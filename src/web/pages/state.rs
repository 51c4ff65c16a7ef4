//! A table for programs and for keeping: as JSON, and as a record.

use actix_web::http::header;
use serde::Serialize;

use crate::{
    rules::Seat,
    table::record,
    web::{Answer, Context, Reply},
};

#[derive(Serialize)]
struct State {
    game: &'static str,
    seq: u32,
    /// `None` while the game is paused.
    position: Option<String>,
    turn: Option<u8>,
    legal: Vec<String>,
    moves: Vec<String>,
    over: bool,
    places: Vec<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<u64>,
}

pub async fn json(context: &Context) -> Answer {
    let table = context.parlour().look(context.table_id()?, context.visitor).await?.table;
    let game = table.game();
    let state = State {
        game: table.kind.about.slug,
        seq: table.seq,
        position: (!table.is_paused()).then(|| game.position().to_string()),
        turn: table.turn().map(Seat::number),
        legal: table.legal_moves().into_iter().map(|legal| game.layout().write_move(legal)).collect(),
        moves: table.history.written(),
        over: table.is_over(),
        places: table.places().into_iter().map(Seat::number).collect(),
        score: game.score(),
    };
    Ok(Reply::text("application/json", serde_json::to_string(&state)?))
}

pub async fn record(context: &Context) -> Answer {
    let visit = context.parlour().look(context.table_id()?, context.visitor).await?;
    let download = format!("attachment; filename=\"{}-{}.txt\"", visit.table.kind.about.slug, visit.table.id);
    let reply = Reply::text("text/plain; charset=utf-8", record::write(&visit.table, visit.now));
    Ok(reply.with_header(header::CONTENT_DISPOSITION, download))
}
