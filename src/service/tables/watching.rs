//! Looking at a table: the only place where a [`Snapshot`] is made.

use std::sync::Arc;

use super::{Greetings, Snapshot, Tables, Visit, attendees::Attendees};
use crate::{
    rules::{Selection, Time},
    service::{
        Announcement, Scores, ServiceError, Topic, Visitor,
        error::unless_store_failed,
        people::{Identity, Seen},
        scores::TableIs,
    },
    table::{InRoom, Person, Refusal, Table, TableId},
};

pub struct Watching {
    tables: Arc<Tables>,
    scores: Arc<Scores>,
    greetings: Arc<Greetings>,
}

impl Watching {
    pub(in crate::service) fn new(tables: &Arc<Tables>, scores: &Arc<Scores>, greetings: &Arc<Greetings>) -> Watching {
        Watching { tables: tables.clone(), scores: scores.clone(), greetings: greetings.clone() }
    }

    /// Serves a GET: starts a computer's move that is due, and notes that the visitor was here.
    pub async fn view(&self, id: TableId, visitor: Visitor) -> Result<Snapshot, ServiceError> {
        let visit = self.tables.visit(id, visitor).await?;
        self.view_on(&visit, visit.would_be_alerted()).await
    }

    /// For someone who comes by an invitation: the table where its host is now, if that is another.
    pub async fn invitation_moved_for(&self, snapshot: &Snapshot) -> Result<Option<TableId>, ServiceError> {
        if snapshot.table.includes(snapshot.person) {
            return Ok(None);
        }
        let mut table = snapshot.table.clone();
        for _ in 0..Table::MOST_FOLLOWED {
            let Some(next) = table.invitation_moved_to() else { break };
            let Some(next) = unless_store_failed(self.tables.latest(next).await)? else { break };
            table = next;
        }
        Ok(Some(table.id).filter(|&id| id != snapshot.table.id))
    }

    /// A look from elsewhere, which does not count as being at the table.
    pub async fn peek(&self, id: TableId, visitor: Visitor) -> Result<Snapshot, ServiceError> {
        self.snapshot(&self.tables.visit(id, visitor).await?).await
    }

    /// [`view`](Watching::view) for a whole page, which is also how a private link is opened.
    pub async fn view_page(&self, id: TableId, visitor: Visitor, is_embedded: bool) -> Result<Snapshot, ServiceError> {
        let visit = self.tables.visit(id, visitor).await?;
        // A reload must not play the same animation again.
        let animates = visit.person().and_then(|person| visit.attendees.of(person)?.unseen_after).is_some();
        let snapshot = self.view_on(&visit, animates || visit.would_be_alerted()).await?;
        if visitor.key.is_some() && !is_embedded {
            self.remember_seat_link(&visit).await?;
        }
        Ok(snapshot)
    }

    /// [`view`](Watching::view) for a stream that has heard of a commit up to `seq`. If this server
    /// made it, the table is in memory and the store need not be asked.
    pub async fn view_after_commit(&self, id: TableId, visitor: Visitor, seq: u32) -> Result<Snapshot, ServiceError> {
        if let Some(visit) = self.tables.cached_visit(id, visitor).await?
            && visit.table.seq >= seq
            && visit.table.includes(visit.person())
        {
            // A lively stream has no heartbeat to note that its reader is here. It does not note each turn
            // that they see, because it is asked to look again before any alert is sent.
            return Box::pin(self.view_on(&visit, false)).await;
        }
        Box::pin(self.view(id, visitor)).await
    }

    pub(in crate::service) async fn snapshot(&self, visit: &Visit) -> Result<Snapshot, ServiceError> {
        let Visit { table, now, visitor, .. } = visit;
        let person = visit.person();
        let mut sealed_until = None;
        let mut rank = None;
        if table.game().solitaire().is_some() {
            // Boxed, to keep these rare paths out of the future of every click and every stream.
            sealed_until = Box::pin(self.check_seal(table, person)).await?;
            rank = Box::pin(self.scores.rank(table, TableIs::Stored, *visitor, person)).await?;
        }
        let belonging = person.filter(|_| table.includes(person));
        Ok(Snapshot {
            table: table.clone(),
            now: *now,
            visitor: *visitor,
            person,
            selection: visit.selection(),
            unseen_after: person.and_then(|person| visit.attendees.of(person)?.unseen_after),
            seat_key: belonging.map(|person| self.tables.commons.keys.seat_key(person, table.id.as_str())),
            next_key: table.next.and_then(|next| self.tables.people.follow(*visitor, table, next).key),
            rank,
            said: self.greetings.latest(table.id, *now),
            sealed_until,
            attendees: visit.attendees.clone(),
        })
    }

