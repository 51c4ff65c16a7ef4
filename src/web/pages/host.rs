//! For whoever hosts the site.

use crate::web::{Answer, Context, Failure, Reply};

pub async fn health() -> &'static str {
    "ok\n"
}

pub async fn metrics(context: &Context) -> Answer {
    let parlour = context.parlour();
    parlour.metrics.searches_waiting.set(parlour.searches_waiting() as i64);
    let text = parlour.metrics.encode().map_err(|error| Failure::Internal(error.to_string()))?;
    Ok(Reply::text("application/openmetrics-text; version=1.0.0; charset=utf-8", text))
}
