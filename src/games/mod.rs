//! The games. This list is the only code outside their own folders that names them.

mod chequered;
pub mod chess;
pub mod chinese_checkers;
pub mod draughts;
mod draws;
pub mod four_in_a_row;
pub mod gomoku;
pub mod jewels;
pub mod lines;
mod move_strings;
mod portable;
pub mod reversi;
pub mod search;
mod several;
pub mod simple_moves;
pub mod three_in_a_row;
pub mod tic_tac_toe;

use crate::{
    rules::{Fields, Message},
    table::GameType,
};

/// The home page offers the first, ready to click. An import asks them in this order whether a record is theirs.
pub static ALL: [GameType; 9] = [
    GameType::of::<three_in_a_row::ThreeInARow>(&three_in_a_row::ABOUT),
    GameType::of::<tic_tac_toe::TicTacToe>(&tic_tac_toe::ABOUT),
    GameType::of::<four_in_a_row::FourInARow>(&four_in_a_row::ABOUT),
    GameType::of::<reversi::Reversi>(&reversi::ABOUT),
    GameType::of::<draughts::Draughts>(&draughts::ABOUT),
    GameType::of::<chess::Chess>(&chess::ABOUT),
    GameType::of::<gomoku::Gomoku>(&gomoku::ABOUT),
    GameType::of::<jewels::Jewels>(&jewels::ABOUT),
    GameType::of::<chinese_checkers::ChineseCheckers>(&chinese_checkers::ABOUT),
];

/// Shows on the import page what a record looks like.
pub const SAMPLE_RECORD: &str = "game: tic-tac-toe\nmoves: b2 a3 c1";

/// The games that a server offers. Tests give it others than [`ALL`].
#[derive(Clone, Copy)]
pub struct Games(pub &'static [GameType]);

impl Games {
    pub fn find(self, slug: &str) -> Option<&'static GameType> {
        self.0.iter().find(|game_type| game_type.about.slug == slug)
    }

    /// The game that the field `game` names.
    pub fn in_field(self, fields: &Fields) -> Result<Option<&'static GameType>, Message> {
        let known = |slug| self.find(slug).ok_or_else(|| Message::new("record-unknown-game").quoting(slug));
        fields.get("game").map(known).transpose()
    }

    /// [`in_field`](Games::in_field) for a form that has to name a game.
    pub fn required_in(self, fields: &Fields) -> Result<&'static GameType, Message> {
        self.in_field(fields)?.ok_or_else(|| Message::new("refused-no-game"))
    }
}

/// One of [`ALL`].
pub fn find(slug: &str) -> Option<&'static GameType> {
    Games(&ALL).find(slug)
}