    /// For a board that has no table yet, and whose host the visitor would be.
    pub(super) async fn snapshot_of_preview(&self, table: Table, visitor: Visitor) -> Result<Snapshot, ServiceError> {
        let person = Some(table.host);
        Ok(Snapshot {
            now: table.changed_at,
            visitor,
            person,
            selection: Selection::NONE,
            unseen_after: None,
            seat_key: None,
            next_key: None,
            rank: self.scores.rank(&table, TableIs::Preview, visitor, person).await?,
            said: None,
            sealed_until: None,
            attendees: Attendees::default(),
            table: Arc::new(table),
        })
    }

    /// Lets the browser go on without the key of the seat link that it has opened: here, and at the tables that
    /// have followed already. Those that follow later take it along by themselves.
    async fn remember_seat_link(&self, visit: &Visit) -> Result<(), ServiceError> {
        let Some(Identity { person, guest: Some(browser), .. }) = visit.identity else { return Ok(()) };
        let anyway = self.tables.people.at_table(visit.visitor.without_key(), &visit.table).await?;
        if anyway.is_some_and(|identity| identity.person == person) {
            return Ok(());
        }
        let mut ids = Vec::new();
        let mut table = visit.table.clone();
        while table.includes(Some(person)) && ids.len() < Table::MOST_FOLLOWED {
            ids.push(table.id);
            let Some(next) = table.next else { break };
            let Some(next) = unless_store_failed(self.tables.latest(next).await)? else { break };
            table = next;
        }
        if !ids.is_empty() {
            self.tables.commons.store.lend_seats(browser, &ids, person).await?;
        }
        Ok(())
    }

    async fn view_on(&self, visit: &Visit, must_note: bool) -> Result<Snapshot, ServiceError> {
        let snapshot = self.snapshot(visit).await?;
        self.tables.wake_computer_for_viewer(&visit.table);
        if let Some(room) = visit.table.setup.room {
            self.tables.commons.hub.note_room_of(visit.table.id, room.id);
        }
        if must_note || visit.is_last_seen_stale() {
            self.note_seen(visit).await;
        }
        Ok(snapshot)
    }

    /// Also tells the others, if they had the visitor down as gone.
    async fn note_seen(&self, visit: &Visit) {
        let Some(person) = visit.person() else { return };
        let id = visit.table.id;
        let time = visit.now;
        let seq = visit.table.seq;
        let is_news = !visit.attendees.is_here(person, time) && visit.table.has_seated_others(Some(person));
        let seen =
            Seen { person, time, table: Some((visit.key, seq)), room: visit.table.setup.room.map(|room| room.id) };
        let tables = self.tables.clone();
        let noting = self.tables.people.note_seen(seen, move || {
            if let Some(mut logged) = tables.log.cached(id) {
                logged.attendees.note_seen(person, time, seq);
                tables.log.remember(logged);
            }
            if is_news {
                tables.commons.hub.announce(Topic::Table(id), Announcement::LookAgain);
            }
        });
        noting.await;
    }

    /// If the table is a try at a board that others have yet to play, when their time is up. It then refuses
    /// every visitor who could still learn from it.
    async fn check_seal(&self, table: &Table, person: Option<Person>) -> Result<Option<Time>, ServiceError> {
        let Some(InRoom { id, tournament: Some(number) }) = table.setup.room else { return Ok(None) };
        let room = self.tables.room_log.latest(id).await?;
        let Some(running) = room.running_tournament().filter(|running| running.number == number) else {
            return Ok(None);
        };
        let has_finished = room.member_of(person).is_some_and(|member| running.has_finished_a_game(member.id));
        if has_finished || table.includes(person) {
            Ok(running.ends_at)
        } else {
            Err(Refusal::forbidden("tournament-sealed").into())
        }
    }
}
