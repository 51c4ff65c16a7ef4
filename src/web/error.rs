//! Everything that can go wrong with a request, and the one table of statuses and messages.

use actix_web::{
    HttpResponse, ResponseError,
    http::{StatusCode, header},
};

use super::codes;
use crate::{
    rules::Message,
    service::ServiceError,
    table::{Refusal, RefusalKind},
};

/// Its response has the status and the headers. The middleware adds a page in the reader's language.
#[derive(Debug, thiserror::Error)]
pub enum WebError {
    #[error(transparent)]
    Service(#[from] ServiceError),
    /// A page shows this on its board, so only a program gets it as an error.
    #[error("an illegal move")]
    IllegalMove(Message),
    #[error("no such page")]
    NoSuchPage,
    /// Holds the methods that are allowed.
    #[error("the wrong method")]
    WrongMethod(&'static str),
    #[error("a POST from another origin")]
    CrossOrigin,
    /// Holds whether a wrong one was given.
    #[error("the passphrase is needed")]
    NeedsPassphrase(bool),
    #[error("the body is too large")]
    TooLarge { most_bytes: usize },
    #[error("the body did not arrive whole")]
    Unreadable,
    #[error("the body is not a form")]
    NotAForm,
    #[error("{0}")]
    Internal(String),
}

pub fn status_of(refusal: &Refusal) -> StatusCode {
    match refusal.kind {
        RefusalKind::Conflict => StatusCode::CONFLICT,
        RefusalKind::Forbidden => StatusCode::FORBIDDEN,
        RefusalKind::Invalid => StatusCode::UNPROCESSABLE_ENTITY,
    }
}

impl WebError {
    pub fn code(&self) -> &'static str {
        if matches!(self, WebError::IllegalMove(_)) {
            return codes::ILLEGAL_MOVE;
        }
        let (status, message) = self.status_and_message();
        codes::code_of(status, message.id)
    }

    /// Whether the same request may well succeed a little later.
    pub fn passes(&self) -> bool {
        matches!(self, WebError::Service(ServiceError::TooOften(_) | ServiceError::Busy | ServiceError::Store(_)))
    }

    pub fn status_and_message(&self) -> (StatusCode, Message) {
        let (status, id) = match self {
            WebError::Service(error) => match error {
                ServiceError::Refused(refusal) => return (status_of(refusal), refusal.message.clone()),
                ServiceError::NoSuchTable => (StatusCode::NOT_FOUND, "error-no-table"),
                ServiceError::NoSuchRoom => (StatusCode::NOT_FOUND, "error-no-room"),
                ServiceError::TooOften(id) => (StatusCode::TOO_MANY_REQUESTS, *id),
                ServiceError::Busy => (StatusCode::SERVICE_UNAVAILABLE, "error-busy"),
                ServiceError::Store(_) => (StatusCode::SERVICE_UNAVAILABLE, "error-store"),
                ServiceError::Damaged => (StatusCode::INTERNAL_SERVER_ERROR, "error-damaged"),
            },
            WebError::IllegalMove(reason) => return (StatusCode::UNPROCESSABLE_ENTITY, reason.clone()),
            WebError::TooLarge { most_bytes } => {
                let message = Message::new("error-too-large").number("count", most_bytes / 1024);
                return (StatusCode::PAYLOAD_TOO_LARGE, message);
            }
            WebError::NoSuchPage => (StatusCode::NOT_FOUND, "error-no-page"),
            WebError::WrongMethod(_) => (StatusCode::METHOD_NOT_ALLOWED, "error-method"),
            WebError::CrossOrigin => (StatusCode::FORBIDDEN, "error-origin"),
            WebError::NeedsPassphrase(false) => (StatusCode::UNAUTHORIZED, "enter-needed"),
            WebError::NeedsPassphrase(true) => (StatusCode::UNAUTHORIZED, "enter-wrong"),
            WebError::Unreadable => (StatusCode::BAD_REQUEST, "error-unreadable"),
            WebError::NotAForm => (StatusCode::UNSUPPORTED_MEDIA_TYPE, "error-not-a-form"),
            WebError::Internal(_) => (StatusCode::INTERNAL_SERVER_ERROR, "error-internal"),
        };
        (status, Message::new(id))
    }
}

impl ResponseError for WebError {
    fn status_code(&self) -> StatusCode {
        self.status_and_message().0
    }

    fn error_response(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.status_code());
        match self {
            WebError::WrongMethod(allowed) => response.insert_header((header::ALLOW, *allowed)),
            WebError::NeedsPassphrase(_) => response.insert_header((header::WWW_AUTHENTICATE, "Bearer")),
            // The rest of the body may never come, and the connection must not wait for it.
            WebError::Unreadable | WebError::TooLarge { .. } => response.force_close(),
            _ if self.passes() => response.insert_header((header::RETRY_AFTER, "5")),
            _ => &mut response,
        }
        .finish()
    }
}

impl<R: Into<Refusal>> From<R> for WebError {
    fn from(refusal: R) -> WebError {
        WebError::Service(refusal.into().into())
    }
}

impl From<askama::Error> for WebError {
    fn from(error: askama::Error) -> WebError {
        WebError::Internal(error.to_string())
    }
}
