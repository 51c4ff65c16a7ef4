//! What the host says about the site, and what the site stores.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use actix_web::web::Data;
use askama::Template;

use crate::{
    i18n::Language,
    rules::notation,
    service::Backups,
    web::{Handled, reader::Reader, respond, widgets::Frame},
};

const MOST_BYTES: usize = 64 << 10;

#[derive(Template)]
#[template(path = "site/about.html")]
struct AboutPage<'a> {
    frame: Frame<'a>,
    language: Language,
    /// The host's own text.
    paragraphs: Vec<&'a str>,
    /// What is stored, as this site is set up.
    facts: Vec<String>,
}

/// The host's own text, with plain ends of lines.
pub fn read_about(file: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    let reading = File::open(file).and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes));
    let refusal = |reason: &str| io::Error::other(format!("{}: {reason}", file.display()));
    reading.map_err(|error| refusal(&error.to_string()))?;
    if bytes.len() > MOST_BYTES {
        return Err(refusal("it is longer than 64 KB"));
    }
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    if is_garbled || text.contains('\0') {
        return Err(refusal("it is not plain text in UTF-8; save it as that"));
    }
    let text = notation::without_controls(&text);
    Ok(notation::lines(&text).map(str::trim_end).collect::<Vec<_>>().join("\n"))
}

pub async fn about(backups: Data<Backups>, reader: Reader) -> Handled {
    let language = reader.language;
    let site = &reader.site;
    let mut facts: Vec<String> =
        ["about-cookies", "about-stored", "about-seen", "about-no-tracking"].map(|id| language.text(id).into()).into();
    if site.offers_alerts {
        facts.push(language.text("about-alerts").into());
    }
    facts.push(match site.keep_days {
        Some(days) => language.counting("about-kept-days", days),
        None => language.text("about-kept").into(),
    });
    facts.push(language.text("about-deleting").into());
    if let Some(folder) = &backups.folder {
        facts.push(language.counting("about-backups", folder.keep));
    }
    let own_text = site.about.as_deref().unwrap_or_default();
    let paragraphs = own_text.split("\n\n").map(|text| text.trim_matches('\n')).filter(|text| !text.is_empty());
    let frame = Frame::new(&reader, language.text("about-title"), "/about").with_sheet("pages");
    respond::page(&AboutPage { frame, language, paragraphs: paragraphs.collect(), facts })
}
