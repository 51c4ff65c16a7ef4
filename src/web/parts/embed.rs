use askama::Template;

use super::Viewer;
use crate::{rules::Seat, web::links::with_query};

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

/// The HTML that puts this game, as it is set up, into another site.
pub fn snippet(viewer: &Viewer) -> askama::Result<String> {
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
