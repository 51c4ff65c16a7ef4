//! The owner's first page: the address, who is on, what is stored, and the backups.

use std::net::IpAddr;

use actix_web::web::Data;
use askama::Template;

use super::{
    PATH, Tabs,
    access::AsOwner,
    backup::{BackupNotes, size},
    frame,
    lines::Line,
    lists::List,
};
use crate::{
    i18n::Language,
    service::{Backups, Inventory, ServiceError},
    table::Refusal,
    web::{
        Handled, Site,
        extract::Form,
        reader::Reader,
        respond,
        site::AddressNotes,
        widgets::{Choice, FormTarget, Frame},
    },
};

#[derive(Template)]
#[template(path = "owner/overview.html")]
struct Overview<'a> {
    frame: Frame<'a>,
    language: Language,
    tabs: Tabs<'a>,
    address: AddressNotes,
    networks: Vec<Choice>,
    browsers: usize,
    /// The rooms and tables that are open in some browser.
    open: Vec<Line>,
    /// Each a label and its value.
    facts: [(&'static str, String); 5],
    backups: BackupNotes,
}

impl Overview<'_> {
    fn link(&self, rest: &str) -> String {
        self.frame.reader.links.page(&[PATH, rest].concat())
    }

    fn form(&self, rest: &str) -> FormTarget {
        FormTarget::to(self.link(rest))
    }
}

pub async fn overview(
    _: AsOwner,
    site: Data<Site>,
    inventory: Data<Inventory>,
    backups: Data<Backups>,
    reader: Reader,
) -> Handled {
    let language = reader.language;
    let address = AddressNotes::of(&site, language).await;
    let stock = inventory.stock().await?;
    let activity = inventory.activity().await?;
    let mut open: Vec<Line> = activity.rooms.iter().map(|room| Line::of_room(&reader, room)).collect();
    open.extend(activity.tables.iter().map(|table| Line::of_table(&reader, table, List::Tables)));
    respond::page(&Overview {
        frame: frame(&reader, PATH),
        language,
        tabs: Tabs { reader: &reader, current: None },
        address,
        networks: networks(&reader),
        browsers: activity.browsers,
        open,
        facts: [
            (List::Rooms.title(), language.number(stock.rooms)),
            (List::Tables.title(), language.number(stock.tables)),
            (List::Scores.title(), language.number(stock.scores)),
            ("owner-size", size(language, stock.bytes)),
            ("owner-version", env!("CARGO_PKG_VERSION").to_owned()),
        ],
        backups: BackupNotes::of(&backups, &reader),
    })
}

pub async fn choose_address(_: AsOwner, site: Data<Site>, reader: Reader, form: Form) -> Handled {
    let is_chosen = match form.parsed::<IpAddr>("address")? {
        Some(address) => site.addresses.choose(address).await.map_err(ServiceError::from)?,
        None => false,
    };
    if !is_chosen {
        return Err(Refusal::conflict("owner-network-gone").into());
    }
    Ok(respond::see_other(&reader.links.page(PATH)))
}

fn networks(reader: &Reader) -> Vec<Choice> {
    let reach = &reader.site.reach;
    let mut choices = Vec::new();
    for network in reach.networks() {
        let mut label = format!("{} · {}", network.address, network.name);
        if network.is_virtual() {
            label = format!("{label} · {}", reader.language.text("owner-network-virtual"));
        }
        let is_chosen = reach.network() == Some(network.address);
        choices.push(Choice { label, value: network.address.to_string(), is_chosen });
    }
    choices
}
