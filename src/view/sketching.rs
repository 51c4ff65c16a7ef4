//! Setting a position up by hand. On the way it need not be one that can be played, so it is a sketch and not a game.

use super::{Content, Piece, Scene};
use crate::rules::{Diagram, Rules, Seat};

/// It is asked of any game of the kind that is being set up, such as its size or its rule.
pub trait Sketching: Rules {
    /// What can be put on a cell.
    fn tokens(&self) -> Vec<Token>;

    /// The sketch fits the board, and has only the tokens' symbols.
    fn draw_sketch(&self, sketch: &Diagram, scene: &Scene) -> askama::Result<String>;

    /// The present position.
    fn sketch(&self) -> Option<Diagram> {
        self.fields_from_here().get("position")?.parse().ok()
    }

    /// As the set-up field `position`. The rules may still refuse it.
    fn position_of(&self, sketch: &Diagram) -> String {
        sketch.to_string()
    }
}

#[derive(Clone, Copy)]
pub struct Token {
    /// How a sketch writes it. Capitals are not told from small letters.
    pub symbol: char,
    pub art: &'static str,
    /// A message.
    pub name: &'static str,
    pub content: Content,
}

impl Token {
    /// For a game in which each seat has one kind of piece.
    pub fn for_each_seat(pieces: &[Piece], contents: &[Content]) -> Vec<Token> {
        let token = |seat: Seat| {
            let Piece { art, side, .. } = pieces[seat.index()];
            Token { symbol: seat.digit(), art, name: side, content: contents[seat.index()] }
        };
        Seat::all(pieces.len() as u8).map(token).collect()
    }
}
