//! The position that a host has put on the projector.

use askama::Template;

use super::screen::RoomScreen;
use crate::{
    rules::{Message, Origin},
    view::Scene,
    web::{
        assets,
        widgets::{self, Board, Marks},
    },
};

#[derive(Template)]
#[template(path = "room/exhibit.html")]
pub struct ExhibitBoard {
    art: &'static str,
    /// The game's own style sheet.
    sheet: Option<String>,
    shape: String,
    board: Board,
    piece: &'static str,
    caption: String,
}

impl ExhibitBoard {
    pub fn new(screen: RoomScreen) -> Option<askama::Result<ExhibitBoard>> {
        let language = screen.language;
        let exhibit = screen.room.exhibit.as_ref()?;
        let game_type = screen.reader.site.games.find(&exhibit.game)?;
        let game = game_type.set_up(&exhibit.fields, Origin::Store).ok()?;
        let piece = game.piece(game.turn()?);
        let scene = Scene { language, ..Scene::default() };
        let sheet = format!("css/games/{}.css", exhibit.game);
        Some(Board::new(&*game, &scene, &Marks::default()).map(|board| ExhibitBoard {
            art: game_type.about.art,
            sheet: assets::exists(&sheet).then(|| screen.reader.links.asset(&sheet)),
            shape: widgets::shape(&*game, &scene),
            board,
            piece: piece.art,
            caption: language.say(&piece.naming(Message::new("position-whose-move"))),
        }))
    }
}
