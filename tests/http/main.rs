//! The site over HTTP, with the production wiring.

mod bad_input;
mod budgets;
mod coach;
mod embeds;
mod friends;
mod jewels;
mod languages;
mod limits;
mod playing;
mod postgres;
#[path = "../support/process.rs"]
mod process;
mod program;
mod records;
#[path = "../support/reference.rs"]
mod reference;
mod released_data;
mod seat_links;
mod seats;
#[path = "../support/site.rs"]
mod site;
mod store;
#[path = "../support/visitor.rs"]
mod visitor;

use site::Site;
use visitor::Visitor;

/// A site and someone who has just come to it.
fn arrive() -> (Site, Visitor) {
    arrive_with(&[])
}

fn arrive_with(flags: &[&str]) -> (Site, Visitor) {
    let site = Site::with(flags);
    let visitor = site.stranger();
    (site, visitor)
}

impl Site {
    fn stranger(&self) -> Visitor {
        Visitor::at(self.address)
    }

    async fn guest_of(&self, table: &str, name: &str) -> Visitor {
        let guest = self.stranger();
        guest.act(&format!("{table}/join"), &format!("name={name}")).await;
        guest
    }
}
