//! A table's stream. A program hears each `seq`; a page is drawn its own board.

use std::sync::Arc;

use actix_web::{HttpRequest, web::Data};

use super::{
    TableScreen,
    page::{AddressChange, TableFragment},
    waiting,
};
use crate::{
    service::{Announcement, PageId, ServiceError, Snapshot, Topic, Visitor, Watching},
    table::TableId,
    web::{
        Handled, Site,
        extract::{Allowance, ForPage, Shown, ShownParts, Stamp},
        parts::Shows,
        reader::Reader,
        respond,
        stream::{self, Feed},
    },
};

struct Watcher {
    site: Data<Site>,
    watching: Arc<Watching>,
    table: TableId,
    visitor: Visitor,
    /// `None` for a program.
    page: Option<(PageId, Reader)>,
    /// What the reader has been told.
    seq: Option<u32>,
    stamp: Option<u32>,
    shows: Option<Shows>,
}

pub async fn events(
    (site, watching): (Data<Site>, Data<Watching>),
    request: HttpRequest,
    (reader, visitor, allowance): (Reader, Visitor, Allowance),
    table: TableId,
    (ForPage(page), Shown(shown), Stamp(stamp), ShownParts(shows)): (ForPage, Shown, Stamp, ShownParts),
) -> Handled {
    let seq = page.and(shown);
    // The page has just said what it shows, which is later than any answer.
    if let Some(page) = page {
        site.answers.take(table, page);
    }
    let page = page.map(|page| (page, reader.for_stream()));
    let watcher = Watcher { site, watching: watching.into_inner(), table, visitor, page, seq, stamp, shows };
    stream::open(&request, &allowance, watcher).await
}

impl Watcher {
    /// Empty if the reader has all of this already.
    fn event_for(&mut self, snapshot: &Snapshot) -> String {
        let seq = snapshot.table.seq;
        let seen = self.seq.replace(snapshot.table.seq);
        let Some((page, reader)) = &self.page else {
            return if seen == Some(seq) { String::new() } else { stream::moved(seq) };
        };
        let screen = TableScreen::new(reader, snapshot, seen);
        let stamp = waiting::stamp(&screen);
        if self.stamp.replace(stamp) == Some(stamp) && seen == Some(seq) {
            return String::new();
        }
        if let Some(shows) = self.site.answers.take(self.table, *page) {
            self.shows = Some(shows);
        }
        let Ok(fragment) = TableFragment::new(&screen, AddressChange::None, self.shows.as_ref()) else {
            return String::new();
        };
        let Ok(html) = respond::render(&fragment) else { return String::new() };
        self.shows = fragment.shows;
        stream::drawn(seq, html)
    }
}

impl Feed for Watcher {
    fn topic(&self) -> Topic {
        Topic::Table(self.table)
    }

    fn is_for_page(&self) -> bool {
        self.page.is_some()
    }

    async fn begin(&mut self) -> Result<String, ServiceError> {
        let snapshot = self.watching.view(self.table, self.visitor).await?;
        Ok(self.event_for(&snapshot))
    }

    async fn hear(&mut self, announcement: Announcement) -> Option<String> {
        let looked = match (announcement, &self.page) {
            // The page that made the change gets the board as the answer to its click.
            (Announcement::Commit { from, to, by }, Some((page, _))) if by == Some(*page) && self.seq == Some(from) => {
                self.seq = Some(to);
                return Some(String::new());
            }
            (Announcement::Commit { to, .. }, None) if self.seq < Some(to) => {
                return Some(stream::moved(*self.seq.insert(to)));
            }
            (Announcement::Commit { to, .. }, _) => self.watching.view_after_commit(self.table, self.visitor, to).await,
            (Announcement::LookAgain, _) => self.watching.view(self.table, self.visitor).await,
        };
        Some(match looked {
            Ok(snapshot) => self.event_for(&snapshot),
            Err(ServiceError::NoSuchTable) if self.page.is_some() => stream::gone(),
            // One more number has a program ask, and find that the table has gone.
            Err(ServiceError::NoSuchTable) => stream::moved(self.seq.map_or(0, |seq| seq + 1)),
            Err(_) => String::new(),
        })
    }

    async fn idle(&mut self) -> Option<String> {
        let _ = self.watching.view(self.table, self.visitor).await;
        Some(String::new())
    }
}
