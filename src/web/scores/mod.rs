//! The high scores.

use actix_web::web::Data;
use askama::Template;

use crate::{
    i18n::Language,
    rules::{Day, Fields, Message},
    service::{ScoreList, Scores, Visitor},
    web::{
        Handled, Site,
        error::WebError,
        extract::{Form, GamePath, OfDay},
        reader::Reader,
        respond,
        widgets::Frame,
    },
};

#[derive(Template)]
#[template(path = "scores/page.html")]
struct ScoresPage<'a> {
    frame: Frame<'a>,
    language: Language,
    slug: &'static str,
    lists: Vec<ScoreList>,
    day: Day,
    today: Day,
}

pub async fn show(
    site: Data<Site>,
    scores: Data<Scores>,
    reader: Reader,
    visitor: Visitor,
    GamePath(game_type): GamePath,
    (OfDay(day), form): (OfDay, Form),
) -> Handled {
    let about = game_type.about;
    let language = reader.language;
    let today = site.commons.clock.today();
    if about.high_scores.is_empty() {
        return Err(WebError::NoSuchPage);
    }
    let day = day.unwrap_or(today);
    let mut lists = scores.lists(about, day, visitor).await?;
    let asked_for = form.get("list");
    lists.sort_by_key(|list| Some(list.about.name) != asked_for);
    let frame = Frame::new(&reader, language.text("scores-title"), &format!("/{}/scores?day={day}", about.slug));
    respond::page(&ScoresPage {
        frame: frame.about(about).with_sheet("pages"),
        language,
        slug: about.slug,
        lists,
        day,
        today,
    })
}

impl ScoresPage<'_> {
    fn title_of(&self, list: &ScoreList) -> String {
        self.language.say(&Message::new(list.about.title).digits("day", self.day))
    }

    fn playing(&self, list: &ScoreList) -> String {
        let past_day = Some(self.day).filter(|&day| list.about.is_daily && day < self.today);
        self.frame.reader.links.game(self.slug, &Fields::parse(list.about.query).with_some("day", past_day))
    }

    fn days_away(&self, list: &ScoreList, days: i16) -> String {
        let path = format!("/{}/scores?day={}&list={}", self.slug, self.day.plus(days), list.about.name);
        self.frame.reader.links.page(&path)
    }
}
