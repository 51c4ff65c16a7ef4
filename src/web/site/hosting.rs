//! For whoever hosts the site, and for crawlers.

use std::time::Duration;

use actix_web::{
    HttpRequest, HttpResponse,
    http::{StatusCode, header},
    rt::time::timeout,
    web::Data,
};

use crate::{
    service::{Computer, Inventory},
    web::{Handled, Site, error::WebError, reader::Reader, respond},
};

const PATIENCE_FOR_A_COUNT: Duration = Duration::from_secs(3);

pub async fn health() -> &'static str {
    "ok\n"
}

pub async fn robots(site: Data<Site>, reader: Reader) -> HttpResponse {
    let private: &[&str] = if site.pass.is_some() { &["/"] } else { &["/t/", "/r/"] };
    let rules: String = private.iter().map(|path| format!("Disallow: {}\n", reader.links.plain(path))).collect();
    respond::text(StatusCode::OK, "text/plain; charset=utf-8", format!("User-agent: *\n{rules}"))
}

pub async fn metrics(
    site: Data<Site>,
    computer: Data<Computer>,
    inventory: Data<Inventory>,
    request: HttpRequest,
) -> Handled {
    let metrics = &site.commons.metrics;
    // The other figures matter most when the store is away, so the last count then has to do.
    if let Ok(Ok(stock)) = timeout(PATIENCE_FOR_A_COUNT, inventory.stock()).await {
        metrics.note_stock(stock);
    }
    metrics.searches_waiting.set(computer.searches_waiting() as i64);
    metrics.studies.set(computer.studies() as i64);
    let text = metrics.encode().map_err(|error| WebError::Internal(error.to_string()))?;
    let accepted = request.headers().get(header::ACCEPT).and_then(|accepted| accepted.to_str().ok());
    Ok(if accepted.is_some_and(|accepted| accepted.contains("openmetrics")) {
        respond::text(StatusCode::OK, "application/openmetrics-text; version=1.0.0; charset=utf-8", text)
    } else {
        respond::text(StatusCode::OK, "text/plain; version=0.0.4; charset=utf-8", in_classic_format(&text))
    })
}

/// OpenMetrics declares a counter without the `_total` of its samples, and the classic format with it.
fn in_classic_format(open_metrics: &str) -> String {
    let counters = open_metrics.lines().filter_map(|line| line.strip_prefix("# TYPE ")?.strip_suffix(" counter"));
    counters.fold(open_metrics.to_owned(), |text, name| text.replace(&format!(" {name} "), &format!(" {name}_total ")))
}
