//! The room's ratings, a game at a time.

use actix_web::web::Data;
use askama::Template;

use super::{RoomAction, screen::RoomScreen};
use crate::{
    i18n::Language,
    room::{MemberId, Rating},
    rules::Day,
    service::{Rooms, Visitor},
    table::RoomId,
    web::{
        Handled,
        extract::Form,
        reader::Reader,
        respond,
        widgets::{FormTarget, Frame},
    },
};

#[derive(Template)]
#[template(path = "room/ladder.html")]
struct LadderPage<'a> {
    frame: Frame<'a>,
    language: Language,
    screen: RoomScreen<'a>,
    day: Day,
    /// The slug of the game that is shown. It is empty while nobody has a rating.
    game: &'a str,
    rungs: Vec<(MemberId, Rating)>,
    /// For the host: the label and the form that hides the numbers, or shows them.
    switching: Option<(&'static str, FormTarget)>,
}

pub async fn show(rooms: Data<Rooms>, reader: Reader, visitor: Visitor, id: RoomId, form: Form) -> Handled {
    let snapshot = rooms.view(id, visitor).await?;
    let screen = RoomScreen::new(&reader, &snapshot);
    let room = screen.room;
    let chosen = reader.site.games.in_field(&form)?.map(|game_type| game_type.about.slug);
    let mut lately = room.history.latest_first().map(|past| past.outcome.game.as_str());
    let game =
        chosen.or_else(|| lately.find(|&game| room.rated_games().any(|rated| rated == game))).unwrap_or_default();
    let (label, action) = if room.are_ratings_hidden {
        ("ladder-show", RoomAction::ShowRatings)
    } else {
        ("ladder-hide", RoomAction::HideRatings)
    };
    let heading = reader.language.text("ladder-title");
    respond::page(&LadderPage {
        frame: screen.waiting_frame(heading, &format!("/ladder?game={game}")).with_sheet("club"),
        language: reader.language,
        screen,
        day: snapshot.now.day_in(&reader.site.zone),
        game,
        rungs: room.ladder(game),
        switching: snapshot.is_host().then(|| (label, screen.form(action).with("game", game).with("quietly", 1))),
    })
}

impl LadderPage<'_> {
    fn link_to(&self, game: &str) -> String {
        self.screen.link(&format!("/ladder?game={game}"))
    }

    /// Those with the same rating share it.
    fn place_of(&self, rating: &Rating) -> usize {
        1 + self.rungs.partition_point(|(_, other)| other.rounded() > rating.rounded())
    }

    fn has_provisional(&self) -> bool {
        self.rungs.iter().any(|(_, rating)| rating.is_provisional())
    }
}
