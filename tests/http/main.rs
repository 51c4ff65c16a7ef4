//! The site over HTTP, with the production wiring.

mod about;
mod alerts;
mod backups;
mod bad_input;
mod both_stores;
mod budgets;
mod chess_and_draughts;
mod class_lists;
mod clocks;
mod clubs;
mod coach;
mod commands;
mod compression;
#[path = "../support/couriers.rs"]
mod couriers;
mod crowds;
mod daily;
mod devices;
mod discs;
mod embeds;
mod erasing;
mod friends;
mod gomoku;
mod home;
mod hosting;
mod jewels;
mod languages;
mod limits;
mod moves_in_steps;
mod new_game;
mod outages;
mod owner;
mod parts;
mod people;
mod playing;
mod positions;
mod postgres;
mod postgres_tls;
#[path = "../support/process.rs"]
mod process;
mod program;
mod programs_as_players;
mod proposals;
#[path = "../support/push_service.rs"]
mod push_service;
mod pushes;
mod puzzles;
mod reach;
mod records;
#[path = "../support/reference.rs"]
mod reference;
mod released_data;
mod results;
mod rooms;
mod seat_links;
mod seats;
mod sign_ins;
#[path = "../support/site.rs"]
mod site;
mod slow_play;
mod starting;
mod store;
mod stories;
mod studies;
mod study_board;
mod tournaments;
#[path = "../support/visitor.rs"]
mod visitor;
mod waiting;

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

/// The score in a table's state, as an English page writes it.
fn score_of(state: &serde_json::Value) -> String {
    parlour::i18n::Language::english().number(state["score"].as_u64().unwrap())
}
