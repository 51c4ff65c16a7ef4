use super::NotYou;
use crate::{
    i18n::Language,
    store::WaitingTable,
    view::About,
    web::{assets, reader::Reader},
};

/// The scripts of every page, one for each job.
const SCRIPTS: [&str; 8] = ["page", "parts", "presses", "sending", "live", "keys", "timers", "comfort"];

/// What `base.html` puts around every page.
pub struct Frame<'a> {
    pub reader: &'a Reader,
    pub heading: String,
    /// Under the heading: which kind of game it is.
    pub subheading: Option<String>,
    pub title: String,
    pub description: String,
    pub game: Option<&'static About>,
    /// The style sheet in `static/css/screens` that this page needs besides the site's.
    pub sheet: Option<&'static str>,
    /// Where the language picker goes back to.
    pub back: String,
    pub refresh: Option<Refresh>,
    /// Whether search engines are to leave it alone.
    pub is_private: bool,
    /// On a room's pages, who the reader is there.
    pub you: Option<NotYou>,
    /// How many games with other people wait for the reader. The script keeps it up, and finds it out on other pages.
    pub waiting: u64,
    pub when_called: WhenCalled,
}

/// What a page does when a tournament has a game for its reader.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WhenCalled {
    /// It says so, and if it is one on which people wait, goes there.
    Go,
    /// It only says so, because they are in the middle of another game.
    Tell,
    /// It is that game's own page, says so in its own way, or is for a whole class to see.
    Nothing,
}

/// A page that reloads itself, or goes on to another, where scripts are off.
pub struct Refresh {
    pub seconds: i64,
    pub address: String,
    /// Whether it comes so soon that it would wipe what is being typed or chosen. Fields and drawers are then hidden.
    pub interrupts: bool,
}

impl<'a> Frame<'a> {
    /// `path` is the page's own, from the site's root.
    pub fn new(reader: &'a Reader, heading: &str, path: &str) -> Frame<'a> {
        Frame {
            reader,
            heading: heading.to_owned(),
            title: heading.to_owned(),
            description: reader.language.text("site-description").to_owned(),
            game: None,
            sheet: None,
            subheading: None,
            back: reader.links.in_any_language().page(path),
            refresh: None,
            is_private: false,
            you: None,
            waiting: 0,
            when_called: WhenCalled::Go,
        }
    }

    pub fn about(mut self, game: &'static About) -> Frame<'a> {
        self.game = Some(game);
        Frame { description: self.language().text(game.blurb).to_owned(), ..self }
    }

    pub fn with_sheet(self, sheet: &'static str) -> Frame<'a> {
        Frame { sheet: Some(sheet), ..self }
    }

    pub fn counting(self, waiting: &[WaitingTable]) -> Frame<'a> {
        Frame { waiting: waiting.len() as u64, ..self }
    }

    /// The address of the game to which the reader is called.
    pub fn summons(&self) -> Option<String> {
        let summons = self.reader.call.summons.filter(|_| self.when_called != WhenCalled::Nothing)?;
        Some(self.reader.links.other_table(summons.table))
    }

    /// Whether the reader has yet to come to that game.
    pub fn is_newly_called(&self) -> bool {
        self.reader.call.summons.is_some_and(|summons| summons.is_new)
    }

    /// The address of the room in which the reader has missed a game.
    pub fn missed(&self) -> Option<String> {
        let room = self.reader.call.missed.filter(|_| self.when_called != WhenCalled::Nothing)?;
        Some(self.reader.links.room(room, ""))
    }

    /// After how many seconds a page without JavaScript goes where.
    pub fn next_load(&self) -> Option<(i64, String)> {
        let refresh = self.refresh.as_ref()?;
        let goes = self.when_called == WhenCalled::Go && self.is_newly_called();
        Some(
            self.summons()
                .filter(|_| goes)
                .map_or_else(|| (refresh.seconds, refresh.address.clone()), |game| (0, game)),
        )
    }

    pub fn is_interrupting(&self) -> bool {
        self.refresh.as_ref().is_some_and(|refresh| refresh.interrupts)
    }

    pub fn language(&self) -> Language {
        self.reader.language
    }

    pub fn sheets(&self) -> Vec<String> {
        let mut names = vec!["site".to_owned()];
        names.extend(self.game.map(|game| format!("games/{}", game.slug)));
        names.extend(self.screens());
        self.addresses_of(names.iter().map(|name| format!("css/{name}.css")))
    }

    pub fn scripts(&self) -> Vec<String> {
        let mut names: Vec<String> = SCRIPTS.map(String::from).into();
        // Nothing can be waiting for someone who has no cookie yet.
        if self.reader.ticket.is_none() && !self.reader.links.embed {
            names.push("waiting".to_owned());
        }
        names.extend(self.screens());
        names.extend(self.game.map(|game| format!("games/{}", game.slug)));
        self.addresses_of(names.iter().map(|name| format!("js/{name}.js")))
    }

    fn screens(&self) -> impl Iterator<Item = String> {
        let embed = self.reader.links.embed.then_some("embed");
        [self.sheet, embed].into_iter().flatten().map(|screen| format!("screens/{screen}"))
    }

    /// A screen or a game has a sheet or a script of its own if there is a file by its name.
    fn addresses_of(&self, files: impl Iterator<Item = String>) -> Vec<String> {
        files.filter(|file| assets::exists(file)).map(|file| self.reader.links.asset(&file)).collect()
    }

    pub fn preview_image(&self) -> String {
        self.reader.shareable(&assets::path("preview.png"))
    }

    pub fn language_link(&self) -> String {
        self.reader.links.languages(&self.back)
    }
}
