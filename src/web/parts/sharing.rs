use askama::Template;

use super::{Viewer, form::Form};
use crate::{i18n::Language, rules::Seat, web::links::with_query};

/// The ways to take a table or a game elsewhere, or away.
#[derive(Template)]
#[template(path = "parts/sharing.html")]
pub struct Sharing {
    language: Language,
    /// `None` while the board has no table.
    table: Option<TableLinks>,
    seat_link: Option<String>,
    embed: String,
    deleting: Option<Form>,
}

struct TableLinks {
    watch: String,
    steps: String,
    record: String,
}

#[derive(Template)]
#[template(
    ext = "html",
    source = r#"<iframe src="{{ address|safe }}" title="{{ title }}" width="400" height="560" loading="lazy"></iframe>"#
)]
struct Snippet {
    /// Percent-encoded.
    address: String,
    title: &'static str,
}

impl Sharing {
    pub fn new(viewer: &Viewer) -> askama::Result<Sharing> {
        let (table, exists) = (viewer.table, viewer.preview.is_none());
        let watch = || viewer.context.shareable(&format!("/t/{}", table.id));
        let links = || TableLinks { watch: watch(), steps: viewer.link("?move=0"), record: viewer.link("/record") };
        Ok(Sharing {
            language: viewer.language,
            table: exists.then(links),
            seat_link: viewer.visit.key().filter(|_| exists).map(|key| format!("{}?key={key}", watch())),
            embed: snippet(viewer)?,
            deleting: (exists && viewer.is_member()).then(|| viewer.form("delete")),
        })
    }
}

fn snippet(viewer: &Viewer) -> askama::Result<String> {
    let (table, about) = (viewer.table, viewer.table.kind.about);
    let mut fields = viewer.with_seats(table.chosen_fields(viewer.visit.now)).with("embed", 1);
    if let Some(moves) = viewer.preview.as_ref().and_then(|asked| asked.get("moves")) {
        fields.set("moves", moves);
    }
    // A reader of the other site has no friend at this table.
    for field in table.seats().map(Seat::field) {
        if fields.get(field) == Some("friend") {
            fields = fields.without(field);
        }
    }
    let address = viewer.context.shareable(&with_query(format!("/{}", about.slug), &fields));
    Snippet { address, title: viewer.language.text(about.name) }.render()
}
