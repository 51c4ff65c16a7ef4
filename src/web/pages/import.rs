//! Opening a table from a record that was pasted or uploaded.

use actix_web::http::StatusCode;
use askama::Template;
use percent_encoding::percent_decode;

use super::table::{self, AddressChange};
use crate::{
    games,
    i18n::Language,
    rules::Message,
    service::{Opening, ServiceError},
    table::{TableId, record},
    web::{Answer, Context, Limits, Reply, parts::Frame},
};

#[derive(Template)]
#[template(path = "pages/import.html")]
struct ImportPage<'a> {
    frame: Frame<'a>,
    language: Language,
    help: String,
    record: &'a str,
    reason: Option<String>,
}

pub async fn form(context: &Context) -> Answer {
    page(context, "", None)
}

pub async fn open(context: &Context) -> Answer {
    context.site.limits.admit_table(&context.request)?;
    let (id, text) = (TableId::random(), record::decode(&submitted(context)));
    let reason = match record::read(&text, &games::ALL) {
        Ok((kind, fields)) => match context.parlour().open(id, kind, &fields, Opening::Import, context.visitor).await {
            Ok(()) => return table::go_to(context, id, AddressChange::Moving).await,
            Err(ServiceError::Refused(refusal)) => record::blame(&text, kind, &fields, refusal.message),
            Err(error) => return Err(error.into()),
        },
        Err(reason) => reason,
    };
    Ok(page(context, &text, Some(reason))?.with_status(StatusCode::UNPROCESSABLE_ENTITY))
}

fn page(context: &Context, record: &str, reason: Option<Message>) -> Answer {
    let language = context.language;
    Reply::html(&ImportPage {
        frame: Frame::new(context, language.text("import-title")).returning_to("/import".into()),
        language,
        help: language.say(&Message::new("import-help").number("count", Limits::BODY_BYTES / 1024)),
        record,
        reason: reason.map(|reason| language.say(&reason)),
    })
}

/// The bytes of the field `record`, which need not be UTF-8. A file wins over the text box before it.
fn submitted(context: &Context) -> Vec<u8> {
    let value = context.body.rsplit(|&byte| byte == b'&').find_map(|pair| pair.strip_prefix(b"record="));
    let spaced: Vec<u8> = value.unwrap_or_default().iter().map(|&b| if b == b'+' { b' ' } else { b }).collect();
    percent_decode(&spaced).collect()
}
