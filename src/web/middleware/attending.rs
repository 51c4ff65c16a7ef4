//! Notes that a visitor is on the site, and finds out whether a tournament is calling them.

use actix_web::{HttpMessage, body::BoxBody, dev::ServiceRequest, http::Method, middleware::Next};

use super::{Passed, site_of};
use crate::{
    service::{Lists, Visitor},
    web::{
        extract::{shared, stored},
        reader::Reader,
    },
};

/// How the addresses end whose GETs are answered with no page.
const NO_PAGES: [&str; 6] = ["/state", "/events", "/picture", "/record", "/alerts", "/next"];

pub async fn attend(request: ServiceRequest, next: Next<BoxBody>) -> Passed {
    let visitor: Visitor = stored(request.request())?;
    // Files, whose names have a dot, are served even while the store is away.
    if let Some(cookie) = visitor.cookie.filter(|_| !request.path().contains('.')) {
        site_of(&request)?.commons.note_present(cookie).await;
        if is_for_a_page(&request) {
            // Boxed, to keep it out of the future of every click. A page that can do without the store still comes.
            let call = Box::pin(shared::<Lists>(request.request())?.call(visitor)).await.unwrap_or_default();
            if let Some(reader) = request.extensions_mut().get_mut::<Reader>() {
                reader.call = call;
            }
        }
    }
    next.call(request).await
}

fn is_for_a_page(request: &ServiceRequest) -> bool {
    let is_whole = |reader: &Reader| !reader.wants_fragment && !reader.links.embed;
    request.method() == Method::GET
        && request.extensions().get::<Reader>().is_some_and(is_whole)
        && !NO_PAGES.iter().any(|ending| request.path().ends_with(ending))
}
