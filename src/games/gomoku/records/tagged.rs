//! Tags and numbered moves as in PGN, which is how game sites such as PlayOK give out their Gomoku.

use super::{super::Gomoku, grid_of};
use crate::{
    games::portable::Chosen,
    rules::{Fields, Message},
};

const GAME_TYPE: u32 = 61;
/// The choice of a colour stands among the moves, and two dashes fill the turn that it leaves empty.
const NO_STONES: [&str; 4] = ["black", "white", "swap", "--"];

pub fn read(text: &str, asked: &Fields) -> Option<Result<Fields, Message>> {
    let chosen = Chosen::of(text, asked, |first| first.game_type() == Some(GAME_TYPE))?;
    Some(chosen.and_then(|mut chosen| {
        chosen.game.moves.retain(|word| !NO_STONES.iter().any(|other| other.eq_ignore_ascii_case(word)));
        let size = chosen.game.tag("GameType").and_then(|tag| tag.split(',').nth(1));
        let setup = Fields::default().with("size", grid_of(size.or(asked.get("size")))?.width);
        // The tags name no rule, so the usual one must not pass for theirs.
        Ok(chosen.into_record::<Gomoku>(setup, ["Black", "White"]).without("rule"))
    }))
}
