//! Server-sent events, for a table or a room.
//!
//! A stream is asked for its next event only once the last has been written. So a reader who stops
//! reading holds no growing buffer: they miss announcements, and are drawn the latest state later.

use std::{convert::Infallible, time::Duration};

use actix_web::{
    HttpRequest, HttpResponse,
    http::{
        Method,
        header::{self, Encoding},
    },
    rt::time::timeout,
    web::Bytes,
};
use futures_util::stream;
use prometheus_client::metrics::gauge::Gauge;

use super::{
    Site,
    compression::{Gzip, accepts},
    limits::StreamPermit,
};
use crate::service::{Announcement, Subscription};

/// Proxies close a connection that is silent for a minute.
const HEARTBEAT: Duration = Duration::from_secs(25);
/// A comment, which readers pass over.
const NOTHING: &str = ":\n\n";

/// Turns what is announced into events for one reader.
pub trait Source: 'static {
    /// The event to send, which is empty if there is none. `None` ends the stream.
    async fn hear(&mut self, announcement: Announcement) -> Option<String>;

    /// Called when nothing has been announced for a while.
    async fn idle(&mut self);
}

/// The documented event, whose data is a `seq`.
pub fn moved(seq: u32) -> String {
    format!("event: moved\ndata: {seq}\n\n")
}

/// The event that pages swap in.
pub fn drawn(seq: u32, html: String) -> String {
    let mut event = format!("event: drawn\nid: {seq}\ndata: ").into_bytes();
    // A line break would end the event's data, and in HTML a space means the same.
    event.extend(html.bytes().map(|byte| if matches!(byte, b'\n' | b'\r') { b' ' } else { byte }));
    event.extend(b"\n\n");
    String::from_utf8(event).unwrap_or_default()
}

/// Has a page load itself again, because what it shows has gone.
pub fn gone() -> String {
    "event: gone\ndata:\n\n".to_owned()
}

pub struct Listener<S> {
    pub source: S,
    pub subscription: Subscription,
    #[expect(dead_code, reason = "it counts against the limit until it is dropped")]
    pub permit: StreamPermit,
    /// What to send at once.
    pub first: String,
    /// Whether the events hold HTML, which is worth compressing.
    pub is_for_page: bool,
}

struct Open<S> {
    listener: Listener<S>,
    has_begun: bool,
    gzip: Option<Gzip>,
    has_ended: bool,
    count: Gauge,
}

impl<S: Source> Listener<S> {
    pub fn respond(self, request: &HttpRequest, site: &Site) -> HttpResponse {
        let gzip = (self.is_for_page && accepts(request, Encoding::gzip())).then(Gzip::default);
        let mut response = HttpResponse::Ok();
        response.content_type("text/event-stream").insert_header(("x-accel-buffering", "no"));
        response.insert_header((header::CONTENT_ENCODING, if gzip.is_some() { "gzip" } else { "identity" }));
        if request.method() == Method::HEAD {
            return response.finish();
        }
        let count = site.parlour.metrics.streams.clone();
        count.inc();
        let open = Box::new(Open { listener: self, has_begun: false, gzip, has_ended: false, count });
        response.streaming(stream::unfold(open, async |mut open| {
            open.next().await.map(|bytes| (Ok::<_, Infallible>(bytes), open))
        }))
    }
}

impl<S: Source> Open<S> {
    async fn next(&mut self) -> Option<Bytes> {
        let event = if self.has_ended { None } else { self.next_event().await };
        self.has_ended = event.is_none();
        match (event, &mut self.gzip) {
            (Some(event), Some(gzip)) => Some(gzip.part(event.as_bytes()).into()),
            (Some(event), None) => Some(event.into()),
            (None, gzip) => gzip.take().map(|gzip| gzip.end().into()),
        }
    }

    async fn next_event(&mut self) -> Option<String> {
        let listener = &mut self.listener;
        if !std::mem::replace(&mut self.has_begun, true) {
            return Some(
                Some(std::mem::take(&mut listener.first)).filter(|first| !first.is_empty()).unwrap_or(NOTHING.into()),
            );
        }
        // The source's futures are boxed, so that a waiting stream does not hold room for them.
        loop {
            let Ok(announcement) = timeout(HEARTBEAT, listener.subscription.next()).await else {
                Box::pin(listener.source.idle()).await;
                return Some(NOTHING.into());
            };
            let event = Box::pin(listener.source.hear(announcement?)).await?;
            if !event.is_empty() {
                return Some(event);
            }
        }
    }
}

impl<S> Drop for Open<S> {
    fn drop(&mut self) {
        self.count.dec();
    }
}
