//! Parlour: classic board games in one self-hosted binary.
//!
//! The product is the `parlour` program. This library exists so that its tests and benchmarks can
//! reach the parts, and none of it is a stable interface. A module uses only those listed above it.

#[doc(hidden)]
pub mod rules;

#[doc(hidden)]
pub mod i18n;

#[doc(hidden)]
pub mod view;

#[doc(hidden)]
pub mod table;

#[doc(hidden)]
pub mod room;

#[doc(hidden)]
pub mod puzzle;

#[doc(hidden)]
pub mod games;

#[doc(hidden)]
pub mod store;

#[doc(hidden)]
pub mod service;

#[doc(hidden)]
pub mod web;

#[doc(hidden)]
pub mod config;

#[doc(hidden)]
pub mod app;

#[doc(hidden)]
pub mod commands;

#[doc(hidden)]
pub mod window;
