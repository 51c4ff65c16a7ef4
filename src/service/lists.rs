//! A visitor's lists of tables and rooms. They read summaries, and replay no table.

use std::{sync::Arc, time::Duration};

use super::{ServiceError, Summons, Tables, Topic, Visitor, error::unless_store_failed};
use crate::{
    rules::{Message, Time},
    store::{Attendance, BrowserId, Device, ListedRoom, ListedTable, TableFilter, VisitorId, Waiting, WaitingTable},
    table::RoomId,
    table::{Card, GameType, Person, Setup, TableId},
};

/// After this long, someone who is told on every page that they sit out is taken to want it so.
const MISSED_IS_NEWS_MILLIS: i64 = 3 * 60 * 1000;

/// Whatever is news has brought its table to the top of a list. So only the latest are looked at.
const MOST_LOOKED_AT_FOR_NEWS: usize = 20;
const RESULT_IS_NEWS_MILLIS: i64 = 14 * Time::DAY_MILLIS;

/// Changes that come this close together are looked up once.
const GATHERING: Duration = Duration::from_millis(20);

#[derive(Default)]
pub struct Listing {
    /// A table that cannot be read is listed by its id.
    pub tables: Vec<Result<TableEntry, TableId>>,
    pub has_more: bool,
}

pub struct TableEntry {
    pub id: TableId,
    pub game_type: &'static GameType,
    pub variant: Option<Message>,
    pub card: Card,
    /// Who the visitor is there.
    pub person: Person,
    pub is_waiting: bool,
    pub is_over: bool,
    pub move_count: usize,
    pub score: Option<u64>,
    pub changed_at: Time,
}

/// A visitor's rooms, and what their tournaments want of them.
#[derive(Clone, Default)]
pub struct Call {
    pub rooms: Vec<ListedRoom>,
    /// The first game at which they should be.
    pub summons: Option<Summons>,
    /// The first room in which they have just missed a game, and still sit out.
    pub missed: Option<RoomId>,
}

pub struct Lists {
    tables: Arc<Tables>,
}

impl Lists {
    pub(super) fn new(tables: &Arc<Tables>) -> Lists {
        Lists { tables: tables.clone() }
    }

