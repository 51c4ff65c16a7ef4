//! What a visitor can ask for at a table.

use crate::{
    rules::{Fields, Seat, Selection},
    service::{Given, Greeting, Opening, ServiceError},
    table::{GameType, Name, RoomId, SeatChoices, Taps},
};

#[derive(Clone)]
pub enum TableCommand {
    /// Nothing. It is what a request that only opens the table comes to.
    Start,
    Click {
        cell: String,
        taps: Taps,
        /// The selection that the page showed, if it says.
        after: Option<Selection>,
    },
    /// A whole move as it was typed, or why the form holds none.
    Move(Given<String>),
    /// Takes back, asks to, or agrees to.
    Undo,
    AskToUndo,
    AgreeToUndo,
    Draw,
    Propose(NextGameWish),
    /// Among others it is a proposal. A host who has no company also chooses who plays.
    StartAnother(NextGameWish),
    Agree,
    Decline,
    Resign,
    PlayAgain,
    /// Does not wait for a result.
    PlayAgainEarly,
    Hint,
    Join(Given<Option<Name>>),
    /// Takes no seat at another table than this, whose game or clock the visitor has not seen.
    JoinAsShown(Given<Option<Name>>),
    ChangeSeats(SeatWish),
    /// One press both takes another level and starts the next game against it.
    ChangeSeatsAndPlayAgain(SeatWish),
    Remove(Given<Seat>),
    Rename(Names),
    Pause,
    Resume,
    Say(Given<Greeting>),
}

#[derive(Clone)]
pub struct NextGameWish {
    /// `None` for the same game as now.
    pub game_type: Given<Option<&'static GameType>>,
    /// Only the game can read these.
    pub fields: Fields,
}

#[derive(Clone)]
pub struct SeatWish {
    pub choices: SeatChoices,
    /// For the visitor's own seat, if they have no name at the table yet.
    pub name: Given<Option<Name>>,
}

#[derive(Clone)]
pub struct Names {
    pub by_seat: Vec<(Seat, Given<Option<Name>>)>,
    /// What counts if those name no seat of the table. Without a seat, it is for the visitor's first.
    pub single: Given<(Option<Seat>, Option<Name>)>,
}

/// A command, with what else the service has to know about its request.
pub struct TableRequest<'a> {
    pub command: TableCommand,
    /// The `seq` that the page showed.
    pub shown: Given<Option<u32>>,
    pub reply: Reply,
    /// How a next game is opened, and the rate limit on that.
    pub opening: Opening,
    pub admit_table: &'a dyn Fn(Option<RoomId>) -> Result<(), ServiceError>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    Board,
    /// The next page then has to animate what happened.
    Redirect,
}

impl TableCommand {
    /// Whether it can seat nobody, name nobody and open no table.
    pub(super) fn concerns_only_the_game(&self) -> bool {
        use TableCommand::*;
        matches!(self, Start | Click { .. } | Move(_) | Hint | Pause | Resume | Say(_))
    }

    /// Joining and the like mean the same whatever has been played meanwhile.
    pub(super) fn depends_on_position(&self) -> bool {
        use TableCommand::*;
        matches!(self, Click { .. } | Move(_) | Undo | AskToUndo | AgreeToUndo | Draw | Agree | Decline | Resign | Hint)
    }
}
