use askama::Template;

use super::{Viewer, form::Form};
use crate::i18n::Language;

/// The ways to take a table elsewhere, or away.
#[derive(Template)]
#[template(path = "parts/sharing.html")]
pub struct Sharing {
    language: Language,
    /// `None` while the board has no table.
    table: Option<TableLinks>,
    seat_link: Option<String>,
    deleting: Option<Form>,
}

struct TableLinks {
    watch: String,
    steps: String,
    record: String,
}

impl Sharing {
    pub fn new(viewer: &Viewer) -> Sharing {
        let (table, exists) = (viewer.table, viewer.preview.is_none());
        let watch = || viewer.context.shareable(&format!("/t/{}", table.id));
        let links = || TableLinks { watch: watch(), steps: viewer.link("?move=0"), record: viewer.link("/record") };
        let member = viewer.person.filter(|_| exists && viewer.is_member());
        let key = member.map(|person| viewer.context.parlour().seat_key(person, table.id));
        Sharing {
            language: viewer.language,
            table: exists.then(links),
            seat_link: key.map(|key| format!("{}?key={key}", watch())),
            deleting: member.map(|_| viewer.form("delete")),
        }
    }
}
