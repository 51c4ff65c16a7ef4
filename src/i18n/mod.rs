//! Choosing a language, and looking up its messages.
//!
//! The languages are the folders under `locales/`; no Rust names any but English.

mod catalogue;
mod choose;
mod language;
mod lists;
mod numbers;
mod phrase;

pub use language::Language;
pub use phrase::Phrase;
