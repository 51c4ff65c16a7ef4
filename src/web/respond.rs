//! The few kinds of answer that handlers give.

use actix_web::{
    HttpResponse,
    http::{
        StatusCode,
        header::{self, HeaderName, HeaderValue},
    },
};
use askama::Template;

use super::{Handled, reader::Reader};

pub const HTML: &str = "text/html; charset=utf-8";

pub fn render(template: &impl Template) -> askama::Result<String> {
    // Room for most boards, which spares growing the text several times for each click.
    let mut html = String::with_capacity(12 << 10);
    template.render_into(&mut html).map(|()| html)
}

pub fn html(status: StatusCode, template: &impl Template) -> Handled {
    Ok(text(status, HTML, render(template)?))
}

pub fn page(template: &impl Template) -> Handled {
    html(StatusCode::OK, template)
}

pub fn text(status: StatusCode, media_type: &'static str, text: String) -> HttpResponse {
    let mut response = HttpResponse::new(status);
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(media_type));
    response.set_body(text).map_into_boxed_body()
}

pub fn download(media_type: &'static str, name: &str, content: String) -> HttpResponse {
    as_attachment(text(StatusCode::OK, media_type, content), name)
}

pub fn as_attachment(response: HttpResponse, name: &str) -> HttpResponse {
    with_header(response, "content-disposition", &format!("attachment; filename=\"{name}\""))
}

pub fn see_other(address: &str) -> HttpResponse {
    with_header(HttpResponse::new(StatusCode::SEE_OTHER), "location", address)
}

/// Has the browser load another page, whether or not htmx sent the request.
pub fn go_to(reader: &Reader, address: &str) -> HttpResponse {
    if reader.wants_fragment {
        with_header(HttpResponse::new(StatusCode::OK), "hx-redirect", address)
    } else {
        see_other(address)
    }
}

/// Has a page that htmx is about to change take on this address, so that a reload comes back to the same place.
pub fn at_address(response: HttpResponse, address: &str) -> HttpResponse {
    with_header(response, "hx-replace-url", address)
}

/// `name` is in lower case.
pub fn with_header(mut response: HttpResponse, name: &'static str, value: &str) -> HttpResponse {
    if let Ok(value) = HeaderValue::from_str(value) {
        response.headers_mut().insert(HeaderName::from_static(name), value);
    }
    response
}
