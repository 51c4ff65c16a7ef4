use askama::Template;

use super::NotYou;
use crate::{i18n::Language, store::ListedRoom, web::reader::Reader};

/// The rooms that this browser is in, and as whom.
#[derive(Template)]
#[template(path = "widgets/room-list.html")]
pub struct RoomList {
    language: Language,
    lines: Vec<RoomLine>,
}

struct RoomLine {
    address: String,
    name: String,
    room: ListedRoom,
    you: NotYou,
}

impl RoomList {
    /// `None` if there are none.
    pub fn new(reader: &Reader, rooms: Vec<ListedRoom>) -> Option<RoomList> {
        let line = |room: ListedRoom| RoomLine {
            address: reader.links.room(room.id, ""),
            name: reader.room_name(&room.title).to_owned(),
            you: NotYou::of_listed(reader, &room),
            room,
        };
        let lines: Vec<RoomLine> = rooms.into_iter().map(line).collect();
        if lines.is_empty() { None } else { Some(RoomList { language: reader.language, lines }) }
    }
}
