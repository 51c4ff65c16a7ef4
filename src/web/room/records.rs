//! All games of a tournament as one file, in a format that can hold several.

use actix_web::web::Data;

use super::screen::RoomScreen;
use crate::{
    room::Tournament,
    rules::{Fields, Message},
    service::{Rooms, ServiceError, Visitor, Watching},
    table::{Name, RoomId, record},
    view::RecordFormat,
    web::{Handled, extract::Form, reader::Reader, respond},
};

pub async fn records(
    (rooms, watching): (Data<Rooms>, Data<Watching>),
    reader: Reader,
    visitor: Visitor,
    id: RoomId,
    form: Form,
) -> Handled {
    let snapshot = rooms.view(id, visitor).await?;
    let tournament = snapshot.room.find_tournament(form.parsed("tournament")?)?;
    let wanted = form.get("format");
    let format = format_of(&reader, tournament).filter(|format| wanted.is_none_or(|name| name == format.name));
    let format = format.ok_or_else(|| Message::new("record-bad-format").quoting(wanted.unwrap_or_default()))?;
    let event = Fields::default().with_some("event", snapshot.room.title.as_ref().map(Name::as_str));
    let mut text = String::new();
    for game in &tournament.games {
        let table = match watching.peek(game.pairing.table, visitor).await {
            Ok(seen) => seen.table,
            // Its players have deleted it.
            Err(ServiceError::NoSuchTable) => continue,
            Err(error) => return Err(error.into()),
        };
        let round = Some(game.round).filter(|&round| round > 0);
        let occasion = event.clone().with("day", table.opened_at.day_in(&reader.site.zone)).with_some("round", round);
        text += &record::write_as(&table, format, occasion)?;
    }
    let name = format!("games-{id}-{}.{}", tournament.number, format.extension);
    Ok(respond::download("text/plain; charset=utf-8", &name, text))
}

/// The label and the address of the download, if the tournament has one.
pub fn link(screen: RoomScreen, tournament: &Tournament) -> Option<(String, String)> {
    let format = format_of(screen.reader, tournament).filter(|_| !tournament.games.is_empty())?;
    let label = Message::new("tournament-records").text("format", format.name.to_uppercase());
    Some((screen.language.say(&label), screen.link(&format!("/record?tournament={}", tournament.number))))
}

fn format_of(reader: &Reader, tournament: &Tournament) -> Option<&'static RecordFormat> {
    reader.site.games.find(&tournament.plan.game)?.about.record_formats().iter().find(|format| format.holds_many)
}
