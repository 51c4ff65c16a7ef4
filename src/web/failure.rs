//! Everything that can go wrong with a request, and the one table of statuses and messages.

use actix_web::http::{StatusCode, header};
use askama::Template;

use super::{Context, Limits, Reply, parts::Frame};
use crate::{
    i18n::Language,
    rules::Message,
    service::ServiceError,
    store::StoreError,
    table::{Refusal, RefusalKind},
};

#[derive(Debug)]
pub enum Failure {
    Refused(Refusal),
    NoSuchPage,
    NoSuchTable,
    WrongMethod,
    CrossOrigin,
    TooLarge,
    Unreadable,
    NotAForm,
    TooOften,
    Busy,
    Store(StoreError),
    Damaged,
    Internal(String),
}

#[derive(Template)]
#[template(path = "pages/error.html")]
struct ErrorPage<'a> {
    frame: Frame<'a>,
    language: Language,
    reason: String,
    /// The table that the request was about, if it may still be there.
    table: Option<String>,
    asks_code: bool,
}

/// Leaves the board as it is, and puts the reason in its status line.
#[derive(Template)]
#[template(path = "parts/error.html")]
struct ErrorLine {
    reason: String,
}

pub fn status_of(refusal: &Refusal) -> StatusCode {
    match refusal.kind {
        RefusalKind::Conflict => StatusCode::CONFLICT,
        RefusalKind::Forbidden => StatusCode::FORBIDDEN,
        RefusalKind::Invalid => StatusCode::UNPROCESSABLE_ENTITY,
    }
}

impl Failure {
    pub fn bad_field(name: &str, text: &str) -> Failure {
        Message::new("refused-field").text("field", name).quoting(text).into()
    }

    pub fn status_and_message(&self) -> (StatusCode, Message) {
        let (status, id) = match self {
            Failure::Refused(refusal) => return (status_of(refusal), refusal.message.clone()),
            Failure::TooLarge => {
                let message = Message::new("error-too-large").number("count", Limits::BODY_BYTES / 1024);
                return (StatusCode::PAYLOAD_TOO_LARGE, message);
            }
            Failure::NoSuchPage => (StatusCode::NOT_FOUND, "error-no-page"),
            Failure::NoSuchTable => (StatusCode::NOT_FOUND, "error-no-table"),
            Failure::WrongMethod => (StatusCode::METHOD_NOT_ALLOWED, "error-method"),
            Failure::CrossOrigin => (StatusCode::FORBIDDEN, "error-origin"),
            Failure::Unreadable => (StatusCode::BAD_REQUEST, "error-unreadable"),
            Failure::NotAForm => (StatusCode::UNSUPPORTED_MEDIA_TYPE, "error-not-a-form"),
            Failure::TooOften => (StatusCode::TOO_MANY_REQUESTS, "error-rate"),
            Failure::Busy => (StatusCode::SERVICE_UNAVAILABLE, "error-busy"),
            Failure::Store(_) => (StatusCode::SERVICE_UNAVAILABLE, "error-store"),
            Failure::Damaged => (StatusCode::INTERNAL_SERVER_ERROR, "error-damaged"),
            Failure::Internal(_) => (StatusCode::INTERNAL_SERVER_ERROR, "error-internal"),
        };
        (status, Message::new(id))
    }

    pub fn reply(self, context: &Context) -> Reply {
        match &self {
            Failure::Store(error) => tracing::error!(%error, "the database failed"),
            Failure::Internal(error) => tracing::error!(error, "a reply could not be made"),
            _ => {}
        }
        let (status, message) = self.status_and_message();
        let (language, reason) = (context.language, context.language.say(&message));
        let table_is_lost = matches!(self, Failure::NoSuchTable | Failure::Damaged);
        let reply = if context.wants_fragment {
            Reply::html(&ErrorLine { reason }).map(|reply| reply.telling_htmx("hx-reswap", "none"))
        } else {
            let table = context.table_id().ok().filter(|_| !table_is_lost).map(|id| context.links.table(id, ""));
            let frame = Frame::new(context, language.text("error-title"));
            Reply::html(&ErrorPage { frame, language, reason, table, asks_code: matches!(self, Failure::NoSuchTable) })
        };
        let reply = reply.unwrap_or_else(|_| Reply::empty(status)).with_status(status);
        match self {
            Failure::TooOften | Failure::Busy | Failure::Store(_) => reply.with_header(header::RETRY_AFTER, "5"),
            // A page that went on watching a deleted table would ask for ever.
            Failure::NoSuchTable if context.wants_fragment && !context.is_post() => {
                reply.telling_htmx("hx-refresh", "true")
            }
            _ => reply,
        }
    }
}

impl From<ServiceError> for Failure {
    fn from(error: ServiceError) -> Failure {
        match error {
            ServiceError::NoSuchTable => Failure::NoSuchTable,
            ServiceError::Damaged => Failure::Damaged,
            ServiceError::Busy => Failure::Busy,
            ServiceError::Refused(refusal) => Failure::Refused(refusal),
            ServiceError::Store(error) => Failure::Store(error),
        }
    }
}

impl<R: Into<Refusal>> From<R> for Failure {
    fn from(refusal: R) -> Failure {
        Failure::Refused(refusal.into())
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Failure {
        Failure::Store(error)
    }
}

impl From<askama::Error> for Failure {
    fn from(error: askama::Error) -> Failure {
        Failure::Internal(error.to_string())
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Failure {
        Failure::Internal(error.to_string())
    }
}
