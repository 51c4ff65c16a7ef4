use std::fmt::Write;

use askama::Template;
use qrcodegen::{QrCode, QrCodeEcc};

use super::Viewer;
use crate::{i18n::Language, rules::Message, web::Reach};

/// The three ways to bring a friend to an open seat: a link, a QR code and the table's id.
#[derive(Template)]
#[template(path = "parts/invitation.html")]
pub struct Invitation {
    language: Language,
    link: String,
    /// The side of the code, and its dark squares as an SVG path.
    qr: Option<(i32, String)>,
    code: String,
    /// How far the link works.
    note: Option<String>,
}

impl Invitation {
    pub fn new(viewer: &Viewer) -> Invitation {
        let link = viewer.context.shareable(&format!("/t/{}", viewer.table.id));
        let note = match viewer.context.site.reach {
            Reach::ThisComputer(address) => {
                Some(Message::new("invite-loopback").text("command", format!("--listen 0.0.0.0:{}", address.port())))
            }
            Reach::ThisNetwork(_) => Some(Message::new("invite-local")),
            Reach::Public(_) => None,
        };
        Invitation {
            language: viewer.language,
            qr: QrCode::encode_text(&link, QrCodeEcc::Low).ok().map(|code| (code.size(), path(&code))),
            link,
            code: viewer.table.id.spelled(),
            note: note.map(|note| viewer.language.say(&note)),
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
