//! Makes an address out of what proxies and chat programs have left of it.

use actix_web::{
    body::BoxBody,
    dev::ServiceRequest,
    http::{Method, Uri},
    middleware::Next,
};
use percent_encoding::percent_decode_str;

use super::{Passed, site_of};

/// Takes off the site's own path, if the proxy has left it on, and any punctuation after a link.
pub async fn tidy_address(mut request: ServiceRequest, next: Next<BoxBody>) -> Passed {
    let site = site_of(&request)?;
    let given = request.uri().path_and_query().map_or("/", |address| address.as_str());
    let inside =
        given.strip_prefix(site.facts.reach.path()).filter(|rest| rest.is_empty() || rest.starts_with(['/', '?']));
    let address = inside.unwrap_or(given);
    let address = if request.method() == Method::POST { address } else { without_punctuation(address) };
    let (path, query) = address.split_at(address.find('?').unwrap_or(address.len()));
    let path = path.trim_matches('/');
    // A proxy that keeps the metrics private knows them by their own address, and may read `/metrics/..` as `/`.
    let is_guarded = request.headers().contains_key("x-forwarded-for") && percent_decode_str(path).eq(*b"metrics");
    if is_guarded && !given.split('?').next().is_some_and(|asked| asked.ends_with(path)) {
        return next.call(request).await;
    }
    if 1 + path.len() + query.len() != given.len()
        && let Ok(tidy) = format!("/{path}{query}").parse::<Uri>()
    {
        request.match_info_mut().get_mut().update(&tidy);
        request.head_mut().uri = tidy;
    }
    next.call(request).await
}

fn without_punctuation(address: &str) -> &str {
    let mut address = address;
    // A name is the one value that may end in anything.
    while !address.rsplit(['?', '&']).next().is_some_and(|last| last.starts_with("name")) {
        // The last character, which takes up to twelve bytes if it is percent-encoded.
        let last = |length: usize| {
            let start = address.len().checked_sub(length)?;
            let decoded = percent_decode_str(address.get(start..)?).decode_utf8().ok()?;
            decoded.parse::<char>().ok().map(|last| (start, last))
        };
        match [12, 9, 6, 3, 1].into_iter().find_map(last) {
            Some((start, last)) if !last.is_alphanumeric() => address = &address[..start],
            _ => break,
        }
    }
    address
}
