use actix_web::{
    body::BoxBody,
    http::{
        StatusCode,
        header::{self, HeaderName},
    },
};
use askama::Template;

use super::Answer;

/// What a handler answers, before the headers that every answer gets.
pub struct Reply {
    pub status: StatusCode,
    pub media_type: &'static str,
    pub body: Body,
    pub headers: Vec<(HeaderName, String)>,
}

pub enum Body {
    /// Compressed on the way out, if the browser allows.
    Text(String),
    /// Sent as it is.
    Raw(BoxBody),
}

impl Reply {
    const HTML: &str = "text/html; charset=utf-8";

    pub fn new(media_type: &'static str, body: Body) -> Reply {
        Reply { status: StatusCode::OK, media_type, body, headers: Vec::new() }
    }

    pub fn text(media_type: &'static str, text: String) -> Reply {
        Reply::new(media_type, Body::Text(text))
    }

    pub fn html(template: &impl Template) -> Answer {
        // Room for most boards, which spares growing the text several times for each click.
        let mut html = String::with_capacity(16 << 10);
        template.render_into(&mut html)?;
        Ok(Reply::text(Self::HTML, html))
    }

    pub fn empty(status: StatusCode) -> Reply {
        Reply::text(Self::HTML, String::new()).with_status(status)
    }

    pub fn see_other(address: String) -> Reply {
        Reply::empty(StatusCode::SEE_OTHER).with_header(header::LOCATION, address)
    }

    pub fn with_status(self, status: StatusCode) -> Reply {
        Reply { status, ..self }
    }

    pub fn with_header(mut self, name: HeaderName, value: impl Into<String>) -> Reply {
        self.headers.push((name, value.into()));
        self
    }

    /// Adds one of htmx's response headers, named in lower case.
    pub fn telling_htmx(self, name: &'static str, value: impl Into<String>) -> Reply {
        self.with_header(HeaderName::from_static(name), value)
    }

    pub fn has_header(&self, name: &HeaderName) -> bool {
        self.headers.iter().any(|(given, _)| given == name)
    }
}
