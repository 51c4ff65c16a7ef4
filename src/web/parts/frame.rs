use super::{Viewer, watch};
use crate::{
    games,
    i18n::Language,
    view::About,
    web::{
        Context, assets,
        links::{Links, with_query},
    },
};

/// What `base.html` puts around every page.
pub struct Frame<'a> {
    pub context: &'a Context,
    pub heading: &'static str,
    pub title: String,
    pub description: &'static str,
    pub game: Option<&'static About>,
    /// Where the language picker goes back to.
    pub back: String,
    pub refresh: Option<Refresh>,
    pub is_home: bool,
}

/// A page that reloads itself.
pub struct Refresh {
    pub seconds: i64,
    pub address: String,
    /// Without this, only where scripts are off.
    pub always: bool,
}

impl Refresh {
    pub fn always(seconds: i64, address: String) -> Refresh {
        Refresh { seconds, address, always: true }
    }
}

pub struct GameLink {
    pub about: &'static About,
    pub address: String,
    pub is_current: bool,
}

impl<'a> Frame<'a> {
    pub fn new(context: &'a Context, heading: &'static str) -> Frame<'a> {
        let back = if context.is_post() {
            context.table_id().map_or("/".into(), |id| Links { language: None, ..context.links }.table(id, ""))
        } else {
            with_query(context.request.path().to_owned(), &context.fields.clone().without("lang"))
        };
        let description = context.language.text("site-description");
        Frame { context, heading, title: heading.into(), description, game: None, back, refresh: None, is_home: false }
    }

    pub fn around_board(viewer: &Viewer<'a>) -> Frame<'a> {
        let about = viewer.table.kind.about;
        let frame = Frame::new(viewer.context, viewer.language.text(about.name)).about(about);
        Frame { title: viewer.title(), refresh: watch::refresh(viewer), ..frame }
            .returning_to(viewer.address_in_any_language())
    }

    pub fn about(self, game: &'static About) -> Frame<'a> {
        let language = self.context.language;
        let title = format!("{} · {}", self.title, language.text(game.name));
        Frame { game: Some(game), title, description: language.text(game.blurb), ..self }
    }

    pub fn of_the_whole_site(self) -> Frame<'a> {
        let language = self.context.language;
        let (title, description) = (language.text("site-tagline").into(), language.text("site-description"));
        Frame { title, description, is_home: true, ..self }.returning_to("/".into())
    }

    pub fn returning_to(self, back: String) -> Frame<'a> {
        Frame { back, ..self }
    }

    pub fn refreshing(self, refresh: Refresh) -> Frame<'a> {
        Frame { refresh: Some(refresh), ..self }
    }

    pub fn link(&self, path: &str) -> String {
        self.context.links.page(path)
    }

    pub fn games(&self) -> impl Iterator<Item = GameLink> {
        games::ALL.iter().map(|kind| GameLink {
            about: kind.about,
            address: self.link(&format!("/{}", kind.about.slug)),
            is_current: self.game.is_some_and(|game| game.slug == kind.about.slug),
        })
    }

    /// Each with whether it is the one that the visitor picked.
    pub fn languages(&self) -> impl Iterator<Item = (Language, bool)> {
        Language::all().map(|language| (language, Some(language) == self.context.picked_language))
    }

    pub fn preview_image(&self) -> String {
        self.context.shareable(assets::PREVIEW.url)
    }

    /// A table is for those who were given its link.
    pub fn is_private(&self) -> bool {
        self.context.table_id().is_ok()
    }
}
