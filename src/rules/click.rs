use super::{Cell, Message, Rules, Selection, Steps};

/// What a click on the board means. Making the move is a separate step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Click {
    /// Changes the selection, and no more.
    Select(Selection),
    /// Tries a move. If it is illegal, `keeping` is what stays selected.
    Try { attempt: Steps, keeping: Selection },
    /// Clears the selection.
    Refuse(Message),
}

impl Click {
    /// The meaning that follows from the steps of the legal moves.
    pub fn along_legal_moves(game: &(impl Rules + ?Sized), selection: &Selection, cell: Cell) -> Click {
        if let [earlier @ .., last] = selection.cells()
            && *last == cell
        {
            return Click::Select(Selection::of(earlier));
        }
        let legal: Vec<Steps> = game.legal_moves().into_iter().map(|legal| game.steps(legal)).collect();
        let going_on = Steps::on([selection.cells(), &[cell]].concat());
        let starting_again = Steps::on([cell]);
        for attempt in [going_on.clone(), starting_again] {
            if legal.contains(&attempt) {
                return Click::Try { attempt, keeping: Selection::NONE };
            }
            if legal.iter().any(|steps| steps.cells.starts_with(&attempt.cells)) {
                return Click::Select(Selection::of(attempt.cells));
            }
        }
        // No legal move goes this way, and the game will say why.
        Click::Try { attempt: going_on, keeping: selection.clone() }
    }
}
