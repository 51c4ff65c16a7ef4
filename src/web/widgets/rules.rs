use askama::Template;

use crate::{i18n::Language, rules::Fields, view::About};

/// How the game is played, under its board.
#[derive(Template)]
#[template(path = "widgets/rules.html")]
pub struct RulesCard {
    language: Language,
    lesson: String,
    paragraphs: &'static [&'static str],
}

impl RulesCard {
    pub fn new(about: &About, setup: &Fields, language: Language) -> askama::Result<RulesCard> {
        Ok(RulesCard { language, lesson: (about.lesson)(setup, language)?, paragraphs: (about.rules)(setup) })
    }
}
