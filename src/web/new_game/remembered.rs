//! The last choices for each game, which a browser keeps in a cookie.

use actix_web::{HttpRequest, HttpResponse};

use super::choices::Choices;
use crate::{
    i18n::Language,
    rules::{Fields, Level, Seat},
    view::About,
    web::{cookies, extract::extractor, reader::Reader},
};

/// It reads the cookies only when it is asked, which a move never does.
pub struct Remembered(pub HttpRequest);

extractor!(Remembered, |request| Ok(Remembered(request.clone())));

impl Remembered {
    pub(super) fn choices(&self, about: &'static About) -> Option<Choices> {
        let jar = cookies::read(self.0.headers());
        let kept = Fields::parse(cookies::value(&jar, &cookie_name(about))?);
        Some(Choices::of_form(about, &kept))
    }

    /// The game's usual set-up, against the computer at the level last chosen. Where the usual rule is only a guess
    /// from the language, the one last chosen goes before it.
    pub fn quick_setup(&self, about: &'static About, language: Language) -> Fields {
        let choices = self.or_usual(about, language);
        let guessed = Fields::parse((about.usual_in)(language));
        let rule = choices.fields.only(guessed.iter().map(|(name, _)| name));
        let opponent = if about.most_seats > 1 { Some(choices.level().as_str()) } else { None };
        Fields::parse(about.featured).with_all(rule).with_some(Seat::SECOND.field(), opponent)
    }

    fn or_usual(&self, about: &'static About, language: Language) -> Choices {
        self.choices(about).unwrap_or_else(|| Choices::usual(about).with_all(Fields::parse((about.usual_in)(language))))
    }

    pub fn keep_level(&self, response: &mut HttpResponse, reader: &Reader, about: &'static About, level: Level) {
        let choices = self.or_usual(about, reader.language);
        keep(response, reader, &choices.with_all(Fields::default().with("level", level.as_str())));
    }

    pub fn forget_all(response: &mut HttpResponse, reader: &Reader) {
        for game_type in reader.site.games.0 {
            cookies::set(response, &reader.site.reach, &cookie_name(game_type.about), None);
        }
    }
}

pub(super) fn keep(response: &mut HttpResponse, reader: &Reader, choices: &Choices) {
    if !reader.links.embed {
        cookies::set(response, &reader.site.reach, &cookie_name(choices.about), Some(&choices.lasting().encode()));
    }
}

fn cookie_name(about: &About) -> String {
    format!("{}{}", cookies::LAST_CHOICES, about.slug)
}
