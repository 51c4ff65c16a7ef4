//! A room for programs and for spreadsheets.

use actix_web::{HttpResponse, web::Data};
use serde_json::{Value, json};

use super::screen::RoomScreen;
use crate::{
    room::{Room, Tournament},
    service::{Rooms, Visitor},
    table::{Name, Refusal, RoomId},
    web::{Handled, error::WebError, reader::Reader, respond},
};

/// Without it, a spreadsheet reads the file in the computer's old local encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub async fn state(rooms: Data<Rooms>, visitor: Visitor, id: RoomId) -> Handled {
    let snapshot = rooms.view(id, visitor).await?;
    let room = &snapshot.room;
    let mut members = Vec::new();
    for member in room.members() {
        let mut entry = json!({ "id": member.id, "name": Name::or_blank(member.name.as_ref()) });
        if snapshot.is_host() {
            entry["pin"] = json!(rooms.card_of(&snapshot, member).and_then(|card| card.pin).map(|pin| pin.to_string()));
        }
        members.push(entry);
    }
    Ok(HttpResponse::Ok().json(json!({
        "seq": room.seq,
        "members": members,
        "me": snapshot.member().map(|member| member.id),
        "table": snapshot.tournament_table(),
        "tournament": room.tournament.as_ref().map(|latest| tournament(room, latest)),
    })))
}

fn tournament(room: &Room, latest: &Tournament) -> Value {
    let standings =
        room.standings().iter().map(|row| json!({ "member": row.member, "points": row.points, "played": row.played }));
    let games = latest.games.iter().map(|game| {
        let members: Vec<_> = game.pairing.members().collect();
        json!({ "table": game.pairing.table, "members": members, "over": game.is_over, "winner": game.winner })
    });
    json!({
        "format": latest.plan.format,
        "over": latest.is_over,
        "standings": standings.collect::<Vec<_>>(),
        "games": games.collect::<Vec<_>>(),
    })
}

pub async fn results(rooms: Data<Rooms>, reader: Reader, visitor: Visitor, id: RoomId) -> Handled {
    let snapshot = rooms.view(id, visitor).await?;
    if snapshot.room.tournament.is_none() {
        return Err(Refusal::conflict("tournament-none").into());
    }
    let sheet = sheet(RoomScreen::new(&reader, &snapshot)).map_err(|error| WebError::Internal(error.to_string()))?;
    Ok(respond::download("text/csv; charset=utf-8", &format!("results-{id}.csv"), sheet))
}

fn sheet(screen: RoomScreen) -> Result<String, Box<dyn std::error::Error>> {
    let mut sheet = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    let headings = ["scores-place", "scores-name", "tournament-points", "tournament-played", "tournament-tiebreak"];
    sheet.write_record(headings.map(|id| screen.language.text(id)))?;
    for row in screen.room.standings() {
        sheet.serialize((row.place, as_text(screen.name_of(row.member)), row.points, row.played, row.tiebreak))?;
    }
    Ok(String::from_utf8(sheet.into_inner()?)?)
}

/// Keeps a spreadsheet from running a name as a formula.
fn as_text(name: &str) -> String {
    let is_formula = name.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    [if is_formula { "'" } else { "" }, name].concat()
}
