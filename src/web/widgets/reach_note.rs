use askama::Template;

use crate::{
    i18n::{Language, Phrase},
    rules::Message,
    web::{Extent, Reach},
};

/// How far the site's links work, and what to type if they should work further.
#[derive(Template)]
#[template(path = "widgets/reach-note.html")]
pub struct ReachNote {
    before: String,
    flag: Option<String>,
    after: String,
}

impl ReachNote {
    /// `None` if they work everywhere. `on_this_network` is the message for links that work only there.
    pub fn new(reach: &Reach, language: Language, on_this_network: &'static str) -> Option<ReachNote> {
        let plain = |id| ReachNote { before: language.text(id).to_owned(), flag: None, after: String::new() };
        match reach.extent() {
            Extent::ThisComputer(_) if reach.listens_everywhere() => Some(plain("address-no-network")),
            Extent::ThisComputer(address) => {
                let text = language.say(&Message::new("invite-loopback").text("command", Phrase::GAP));
                let (before, after) = text.split_once(Phrase::GAP).unwrap_or((&text, ""));
                let flag = format!("--listen 0.0.0.0:{}", address.port());
                Some(ReachNote { before: before.to_owned(), flag: Some(flag), after: after.to_owned() })
            }
            Extent::ThisNetwork(_) => Some(plain(on_this_network)),
            Extent::Public(_) => None,
        }
    }
}
