use askama::Template;

use super::FormTarget;
use crate::{i18n::Language, store::ListedRoom, table::RoomId, web::reader::Reader};

/// Who this browser is in a room, and the way to stop being them.
#[derive(Template)]
#[template(path = "widgets/not-you.html")]
pub struct NotYou {
    language: Language,
    name: String,
    /// The page with their own card.
    card: String,
    /// A host is shown their card first, since nothing else lets them in again.
    signing_out: Option<FormTarget>,
    host_leaving: String,
}

impl NotYou {
    /// A host who does not play has no name.
    pub fn new(reader: &Reader, room: RoomId, name: Option<&str>, is_host: bool) -> NotYou {
        let language = reader.language;
        let link = |rest| reader.links.room(room, rest);
        NotYou {
            language,
            name: name.unwrap_or(language.text("room-host")).to_owned(),
            card: link("/card"),
            signing_out: if is_host { None } else { Some(FormTarget::to(link("/sign-out"))) },
            host_leaving: link("/card?leaving=1"),
        }
    }

    pub fn of_listed(reader: &Reader, room: &ListedRoom) -> NotYou {
        NotYou::new(reader, room.id, room.name.as_deref(), room.is_host)
    }
}
