//! Server-sent events, for a table, a room or a visitor's lists.
//!
//! A stream is asked for its next event only once the last has been written. So a reader who stops
//! reading holds no growing buffer: they miss announcements, and are drawn the latest state later.

use std::{convert::Infallible, sync::Arc, time::Duration};

use actix_web::{
    HttpRequest, HttpResponse,
    http::{
        Method,
        header::{self, Encoding},
    },
    web::Bytes,
};
use futures_util::stream;
use prometheus_client::metrics::gauge::Gauge;
use tokio::time::{Instant, timeout_at};

use super::{
    Handled,
    compression::{Gzip, accepts},
    extract::{Allowance, site_of, stored},
    limits::StreamPermit,
};
use crate::service::{Announcement, Commons, ServiceError, Subscription, Token, Topic, Visitor};

/// Proxies close a connection that is silent for a minute.
const HEARTBEAT: Duration = Duration::from_secs(25);
/// A comment, which readers pass over.
const NOTHING: &str = ":\n\n";
/// A page trusts its stream only while something comes down it, and its script cannot see a comment.
const HERE: &str = "event: here\ndata:\n\n";

/// Turns what is announced into events for one reader.
pub trait Feed: 'static {
    fn topic(&self) -> Topic;

    /// Whether the events hold HTML, which is worth compressing.
    fn is_for_page(&self) -> bool;

    /// The event to send on connecting, which is empty if there is none.
    async fn begin(&mut self) -> Result<String, ServiceError>;

    /// The event to send, which is empty if there is none. `None` ends the stream.
    async fn hear(&mut self, announcement: Announcement) -> Option<String>;

    /// Called when nothing has been announced for a while. It answers as `hear` does.
    async fn idle(&mut self) -> Option<String>;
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

/// Answers the request with a stream of the feed's events.
pub async fn open(request: &HttpRequest, allowance: &Allowance, mut feed: impl Feed) -> Handled {
    let commons = &site_of(request)?.commons;
    let permit = allowance.admit_stream()?;
    // Subscribing first leaves no gap in which a change could be missed.
    let subscription = commons.hub.subscribe(feed.topic());
    let first = Some(feed.begin().await?);
    let gzip = (feed.is_for_page() && accepts(request, Encoding::gzip())).then(Gzip::default);
    let mut response = HttpResponse::Ok();
    response.content_type("text/event-stream").insert_header(("x-accel-buffering", "no"));
    if gzip.is_some() {
        response.insert_header((header::CONTENT_ENCODING, "gzip"));
    }
    if request.method() == Method::HEAD {
        return Ok(response.finish());
    }
    let count = commons.metrics.streams.clone();
    count.inc();
    let listening = stored::<Visitor>(request)?.cookie.map(|cookie| (commons.clone(), cookie));
    let listener = Box::new(Listener { feed, listening, subscription, permit, first, gzip, has_ended: false, count });
    Ok(response.streaming(stream::unfold(listener, async |mut listener| {
        listener.next().await.map(|bytes| (Ok::<_, Infallible>(bytes), listener))
    })))
}

struct Listener<S> {
    feed: S,
    /// Whoever has a stream open is present.
    listening: Option<(Arc<Commons>, Token)>,
    subscription: Subscription,
    #[expect(dead_code, reason = "it counts against the limit until it is dropped")]
    permit: StreamPermit,
    /// The event from connecting, until it has been sent.
    first: Option<String>,
    gzip: Option<Gzip>,
    has_ended: bool,
    count: Gauge,
}

impl<S: Feed> Listener<S> {
    async fn next(&mut self) -> Option<Bytes> {
        let event = if self.has_ended { None } else { self.next_event().await };
        self.has_ended = event.is_none();
        if let Some((commons, cookie)) = &self.listening {
            commons.note_present(*cookie).await;
        }
        match (event, &mut self.gzip) {
            (Some(event), Some(gzip)) => Some(gzip.part(event.as_bytes()).into()),
            (Some(event), None) => Some(event.into()),
            (None, gzip) => gzip.take().map(|gzip| gzip.end().into()),
        }
    }

    fn sign_of_life(&self) -> String {
        if self.feed.is_for_page() { HERE.into() } else { NOTHING.into() }
    }

    async fn next_event(&mut self) -> Option<String> {
        if let Some(first) = self.first.take() {
            return Some(if first.is_empty() { self.sign_of_life() } else { first });
        }
        // The feed's futures are boxed, so that a waiting stream does not hold room for them.
        let heartbeat = Instant::now() + HEARTBEAT;
        loop {
            let Ok(announcement) = timeout_at(heartbeat, self.subscription.next()).await else {
                let event = Box::pin(self.feed.idle()).await?;
                return Some(if event.is_empty() { self.sign_of_life() } else { event });
            };
            let event = Box::pin(self.feed.hear(announcement?)).await?;
            if !event.is_empty() {
                return Some(event);
            }
        }
    }
}

impl<S> Drop for Listener<S> {
    fn drop(&mut self) {
        self.count.dec();
    }
}
