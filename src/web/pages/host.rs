//! For whoever hosts the site.

use actix_web::http::header;

use crate::web::{Answer, Context, Failure, Reply};

pub async fn health() -> &'static str {
    "ok\n"
}

pub async fn metrics(context: &Context) -> Answer {
    let parlour = context.parlour();
    parlour.metrics.searches_waiting.set(parlour.searches_waiting() as i64);
    let text = parlour.metrics.encode().map_err(|error| Failure::Internal(error.to_string()))?;
    // The text is valid in the older format too, and a browser shows that instead of downloading it.
    let media_type = match context.header(header::ACCEPT) {
        Some(accepted) if accepted.contains("openmetrics") => {
            "application/openmetrics-text; version=1.0.0; charset=utf-8"
        }
        _ => "text/plain; version=0.0.4; charset=utf-8",
    };
    Ok(Reply::text(media_type, text))
}
