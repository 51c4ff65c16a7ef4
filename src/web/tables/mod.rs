//! The list of a visitor's own tables.

mod line;

use actix_web::web::Data;
use askama::Template;
use line::TableLine;
pub use line::{add_day, state_of};

use crate::{
    i18n::Language,
    rules::Fields,
    service::{Lists, ServiceError, Visitor},
    store::TableFilter,
    table::GameType,
    web::{
        Handled,
        extract::{Form, Skip},
        links::with_query,
        reader::Reader,
        respond,
        widgets::Frame,
    },
};

const PATH: &str = "/t/mine";
const TABLES_ON_A_PAGE: usize = 12;

#[derive(Template)]
#[template(path = "tables/page.html")]
struct TablesPage<'a> {
    frame: Frame<'a>,
    language: Language,
    filters: Vec<FilterLink>,
    list: TableList,
}

struct FilterLink {
    address: String,
    picture: Option<String>,
    name: &'static str,
    is_current: bool,
}

/// `#tables`: one page of the list.
#[derive(Template)]
#[template(path = "tables/list.html")]
pub struct TableList {
    language: Language,
    lines: Vec<TableLine>,
    newer: Option<String>,
    older: Option<String>,
}

pub async fn show(lists: Data<Lists>, reader: Reader, visitor: Visitor, form: Form, Skip(skip): Skip) -> Handled {
    let language = reader.language;
    let chosen = reader.site.games.in_field(&form)?;
    let filter = |game_type: Option<&'static GameType>| FilterLink {
        address: reader.links.page(&path(game_type, 0)),
        picture: game_type.map(|game_type| reader.links.cover(game_type.about.slug)),
        name: language.text(game_type.map_or("tables-all", |game_type| game_type.about.name)),
        is_current: slug_of(game_type) == slug_of(chosen),
    };
    let filters = [None].into_iter().chain(reader.site.games.0.iter().map(Some)).map(filter).collect();
    let skipped = skip.map_or(0, usize::from);
    let list = TableList::load(&lists, &reader, visitor, chosen, skipped).await?;
    let mut frame = Frame::new(&reader, language.text("home-tables"), &path(chosen, skipped)).with_sheet("home");
    frame.is_private = true;
    respond::page(&TablesPage { frame, language, filters, list })
}

impl TableList {
    pub async fn load(
        lists: &Lists,
        reader: &Reader,
        visitor: Visitor,
        game_type: Option<&'static GameType>,
        skipped: usize,
    ) -> Result<TableList, ServiceError> {
        let filter = slug_of(game_type).map_or(TableFilter::All, TableFilter::Game);
        let listing = lists.listing(visitor, filter, skipped, TABLES_ON_A_PAGE).await?;
        let mut lines = Vec::new();
        for entry in &listing.tables {
            lines.push(match entry {
                Ok(entry) => TableLine::new(reader, entry),
                Err(damaged) => TableLine::of_damaged(reader, *damaged),
            });
        }
        let from = |skip| reader.links.page(&path(game_type, skip));
        Ok(TableList {
            language: reader.language,
            lines,
            newer: (skipped > 0).then(|| from(skipped.saturating_sub(TABLES_ON_A_PAGE))),
            older: listing.has_more.then(|| from(skipped + TABLES_ON_A_PAGE)),
        })
    }
}

fn slug_of(game_type: Option<&'static GameType>) -> Option<&'static str> {
    game_type.map(|game_type| game_type.about.slug)
}

fn path(game_type: Option<&'static GameType>, skip: usize) -> String {
    let fields = Fields::default().with_some("game", slug_of(game_type));
    with_query(PATH.to_owned(), &fields.with_some("skip", Some(skip).filter(|&skip| skip > 0)))
}
