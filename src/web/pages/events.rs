//! The event stream. It carries only the table's `seq`; the page then fetches the board.

use std::{convert::Infallible, time::Duration};

use actix_web::{
    body::{BodyStream, BoxBody},
    http::header::{self, HeaderName},
    rt::time::timeout,
    web::Bytes,
};
use futures_util::stream;
use prometheus_client::metrics::gauge::Gauge;

use crate::{
    service::Subscription,
    web::{Answer, Context, Reply, limits::StreamPermit, reply::Body},
};

/// Proxies close a connection that is silent for a minute.
const HEARTBEAT: Duration = Duration::from_secs(25);

struct Listener {
    subscription: Subscription,
    seq: u32,
    greeted: bool,
    open_streams: Gauge,
    _permit: StreamPermit,
}

pub async fn stream(context: &Context) -> Answer {
    let (id, parlour) = (context.table_id()?, context.parlour());
    let permit = context.site.limits.admit_stream(&context.request)?;
    // Subscribing first leaves no gap in which a move could be missed.
    let subscription = parlour.hub.subscribe(id);
    let seq = parlour.look(id, context.visitor).await?.table.seq;
    let open_streams = parlour.metrics.streams.clone();
    open_streams.inc();
    let listener = Listener { subscription, seq, greeted: false, open_streams, _permit: permit };
    let events = stream::unfold(listener, |mut listener| async {
        listener.next().await.map(|event| (Ok::<_, Infallible>(event), listener))
    });
    Ok(Reply::new("text/event-stream", Body::Raw(BoxBody::new(BodyStream::new(events))))
        .with_header(header::CONTENT_ENCODING, "identity")
        .with_header(HeaderName::from_static("x-accel-buffering"), "no"))
}

impl Listener {
    /// `None` when the server is stopping.
    async fn next(&mut self) -> Option<Bytes> {
        if std::mem::replace(&mut self.greeted, true) {
            match timeout(HEARTBEAT, self.subscription.after(self.seq)).await {
                Ok(seq) => self.seq = seq?,
                Err(_) => return Some(Bytes::from_static(b":\n\n")),
            }
        }
        Some(format!("event: moved\ndata: {}\n\n", self.seq).into())
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.open_streams.dec();
    }
}
