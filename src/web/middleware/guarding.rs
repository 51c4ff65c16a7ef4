//! Turns away POSTs from other sites, and browsers that have not given the passphrase.

use actix_web::{
    HttpMessage, HttpRequest,
    body::BoxBody,
    dev::ServiceRequest,
    http::{Method, header},
    middleware::Next,
};

use super::{Passed, reading::Credentials, site_of};
use crate::web::{
    Reach,
    error::WebError,
    extract::{Allowance, Form},
    owner,
};

/// What the page that asks for the passphrase needs, and what says nothing about anyone.
const OPEN_PATHS: [&str; 6] =
    ["/static/", "/enter", "/healthz", "/favicon.ico", "/apple-touch-icon.png", "/robots.txt"];

pub async fn guard(request: ServiceRequest, next: Next<BoxBody>) -> Passed {
    let site = site_of(&request)?;
    let verdict = if request.method() == Method::POST && is_cross_origin(request.request(), &site.facts.reach) {
        Err(WebError::CrossOrigin)
    } else {
        check_pass(request.request())
    };
    match verdict {
        Ok(()) => next.call(request).await,
        Err(error) => Ok(request.error_response(error)),
    }
}

/// A program such as Prometheus has no cookies, and gives the passphrase as a bearer token.
fn check_pass(request: &HttpRequest) -> Result<(), WebError> {
    let has_pass = request.extensions().get::<Credentials>().is_some_and(|credentials| credentials.has_pass);
    // The owner's link only sets its cookie and leads on, and must not stay in the address bar meanwhile.
    let has_token = request.extensions().get::<Form>().is_some_and(|form| form.get(owner::TOKEN).is_some());
    let is_owners_link = request.path() == "/owner" && has_token;
    if has_pass || is_owners_link || OPEN_PATHS.iter().any(|open| request.path().starts_with(open)) {
        return Ok(());
    }
    let given = request.headers().get(header::AUTHORIZATION).and_then(|value| str::from_utf8(value.as_bytes()).ok());
    match given.and_then(|given| given.strip_prefix("Bearer ")) {
        Some(guess) if Allowance::of(request)?.admit_passphrase(guess.trim())? => Ok(()),
        guess => Err(WebError::NeedsPassphrase(guess.is_some())),
    }
}

/// Whether a page of another site made the browser send this.
pub(super) fn is_cross_origin(request: &HttpRequest, reach: &Reach) -> bool {
    let header = |name: &str| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
    match (header("sec-fetch-site"), header("origin")) {
        (Some(site), _) => !matches!(site, "same-origin" | "none"),
        (None, Some(origin)) => !reach.is_own_origin(origin, header("host")),
        (None, None) => false,
    }
}
