//! From the body of a request to its fields.

use actix_multipart::Multipart;
use actix_web::{
    HttpMessage,
    dev::{Payload, ServiceRequest},
    web::{Bytes, BytesMut},
};
use futures_util::{StreamExt, stream};

use crate::{
    rules::{Fields, notation},
    web::{Limits, error::WebError},
};

/// A browser that is still sending does not read the refusal, so this much is taken and dropped.
const MOST_DRAINED_BYTES: usize = 16 << 20;

/// In bytes.
#[derive(Clone, Copy)]
pub(super) struct Limit {
    body: usize,
    /// This is the one that people are told.
    field: usize,
}

impl Limit {
    pub fn of(request: &ServiceRequest) -> Limit {
        if !request.path().ends_with("/import") {
            return Limit { body: Limits::BODY_BYTES, field: Limits::BODY_BYTES };
        }
        // Outside a multipart form, one byte of a record may be sent as three.
        let growth = if is_multipart(request) { 1 } else { 3 };
        Limit { body: growth * Limits::RECORD_BYTES + Limits::BODY_BYTES, field: Limits::RECORD_BYTES }
    }

    fn refusal(self) -> WebError {
        WebError::TooLarge { most_bytes: self.field }
    }
}

pub(super) async fn read_whole(payload: &mut Payload, limit: Limit) -> Result<Bytes, WebError> {
    let mut body = BytesMut::new();
    let mut length = 0;
    while length <= MOST_DRAINED_BYTES
        && let Some(chunk) = payload.next().await
    {
        let chunk = chunk.map_err(|_| WebError::Unreadable)?;
        length += chunk.len();
        if length <= limit.body {
            body.extend_from_slice(&chunk);
        }
    }
    if length > limit.body { Err(limit.refusal()) } else { Ok(body.freeze()) }
}

pub(super) async fn read_form(request: &ServiceRequest, body: Bytes, limit: Limit) -> Result<Fields, WebError> {
    match request.content_type() {
        _ if body.is_empty() => Ok(Fields::default()),
        // Boxed, to keep this rare path out of every request's future.
        _ if is_multipart(request) => Box::pin(read_parts(request, body, limit)).await,
        "application/json" => Err(WebError::NotAForm),
        _ => {
            let fields = Fields::parse(body);
            let is_too_large = fields.iter().any(|(_, value)| value.len() > limit.field);
            if is_too_large { Err(limit.refusal()) } else { Ok(fields) }
        }
    }
}

fn is_multipart(request: &ServiceRequest) -> bool {
    request.content_type().starts_with("multipart/")
}

/// Leaves out empty parts: a browser sends one for a file that was not chosen.
async fn read_parts(request: &ServiceRequest, body: Bytes, limit: Limit) -> Result<Fields, WebError> {
    let mut parts = Multipart::new(request.headers(), stream::iter([Ok(body)]));
    let mut fields = Fields::default();
    while let Some(part) = parts.next().await {
        let mut part = part.map_err(|_| WebError::Unreadable)?;
        let value = part.bytes(limit.field).await.map_err(|_| limit.refusal())?;
        let value = value.map_err(|_| WebError::Unreadable)?;
        let is_file = part.content_disposition().is_some_and(|about| about.get_filename().is_some());
        match part.name().filter(|_| !value.is_empty()) {
            Some(name) if is_file => fields.set(name, notation::decode(&value)),
            // What was pasted has become UTF-8, whatever its label still says.
            Some(name) => fields.set(name, encoding_rs::UTF_8.decode(&value).0),
            None => {}
        }
    }
    Ok(fields)
}
