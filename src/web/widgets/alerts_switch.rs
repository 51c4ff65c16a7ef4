use askama::Template;

use crate::{i18n::Language, web::reader::Reader};

/// "Tell me when it is my turn". Only the browser knows whether it is on, so the script shows what holds.
#[derive(Template)]
#[template(path = "widgets/alerts-switch.html")]
pub struct AlertsSwitch {
    language: Language,
    address: String,
    worker: String,
    prominence: Prominence,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prominence {
    /// It says at once where alerts cannot work, and can switch them off.
    OwnSection,
    /// It is there only while they are off.
    BesideABoard,
}

impl AlertsSwitch {
    /// `None` on a site that sends no alerts.
    pub fn new(reader: &Reader, prominence: Prominence) -> Option<AlertsSwitch> {
        reader.site.offers_alerts.then(|| AlertsSwitch {
            language: reader.language,
            address: reader.links.page("/me/alerts"),
            worker: reader.links.plain("/me/worker.js"),
            prominence,
        })
    }
}
