//! What can be pressed on a board, and what is worth pressing now.

use crate::rules::{Cell, Choice, Move, Rules, Selection};

/// Where a board has buttons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pressable {
    EveryCell,
    /// No other cell is ever played on, as the light squares are not in draughts.
    Only(Vec<Cell>),
    /// One tall button for each column, from the left. Pressing it clicks the cell that is given here.
    Columns(Vec<Cell>),
}

/// The steps that the seat to move can take next.
#[derive(Debug, Default)]
pub struct Offer {
    /// Where a move can begin.
    pub starts: Vec<Cell>,
    /// Where the selection can go on.
    pub targets: Vec<Cell>,
    /// The choices that can follow the selection, each with the move that it completes.
    pub choices: Vec<(&'static Choice, Move)>,
}

impl Offer {
    pub fn along_legal_moves(game: &(impl Rules + ?Sized), selection: &Selection) -> Offer {
        let mut offer = Offer::default();
        for legal in game.legal_moves() {
            let steps = game.steps(legal);
            offer.starts.extend(steps.cells.first());
            match (steps.cells.strip_prefix(selection.cells()), steps.choice) {
                (Some([next, ..]), _) if !selection.is_empty() => offer.targets.push(*next),
                (Some([]), Some(choice)) => offer.choices.push((choice, legal)),
                _ => {}
            }
        }
        offer
    }
}
