use actix_web::{
    HttpMessage, HttpRequest, HttpResponse, ResponseError,
    http::{
        Method,
        header::{self, HeaderValue},
    },
};
use askama::Template;
use serde_json::json;

use super::settings::way_back;
use crate::{
    i18n::Language,
    rules::Fields,
    service::ServiceError,
    table::{RoomId, TableId},
    web::{
        error::WebError,
        extract::Form,
        reader::Reader,
        respond,
        widgets::{FormTarget, Frame},
    },
};

#[derive(Template)]
#[template(path = "site/error.html")]
struct ErrorPage<'a> {
    frame: Frame<'a>,
    language: Language,
    reason: String,
    /// The label and the address of the table or room that the request was about, if it may still be there.
    way_back: Option<(&'static str, String)>,
    /// Where to post to be rid of a damaged table.
    deleting: Option<String>,
    asks_code: bool,
    /// The same request again, where the trouble is one that passes.
    again: Option<Again>,
}

enum Again {
    Link(String),
    Form(FormTarget),
}

#[derive(Template)]
#[template(path = "site/enter.html")]
struct EnterPage<'a> {
    frame: Frame<'a>,
    language: Language,
    reason: String,
    is_refusal: bool,
}

impl EnterPage<'_> {
    /// The address that the visitor asked for, in each language.
    fn in_each_language(&self) -> impl Iterator<Item = (Language, String)> {
        let (path, query) = self.frame.back.split_once('?').unwrap_or((&self.frame.back, ""));
        let fields = Fields::parse(query).without("lang");
        Language::all()
            .map(move |other| (other, format!("{path}?{}", fields.clone().with("lang", other.tag()).encode())))
    }
}

/// Leaves the board as it is, and puts the reason in its status line.
#[derive(Template)]
#[template(path = "site/error-line.html")]
struct ErrorLine {
    reason: String,
}

/// The error's response, with a body in the reader's language.
pub fn error_page(error: &WebError, request: &HttpRequest, reader: &Reader) -> HttpResponse {
    match error {
        WebError::Service(ServiceError::Store(error)) => tracing::error!(%error, "the database failed"),
        WebError::Internal(error) => tracing::error!(error, "a reply could not be made"),
        _ => {}
    }
    let mut response = error.error_response();
    let (_, message) = error.status_and_message();
    let reason = reader.language.say(&message);
    if reader.wants_json {
        response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static("application/json"));
        return response
            .set_body(json!({ "error": error.code(), "message": reason }).to_string())
            .map_into_boxed_body();
    }
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(respond::HTML));
    let body = if reader.wants_fragment {
        let is_gone = matches!(error, WebError::Service(ServiceError::NoSuchTable | ServiceError::NoSuchRoom));
        // A page that went on watching what it can no longer have would ask for ever.
        let must_reload = is_gone && request.method() != Method::POST || matches!(error, WebError::NeedsPassphrase(_));
        response = respond::with_header(response, "hx-reswap", "none");
        response = if must_reload { respond::with_header(response, "hx-refresh", "true") } else { response };
        ErrorLine { reason }.render()
    } else {
        whole_page(error, request, reader, reason)
    };
    response.set_body(body.unwrap_or_default()).map_into_boxed_body()
}

fn whole_page(error: &WebError, request: &HttpRequest, reader: &Reader, reason: String) -> askama::Result<String> {
    let language = reader.language;
    let links = &reader.links;
    let id = request.path().split('/').nth(2).unwrap_or_default();
    let table = TableId::at_start_of(id).filter(|_| request.path().starts_with("/t/"));
    let room = RoomId::at_start_of(id).filter(|_| request.path().starts_with("/r/"));
    let place =
        table.map(|id| ("replay-back", links.table(id, ""))).or(room.map(|id| ("room-back", links.room(id, ""))));
    let mut frame = Frame::new(reader, language.text("error-title"), "/").with_sheet("pages");
    let form = request.extensions().get::<Form>().cloned().unwrap_or_default();
    frame.back = match request.method() {
        &Method::POST => place.as_ref().map_or_else(|| way_back(reader, &form), |(_, address)| address.clone()),
        _ => links.plain(&request.uri().to_string()),
    };
    if let WebError::NeedsPassphrase(_) | WebError::Service(ServiceError::TooOften("error-guesses")) = error {
        frame.heading = language.text("enter-title").into();
        frame.title = language.text("enter-title").into();
        let is_refusal = !matches!(error, WebError::NeedsPassphrase(false));
        return EnterPage { frame, language, reason, is_refusal }.render();
    }
    let is_missing = matches!(error, WebError::Service(ServiceError::NoSuchTable | ServiceError::NoSuchRoom));
    let is_damaged = matches!(error, WebError::Service(ServiceError::Damaged));
    let deleting = table.filter(|_| is_damaged).map(|id| links.table(id, "/delete"));
    // Someone whose game has been deleted is still in its tournament.
    let playing_in =
        reader.call.rooms.iter().find(|room| room.has_tournament).filter(|_| is_missing && table.is_some());
    let way_back = match playing_in {
        Some(room) => Some(("room-back", links.room(room.id, ""))),
        None => place.filter(|_| !is_missing && !is_damaged),
    };
    let again = if error.passes() { again(request, reader, &form) } else { None };
    ErrorPage { frame, language, reason, way_back, deleting, asks_code: is_missing && playing_in.is_none(), again }
        .render()
}

fn again(request: &HttpRequest, reader: &Reader, form: &Fields) -> Option<Again> {
    /// A refusal stays a small page, so a long record has to be chosen again.
    const MOST_BYTES: usize = 8 << 10;
    if request.method() != Method::POST {
        return Some(Again::Link(reader.links.plain(&request.uri().to_string())));
    }
    let bytes: usize = form.iter().map(|(name, value)| name.len() + value.len()).sum();
    // On a shared tablet, the next person must not find the last one's pictures or card behind a button.
    let holds_a_secret = ["pin", "card", "token"].iter().any(|name| form.mentions(name));
    if bytes > MOST_BYTES || holds_a_secret {
        return None;
    }
    Some(Again::Form(FormTarget::to(reader.links.plain(request.path())).with_fields(form)))
}
