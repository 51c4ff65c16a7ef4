//! The games. This list is the only code outside their own folders that names them.

pub mod chinese_checkers;
pub mod jewels;
pub mod three_in_a_row;
pub mod tic_tac_toe;

use crate::table::GameType;

/// The home page offers the first, ready to click.
pub static ALL: [GameType; 4] = [
    GameType::of::<three_in_a_row::ThreeInARow>(&three_in_a_row::ABOUT),
    GameType::of::<tic_tac_toe::TicTacToe>(&tic_tac_toe::ABOUT),
    GameType::of::<jewels::Jewels>(&jewels::ABOUT),
    GameType::of::<chinese_checkers::ChineseCheckers>(&chinese_checkers::ABOUT),
];

pub fn find(slug: &str) -> Option<&'static GameType> {
    ALL.iter().find(|kind| kind.about.slug == slug)
}
