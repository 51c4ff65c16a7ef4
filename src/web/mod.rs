//! HTTP: the routes, and the pages and fragments that they answer with.
//!
//! A handler is an `async fn(&Context) -> Answer`. `serve` does what all of them need.

mod assets;
mod body;
mod context;
mod failure;
mod limits;
mod links;
mod pages;
mod parts;
mod reach;
mod reply;
mod routes;
mod serve;

use std::sync::Arc;

pub use limits::Limits;
pub use reach::{PublicUrl, Reach};
pub use routes::routes;

use context::Context;
use failure::Failure;
use reply::Reply;

use crate::service::Parlour;

type Answer = Result<Reply, Failure>;

/// What every handler shares.
pub struct Site {
    pub parlour: Arc<Parlour>,
    pub reach: Reach,
    pub limits: Limits,
}
