use crate::{
    room::Room,
    service::{Commons, ServiceError},
    table::{Person, TableId},
};

/// A tournament's game at which someone should be now. One with days for a move only waits, like any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summons {
    pub table: TableId,
    /// Whether they have yet to come. Someone who has been there and left knows of it, and is not taken back.
    pub is_new: bool,
}

impl Summons {
    pub(in crate::service) async fn find(
        commons: &Commons,
        room: &Room,
        person: Person,
    ) -> Result<Option<Summons>, ServiceError> {
        let Some((running, member)) = room.running_tournament().zip(room.member_of(Some(person))) else {
            return Ok(None);
        };
        let Some(table) = running.table_of(member.id).filter(|_| !running.plan.is_in_days()) else { return Ok(None) };
        Ok(Some(Summons { table, is_new: !commons.store.has_come_to(table, person).await? }))
    }
}
