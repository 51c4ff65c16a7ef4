//! A room's stream. A program hears each `seq`; a page is drawn its own lobby.

use std::{sync::Arc, time::Duration};

use actix_web::{HttpRequest, web::Data};
use tokio::time::{Instant, sleep_until};

use super::{lobby::Lobby, screen::RoomScreen};
use crate::{
    service::{Announcement, RoomSnapshot, Rooms, ServiceError, Topic, Visitor},
    table::RoomId,
    web::{
        Handled,
        extract::{Allowance, ForPage, Shown, Stamp},
        reader::Reader,
        respond,
        stream::{self, Feed},
    },
};

/// A stream rests between two looks, and longer in a larger room. So the work for one change does
/// not grow with the number who watch.
const LEAST_REST: Duration = Duration::from_millis(200);
const REST_FOR_EACH_MEMBER: Duration = Duration::from_millis(10);

struct Watcher {
    rooms: Arc<Rooms>,
    room: RoomId,
    visitor: Visitor,
    /// `None` for a program.
    reader: Option<Reader>,
    /// The `seq` and the stamp that the reader has been told.
    told: Option<(u32, u32)>,
    rests_until: Instant,
}

pub async fn events(
    rooms: Data<Rooms>,
    request: HttpRequest,
    (reader, visitor, allowance): (Reader, Visitor, Allowance),
    room: RoomId,
    (ForPage(page), Shown(shown), Stamp(stamp)): (ForPage, Shown, Stamp),
) -> Handled {
    let reader = page.map(|_| reader.for_stream());
    let told = page.and(shown.zip(stamp));
    let watcher = Watcher { rooms: rooms.into_inner(), room, visitor, reader, told, rests_until: Instant::now() };
    stream::open(&request, &allowance, watcher).await
}

impl Watcher {
    /// Empty if the reader has all of this already.
    fn event_for(&mut self, snapshot: &RoomSnapshot) -> String {
        self.rests_until = Instant::now() + LEAST_REST + REST_FOR_EACH_MEMBER * snapshot.room.members().len() as u32;
        let seq = snapshot.room.seq;
        let screen = self.reader.as_ref().map(|reader| RoomScreen::new(reader, snapshot));
        let now = (seq, screen.map_or(0, RoomScreen::stamp));
        if self.told == Some(now) {
            return String::new();
        }
        self.told = Some(now);
        match screen {
            Some(screen) => {
                respond::render(&Lobby::new(screen)).map_or_else(|_| String::new(), |html| stream::drawn(seq, html))
            }
            None => stream::moved(seq),
        }
    }
}

impl Feed for Watcher {
    fn topic(&self) -> Topic {
        Topic::Room(self.room)
    }

    fn is_for_page(&self) -> bool {
        self.reader.is_some()
    }

    async fn begin(&mut self) -> Result<String, ServiceError> {
        let snapshot = self.rooms.view(self.room, self.visitor).await?;
        Ok(self.event_for(&snapshot))
    }

    async fn hear(&mut self, _: Announcement) -> Option<String> {
        sleep_until(self.rests_until).await;
        match self.rooms.view_unnoted(self.room, self.visitor).await {
            Ok(snapshot) => Some(self.event_for(&snapshot)),
            Err(ServiceError::NoSuchRoom) => self.reader.as_ref().map(|_| stream::gone()),
            Err(_) => Some(String::new()),
        }
    }

    async fn idle(&mut self) -> Option<String> {
        let _ = self.rooms.view(self.room, self.visitor).await;
        Some(String::new())
    }
}
