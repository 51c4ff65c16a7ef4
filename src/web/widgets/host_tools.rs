//! What the host of a room can do with a position.

use askama::Template;

use super::FormTarget;
use crate::{
    i18n::Language,
    rules::Fields,
    store::ListedRoom,
    view::About,
    web::{links::with_query, reader::Reader},
};

/// The rooms that were used last.
const MOST_ROOMS: usize = 5;

#[derive(Template)]
#[template(path = "widgets/host-tools.html")]
pub struct HostTools {
    language: Language,
    rooms: Vec<HostedRoom>,
}

struct HostedRoom {
    title: String,
    showing: FormTarget,
    /// `None` while one is running.
    tournament: Option<String>,
}

impl HostTools {
    /// `None` unless the reader hosts one of their `rooms`. `setup` starts from the position, for so many `seats`.
    pub fn new(reader: &Reader, rooms: &[ListedRoom], about: &About, setup: &Fields, seats: u8) -> Option<HostTools> {
        let language = reader.language;
        let links = &reader.links;
        let fields = setup.clone().with("game", about.slug);
        let hosted = |room: &ListedRoom| HostedRoom {
            title: reader.room_name(&room.title).to_owned(),
            showing: FormTarget::to(links.room(room.id, "/show-position")).with_fields(&fields),
            tournament: (seats == 2 && !room.has_tournament)
                .then(|| links.room(room.id, &with_query("/new".to_owned(), &fields))),
        };
        let rooms: Vec<_> = rooms.iter().filter(|room| room.is_host).take(MOST_ROOMS).map(hosted).collect();
        if rooms.is_empty() { None } else { Some(HostTools { language, rooms }) }
    }
}
