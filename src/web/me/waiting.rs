//! The tables that wait for the visitor: as JSON, as a stream, and as the way to the next.

use std::sync::Arc;

use actix_web::{HttpRequest, HttpResponse, web::Data};
use serde_json::json;

use crate::{
    service::{Announcement, Call, Lists, ServiceError, Topic, Visitor},
    store::{Waiting, WaitingTable},
    table::{RoomId, TableId},
    web::{
        Handled,
        extract::{Allowance, Form, Me},
        reader::Reader,
        respond,
        stream::{self, Feed},
    },
};

/// A table's `seq` is part of it, because a quick reply puts a table back before anyone has seen it gone.
#[derive(Default, PartialEq)]
struct State {
    waiting: Vec<WaitingTable>,
    rooms: Vec<RoomId>,
    /// The game of a tournament at which they should be.
    table: Option<TableId>,
    /// The room in which they have just missed such a game.
    missed: Option<RoomId>,
}

struct Watcher {
    lists: Arc<Lists>,
    visitor: Visitor,
    topic: Topic,
    told: State,
    events: u32,
}

pub async fn state(lists: Data<Lists>, Me(me): Me) -> Handled {
    let (State { waiting, rooms, table, missed }, is_new) = State::of(&lists, me).await?;
    let all: Vec<TableId> = waiting.iter().map(|table| table.id).collect();
    let with_others: Vec<TableId> =
        waiting.iter().filter(|table| table.has_other_people).map(|table| table.id).collect();
    Ok(HttpResponse::Ok().json(json!({
        "waiting": all,
        "with_others": with_others,
        "rooms": rooms,
        "table": table,
        "called": is_new,
        "missed": missed,
    })))
}

pub async fn events(lists: Data<Lists>, request: HttpRequest, Me(me): Me, allowance: Allowance) -> Handled {
    let topic = lists.topic(me).await?;
    let watcher = Watcher { lists: lists.into_inner(), visitor: me, topic, told: State::default(), events: 0 };
    stream::open(&request, &allowance, watcher).await
}

pub async fn next(lists: Data<Lists>, reader: Reader, Me(me): Me, form: Form) -> Handled {
    let which = if form.get("others").is_some() { Waiting::WithOtherPeople } else { Waiting::All };
    let address = match lists.waiting(me, which).await?.first() {
        Some(table) => reader.links.other_table(table.id),
        None => reader.links.page("/"),
    };
    Ok(respond::see_other(&address))
}

impl State {
    /// With whether they have yet to come to `table`.
    async fn of(lists: &Lists, visitor: Visitor) -> Result<(State, bool), ServiceError> {
        let Call { rooms: listed, summons, missed } = lists.call(visitor).await?;
        let mut rooms: Vec<RoomId> = listed.into_iter().map(|room| room.id).collect();
        // Their order changes with whatever happens in them, which is no news here.
        rooms.sort_by(|one, other| one.as_str().cmp(other.as_str()));
        let waiting = lists.waiting(visitor, Waiting::All).await?;
        let state = State { waiting, rooms, table: summons.map(|summons| summons.table), missed };
        Ok((state, summons.is_some_and(|summons| summons.is_new)))
    }
}

impl Watcher {
    fn tell(&mut self, state: State) -> String {
        self.told = state;
        self.events += 1;
        stream::moved(self.events)
    }
}

impl Feed for Watcher {
    fn topic(&self) -> Topic {
        self.topic
    }

    fn is_for_page(&self) -> bool {
        false
    }

    async fn begin(&mut self) -> Result<String, ServiceError> {
        let (state, _) = State::of(&self.lists, self.visitor).await?;
        Ok(self.tell(state))
    }

    async fn hear(&mut self, _: Announcement) -> Option<String> {
        // The browser has become another visitor, and has to connect as them.
        if self.lists.topic(self.visitor).await.is_ok_and(|topic| topic != self.topic) {
            return None;
        }
        Some(match State::of(&self.lists, self.visitor).await {
            Ok((state, _)) if state != self.told => self.tell(state),
            _ => String::new(),
        })
    }

    async fn idle(&mut self) -> Option<String> {
        self.hear(Announcement::LookAgain).await
    }
}
