use std::fmt::Write;

use askama::Template;
use qrcodegen::{QrCode, QrCodeEcc};

use super::Viewer;
use crate::{
    i18n::{Language, Phrase},
    rules::Message,
    web::Reach,
};

/// The three ways to bring a friend to an open seat: a link, a QR code and the table's id.
#[derive(Template)]
#[template(path = "parts/invitation.html")]
pub struct Invitation {
    language: Language,
    link: String,
    /// The side of the code, and its dark squares as an SVG path.
    qr: Option<(i32, String)>,
    code: String,
    /// Whether a page load has just brought it up.
    takes_focus: bool,
    /// How far the link works: words, a flag to type, and more words.
    note: Option<[String; 3]>,
}

impl Invitation {
    pub fn new(viewer: &Viewer) -> Invitation {
        let link = viewer.context.shareable(&format!("/t/{}", viewer.table.id));
        let note = match viewer.context.site.reach {
            Reach::ThisComputer(address) => {
                let text = viewer.language.say(&Message::new("invite-loopback").text("command", Phrase::GAP));
                let (before, after) = text.split_once(Phrase::GAP).unwrap_or((&text, ""));
                Some([before.into(), format!("--listen 0.0.0.0:{}", address.port()), after.into()])
            }
            Reach::ThisNetwork(_) => Some([viewer.language.text("invite-local").into(), String::new(), String::new()]),
            Reach::Public(_) => None,
        };
        Invitation {
            language: viewer.language,
            qr: QrCode::encode_text(&link, QrCodeEcc::Low).ok().map(|code| (code.size(), path(&code))),
            link,
            code: viewer.table.id.spelled(),
            takes_focus: !viewer.context.wants_fragment
                && viewer.seen.is_some_and(|seen| seen < viewer.table.seating_seq),
            note,
        }
    }
}

/// A stroke for each run of dark squares in a row.
fn path(code: &QrCode) -> String {
    let mut path = String::new();
    for y in 0..code.size() {
        let _ = write!(path, "M0 {y}.5");
        let row: Vec<bool> = (0..code.size()).map(|x| code.get_module(x, y)).collect();
        for run in row.chunk_by(|one, next| one == next) {
            let _ = if run[0] { write!(path, "h{}", run.len()) } else { write!(path, "m{} 0", run.len()) };
        }
    }
    path
}
