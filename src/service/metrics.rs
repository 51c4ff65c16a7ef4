//! Figures for whoever hosts the site. None of them tells visitors apart.

use prometheus_client::{
    metrics::{counter::Counter, family::Family, gauge::Gauge, histogram::Histogram},
    registry::{Registry, Unit},
};

pub struct Metrics {
    pub tables: Counter,
    pub moves: Counter,
    pub events_replayed: Counter,
    pub streams: Gauge,
    pub searches_waiting: Gauge,
    pub studies: Gauge,
    pub responses: Family<[(&'static str, u16); 1], Counter>,
    pub response_seconds: Histogram,
}

impl Default for Metrics {
    fn default() -> Metrics {
        Metrics {
            tables: Counter::default(),
            moves: Counter::default(),
            events_replayed: Counter::default(),
            streams: Gauge::default(),
            searches_waiting: Gauge::default(),
            studies: Gauge::default(),
            responses: Family::default(),
            response_seconds: Histogram::new([0.001, 0.005, 0.025, 0.1, 0.5, 2.5]),
        }
    }
}

impl Metrics {
    /// In the text format that Prometheus scrapes.
    pub fn encode(&self) -> Result<String, std::fmt::Error> {
        let mut registry = Registry::with_prefix("parlour");
        registry.register("tables_opened", "Tables opened", self.tables.clone());
        registry.register("moves", "Moves stored, the computer's included", self.moves.clone());
        registry.register("events_replayed", "Events read from the store", self.events_replayed.clone());
        registry.register("streams", "Open event streams", self.streams.clone());
        registry.register("searches_waiting", "Searches in the computer's queue", self.searches_waiting.clone());
        registry.register("studies", "Analyses and reviews under way or waiting", self.studies.clone());
        registry.register("responses", "Responses by status", self.responses.clone());
        registry.register_with_unit("response", "Time to answer", Unit::Seconds, self.response_seconds.clone());
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry)?;
        Ok(text)
    }
}
