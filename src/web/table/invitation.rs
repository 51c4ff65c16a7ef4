use askama::Template;

use super::TableScreen;
use crate::{
    i18n::Language,
    web::widgets::{Qr, ReachNote},
};

/// The three ways to bring a friend to an open seat: a link, a QR code and the table's id.
#[derive(Template)]
#[template(path = "table/invitation.html")]
pub struct Invitation {
    language: Language,
    link: String,
    qr: Option<Qr>,
    code: String,
    note: Option<ReachNote>,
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
        let note = ReachNote::new(&screen.reader.site.reach, language, "invite-local");
        Some(Invitation { language, qr: Qr::of(&link), link, code: table.id.spelled(), note })
    }
}
