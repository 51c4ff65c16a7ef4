//! The pages of whoever looks after the site.

mod access;
mod backup;
mod host;
mod lines;
mod lists;
mod overview;

pub use access::{TOKEN, enter, owner_link, sign_out};
use askama::Template;
pub use backup::{back_up, download};
pub use host::hosts_card;
pub use lists::{delete, list};
pub use overview::{choose_address, overview};

use self::lists::List;
use super::{
    reader::Reader,
    widgets::{Frame, WhenCalled},
};

const PATH: &str = "/owner";

/// The links between the owner's pages.
#[derive(Template)]
#[template(path = "owner/tabs.html")]
struct Tabs<'a> {
    reader: &'a Reader,
    /// `None` on the overview.
    current: Option<List>,
}

fn frame<'a>(reader: &'a Reader, path: &str) -> Frame<'a> {
    let mut frame = Frame::new(reader, reader.language.text("owner-title"), path).with_sheet("owner");
    frame.is_private = true;
    frame.when_called = WhenCalled::Tell;
    frame
}
