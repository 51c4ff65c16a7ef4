use askama::Template;

use super::TableScreen;
use crate::{
    i18n::{Language, Phrase},
    rules::Message,
    web::{Extent, widgets::Qr},
};

/// The three ways to bring a friend to an open seat: a link, a QR code and the table's id.
#[derive(Template)]
#[template(path = "table/invitation.html")]
pub struct Invitation {
    language: Language,
    link: String,
    qr: Option<Qr>,
    code: String,
    /// How far the link works: words, a flag to type, and more words.
    note: Option<[String; 3]>,
}

impl Invitation {
    /// In a room, the room's own page does the inviting.
    pub fn new(screen: &TableScreen) -> Option<Invitation> {
        let table = screen.table;
        let language = screen.language;
        let invites = screen.belongs() && screen.preview.is_none() && table.setup.room.is_none();
        if !invites || table.open_seat().is_none() || table.invitation_moved_to().is_some() {
            return None;
        }
        let link = screen.reader.shareable(&format!("/t/{}", table.id));
        let note = match screen.reader.site.reach.extent() {
            Extent::ThisComputer(_) if screen.reader.site.reach.listens_everywhere() => {
                Some([language.text("address-no-network").into(), String::new(), String::new()])
            }
            Extent::ThisComputer(address) => {
                let text = language.say(&Message::new("invite-loopback").text("command", Phrase::GAP));
                let (before, after) = text.split_once(Phrase::GAP).unwrap_or((&text, ""));
                Some([before.into(), format!("--listen 0.0.0.0:{}", address.port()), after.into()])
            }
            Extent::ThisNetwork(_) => Some([language.text("invite-local").into(), String::new(), String::new()]),
            Extent::Public(_) => None,
        };
        Some(Invitation { language, qr: Qr::of(&link), link, code: table.id.spelled(), note })
    }
}
