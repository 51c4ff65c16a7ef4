//! HTTP: the routes, and the pages and fragments that they answer with.
//!
//! A request passes through `middleware`. A handler's signature says what it takes from it
//! (`extract`), and the handler asks the service for a snapshot. Drawing that is a plain function
//! of the snapshot and the reader, which touches neither the store nor the request.

mod addresses;
mod assets;
pub mod codes;
pub mod compression;
mod cookies;
mod error;
mod extract;
mod fresh;
mod limits;
mod links;
mod middleware;
mod network;
mod parts;
mod reach;
mod reader;
mod respond;
mod routes;
mod stream;
mod widgets;

// One folder for each screen.
mod editor;
mod home;
mod import;
mod me;
mod new_game;
mod owner;
mod puzzles;
mod replay;
mod room;
mod scores;
mod site;
mod table;
mod tables;

use std::{sync::Arc, time::Duration};

pub use addresses::Addresses;
pub use import::{Files, Guesses};
use jiff::tz::TimeZone;
pub use limits::Limits;
pub use network::Network;
pub use owner::owner_link;
pub use reach::{Extent, PublicUrl, Reach, on_this_computer};
pub use routes::routes;
pub use site::read_about;
pub use table::Answers;
pub use widgets::Qr;

use crate::{games::Games, service::Commons};

type Handled = Result<actix_web::HttpResponse, error::WebError>;

/// What the middleware and the extractors work with.
pub struct Site {
    pub commons: Arc<Commons>,
    pub facts: Arc<SiteFacts>,
    pub addresses: Addresses,
    pub limits: Limits,
    pub answers: Answers,
    pub files: Files,
    pub guesses: Guesses,
    /// What a browser must hold, if the site has a passphrase.
    pub pass: Option<blake3::Hash>,
    /// How long a request's body may take.
    pub patience: Duration,
}

/// What pages need to know about the site.
pub struct SiteFacts {
    pub name: String,
    pub reach: Reach,
    pub zone: TimeZone,
    pub games: Games,
    pub offers_alerts: bool,
    /// What its host has to say about it.
    pub about: Option<String>,
    /// The age at which tables and rooms are deleted.
    pub keep_days: Option<u32>,
}
