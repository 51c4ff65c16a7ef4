//! What a visitor can ask for in a room.

use crate::{
    room::{ClassList, MemberId, PlanWish, PuzzleChoice, PuzzleNote},
    rules::Fields,
    service::Given,
    table::{GameType, Name, TableId},
};

pub enum RoomCommand {
    /// Also ends a break.
    Join(Given<Option<Name>>),
    Break,
    Leave,
    Start(TournamentWish),
    CallRound,
    /// With no winner, the game is drawn.
    Decide {
        table: Given<TableId>,
        winner: Given<Option<MemberId>>,
    },
    Finish,
    HideRatings,
    ShowRatings,
    Remove(Option<MemberId>),
    Rename(Option<MemberId>, Given<Option<Name>>),
    Add(Given<ClassList>),
    /// `card` is the number of the card that is to be replaced, so that a second press does nothing.
    Renew {
        whose: Whose,
        card: Option<u32>,
    },
    NoteCardKept,
    Close,
    Reopen,
    /// `after` is how many sets the host's page knew of.
    SetPuzzles {
        all: Given<PuzzleChoice>,
        after: Option<usize>,
    },
    /// Holds the game's slug.
    NotePuzzle(&'static str, PuzzleNote),
    /// Holds the number of the set that is meant.
    EndPuzzles(Option<u32>),
    /// Only the game can read the fields.
    ShowPosition(Given<&'static GameType>, Fields),
    HidePosition,
}

#[derive(Clone, Copy)]
pub enum Whose {
    Members(Option<MemberId>),
    Hosts,
}

pub struct TournamentWish {
    pub game_type: Given<&'static GameType>,
    /// Only the game can read these.
    pub fields: Fields,
    pub plan: PlanWish,
}

pub struct RoomTableWish {
    pub game_type: Given<&'static GameType>,
    /// Only the game can read these.
    pub fields: Fields,
    /// With `None`, anyone in the room may sit down.
    pub guest: Given<Option<MemberId>>,
}

impl RoomCommand {
    /// A room whose log is full can still be wound up.
    pub(super) fn needs_space(&self) -> bool {
        !matches!(self, RoomCommand::Leave | RoomCommand::Remove(_) | RoomCommand::Finish | RoomCommand::Close)
    }
}
