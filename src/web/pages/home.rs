//! The home page: a board to click, the other games, and the visitor's tables.

use askama::Template;

use super::table::TablePage;
use crate::{
    games,
    i18n::Language,
    rules::{Fields, Message},
    store::ListedTable,
    web::{
        Answer, Context, Failure, Reply,
        parts::{Frame, Panel, Stage, Viewer},
    },
};

const TABLES_ON_A_PAGE: usize = 12;

#[derive(Template)]
#[template(path = "pages/home.html")]
struct HomePage<'a> {
    frame: Frame<'a>,
    language: Language,
    stage: Stage<'a>,
    panel: Option<Panel>,
    tables: Vec<TableLine>,
    /// Says how many of them wait for the visitor.
    waiting: Option<String>,
    more: Option<String>,
}

struct TableLine {
    link: String,
    slug: &'static str,
    game: &'static str,
    state: &'static str,
    awaits_visitor: bool,
    progress: String,
    names: Vec<String>,
    day: String,
}

pub async fn show(context: &Context) -> Answer {
    let (language, parlour) = (context.language, context.parlour());
    let outcome = parlour.preview(&games::ALL[0], &Fields::default(), context.opening(), context.visitor).await?.into();
    let viewer = Viewer::of_preview(context, &outcome, Fields::default());
    let board = TablePage::new(&viewer).await?;
    if viewer.is_embedded() {
        return Reply::html(&board);
    }
    let skipped = context.parsed::<u16>("skip")?.map_or(0, usize::from);
    let mut listed = Vec::new();
    if let Some(visitor) = parlour.visitor_id(context.visitor) {
        parlour.end_overdue_games().await?;
        listed = parlour.store.tables_of(visitor, skipped, TABLES_ON_A_PAGE + 1).await?;
    }
    let more = (listed.len() > TABLES_ON_A_PAGE)
        .then(|| context.links.page(&format!("/?skip={}", skipped + TABLES_ON_A_PAGE)) + "#tables");
    let tables: Vec<_> = listed.iter().take(TABLES_ON_A_PAGE).filter_map(|table| line(context, table)).collect();
    let waiting = tables.iter().filter(|table| table.awaits_visitor).count();
    let waiting = (waiting > 0).then(|| language.say(&Message::new("home-waiting").number("count", waiting)));
    let TablePage { frame, stage, panel, .. } = board;
    Reply::html(&HomePage { frame: frame.of_the_whole_site(), language, stage, panel, tables, waiting, more })
}

fn line(context: &Context, table: &ListedTable) -> Option<TableLine> {
    let (about, language) = (games::find(&table.game)?.about, context.language);
    let state = match (table.over, table.awaits_visitor) {
        (true, _) => "home-finished",
        (false, true) => "home-your-move",
        (false, false) => "home-in-play",
    };
    let progress = match table.score {
        Some(points) => Message::new("home-points").number("count", points),
        None => Message::new("home-moves").number("count", table.move_count),
    };
    Some(TableLine {
        link: context.links.page(&format!("/t/{}", table.id)),
        slug: about.slug,
        game: language.text(about.name),
        state: language.text(state),
        awaits_visitor: table.awaits_visitor,
        progress: language.say(&progress),
        names: table.names.lines().map(str::to_owned).collect(),
        day: table.changed_at.day().to_string(),
    })
}

/// Goes to the table whose code was typed, or whose link was pasted.
pub async fn find(context: &Context) -> Answer {
    let typed = context.fields.get("id").unwrap_or_default();
    let code = typed.rsplit_once("/t/").map_or(typed, |(_, rest)| rest.split(['?', '/', '#']).next().unwrap_or(rest));
    Ok(Reply::see_other(context.links.table(code.parse().map_err(|_| Failure::NoSuchTable)?, "")))
}

pub async fn forget(context: &Context) -> Answer {
    context.parlour().forget(context.visitor).await?;
    Ok(Reply::see_other(context.links.page("/")))
}
