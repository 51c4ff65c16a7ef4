//! What is on the site, for its owner and for the metrics.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::{Commons, ServiceError};
use crate::{
    store::{Bookmark, KeptRoom, KeptTable, Search, Stock, TableKind},
    table::{RoomId, TableId},
};

const ON_A_PAGE: usize = 20;
/// Anyone can ask for the metrics. A count that took longer than [`CHEAP`] is kept for so many times that long.
const REST_FOR_EACH_COUNT: u32 = 50;
const CHEAP: Duration = Duration::from_millis(50);

pub struct Inventory {
    commons: Arc<Commons>,
    /// The last count, and until when it will do. Those who ask during a count wait for that one.
    counted: tokio::sync::Mutex<Option<(Stock, Instant)>>,
}

/// One page of a list, from the newest.
pub struct Found<T> {
    pub lines: Vec<T>,
    /// Where the next page starts, if there is one.
    pub next: Option<Bookmark>,
}

/// Who is on, as far as this server has heard.
pub struct Activity {
    pub browsers: usize,
    /// Some of those that are open in a browser.
    pub rooms: Vec<KeptRoom>,
    pub tables: Vec<KeptTable>,
}

impl Inventory {
    pub(super) fn new(commons: &Arc<Commons>) -> Inventory {
        Inventory { commons: commons.clone(), counted: Default::default() }
    }

    pub async fn stock(&self) -> Result<Stock, ServiceError> {
        let mut counted = self.counted.lock().await;
        let start = Instant::now();
        if let Some((stock, until)) = *counted
            && start < until
        {
            return Ok(stock);
        }
        let stock = self.commons.store.stock().await?;
        let rest = start.elapsed().saturating_sub(CHEAP) * REST_FOR_EACH_COUNT;
        *counted = Some((stock, Instant::now() + rest));
        Ok(stock)
    }

    pub async fn activity(&self) -> Result<Activity, ServiceError> {
        let store = &self.commons.store;
        let watched = self.commons.hub.watched();
        let mut activity = Activity { browsers: self.commons.count_present(), rooms: Vec::new(), tables: Vec::new() };
        for id in watched.rooms.into_iter().take(ON_A_PAGE) {
            activity.rooms.extend(store.kept_room(id, self.commons.present_since()).await?);
        }
        for id in watched.tables.into_iter().take(ON_A_PAGE) {
            activity.tables.extend(store.kept_table(id).await?);
        }
        activity.rooms.sort_by_key(|room| std::cmp::Reverse(room.opened_at));
        activity.tables.sort_by_key(|table| std::cmp::Reverse(table.changed_at));
        Ok(activity)
    }

    /// `text` is a part of a room's name, or its code, or a link to it.
    pub async fn rooms(&self, text: &str, before: Option<Bookmark>) -> Result<Found<KeptRoom>, ServiceError> {
        let store = &self.commons.store;
        let since = self.commons.present_since();
        if let Some(id) = RoomId::typed_or_pasted(text)
            && let Some(room) = store.kept_room(id, since).await?
        {
            return Ok(Found { lines: vec![room], next: None });
        }
        let rooms = store.search_rooms(&one_more_than_a_page(text, before), since).await?;
        Ok(Found::page_of(rooms, |room| room.bookmark))
    }

    /// `text` is a part of a player's name, or a table's code, or a link to it.
    pub async fn tables(
        &self,
        kind: TableKind,
        text: &str,
        before: Option<Bookmark>,
    ) -> Result<Found<KeptTable>, ServiceError> {
        let store = &self.commons.store;
        if let Some(id) = TableId::typed_or_pasted(text)
            && let Some(table) = store.kept_table(id).await?
            && (kind == TableKind::Any || table.leaderboard.is_some())
        {
            return Ok(Found { lines: vec![table], next: None });
        }
        let tables = store.search_tables(kind, &one_more_than_a_page(text, before)).await?;
        Ok(Found::page_of(tables, |table| table.bookmark))
    }
}

impl<T> Found<T> {
    fn page_of(mut lines: Vec<T>, bookmark: impl Fn(&T) -> Bookmark) -> Found<T> {
        let has_more = lines.len() > ON_A_PAGE;
        lines.truncate(ON_A_PAGE);
        let next = if has_more { lines.last().map(bookmark) } else { None };
        Found { lines, next }
    }
}

/// The one more tells whether there is a next page.
fn one_more_than_a_page(text: &str, before: Option<Bookmark>) -> Search<'_> {
    Search { text, before, most: ON_A_PAGE + 1 }
}
