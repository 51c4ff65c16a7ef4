//! Opening a table from a record that was pasted or uploaded.

mod files;
mod guesses;
mod notes;

use std::sync::Arc;

use actix_web::{http::StatusCode, web::Data};
use askama::Template;

use self::files::{FILE, File, Source};
pub use self::{
    files::{Files, OtherGames},
    guesses::Guesses,
    notes::on_import,
};
use crate::{
    games,
    i18n::Language,
    rules::{Fields, Message, notation},
    service::{Opener, ServiceError, Token, Visitor, Watching},
    table::{TableId, record},
    view::OtherRecords,
    web::{
        Handled, Limits, Site,
        extract::{Allowance, Form, NewTableId},
        fresh::Fresh,
        links::with_query,
        reader::Reader,
        respond,
        table::State,
        widgets::{FormTarget, Frame},
    },
};

#[derive(Template)]
#[template(path = "import/page.html")]
struct ImportPage<'a> {
    frame: Frame<'a>,
    language: Language,
    form: FormTarget,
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
    (site, opener, watching): (Data<Site>, Data<Opener>, Data<Watching>),
    reader: Reader,
    visitor: Visitor,
    (posted, NewTableId(shown_id)): (Form, NewTableId),
    allowance: Allowance,
) -> Handled {
    allowance.admit_table()?;
    // A second press opens nothing more, and another record on the same page, after Back, gets another table.
    let id = shown_id.map_or_else(TableId::random, |_| Fresh::id_of_form(&posted));
    let kept: Option<Token> = posted.get(FILE).and_then(|token| token.parse().ok());
    let form = Arc::new(match kept.and_then(|token| site.files.find(token)) {
        Some(file) => Fields::clone(&file.form).with_all(posted.only(["number"])),
        None if posted.get(FILE).is_some() => return refuse(&reader, &posted, Message::new("record-file-gone")),
        None => Fields::clone(&posted),
    });
    let record = match opener.read_record(form.clone()).await {
        Ok(record) => record,
        Err(ServiceError::Refused(refusal)) => return refuse(&reader, &form, refusal.message),
        Err(error) => return Err(error.into()),
    };
    match opener.import(id, &record, visitor).await {
        Ok(()) if reader.wants_json => Ok(State::answer_on_opening(&watching.view(id, visitor).await?)),
        Ok(()) => {
            let notes = record.fields.only(OtherRecords::NOTES);
            if let Some((number, _)) = notes::one_of(&notes).filter(|_| !record.titles.is_empty()) {
                let file = kept.unwrap_or_else(|| site.files.keep(File { form, titles: record.titles }));
                site.files.note_source(id, Source { file, number });
            }
            let notes = site.guesses.hold_back(id, notes);
            Ok(respond::go_to(&reader, &reader.links.table(id, &with_query(String::new(), &notes))))
        }
        Err(ServiceError::Refused(refusal)) => match notes::one_of_several(&record.fields) {
            Some(which) => refuse(&reader, &form, which.followed_by(refusal.message)),
            None => refuse(&reader, &form, refusal.message),
        },
        Err(error) => Err(error.into()),
    }
}

fn refuse(reader: &Reader, form: &Fields, reason: Message) -> Handled {
    if reader.wants_json {
        return Err(reason.into());
    }
    if is_binary(form.untrimmed("record")) {
        let reason = record::with_formats("record-not-text", reader.site.games.0);
        return page(reader, &form.clone().without("record"), Some(reason));
    }
    page(reader, form, Some(reason))
}

fn form_target(reader: &Reader) -> FormTarget {
    let table: TableId = reader.fresh.id_for("import");
    FormTarget::to(reader.links.page("/import")).with("table", table).with_some("ticket", reader.ticket)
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
            form: form_target(reader),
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
