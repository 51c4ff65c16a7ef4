use std::sync::Arc;

use super::{Card, activity::Activity};
use crate::{
    room::{Member, Room},
    rules::Time,
    service::Summons,
    store::RoomTable,
    table::{Person, TableId},
};

/// A room as one visitor finds it, with all that it takes to draw their page.
pub struct RoomSnapshot {
    pub room: Arc<Room>,
    pub activity: Arc<Activity>,
    pub now: Time,
    pub person: Option<Person>,
    /// Their own, if they are the host or a member.
    pub card: Option<Card>,
    /// Whether they have come in without a PIN or a card, by opening the room or joining it.
    pub is_own_person: bool,
    /// Whether the host has removed the member that this browser was.
    pub was_removed: bool,
    pub summons: Option<Summons>,
}

impl RoomSnapshot {
    pub fn member(&self) -> Option<&Member> {
        self.room.member_of(self.person)
    }

    pub fn is_locked_out(&self, member: &Member) -> bool {
        self.activity.locked_out.contains(&member.person)
    }

    /// Whether they may see the ladder's numbers.
    pub fn sees_ratings(&self) -> bool {
        !self.room.are_ratings_hidden || self.is_host()
    }

    pub fn is_host(&self) -> bool {
        self.person == Some(self.room.host)
    }

    /// The tournament's table at which they should be playing.
    pub fn tournament_table(&self) -> Option<TableId> {
        self.room.tournament.as_ref()?.table_of(self.member()?.id)
    }

    /// The other tables at which they are to move.
    pub fn waiting_tables(&self) -> impl Iterator<Item = &RoomTable> {
        let games = self.room.tournament.as_ref().map_or(&[][..], |latest| &latest.games);
        let own = self.activity.waiting.iter().filter(|table| table.waiting_for == self.person);
        own.filter(|table| !games.iter().rev().any(|game| game.pairing.table == table.id))
    }
}
