//! The invitation that a browser made last, while nobody has answered it. The home page leads back to it, and a
//! sheet offers to take it along. Only the host can tell a change of mind from a game with a second friend.

use super::Remembered;
use crate::{
    service::{Visitor, Watching},
    table::TableId,
    web::{cookies, reader::Reader},
};

/// For this long, another game with a friend is taken for a change of mind unless the host says otherwise.
const RECENT_MILLIS: i64 = 15 * 60 * 1000;

pub struct SentInvitation {
    pub table: TableId,
    pub game: &'static str,
    pub picture: String,
    pub is_recent: bool,
}

impl SentInvitation {
    pub async fn find(
        watching: &Watching,
        remembered: &Remembered,
        reader: &Reader,
        visitor: Visitor,
    ) -> Option<SentInvitation> {
        let jar = cookies::read(remembered.0.headers());
        let id = cookies::value(&jar, cookies::INVITATION)?.parse().ok()?;
        let snapshot = watching.peek(id, visitor).await.ok()?;
        let table = &snapshot.table;
        let is_unanswered = table.open_seat().is_some() && table.lets_choose_players(snapshot.person);
        if !is_unanswered || table.has_begun() || table.next.is_some() {
            return None;
        }
        let about = table.game_type.about;
        Some(SentInvitation {
            table: id,
            game: reader.language.text(about.name),
            picture: reader.links.cover(about.slug),
            is_recent: snapshot.now.since(table.changed_at) < RECENT_MILLIS,
        })
    }
}
