//! The static files, which `build.rs` has compressed and named by their content.

use actix_web::{body::BoxBody, http::header};
use serde_json::json;

use super::{Answer, Context, Failure, Reply, reply::Body, serve::accepts_encoding};

pub struct Asset {
    pub url: &'static str,
    media_type: &'static str,
    gzip: &'static [u8],
    brotli: &'static [u8],
    plain: &'static [u8],
}

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub async fn file(context: &Context) -> Answer {
    let asset = ALL.iter().find(|asset| asset.url == context.request.path()).ok_or(Failure::NoSuchPage)?;
    let reply = |bytes| Reply::new(asset.media_type, Body::Raw(BoxBody::new(bytes)));
    let mut encoded = [("br", asset.brotli), ("gzip", asset.gzip)].into_iter();
    let reply = match encoded.find(|(name, bytes)| bytes.len() < asset.plain.len() && accepts_encoding(context, name)) {
        Some((name, bytes)) => reply(bytes).with_header(header::CONTENT_ENCODING, name),
        None => reply(asset.plain),
    };
    Ok(reply.with_header(header::CACHE_CONTROL, "public, max-age=31536000, immutable"))
}

pub async fn manifest(context: &Context) -> Answer {
    let icon = |asset: &Asset, sizes| json!({ "src": asset.url, "sizes": sizes, "type": asset.media_type });
    let manifest = json!({
        "name": "Parlour",
        "description": context.language.text("site-description"),
        "lang": context.language.tag(),
        "start_url": "/",
        "display": "standalone",
        "background_color": "#f6eddc",
        "theme_color": "#552200",
        "icons": [icon(&ICON, "any"), icon(&SMALL_ICON, "192x192"), icon(&LARGE_ICON, "512x512")],
    });
    Ok(Reply::text("application/manifest+json", manifest.to_string()))
}
