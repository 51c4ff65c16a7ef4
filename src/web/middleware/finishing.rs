//! What every answer gets: a page if it is an error, the usual headers, compression, and a line in the log.

use std::time::Instant;

use actix_web::{
    HttpMessage, HttpRequest, HttpResponse,
    body::{BoxBody, MessageBody},
    dev::{ServiceRequest, ServiceResponse},
    http::{
        Method, StatusCode,
        header::{self, Encoding, HeaderName, HeaderValue},
    },
    middleware::Next,
};

use super::{Passed, guarding::is_cross_origin, reading::Credentials, site_of};
use crate::{
    service::Visitor,
    web::{
        compression::{self, Effort},
        cookies,
        error::WebError,
        reader::Reader,
        site,
    },
};

macro_rules! policy {
    ($ancestors:literal) => {
        concat!("default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors ", $ancestors)
    };
}

const VARY: &str = "Accept-Language, Accept-Encoding, Cookie, HX-Request, HX-Request-Type";
const SMALLEST_TO_COMPRESS: usize = 512;

pub async fn finish_response(request: ServiceRequest, next: Next<BoxBody>) -> Passed {
    let shared = site_of(&request)?;
    let start = Instant::now();
    let (request, mut response) = next.call(request).await?.into_parts();
    let reader = request.extensions_mut().remove::<Reader>();
    if let Some(reader) = reader {
        if let Some(error) = response.error().and_then(|error| error.as_error::<WebError>()) {
            response = site::error_page(error, &request, &reader);
        }
        if reader.wants_json && response.status().is_redirection() {
            response = without_redirect(response);
        }
        add_headers(&mut response, &request, &reader);
        response = compress(response, &request, &reader);
    }
    let metrics = &shared.commons.metrics;
    let status = response.status().as_u16();
    let took = start.elapsed();
    metrics.responses.get_or_create(&[("status", status)]).inc();
    metrics.response_seconds.observe(took.as_secs_f64());
    // The query is never logged, because it may hold the key of a private link.
    let method = request.method().as_str();
    let path = request.path();
    tracing::debug!(method, path, status, micros = took.as_micros() as u64, "answered");
    Ok(ServiceResponse::new(request, response))
}

/// The JSON answer to a POST that leads to no table and no room. Its cookies stay.
fn without_redirect(mut response: HttpResponse) -> HttpResponse {
    *response.status_mut() = StatusCode::OK;
    response.headers_mut().remove(header::LOCATION);
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static("application/json"));
    response.set_body("{}").map_into_boxed_body()
}

fn add_headers(response: &mut HttpResponse, request: &HttpRequest, reader: &Reader) {
    let is_personal = !response.headers().contains_key(header::CACHE_CONTROL);
    let mut set = |name, value| response.headers_mut().insert(name, HeaderValue::from_static(value));
    set(header::X_CONTENT_TYPE_OPTIONS, "nosniff");
    set(header::REFERRER_POLICY, "strict-origin");
    set(header::CONTENT_SECURITY_POLICY, if reader.links.embed { policy!("*") } else { policy!("'none'") });
    set(header::VARY, if is_personal { VARY } else { "Accept-Encoding" });
    if !is_personal {
        return;
    }
    set(header::CACHE_CONTROL, "no-store");
    set(header::CONTENT_LANGUAGE, reader.language.tag());
    // Tables and rooms are for those who were given their link.
    if !reader.wants_fragment
        && ["/t/", "/r/", "/me/", "/owner"].iter().any(|private| request.path().starts_with(private))
    {
        set(HeaderName::from_static("x-robots-tag"), "noindex");
    }
    let extensions = request.extensions();
    let is_new = extensions.get::<Credentials>().is_some_and(|credentials| credentials.is_new);
    // A refused POST from elsewhere came without the cookie, and must not replace it.
    let is_foreign = || request.method() == Method::POST && is_cross_origin(request, &reader.site.reach);
    let is_due = (is_new || !reader.wants_fragment) && !reader.links.embed && !is_foreign();
    if let Some(cookie) = extensions.get::<Visitor>().and_then(|visitor| visitor.cookie).filter(|_| is_due)
        && !cookies::is_set(response, cookies::VISITOR)
    {
        cookies::set(response, &reader.site.reach, cookies::VISITOR, Some(&cookie.to_string()));
    }
}

fn compress(response: HttpResponse, request: &HttpRequest, reader: &Reader) -> HttpResponse {
    let is_picture = response.headers().get(header::CONTENT_TYPE).is_some_and(|kind| kind == "image/png");
    if is_picture || response.headers().contains_key(header::CONTENT_ENCODING) {
        return response;
    }
    let (mut head, body) = response.into_parts();
    match body.try_into_bytes() {
        Ok(text) if text.len() >= SMALLEST_TO_COMPRESS && compression::accepts(request, Encoding::gzip()) => {
            head.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
            let effort = if reader.wants_fragment { Effort::Quick } else { Effort::Thorough };
            head.set_body(compression::gzip(&text, effort).boxed())
        }
        Ok(text) => head.set_body(text.boxed()),
        Err(body) => head.set_body(body),
    }
}
