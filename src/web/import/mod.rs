//! Opening a table from a record that was pasted or uploaded.

mod notes;

use actix_web::{http::StatusCode, web::Data};
use askama::Template;

pub use self::notes::on_import;
use crate::{
    games,
    i18n::Language,
    rules::{Fields, Message, notation},
    service::{Opener, ServiceError, Visitor, Watching},
    table::{TableId, record},
    view::OtherRecords,
    web::{
        Handled, Limits,
        extract::{Allowance, Form},
        links::with_query,
        reader::Reader,
        respond,
        table::State,
        widgets::Frame,
    },
};

#[derive(Template)]
#[template(path = "import/page.html")]
struct ImportPage<'a> {
    frame: Frame<'a>,
    language: Language,
    record: &'a str,
    chosen_game: Option<&'a str>,
    number: &'a str,
    /// What the games say about other programs' records, and their inputs.
    help: Vec<&'static str>,
    inputs: String,
    reason: Option<String>,
}

pub async fn form(reader: Reader) -> Handled {
    page(&reader, &Fields::default(), None)
}

pub async fn open(
    (opener, watching): (Data<Opener>, Data<Watching>),
    reader: Reader,
    visitor: Visitor,
    form: Form,
    allowance: Allowance,
) -> Handled {
    allowance.admit_table()?;
    let id = TableId::random();
    let text = form.untrimmed("record");
    let reason = match record::read(text, &form, reader.site.games.0) {
        Ok(record) => match opener.import(id, &record, visitor).await {
            Ok(()) if reader.wants_json => return Ok(State::answer_on_opening(&watching.view(id, visitor).await?)),
            Ok(()) => {
                let note = with_query(String::new(), &record.fields.only(OtherRecords::NOTES));
                return Ok(respond::go_to(&reader, &reader.links.table(id, &note)));
            }
            Err(ServiceError::Refused(refusal)) => refusal.message,
            Err(error) => return Err(error.into()),
        },
        Err(reason) => reason,
    };
    if reader.wants_json {
        return Err(reason.into());
    }
    if is_binary(text) {
        return page(&reader, &Fields::clone(&form).without("record"), Some(Message::new("record-not-text")));
    }
    page(&reader, &form, Some(reason))
}

fn page(reader: &Reader, form: &Fields, reason: Option<Message>) -> Handled {
    let language = reader.language;
    let record = notation::without_controls(form.untrimmed("record"));
    let frame = Frame::new(reader, language.text("import-title"), "/import").with_sheet("pages");
    let others = reader.site.games.0.iter().filter_map(|game_type| game_type.about.other_records);
    let help = others.clone().map(|others| language.text(others.import_help)).collect();
    let inputs = others.map(|others| (others.import_inputs)(form, language)).collect::<Result<_, _>>()?;
    let status = if reason.is_some() { StatusCode::UNPROCESSABLE_ENTITY } else { StatusCode::OK };
    respond::html(
        status,
        &ImportPage {
            frame,
            language,
            record: &record,
            chosen_game: form.get("game"),
            number: form.get("number").unwrap_or_default(),
            help,
            inputs,
            reason: reason.map(|reason| language.say(&reason)),
        },
    )
}

/// Whether a refused file is a picture or the like, whose bytes would mean nothing to anyone.
fn is_binary(text: &str) -> bool {
    let is_noise = |&c: &char| c == char::REPLACEMENT_CHARACTER || c.is_control() && !c.is_whitespace() && c != '\0';
    text.chars().filter(is_noise).count() * 8 > text.chars().filter(|&c| c != '\0').count()
}
