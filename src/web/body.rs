//! Reading a request's form, within the limits of size and time.

use std::time::Duration;

use actix_multipart::Multipart;
use actix_web::{
    HttpRequest,
    http::header,
    rt::time::timeout,
    web::{Bytes, BytesMut, Payload},
};
use futures_util::{StreamExt, stream};

use super::{Failure, Limits};

const PATIENCE: Duration = Duration::from_secs(30);
/// A browser that is still sending does not read the refusal, so this much is taken and dropped.
const MOST_DRAINED_BYTES: usize = 16 << 20;

/// The form, URL-encoded however it was sent.
pub async fn read_form(request: &HttpRequest, payload: Payload) -> Result<Bytes, Failure> {
    let body = timeout(PATIENCE, read_whole(payload)).await.unwrap_or(Err(Failure::Unreadable))?;
    match request.headers().get(header::CONTENT_TYPE).map(|kind| kind.as_bytes()) {
        _ if body.is_empty() => Ok(body),
        // Boxed, to keep this rare path out of every request's future.
        Some(kind) if kind.starts_with(b"multipart/") => Box::pin(from_parts(request, body)).await,
        Some(kind) if kind.starts_with(b"application/json") => Err(Failure::NotAForm),
        _ => Ok(body),
    }
}

async fn read_whole(mut payload: Payload) -> Result<Bytes, Failure> {
    let (mut body, mut length) = (BytesMut::new(), 0);
    while length <= MOST_DRAINED_BYTES
        && let Some(chunk) = payload.next().await
    {
        let chunk = chunk.map_err(|_| Failure::Unreadable)?;
        length += chunk.len();
        if length <= Limits::BODY_BYTES {
            body.extend_from_slice(&chunk);
        }
    }
    if length > Limits::BODY_BYTES { Err(Failure::TooLarge) } else { Ok(body.freeze()) }
}

/// Leaves out empty parts: a browser sends one for a file that was not chosen.
async fn from_parts(request: &HttpRequest, body: Bytes) -> Result<Bytes, Failure> {
    let mut parts = Multipart::new(request.headers(), stream::iter([Ok(body)]));
    let mut form = String::new();
    while let Some(part) = parts.next().await {
        let mut part = part.map_err(|_| Failure::Unreadable)?;
        let value = part.bytes(Limits::BODY_BYTES).await.map_err(|_| Failure::TooLarge)?;
        let value = value.map_err(|_| Failure::Unreadable)?;
        if let Some(name) = part.name().filter(|_| !value.is_empty()) {
            let encode = form_urlencoded::byte_serialize;
            form.extend(encode(name.as_bytes()).chain(["="]).chain(encode(&value)).chain(["&"]));
        }
    }
    Ok(form.into())
}
