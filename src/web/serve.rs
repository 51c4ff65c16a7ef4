//! What happens before and after every handler.

use std::{
    io::Write,
    time::{Duration, Instant},
};

use actix_web::{
    HttpRequest, HttpResponse,
    body::BoxBody,
    http::header::{self, HeaderValue},
    web::{Bytes, Data, Payload},
};
use flate2::{Compression, write::GzEncoder};
use futures_util::future::LocalBoxFuture;

use super::{Answer, Context, Failure, Reply, Site, body::read_form, context::VISITOR_COOKIE, reply::Body};

macro_rules! policy {
    ($ancestors:literal) => {
        concat!("default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors ", $ancestors)
    };
}

const VARY: &str = "Accept-Language, Accept-Encoding, Cookie, HX-Request, HX-Request-Type";
const SMALLEST_TO_COMPRESS: usize = 512;

type Served = LocalBoxFuture<'static, HttpResponse>;

/// Makes an actix handler of one of ours.
pub fn serve(
    handler: impl AsyncFn(&Context) -> Answer + Copy + 'static,
) -> impl Fn(Data<Site>, HttpRequest, Payload) -> Served + Clone {
    move |site, request, payload| {
        Box::pin(async move {
            let start = Instant::now();
            let (body, unreadable) = match read_form(&request, payload).await {
                Ok(body) => (body, None),
                Err(failure) => (Bytes::new(), Some(failure)),
            };
            let context = Context::read(site, request, body);
            let answer = match unreadable {
                Some(failure) => Err(failure),
                None if context.is_post() && context.is_cross_origin() => Err(Failure::CrossOrigin),
                None => handler(&context).await,
            };
            let response = finish(&context, answer.unwrap_or_else(|failure| failure.reply(&context)));
            note(&context, &response, start.elapsed());
            response
        })
    }
}

fn finish(context: &Context, reply: Reply) -> HttpResponse {
    let is_personal = !reply.has_header(&header::CACHE_CONTROL);
    let mut response = HttpResponse::new(reply.status);
    let headers = response.headers_mut();
    let mut set = |name, value| headers.insert(name, HeaderValue::from_static(value));
    set(header::CONTENT_TYPE, reply.media_type);
    set(header::X_CONTENT_TYPE_OPTIONS, "nosniff");
    set(header::REFERRER_POLICY, "strict-origin");
    set(header::CONTENT_SECURITY_POLICY, if context.links.embed { policy!("*") } else { policy!("'none'") });
    set(header::VARY, if is_personal { VARY } else { "Accept-Encoding" });
    if is_personal {
        set(header::CACHE_CONTROL, "no-store");
        set(header::CONTENT_LANGUAGE, context.language.tag());
    }
    let body = match reply.body {
        Body::Raw(body) => body,
        Body::Text(text) => match gzip(context, &text) {
            Some(compressed) => {
                set(header::CONTENT_ENCODING, "gzip");
                BoxBody::new(compressed)
            }
            None => BoxBody::new(text),
        },
    };
    // A refused POST from elsewhere came without the cookie, and must not replace it.
    let keeps_cookie = is_personal && context.links.key.is_none() && !context.is_cross_origin();
    let cookie = context.visitor.cookie.filter(|_| keeps_cookie);
    let cookie = cookie.map(|cookie| (header::SET_COOKIE, context.site.reach.cookie(VISITOR_COOKIE, Some(cookie))));
    for (name, value) in reply.headers.into_iter().chain(cookie) {
        if let Ok(value) = HeaderValue::try_from(value) {
            headers.append(name, value);
        }
    }
    response.set_body(body)
}

fn gzip(context: &Context, text: &str) -> Option<Vec<u8>> {
    if text.len() < SMALLEST_TO_COMPRESS || !accepts_encoding(context, "gzip") {
        return None;
    }
    let mut encoder = GzEncoder::new(Vec::with_capacity(text.len() / 4), Compression::default());
    encoder.write_all(text.as_bytes()).and_then(|()| encoder.finish()).ok()
}

pub fn accepts_encoding(context: &Context, encoding: &str) -> bool {
    context.header(header::ACCEPT_ENCODING).unwrap_or_default().split(',').any(|entry| {
        let (name, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
        name.trim() == encoding && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}

/// Logs the path and never the query, which may hold a seat link's key.
fn note(context: &Context, response: &HttpResponse, took: Duration) {
    let (metrics, status) = (&context.parlour().metrics, response.status().as_u16());
    metrics.responses.get_or_create(&[("status", status)]).inc();
    metrics.response_seconds.observe(took.as_secs_f64());
    let (method, path) = (context.request.method().as_str(), context.request.path());
    tracing::debug!(method, path, status, micros = took.as_micros() as u64, "answered");
}
