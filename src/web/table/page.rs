//! A table as a whole page, or as the fragment that htmx swaps in.

use askama::Template;

use super::{
    TableScreen,
    panel::{Drawers, Panel},
    sharing::Sharing,
    stage::Stage,
    waiting,
};
use crate::{
    i18n::Language,
    rules::Purpose,
    web::{
        import::OtherGames,
        parts::{Parted, Shows},
        respond,
        widgets::{Frame, NotYou, RulesCard, WhenCalled},
    },
};

/// What a POST does to the browser's address.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AddressChange {
    None,
    /// The board on the page has just got its table.
    Replace,
    /// To another table, which Back can leave again.
    Push,
}

#[derive(Template)]
#[template(path = "table/page.html")]
pub struct TablePage<'a> {
    pub frame: Frame<'a>,
    language: Language,
    pub play: Play,
    pub other_games: Option<OtherGames>,
    /// An embed has none.
    pub rules: Option<RulesCard>,
}

/// `#play`: the board and everything beside it.
#[derive(Template)]
#[template(path = "table/play.html")]
pub struct Play {
    language: Language,
    stage: String,
    refresh_link: Option<(&'static str, String)>,
    following_link: Option<String>,
    /// An embed has none.
    panel: Option<Panel>,
    pub goal: String,
    /// The id of a message that stays above the board, whatever is clicked.
    pub notice: Option<&'static str>,
    /// At a room's table, who the reader is in the room.
    pub you: Option<NotYou>,
    /// The way to the next game that waits, at a table that can be left between two moves.
    next_waiting: Option<String>,
    /// Without JavaScript, whether to offer it now.
    pub has_next_waiting: bool,
}

#[derive(Template)]
#[template(path = "table/fragment.html")]
pub struct TableFragment<'a> {
    title: String,
    site_name: &'a str,
    language: Language,
    /// All of `#table`, or the parts of it that the page lacks.
    stage: String,
    /// What the page shows afterwards, if it has said what it showed before.
    pub shows: Option<Shows>,
    /// These come along only when they have changed.
    panel: Option<Panel>,
    drawers: Option<Drawers>,
    /// What a board gains with its table: the links to it, and the address to come back to.
    sharing: Option<Sharing>,
    back: Option<String>,
    language_link: Option<String>,
}

impl<'a> TablePage<'a> {
    pub fn new(screen: &'a TableScreen<'a>) -> askama::Result<TablePage<'a>> {
        let language = screen.language;
        let about = screen.about();
        let is_whole = !screen.is_embedded();
        let mut frame = Frame::new(screen.reader, language.text(about.name), "/").about(about);
        let variant = screen.table.game().variant().map(|variant| language.say(&variant));
        if let Some(variant) = &variant {
            frame.description.insert_str(0, &format!("{variant} · "));
        }
        let frame = Frame {
            title: screen.title(),
            subheading: variant,
            back: screen.address_in(&screen.reader.links.in_any_language()),
            refresh: waiting::refresh(screen),
            is_private: screen.preview.is_none(),
            when_called: when_called(screen),
            ..frame
        };
        let stage = Parted::new(&respond::render(&Stage::new(screen)?)?).whole();
        let may_be_left = is_whole && screen.has_company() && !screen.table.is_quick();
        let play = Play {
            language,
            stage,
            refresh_link: waiting::refresh_link(screen),
            following_link: waiting::following_link(screen),
            panel: is_whole.then(|| Panel::new(screen)),
            goal: language.say(&screen.table.game().goal()),
            notice: None,
            you: None,
            next_waiting: may_be_left.then(|| screen.reader.links.page("/next?others=1")),
            has_next_waiting: false,
        };
        let fields = screen.table.fields_for(Purpose::Form);
        Ok(TablePage {
            other_games: None,
            frame,
            language,
            play,
            rules: is_whole.then(|| RulesCard::new(about, &fields, language)).transpose()?,
        })
    }
}

impl Play {
    /// Whether the goal is likely to take two lines on a phone.
    fn has_long_goal(&self) -> bool {
        self.goal.chars().count() > 40
    }
}

impl<'a> TableFragment<'a> {
    pub fn new(
        screen: &'a TableScreen<'a>,
        change: AddressChange,
        page: Option<&Shows>,
    ) -> askama::Result<TableFragment<'a>> {
        let reader = screen.reader;
        let is_whole = !screen.is_embedded();
        let arrives = is_whole && change != AddressChange::None;
        let is_reseated = is_whole && screen.seen.is_none_or(|seen| seen < screen.table.seating_seq);
        let has_refused_field = screen.refusal().is_some_and(|refusal| refusal.field.is_some());
        let has_new_panel = is_reseated || is_whole && has_refused_field || arrives && screen.has_company();
        let back = || screen.address_in(&reader.links.in_any_language());
        let drawn = respond::render(&Stage::new(screen)?)?;
        let parted = Parted::new(&drawn);
        Ok(TableFragment {
            title: screen.title(),
            site_name: &reader.site.name,
            language: screen.language,
            stage: page.map_or_else(|| parted.plain(), |page| parted.changes_for(page)),
            shows: page.map(|_| parted.shows()),
            panel: has_new_panel.then(|| Panel::new(screen)),
            drawers: has_new_panel.then(|| Drawers::new(screen)).transpose()?,
            sharing: (arrives && !has_new_panel).then(|| Sharing::new(screen)),
            back: (arrives && !has_new_panel).then(|| screen.address_in(&reader.links)),
            language_link: arrives.then(|| reader.links.languages(&back())),
        })
    }
}

fn when_called(screen: &TableScreen) -> WhenCalled {
    let table = screen.table;
    if screen.reader.call.summons.is_some_and(|summons| summons.table == table.id) {
        WhenCalled::Nothing
    } else if screen.has_seat() && table.has_begun() && !table.is_over() {
        WhenCalled::Tell
    } else {
        WhenCalled::Go
    }
}
