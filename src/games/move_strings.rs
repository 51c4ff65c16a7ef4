//! Records that are nothing but moves, one cell each, and do not say which game they are.

use super::simple_moves::placed;
use crate::rules::{Cell, Fields, Message, Origin, Rules};

/// So many legal moves are no accident. A later one that is illegal is then a slip, and worth reporting as one.
const CONVINCING: usize = 3;

/// `None` unless the moves fit the game. Someone who has chosen a size or a rule means a game that has those.
pub fn read<G: Rules>(text: &str, asked: &Fields) -> Option<Result<Fields, Message>> {
    if asked.get("size").or(asked.get("rule")).is_some() {
        return None;
    }
    let mut game = G::set_up(&Fields::default(), Origin::Record).ok()?;
    let moves = game.split_moves(text);
    for written in moves.iter().take(CONVINCING) {
        game.play(game.find_move(written).ok()?);
    }
    (moves.len() > 1).then(|| Ok(Fields::default().with("moves", text)))
}

pub fn write<G: Rules>(record: &Fields, name: impl Fn(Cell) -> String) -> Result<String, Message> {
    if record.get("position").is_some() {
        return Err(Message::new("record-cannot-hold"));
    }
    let mut game = G::set_up(record, Origin::Record)?;
    let mut text = String::new();
    for written in game.split_moves(record.get("moves").unwrap_or_default()) {
        let legal = game.find_move(&written)?;
        text += &name(placed(legal));
        game.play(legal);
    }
    Ok(text + "\n")
}
