//! What a visitor can ask for in a room.

use crate::{
    room::{MemberId, PlanWish},
    rules::Fields,
    service::Given,
    table::{GameType, Name},
};

pub enum RoomCommand {
    /// Also ends a break.
    Join(Given<Option<Name>>),
    Break,
    Leave,
    Start(TournamentWish),
    Finish,
    Remove(Option<MemberId>),
    Rename(Option<MemberId>, Given<Option<Name>>),
    Close,
    Reopen,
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
