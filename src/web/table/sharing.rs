use askama::Template;

use super::TableScreen;
use crate::{
    i18n::Language,
    rules::{Level, Purpose, Seat},
    table::SeatChoice,
    view::RecordFormat,
    web::{links::with_query, widgets::FormTarget},
};

/// The ways to take a table elsewhere, or away.
#[derive(Template)]
#[template(path = "table/sharing.html")]
pub struct Sharing {
    language: Language,
    /// `None` while the board has no table.
    table: Option<TableLinks>,
    snippet: String,
    seat_link: Option<String>,
    deleting: Option<FormTarget>,
}

struct TableLinks {
    watch: String,
    /// While a seat is open, the link to watch is the invitation too.
    watch_label: &'static str,
    steps: String,
    /// The label and the address of each format.
    records: Vec<(&'static str, String)>,
}

/// The HTML that puts this game, as it is set up, into another site.
#[derive(Template)]
#[template(path = "table/snippet.html")]
struct Snippet {
    /// Percent-encoded.
    address: String,
    title: &'static str,
}

impl Sharing {
    pub fn new(screen: &TableScreen) -> askama::Result<Sharing> {
        let table = screen.table;
        let key = screen.snapshot.seat_key;
        let watch = || screen.reader.shareable(&format!("/t/{}", table.id));
        let download = |format: &RecordFormat| (format.label, screen.link(&format!("/record?format={}", format.name)));
        let links = || TableLinks {
            watch: watch(),
            watch_label: if table.open_seat().is_some() { "share-watch-or-join" } else { "share-watch" },
            steps: screen.link("?move=0"),
            records: [("share-record", screen.link("/record"))]
                .into_iter()
                .chain(screen.about().record_formats().iter().map(download))
                .collect(),
        };
        Ok(Sharing {
            language: screen.language,
            table: screen.preview.is_none().then(links),
            snippet: snippet(screen)?,
            seat_link: key.map(|key| format!("{}?key={key}", watch())),
            deleting: key.map(|_| FormTarget::to(screen.link("/delete")).with("quietly", 1)),
        })
    }
}

fn snippet(screen: &TableScreen) -> askama::Result<String> {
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
