//! The home page: every game, a board to click, and the visitor's tables and rooms.

mod listed;

use actix_web::web::Data;
use askama::Template;
use listed::TableLine;

use super::table::{Previews, TablePage, TableScreen};
use crate::{
    i18n::Language,
    rules::Fields,
    service::{Forgotten, Leaving, Listing, Lists, Opener, ServiceError, Visitor},
    table::{RoomId, TableId},
    web::{
        Handled, cookies,
        extract::{Form, Skip},
        reader::Reader,
        respond,
        widgets::Frame,
    },
};

const TABLES_ON_A_PAGE: usize = 12;

#[derive(Template)]
#[template(path = "home/page.html")]
struct HomePage<'a> {
    frame: Frame<'a>,
    language: Language,
    page: TablePage<'a>,
    listing: &'a Listing,
    tables: Vec<TableLine>,
    /// Where the note of waiting games leads: to the one game, or to the list.
    waiting_at: String,
    daily: Option<String>,
    newer: Option<String>,
    older: Option<String>,
    /// What "Delete everything" has just done, as a message id.
    forgotten: Option<&'static str>,
    /// Whether the site holds anything of this browser's.
    is_known: bool,
}

#[derive(Template)]
#[template(path = "home/find.html")]
struct FindPage<'a> {
    frame: Frame<'a>,
    language: Language,
}

pub async fn show(
    opener: Data<Opener>,
    lists: Data<Lists>,
    reader: Reader,
    visitor: Visitor,
    form: Form,
    Skip(skip): Skip,
) -> Handled {
    let language = reader.language;
    let links = &reader.links;
    let skipped = skip.map_or(0, usize::from);
    let fields = Fields::default().with_some("name", reader.remembered_name());
    let game_type = &reader.site.games.0[0];
    let snapshot = Previews { opener: &opener, reader: &reader, visitor, game_type }.of(&fields).await?;
    let screen = TableScreen::of_preview(&reader, &snapshot, fields);
    let page = TablePage::new(&screen)?;
    if links.embed {
        return respond::page(&page);
    }
    let listing = lists.listing(visitor, skipped, TABLES_ON_A_PAGE).await?;
    let line = |entry: &Result<_, TableId>| match entry {
        Ok(entry) => TableLine::new(&reader, entry),
        Err(damaged) => TableLine::of_damaged(&reader, *damaged),
    };
    let tables: Vec<TableLine> = listing.tables.iter().map(line).collect();
    let from = |skip: usize| links.page(&if skip == 0 { "/".to_owned() } else { format!("/?skip={skip}") }) + "#tables";
    let only_waiting = tables.first().filter(|first| first.is_due && listing.waiting == 1);
    let mut frame = Frame::new(&reader, language.text("site-tagline"), "/").about(game_type.about);
    frame.description = language.text("site-description").to_owned();
    frame.menu.current = None;
    let has_forgotten = form.get("forgotten").is_some() && visitor.cookie.is_none();
    let forgotten =
        has_forgotten.then(|| if form.get("lent").is_some() { "forget-done-but-lent" } else { "forget-done" });
    respond::page(&HomePage {
        frame,
        language,
        page,
        waiting_at: only_waiting.map_or_else(|| from(0), |only| only.link.clone()),
        daily: reader.site.games.0.iter().find_map(|game_type| {
            let list = game_type.about.high_scores.iter().find(|list| list.is_daily)?;
            Some(links.game(game_type.about.slug, &Fields::parse(list.query)))
        }),
        newer: (skipped > 0).then(|| from(skipped.saturating_sub(TABLES_ON_A_PAGE))),
        older: listing.has_more.then(|| from(skipped + TABLES_ON_A_PAGE)),
        forgotten,
        is_known: visitor.cookie.is_some(),
        tables,
        listing: &listing,
    })
}

/// Goes to the table or room whose code was typed, or whose link was pasted. Without one, it asks.
pub async fn find(reader: Reader, form: Form) -> Handled {
    let Some(typed) = form.get("id") else {
        let frame = Frame::new(&reader, reader.language.text("home-find"), "/t").with_sheet("pages");
        return respond::page(&FindPage { frame, language: reader.language });
    };
    let code = ["/t/", "/r/"].iter().find_map(|start| typed.rsplit_once(start)).map_or(typed, |(_, rest)| rest);
    let table = TableId::at_start_of(code).map(|id| reader.links.table(id, ""));
    let address = table.or_else(|| Some(reader.links.room(RoomId::at_start_of(code)?, "")));
    Ok(respond::see_other(&address.ok_or(ServiceError::NoSuchTable)?))
}

pub async fn forget(leaving: Data<Leaving>, reader: Reader, visitor: Visitor) -> Handled {
    let next_page = match leaving.forget(visitor).await? {
        Forgotten::Everything => "/?forgotten=1",
        Forgotten::AllButWhatWasLent => "/?forgotten=1&lent=1",
    };
    let mut response = respond::see_other(&reader.links.page(next_page));
    for name in [cookies::VISITOR, cookies::NAME, cookies::PREFERENCES, cookies::LANGUAGE] {
        cookies::set(&mut response, &reader.site.reach, name, None);
    }
    Ok(response)
}
