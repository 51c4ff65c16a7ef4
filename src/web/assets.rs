//! The static files, which `build.rs` has compressed. Their addresses change whenever any of them does.

use actix_web::{
    HttpRequest, HttpResponse,
    http::{
        StatusCode,
        header::{self, Encoding},
    },
    web::Path,
};
use serde_json::json;

use super::{Handled, compression::accepts, error::WebError, links::Links, reader::Reader, respond};
use crate::rules::Level;

struct Asset {
    /// Its path under `static/`.
    name: &'static str,
    /// These two are empty for a picture that is compressed already.
    gzip: &'static [u8],
    brotli: &'static [u8],
    plain: &'static [u8],
}

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

const MEDIA_TYPES: [(&str, &str); 4] = [
    (".css", "text/css; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".svg", "image/svg+xml"),
    (".png", "image/png"),
];

/// From the site's own root.
pub fn path(name: &str) -> String {
    format!("/static/{VERSION}/{name}")
}

pub fn exists(name: &str) -> bool {
    ALL.iter().any(|asset| asset.name == name)
}

impl Links {
    pub fn asset(&self, name: &str) -> String {
        self.plain(&path(name))
    }

    pub fn face(&self, level: Level) -> String {
        self.asset(&format!("faces/{}.svg", level.as_str()))
    }

    /// The small picture of a game.
    pub fn cover(&self, slug: &str) -> String {
        self.asset(&format!("covers/{slug}.svg"))
    }
}

pub async fn file(request: HttpRequest, path: Path<(String, String)>) -> Handled {
    let (version, name) = path.into_inner();
    // A page that was opened before an upgrade still gets its files, but they are not kept under its old address.
    serve(&request, &name, if version == VERSION { "public, max-age=31536000, immutable" } else { "no-cache" })
}

/// Browsers and phones ask for these by their own names.
pub async fn icon(request: HttpRequest) -> Handled {
    serve(&request, "icon-192.png", "public, max-age=86400")
}

/// A browser ties its subscription to the worker's address, so that must outlast every upgrade.
pub async fn worker(request: HttpRequest) -> Handled {
    serve(&request, "worker.js", "no-cache")
}

fn serve(request: &HttpRequest, name: &str, caching: &'static str) -> Handled {
    let asset = ALL.iter().find(|asset| asset.name == name).ok_or(WebError::NoSuchPage)?;
    let media_type =
        MEDIA_TYPES.iter().find(|(ending, _)| name.ends_with(ending)).map_or("text/plain", |&(_, known)| known);
    let mut response = HttpResponse::Ok();
    response.content_type(media_type).insert_header((header::CACHE_CONTROL, caching));
    let packed = [(Encoding::brotli(), asset.brotli), (Encoding::gzip(), asset.gzip)];
    Ok(match packed.into_iter().find(|(encoding, bytes)| !bytes.is_empty() && accepts(request, encoding.clone())) {
        Some((encoding, bytes)) => response.insert_header((header::CONTENT_ENCODING, encoding.to_string())).body(bytes),
        None => response.body(asset.plain),
    })
}

pub async fn manifest(reader: Reader) -> HttpResponse {
    let icon = |name, sizes, media_type| json!({ "src": reader.links.asset(name), "sizes": sizes, "type": media_type });
    let manifest = json!({
        "name": reader.site.name,
        "description": reader.language.text("site-description"),
        "lang": reader.language.tag(),
        "start_url": reader.links.plain("/"),
        "display": "standalone",
        "background_color": "#f6eddc",
        "theme_color": "#552200",
        "icons": [
            icon("icon.svg", "any", "image/svg+xml"),
            icon("icon-192.png", "192x192", "image/png"),
            icon("icon-512.png", "512x512", "image/png"),
        ],
    });
    respond::text(StatusCode::OK, "application/manifest+json", manifest.to_string())
}