    pub async fn listing(
        &self,
        visitor: Visitor,
        filter: TableFilter,
        skip: usize,
        take: usize,
    ) -> Result<Listing, ServiceError> {
        let store = &self.tables.commons.store;
        let Some(device) = self.tables.commons.device(visitor).await? else { return Ok(Listing::default()) };
        let listed = store.tables_of(device, filter, skip, take + 1).await?;
        let has_more = listed.len() > take;
        let mut tables = Vec::new();
        for row in listed.into_iter().take(take) {
            let id = row.id;
            match self.entry(row).await {
                Ok(entry) => tables.push(Ok(entry)),
                Err(ServiceError::Damaged) => tables.push(Err(id)),
                Err(ServiceError::NoSuchTable) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(Listing { tables, has_more })
    }

    /// The tables that do not wait for the visitor's move, but should be looked at: the player to move has asked them
    /// something, or the game has ended while they were away.
    pub async fn news(&self, visitor: Visitor, most: usize) -> Result<Vec<TableEntry>, ServiceError> {
        let commons = &self.tables.commons;
        let Some(device) = commons.device(visitor).await? else { return Ok(Vec::new()) };
        let mut news = Vec::new();
        for filter in [TableFilter::OthersTurn, TableFilter::Finished] {
            for row in commons.store.tables_of(device, filter, 0, MOST_LOOKED_AT_FOR_NEWS).await? {
                if news.len() < most && is_news(&row, commons.clock.now()) {
                    news.extend(unless_store_failed(self.entry(row).await)?);
                }
            }
        }
        Ok(news)
    }

    pub async fn count_waiting(&self, visitor: Visitor) -> Result<usize, ServiceError> {
        let commons = &self.tables.commons;
        let Some(device) = commons.device(visitor).await? else { return Ok(0) };
        Ok(commons.store.count_waiting_for(device).await?)
    }

    /// The one that has waited longest comes first.
    pub async fn waiting(&self, visitor: Visitor, which: Waiting) -> Result<Vec<WaitingTable>, ServiceError> {
        let commons = &self.tables.commons;
        let Some(device) = commons.device(visitor).await? else { return Ok(Vec::new()) };
        Ok(commons.store.waiting_for(device, which).await?)
    }

    pub async fn rooms(&self, visitor: Visitor) -> Result<Vec<ListedRoom>, ServiceError> {
        let commons = &self.tables.commons;
        let Some(device) = commons.device(visitor).await? else { return Ok(Vec::new()) };
        Ok(commons.store.rooms_of(device).await?)
    }

    pub async fn call(&self, visitor: Visitor) -> Result<Call, ServiceError> {
        let commons = &self.tables.commons;
        let mut call = Call { rooms: self.rooms(visitor).await?, ..Call::default() };
        for listed in call.rooms.iter().filter(|listed| listed.has_tournament) {
            let Some(room) = unless_store_failed(self.tables.room_log.latest(listed.id).await)? else { continue };
            if call.summons.is_none() {
                call.summons = Summons::find(commons, &room, listed.person).await?;
            }
            if let Some(member) = room.member_of(Some(listed.person)).filter(|member| member.has_missed_a_game())
                && member.missed_game_at.is_some_and(|time| commons.clock.now().since(time) < MISSED_IS_NEWS_MILLIS)
            {
                call.missed.get_or_insert(room.id);
            }
        }
        Ok(call)
    }

    /// What is announced when the visitor's lists change. Someone without a cookie has none, and hears nothing.
    pub async fn topic(&self, visitor: Visitor) -> Result<Topic, ServiceError> {
        let nobody = Device { visitor: VisitorId(0), browser: BrowserId(0) };
        Ok(Topic::Lists(self.tables.commons.device(visitor).await?.unwrap_or(nobody)))
    }

    /// Passes the changes of tables and rooms on to those who watch their lists. It never ends.
    pub(super) async fn relay_changes(self: Arc<Self>) {
        let commons = &self.tables.commons;
        loop {
            for topic in commons.hub.changes().await {
                let readers = match topic {
                    Topic::Table(id) => commons.store.readers_of_table(id).await,
                    Topic::Room(id) => commons.store.readers_of_room(id).await.map(Some),
                    Topic::Lists(_) => continue,
                };
                match readers {
                    Ok(Some(readers)) => commons.hub.announce_to_lists(|device| readers.include(device)),
                    Ok(None) | Err(_) => commons.hub.announce_to_lists(|_| true),
                }
            }
            tokio::time::sleep(GATHERING).await;
        }
    }

    async fn entry(&self, row: ListedTable) -> Result<TableEntry, ServiceError> {
        let game_type = self.tables.commons.games.find(&row.game).ok_or(ServiceError::Damaged)?;
        let setup: Setup = serde_json::from_str(&row.setup).map_err(|_| ServiceError::Damaged)?;
        let game = setup.start(game_type).map_err(|_| ServiceError::Damaged)?;
        let card = match row.card {
            Some(card) => card,
            None => self.make_card(row.id).await?,
        };
        Ok(TableEntry {
            id: row.id,
            game_type,
            variant: game.variant(),
            card,
            person: row.person,
            is_waiting: row.waiting_for == Some(row.person),
            is_over: row.is_over,
            move_count: row.move_count,
            score: row.score,
            changed_at: row.changed_at,
        })
    }

    /// A table from before format 3 has no card, so it is replayed this once.
    async fn make_card(&self, id: TableId) -> Result<Card, ServiceError> {
        let table = self.tables.latest(id).await?;
        let card = table.card();
        // A list is worth showing even while the store takes no writes.
        let _ = self.tables.commons.store.add_card(id, table.seq, &card).await;
        Ok(card)
    }
}

fn is_news(row: &ListedTable, now: Time) -> bool {
    let Some(card) = &row.card else { return false };
    if !row.is_over {
        return card.awaits_answer_of(row.person);
    }
    let ended_at = row.turn_changed_at;
    let had_gone = row.seen_at.is_some_and(|seen_at| ended_at.since(seen_at) > Attendance::HERE_MILLIS);
    had_gone && now.since(ended_at) < RESULT_IS_NEWS_MILLIS && card.has_others_than(row.person)
}
