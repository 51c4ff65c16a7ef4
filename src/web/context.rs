//! What a request says, read once for every handler.

use std::sync::Arc;

use actix_web::{
    HttpRequest,
    http::{Method, header},
    web::{Bytes, Data},
};

use super::{Failure, Site, links::Links};
use crate::{
    games,
    i18n::Language,
    rules::Fields,
    service::{Opening, Parlour, Token, Visitor},
    table::{GameType, TableId},
};

pub const VISITOR_COOKIE: &str = "parlour";
pub const LANGUAGE_COOKIE: &str = "lang";

#[derive(Clone)]
pub struct Context {
    pub site: Data<Site>,
    pub request: HttpRequest,
    /// URL-encoded, however it was sent.
    pub body: Bytes,
    /// The query and the form together.
    pub fields: Fields,
    pub language: Language,
    /// The language that the visitor picked instead of their browser's.
    pub picked_language: Option<Language>,
    pub visitor: Visitor,
    /// For the forms of a visitor who has no cookie yet. See [`Parlour::cookie_for`].
    pub ticket: Option<Token>,
    pub links: Links,
    /// Whether htmx wants a part of the page.
    pub wants_fragment: bool,
}

impl Context {
    pub fn read(site: Data<Site>, request: HttpRequest, body: Bytes) -> Context {
        let fields = Fields::parse([request.query_string().as_bytes(), b"&", &body].concat());
        let token = |name| fields.get(name).and_then(|text| text.parse::<Token>().ok());

        let linked_language = fields.get("lang").and_then(Language::serving);
        let picked_language = linked_language.or_else(|| cookie(&request, LANGUAGE_COOKIE).and_then(Language::serving));
        let accepted = || header_of(&request, header::ACCEPT_LANGUAGE).map_or(Language::english(), Language::accepted);

        // An embed lives on another site, where cookies may be blocked, so it relies on a key alone.
        let embed = fields.get("embed") == Some("1");
        let key = token("key").or_else(|| embed.then(Token::random));
        let mut visitor = Visitor { cookie: cookie(&request, VISITOR_COOKIE).and_then(|text| text.parse().ok()), key };
        let mut ticket = None;
        if visitor.cookie.is_none() && !embed {
            if request.method() == Method::POST {
                visitor.cookie = Some(site.parlour.cookie_for(token("ticket").unwrap_or_else(Token::random)));
            } else {
                ticket = Some(Token::random());
            }
        }
        Context {
            language: picked_language.unwrap_or_else(accepted),
            picked_language,
            visitor,
            ticket,
            links: Links { language: linked_language, embed, key },
            wants_fragment: header_of(&request, "hx-request") == Some("true")
                && header_of(&request, "hx-request-type") != Some("full"),
            site,
            request,
            body,
            fields,
        }
    }

    /// The same request from a visitor whose key has changed.
    pub fn as_from(&self, visitor: Visitor) -> Context {
        Context { visitor, links: Links { key: visitor.key, ..self.links }, ..self.clone() }
    }

    pub fn parlour(&self) -> &Arc<Parlour> {
        &self.site.parlour
    }

    pub fn header(&self, name: impl header::AsHeaderName) -> Option<&str> {
        header_of(&self.request, name)
    }

    pub fn is_post(&self) -> bool {
        self.request.method() == Method::POST
    }

    /// The game that the path names.
    pub fn kind(&self) -> Result<&'static GameType, Failure> {
        self.request.match_info().get("game").and_then(games::find).ok_or(Failure::NoSuchPage)
    }

    /// The table that the path names.
    pub fn table_id(&self) -> Result<TableId, Failure> {
        self.request.match_info().get("id").and_then(|id| id.parse().ok()).ok_or(Failure::NoSuchTable)
    }

    /// A field that has to parse if it is given.
    pub fn parsed<T: std::str::FromStr>(&self, name: &'static str) -> Result<Option<T>, Failure> {
        self.fields.get(name).map(|text| text.parse().map_err(|_| Failure::bad_field(name, text))).transpose()
    }

    pub fn opening(&self) -> Opening {
        if self.links.embed { Opening::Embedded } else { Opening::Form }
    }

    /// The address of `path` for someone on another device.
    pub fn shareable(&self, path: &str) -> String {
        self.site.reach.origin(self.header(header::HOST)) + path
    }

    /// Whether a page of another site made the browser send this.
    pub fn is_cross_origin(&self) -> bool {
        match (self.header("sec-fetch-site"), self.header(header::ORIGIN)) {
            (Some(site), _) => !matches!(site, "same-origin" | "none"),
            (None, Some(origin)) => !self.site.reach.is_own_origin(origin, self.header(header::HOST)),
            (None, None) => false,
        }
    }
}

fn header_of(request: &HttpRequest, name: impl header::AsHeaderName) -> Option<&str> {
    str::from_utf8(request.headers().get(name)?.as_bytes()).ok()
}

/// Other programs on the same host set cookies too, and one that is malformed must not hide ours.
fn cookie<'a>(request: &'a HttpRequest, name: &str) -> Option<&'a str> {
    let pairs = request.headers().get_all(header::COOKIE).flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    pairs.filter_map(|pair| str::from_utf8(pair).ok()?.trim().strip_prefix(name)?.strip_prefix('=')).next()
}
