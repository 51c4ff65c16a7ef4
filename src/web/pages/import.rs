//! Opening a table from a record that was pasted or uploaded.

use actix_multipart::Multipart;
use actix_web::{
    http::{StatusCode, header},
    web::Bytes,
};
use askama::Template;
use futures_util::{StreamExt, stream};
use percent_encoding::percent_decode;

use super::table::{self, Arrival};
use crate::{
    games,
    i18n::Language,
    play::{Opening, Trouble},
    rules::Message,
    table::{TableId, record},
    web::{Answer, Context, Failure, Limits, Reply, parts::Frame},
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
    let (id, text) = (TableId::random(), record::decode(&submitted(context).await?));
    let reason = match record::read(&text, &games::ALL) {
        Ok((kind, fields)) => match context.parlour().open(id, kind, &fields, Opening::Import, context.visitor).await {
            Ok(()) => return table::go_to(context, id, Arrival::Moving).await,
            Err(Trouble::Refused(refusal)) => record::blame(&text, kind, &fields, refusal.message),
            Err(trouble) => return Err(trouble.into()),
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
async fn submitted(context: &Context) -> Result<Bytes, Failure> {
    if !context.header(header::CONTENT_TYPE).is_some_and(|kind| kind.starts_with("multipart/")) {
        let value = context.body.split(|&byte| byte == b'&').find_map(|pair| pair.strip_prefix(b"record="));
        let spaced: Vec<u8> = value.unwrap_or_default().iter().map(|&b| if b == b'+' { b' ' } else { b }).collect();
        return Ok(percent_decode(&spaced).collect());
    }
    let mut parts = Multipart::new(context.request.headers(), stream::iter([Ok(context.body.clone())]));
    let mut record = Bytes::new();
    while let Some(part) = parts.next().await {
        let mut part = part.map_err(|_| Failure::Unreadable)?;
        let bytes = part.bytes(Limits::BODY_BYTES).await.map_err(|_| Failure::TooLarge)?;
        let bytes = bytes.map_err(|_| Failure::Unreadable)?;
        if part.name() == Some("record") && !bytes.is_empty() {
            record = bytes;
        }
    }
    Ok(record)
}
