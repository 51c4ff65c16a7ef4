use askama::Template;

use super::TableScreen;
use crate::{i18n::Language, view::RecordFormat, web::widgets::FormTarget};

/// The ways to take a table elsewhere, or away.
#[derive(Template)]
#[template(path = "table/sharing.html")]
pub struct Sharing {
    language: Language,
    /// `None` while the board has no table.
    table: Option<TableLinks>,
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

impl Sharing {
    pub fn new(screen: &TableScreen) -> Sharing {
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
        Sharing {
            language: screen.language,
            table: screen.preview.is_none().then(links),
            seat_link: key.map(|key| format!("{}?key={key}", watch())),
            deleting: key
                .filter(|_| !table.is_in_tournament())
                .map(|_| FormTarget::to(screen.link("/delete")).with("quietly", 1)),
        }
    }
}
