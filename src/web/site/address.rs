//! The site's address, large enough for a projector. Anyone may see it, and it leads to nothing private.

use actix_web::web::Data;
use askama::Template;

use crate::{
    i18n::Language,
    rules::Message,
    web::{
        Handled, Site,
        reader::Reader,
        respond,
        widgets::{Frame, Qr, ReachNote, WhenCalled},
    },
};

#[derive(Template)]
#[template(path = "site/address.html")]
struct AddressPage<'a> {
    frame: Frame<'a>,
    language: Language,
    notes: AddressNotes,
    /// `None` if no other device could use it.
    qr: Option<Qr>,
}

/// The address, and what has to be said about it.
pub struct AddressNotes {
    pub address: String,
    pub is_shared: bool,
    pub extent: Option<ReachNote>,
    pub change: Option<String>,
}

impl AddressNotes {
    pub async fn of(site: &Site, language: Language) -> AddressNotes {
        site.addresses.look_again().await;
        let reach = &site.facts.reach;
        let change =
            site.addresses.changed_from().map(|earlier| Message::new("address-changed").text("address", earlier));
        AddressNotes {
            address: reach.address(),
            is_shared: site.addresses.is_shared(),
            extent: ReachNote::new(reach, language, "address-same-network"),
            change: change.map(|message| language.say(&message)),
        }
    }
}

pub async fn address(site: Data<Site>, reader: Reader) -> Handled {
    let language = reader.language;
    let notes = AddressNotes::of(&site, language).await;
    let qr = if notes.is_shared { Qr::of(&notes.address) } else { None };
    let mut frame = Frame::new(&reader, language.text("address-title"), "/address").with_sheet("address");
    frame.when_called = WhenCalled::Nothing;
    frame.is_private = true;
    respond::page(&AddressPage { frame, language, notes, qr })
}
