//! Figures for whoever hosts the site. None of them tells visitors apart.

use prometheus_client::{
    metrics::{counter::Counter, family::Family, gauge::Gauge, histogram::Histogram},
    registry::{Registry, Unit},
};

use crate::store::Stock;

pub struct Metrics {
    pub tables: Counter,
    pub moves: Counter,
    pub events_replayed: Counter,
    pub streams: Gauge,
    pub searches_waiting: Gauge,
    pub studies: Gauge,
    stored_tables: Gauge,
    stored_rooms: Gauge,
    stored_scores: Gauge,
    stored_bytes: Gauge,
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
            stored_tables: Gauge::default(),
            stored_rooms: Gauge::default(),
            stored_scores: Gauge::default(),
            stored_bytes: Gauge::default(),
            responses: Family::default(),
            response_seconds: Histogram::new([0.001, 0.005, 0.025, 0.1, 0.5, 2.5]),
        }
    }
}

impl Metrics {
    pub fn note_stock(&self, stock: Stock) {
        self.stored_tables.set(stock.tables as i64);
        self.stored_rooms.set(stock.rooms as i64);
        self.stored_scores.set(stock.scores as i64);
        self.stored_bytes.set(stock.bytes as i64);
    }

    /// In the text format that Prometheus scrapes.
    pub fn encode(&self) -> Result<String, std::fmt::Error> {
        let mut registry = Registry::with_prefix("parlour");
        registry.register("tables_opened", "Tables opened", self.tables.clone());
        registry.register("moves", "Moves stored, the computer's included", self.moves.clone());
        registry.register("events_replayed", "Events read from the store", self.events_replayed.clone());
        registry.register("streams", "Open event streams", self.streams.clone());
        registry.register("searches_waiting", "Searches in the computer's queue", self.searches_waiting.clone());
        registry.register("studies", "Analyses and reviews under way or waiting", self.studies.clone());
        registry.register("stored_tables", "Tables in the database", self.stored_tables.clone());
        registry.register("stored_rooms", "Rooms in the database", self.stored_rooms.clone());
        registry.register("stored_scores", "High scores in the database", self.stored_scores.clone());
        registry.register_with_unit("stored", "The size of the database", Unit::Bytes, self.stored_bytes.clone());
        registry.register("responses", "Responses by status", self.responses.clone());
        registry.register_with_unit("response", "Time to answer", Unit::Seconds, self.response_seconds.clone());
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry)?;
        Ok(text)
    }
}
