//! Giving a room's host their place back.

use actix_web::web::Data;
use askama::Template;

use super::{Tabs, access::AsOwner, frame, lists::List};
use crate::{
    i18n::Language,
    service::Owner,
    table::{Name, RoomId},
    web::{
        Handled,
        links::path_of_card,
        reader::Reader,
        respond,
        widgets::{Frame, Qr},
    },
};

#[derive(Template)]
#[template(path = "owner/host.html")]
struct HostPage<'a> {
    frame: Frame<'a>,
    language: Language,
    tabs: Tabs<'a>,
    id: RoomId,
    title: &'a str,
    /// The link of the host's card.
    link: String,
    qr: Option<Qr>,
    /// The same under the name by which this browser knows the site, for an owner who is that host.
    own_link: String,
}

pub async fn hosts_card(_: AsOwner, owner: Data<Owner>, reader: Reader, id: RoomId) -> Handled {
    let language = reader.language;
    let (room, card) = owner.hosts_card(id).await?;
    let path = path_of_card(id, card.key);
    let link = reader.shareable(&path);
    respond::page(&HostPage {
        frame: frame(&reader, &format!("{}/{id}/host", List::Rooms.path())),
        language,
        tabs: Tabs { reader: &reader, current: Some(List::Rooms) },
        id,
        title: reader.room_name(Name::or_blank(room.title.as_ref())),
        qr: Qr::of(&link),
        link,
        own_link: reader.links.page(&path),
    })
}
