use askama::Template;

use super::TableScreen;
use crate::{
    rules::{Level, Purpose, Seat},
    table::SeatChoice,
    web::links::with_query,
};

/// The HTML that puts this game, as it is set up, into another site.
#[derive(Template)]
#[template(path = "table/snippet.html")]
struct Snippet {
    /// Percent-encoded.
    address: String,
    title: &'static str,
}

pub fn snippet(screen: &TableScreen) -> askama::Result<String> {
    let table = screen.table;
    let about = screen.about();
    let moves = screen.preview.as_ref().and_then(|asked| asked.get("moves"));
    let mut fields = table.fields_for(Purpose::Form).with_some("moves", moves).with("embed", 1);
    if screen.has_seat() {
        fields = table.with_seats(fields, screen.person);
    }
    // A reader of the other site has no friend at this table, so the computer takes that seat.
    for field in table.seats().map(Seat::field) {
        if fields.get(field) == Some(SeatChoice::Friend.as_str()) {
            fields.set(field, Level::Easy.as_str());
        }
    }
    let address = screen.reader.shareable(&with_query(format!("/{}", about.slug), &fields));
    Snippet { address, title: screen.language.text(about.name) }.render()
}
