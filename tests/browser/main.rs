//! The site in real browsers. `cargo test --test browser -- --ignored` runs them; `.ci/run` shows
//! what they need.

mod access;
mod browser;
mod friends;
mod keyboard;
mod layout;
mod network;
mod owner;
mod parts;
mod people;
mod playing;
mod proxy;
#[path = "../support/push_service.rs"]
#[allow(dead_code, reason = "the HTTP tests use the rest")]
mod push_service;
mod pushes;
mod rooms;
#[path = "../support/site.rs"]
#[allow(dead_code, reason = "the HTTP tests use the rest")]
mod site;
mod slow_play;
mod stale;
mod study;
#[path = "../support/visitor.rs"]
#[allow(dead_code, reason = "the HTTP tests use the rest")]
mod visitor;

use browser::{LAN_NAME, Options};
use site::Site;

const SCRIPTED: Options =
    Options { engine: browser::Engine::Chromium, no_script: false, phone: false, dark: false, language: None };
const PLAIN: Options = Options { no_script: true, ..SCRIPTED };
const PHONE: Options = Options { phone: true, ..SCRIPTED };

/// One move from the end: `e8-d4` brings seat 1 home.
const NEARLY_HOME: &str = "position=1/11/111/111./.......1...../............/.........../........../2222.2222/22......../.........../............/............./..../.../../.+1";

impl Site {
    fn lan_url(&self, path: &str) -> String {
        format!("http://{LAN_NAME}:{}{path}", self.address.port())
    }

    async fn state(&self, table: &str) -> serde_json::Value {
        visitor::Visitor::at(self.address).state(table).await
    }
}
