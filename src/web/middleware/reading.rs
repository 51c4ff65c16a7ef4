//! Reads a request once, and leaves its form, its visitor and its reader for the extractors.

use std::rc::Rc;

use actix_web::{
    HttpMessage,
    body::BoxBody,
    dev::ServiceRequest,
    http::{Method, header},
    middleware::Next,
    rt::time::timeout,
};

use super::{
    Passed,
    body::{Limit, read_form, read_whole},
    site_of,
};
use crate::{
    i18n::Language,
    rules::Fields,
    service::{Call, Token, Visitor},
    table::Name,
    web::{
        Site, cookies,
        error::WebError,
        extract::Form,
        fresh::Fresh,
        links::Links,
        reader::{Preferences, Reader, accepted_language},
    },
};

/// Whether the browser holds the site's pass, and whether it came without a visitor's cookie.
#[derive(Clone, Copy)]
pub(super) struct Credentials {
    pub has_pass: bool,
    pub is_new: bool,
}

pub async fn read_request(mut request: ServiceRequest, next: Next<BoxBody>) -> Passed {
    let site = site_of(&request)?;
    let mut payload = request.take_payload();
    let limit = Limit::of(&request);
    let body = timeout(site.patience, read_whole(&mut payload, limit)).await.unwrap_or(Err(WebError::Unreadable));
    let posted = match body {
        Ok(body) => read_form(&request, body, limit).await,
        Err(error) => Err(error),
    };
    let (posted, unreadable) = match posted {
        Ok(posted) => (posted, None),
        Err(error) => (Fields::default(), Some(error)),
    };
    let query = Fields::parse(request.query_string());
    let fields = if request.query_string().is_empty() { posted } else { query.with_all(posted) };
    // A button has one name and one value, and `with` lets it stand for several fields.
    let more = fields.get("with").map(Fields::parse).unwrap_or_default();
    introduce(&request, &site, fields.with_all(more));
    match unreadable {
        Some(error) => {
            // actix closes a connection whose body is still wanted when the answer goes out. If a chunked
            // one has been dropped by then, it waits for its end for ever.
            actix_web::rt::spawn(async move {
                tokio::time::sleep(site.patience).await;
                drop(payload);
            });
            Ok(request.error_response(error))
        }
        None => next.call(request).await,
    }
}

fn introduce(request: &ServiceRequest, site: &Site, fields: Fields) {
    let jar = cookies::read(request.headers());
    let cookie = |name| cookies::value(&jar, name);
    let header = |name: &str| request.headers().get(name).and_then(|value| str::from_utf8(value.as_bytes()).ok());
    let token = |name| fields.get(name).and_then(|text| text.parse::<Token>().ok());

    let linked_language = fields.get("lang").and_then(Language::serving);
    let picked_language = linked_language.or_else(|| cookie(cookies::LANGUAGE).and_then(Language::serving));

    // An embed lives on another site, where cookies may be blocked, so it relies on a key alone.
    let embed = fields.get("embed") == Some("1");
    let turned = fields.get("turned") == Some("1");
    let key = token("key").or_else(|| embed.then(Token::random));
    let own_cookie = cookie(cookies::VISITOR).and_then(|text| text.parse().ok());
    let is_new = own_cookie.is_none() && !embed;
    // Only a POST or a private link makes someone a visitor. Any other page gives them a ticket.
    let arrives = is_new && (request.method() == Method::POST || key.is_some());
    let new_cookie = arrives.then(|| site.commons.keys.cookie_for(token("ticket").unwrap_or_else(Token::random)));
    let page = header("parlour-page").and_then(|page| page.parse().ok());

    let preferences = Preferences {
        is_phone: header("user-agent").is_some_and(|agent| agent.contains("Mobi")),
        ..Preferences::of_cookie(cookie(cookies::PREFERENCES).unwrap_or_default())
    };
    let can_be_json = request.method() == Method::POST || request.path().ends_with("/state");
    let wants_json = can_be_json && fields.get("json") == Some("1");
    let reader = Reader {
        site: site.facts.clone(),
        language: picked_language.unwrap_or_else(|| accepted_language(request.headers())),
        picked_language,
        links: Links { site: site.facts.clone(), language: linked_language, embed, key, turned },
        preferences,
        name: cookie(cookies::NAME).filter(|_| !embed).and_then(|name| Name::parse(name).ok()?),
        ticket: (is_new && !arrives).then(Token::random),
        wants_fragment: !wants_json
            && header("hx-request") == Some("true")
            && header("hx-request-type") != Some("full"),
        wants_json,
        call: Call::default(),
        wants_stillness: fields.get("still").is_some(),
        fresh: Fresh::random(),
        // A copy, because the original would keep the whole request's buffer alive for as long as a stream.
        host: header("host").and_then(|host| header::HeaderValue::from_str(host).ok()),
    };
    if let Some(cookie) = own_cookie.filter(|_| !reader.wants_fragment) {
        site.commons.doubt_browser(cookie);
    }
    let has_pass = site.pass.is_none_or(|pass| cookie(cookies::PASS).and_then(|held| held.parse().ok()) == Some(pass));
    let mut extensions = request.extensions_mut();
    extensions.insert(Visitor { cookie: own_cookie.or(new_cookie), key, page });
    extensions.insert(Credentials { has_pass, is_new });
    extensions.insert(reader);
    extensions.insert(Form(Rc::new(fields)));
}
