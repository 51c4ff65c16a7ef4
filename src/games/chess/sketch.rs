//! A position that is being set up by hand.

use askama::Template;
use cozy_chess::{Color, Piece};

use super::{
    Chess,
    pieces::{BLACK_FIGURES, FIGURES, GRID, LAYOUT, seat_of, square_of},
    view::{ART, CELL_LABELS, NAMES},
};
use crate::{
    games::chequered::Chequered,
    rules::{Diagram, Seat},
    view::{Content, Scene, Sketching, Token},
};

/// These are by colour, and then by kind. A sketch cannot tell the colours apart by capitals, as FEN does.
const SYMBOLS: [[char; 6]; 2] = [['1', '2', '3', '4', '5', '6'], ['p', 'n', 'b', 'r', 'q', 'k']];

impl Sketching for Chess {
    fn tokens(&self) -> Vec<Token> {
        let token = |colour: usize, kind: usize| Token {
            symbol: SYMBOLS[colour][kind],
            art: ART[colour][kind],
            name: NAMES[colour][kind],
            content: Content { label: CELL_LABELS[colour][kind], glyph: [FIGURES, BLACK_FIGURES][colour][kind] },
        };
        (0..Color::NUM).flat_map(|colour| (0..Piece::NUM).rev().map(move |kind| token(colour, kind))).collect()
    }

    fn draw_sketch(&self, sketch: &Diagram, scene: &Scene) -> askama::Result<String> {
        Chequered::of_sketch(GRID, sketch, &self.tokens(), scene).render()
    }

    fn sketch(&self) -> Option<Diagram> {
        let symbols = GRID.cells().map(|cell| self.pick(SYMBOLS, square_of(cell)).unwrap_or(Diagram::EMPTY));
        Some(Diagram::new(LAYOUT, symbols, seat_of(self.mover())))
    }

    /// It claims every right to castle, and those that the pieces do not bear out are dropped when it is read.
    fn position_of(&self, sketch: &Diagram) -> String {
        let [white, black] = SYMBOLS;
        let in_fen = |&symbol: &char| match white.iter().position(|&known| known == symbol) {
            Some(kind) => black[kind].to_ascii_uppercase(),
            None if symbol == Diagram::EMPTY => '1',
            None => symbol,
        };
        let rows: Vec<String> =
            sketch.symbols.chunks(GRID.width.into()).map(|row| row.iter().map(in_fen).collect()).collect();
        format!("{} {} KQkq", rows.join("/"), if sketch.to_move == Seat::FIRST { 'w' } else { 'b' })
    }
}
