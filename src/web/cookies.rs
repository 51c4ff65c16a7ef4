//! The site's cookies.

use actix_web::{
    HttpResponse,
    http::header::{self, HeaderMap, HeaderValue},
};
use cookie::{Cookie, SameSite, time::Duration};

use super::{Reach, reader::Reader};
use crate::table::Name;

pub const VISITOR: &str = "parlour";
pub const LANGUAGE: &str = "lang";
pub const NAME: &str = "parlour-name";
pub const PREFERENCES: &str = "parlour-preferences";
/// Followed by a game's slug.
pub const LAST_CHOICES: &str = "parlour-last-";
/// The table to which this browser last invited a friend.
pub const INVITATION: &str = "parlour-invitation";
pub const OWNER: &str = "parlour-owner";
pub const PASS: &str = "parlour-pass";

/// Other programs on the same host set cookies too, and one that is malformed must not hide ours.
pub fn read(headers: &HeaderMap) -> Vec<Cookie<'static>> {
    let lines = headers.get_all(header::COOKIE).map(|line| String::from_utf8_lossy(line.as_bytes()).into_owned());
    lines.flat_map(Cookie::split_parse_encoded).flatten().collect()
}

pub fn value<'a>(cookies: &'a [Cookie], name: &str) -> Option<&'a str> {
    cookies.iter().find(|cookie| cookie.name() == name).map(Cookie::value)
}

/// Keeps the cookie for a year. `None` removes it.
pub fn set<B>(response: &mut HttpResponse<B>, reach: &Reach, name: &str, value: Option<&str>) {
    let cookie = Cookie::build((name, value.unwrap_or_default()))
        .max_age(if value.is_some() { Duration::days(365) } else { Duration::ZERO })
        .path(Some(reach.path()).filter(|path| !path.is_empty()).unwrap_or("/"))
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(reach.is_https());
    if let Ok(line) = HeaderValue::try_from(cookie.build().encoded().to_string()) {
        response.headers_mut().append(header::SET_COOKIE, line);
    }
}

pub fn is_set<B>(response: &HttpResponse<B>, name: &str) -> bool {
    let mut lines = response.headers().get_all(header::SET_COOKIE);
    lines.any(|line| line.as_bytes().strip_prefix(name.as_bytes()).is_some_and(|rest| rest.starts_with(b"=")))
}

/// Keeps the name for the next form that asks for one.
pub fn remember_name(response: &mut HttpResponse, reader: &Reader, name: Option<&Name>) {
    if !reader.links.embed && name != reader.name.as_ref() {
        set(response, &reader.site.reach, NAME, name.map(Name::as_str));
    }
}
