use super::{Cell, Message, Move};

/// What a click on the board means. Making the move is a separate step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Click {
    /// Picks a piece up, or with `None` puts it down.
    Select(Option<Cell>),
    /// Tries a move, which may yet be illegal. `keeping` is then still selected.
    Try { attempt: Move, keeping: Option<Cell> },
    /// Clears the selection.
    Refuse(Message),
}

impl Click {
    /// The usual meaning in a game whose pieces move: first an own piece, then where it goes.
    /// `own` is `None` for an empty cell.
    pub fn moving(selected: Option<Cell>, cell: Cell, own: Option<bool>, forgiving: bool) -> Click {
        match (own, selected) {
            (Some(true), _) => Click::Select((selected != Some(cell)).then_some(cell)),
            (Some(false), Some(from)) if forgiving => {
                Click::Try { attempt: Move::Shift(from, cell), keeping: selected }
            }
            (Some(false), _) => Click::Refuse(Message::new("refused-not-your-piece")),
            (None, None) => Click::Refuse(Message::new("refused-no-piece")),
            (None, Some(from)) => {
                Click::Try { attempt: Move::Shift(from, cell), keeping: selected.filter(|_| forgiving) }
            }
        }
    }
}
