//! Carrying out a visitor's command at a table.

mod command;
mod deciding;
mod next_game;
mod repeats;

use std::sync::Arc;

pub use command::{Names, NextGameWish, Reply, SeatWish, TableCommand, TableRequest};

use super::{
    Scores, ServiceError, Snapshot, Tables, Visitor, Watching,
    log::Decided,
    tables::{DecidedAtTable, Greetings, TableChange, Visit},
};
use crate::{
    rules::Selection,
    store::{Attendance, NewTable},
    table::{Decision, Event, Refusal, RefusalKind, Table, TableId},
};

pub struct Playing {
    tables: Arc<Tables>,
    scores: Arc<Scores>,
    watching: Arc<Watching>,
    greetings: Arc<Greetings>,
}

/// What came of a command. A refusal is no error, because it is shown on the board.
pub struct Acted {
    /// The table afterwards, which is the next one if the command led there.
    pub snapshot: Snapshot,
    pub refusal: Option<Refusal>,
    /// The table that the command was given at, if it has led on to another.
    pub came_from: Option<Arc<Table>>,
}

/// What a command comes to at one table.
enum Ruling {
    /// It ends here.
    Here(Decision),
    /// It has led here from another table, and there is nothing to do.
    Arrived,
    /// It goes on once these events are stored, and with them perhaps the next table.
    Onward { events: Vec<Event>, opens: Option<Box<NewTable>>, to: TableId, task: Task },
}

/// What is left to do of a command.
#[derive(Clone, Copy)]
enum Task {
    /// The command itself.
    Command,
    PlayAgain,
    /// Whoever had left the last game to the computer means to play this one themselves.
    TakeSeatBack,
    FollowInvitation,
    Arrive,
}

/// How far a command has got.
struct Progress {
    visit: Visit,
    refusal: Option<Refusal>,
    onward: Option<(TableId, Task)>,
}

impl Playing {
    pub(super) fn new(
        tables: &Arc<Tables>,
        scores: &Arc<Scores>,
        watching: &Arc<Watching>,
        greetings: &Arc<Greetings>,
    ) -> Playing {
        Playing {
            tables: tables.clone(),
            scores: scores.clone(),
            watching: watching.clone(),
            greetings: greetings.clone(),
        }
    }

    pub async fn act(&self, id: TableId, visitor: Visitor, request: &TableRequest<'_>) -> Result<Acted, ServiceError> {
        if let Some(after) = self.move_from_memory(id, visitor, request).await? {
            return Ok(Acted { snapshot: self.watching.snapshot(&after).await?, refusal: None, came_from: None });
        }
        // Boxed, to keep the rarer commands out of the future of every move.
        Box::pin(self.follow_through(id, visitor, request)).await
    }

    /// A move that needs no selection can skip reading the store, because the commit fails if the
    /// cached table is behind. `None` if the command has to take the usual way.
    async fn move_from_memory(
        &self,
        id: TableId,
        visitor: Visitor,
        request: &TableRequest<'_>,
    ) -> Result<Option<Visit>, ServiceError> {
        let Some(visit) = self.tables.cached_visit(id, visitor).await? else { return Ok(None) };
        if !self.tables.is_settled(&visit.table, visit.now) {
            return Ok(None);
        }
        let Some(events) = deciding::plain_move(&visit, request) else { return Ok(None) };
        let decision = Decision { events, selection: Selection::NONE, refusal: None };
        let attendance = attendance_after(&visit, &decision, request);
        let change = TableChange { events: decision.events, attendance, opens: None };
        let (commit, after) = self.tables.commit_for(&visit, change)?;
        Ok(if self.tables.log.commit(commit).await? { Some(after) } else { None })
    }

    async fn follow_through(
        &self,
        id: TableId,
        visitor: Visitor,
        request: &TableRequest<'_>,
    ) -> Result<Acted, ServiceError> {
        let mut progress = self.do_at(id, visitor, Task::Command, request).await?;
        let first = progress.visit.clone();
        for _ in 0..Table::MOST_FOLLOWED {
            let Some((next, task)) = progress.onward else { break };
            let visitor = self.tables.people.follow(progress.visit.visitor, &progress.visit.table, next);
            progress = self.do_at(next, visitor, task, request).await?;
            self.tables.wake_computer(&progress.visit.table);
        }
        // A refusal is shown where the visitor asked.
        let end = if progress.refusal.is_some() { &first } else { &progress.visit };
        Ok(Acted {
            snapshot: self.watching.snapshot(end).await?,
            came_from: if end.table.id == id { None } else { Some(first.table.clone()) },
            refusal: progress.refusal,
        })
    }

    async fn do_at(
        &self,
        id: TableId,
        visitor: Visitor,
        task: Task,
        request: &TableRequest<'_>,
    ) -> Result<Progress, ServiceError> {
        let decide = |visit| async move {
            let decided = match self.rule(&visit, task, request).await {
                Ok(ruling) => self.carry_out(&visit, ruling, request),
                Err(error) => Err(error),
            };
            let Err(ServiceError::Refused(mut refusal)) = decided else { return decided };
            if refusal.kind == RefusalKind::Conflict && repeats::is_repeat(&visit, request) {
                refusal = refusal.silently();
            }
            Ok(Decided::Answer(Progress { visit, refusal: Some(refusal), onward: None }))
        };
        if request.command.concerns_only_the_game() {
            self.tables.update(id, visitor, decide).await
        } else {
            self.tables.update_with_room(id, visitor, decide).await
        }
    }

    fn carry_out(&self, visit: &Visit, ruling: Ruling, request: &TableRequest) -> DecidedAtTable<Progress> {
        let (change, refusal, onward) = match ruling {
            Ruling::Here(decision) => {
                let attendance = attendance_after(visit, &decision, request);
                (TableChange { events: decision.events, attendance, opens: None }, decision.refusal, None)
            }
            Ruling::Arrived => (TableChange::of(Vec::new()), None, None),
            Ruling::Onward { events, opens, to, task } => {
                (TableChange { events, attendance: None, opens: opens.map(|new| *new) }, None, Some((to, task)))
            }
        };
        let (commit, after) = match change.attendance {
            _ if !change.events.is_empty() => self.tables.commit_for(visit, change)?,
            Some(attendance) => self.tables.note_for(visit, attendance),
            None => return Ok(Decided::Answer(Progress { visit: visit.clone(), refusal, onward })),
        };
        Ok(Decided::Commit(commit, Progress { visit: after, refusal, onward }))
    }
}

impl Ruling {
    /// The events, with the visitor's selection left as it is.
    fn of(visit: &Visit, events: Vec<Event>) -> Ruling {
        Ruling::Here(Decision { events, selection: visit.selection(), refusal: None })
    }

    fn going_to(to: TableId, task: Task) -> Ruling {
        Ruling::Onward { events: Vec::new(), opens: None, to, task }
    }
}

/// What is to be noted about the visitor. `None` if the note that is there will do.
fn attendance_after(visit: &Visit, decision: &Decision, request: &TableRequest) -> Option<Attendance> {
    let identity = visit.identity?;
    let table = &visit.table;
    let is_redirected = request.reply == Reply::Redirect && decision.refusal.is_none();
    // A move makes the selection lapse by itself.
    let is_move = matches!(decision.events[..], [Event::Move(..)]);
    let has_reselected = !is_move && decision.selection != visit.selection();
    let has_news = has_reselected || is_redirected || visit.is_last_seen_stale();
    let has_joined =
        matches!(request.command, TableCommand::Join(_) | TableCommand::JoinAsShown(_)) && !decision.events.is_empty();
    let is_worth_noting = has_joined || has_news && table.includes(visit.person());
    if !is_worth_noting {
        return None;
    }
    Some(Attendance {
        person: identity.person,
        visitor: identity.owner,
        seen_at: visit.now,
        seen_seq: Some(table.seq),
        selected: if decision.selection == Selection::NONE {
            None
        } else {
            Some((decision.selection.clone(), table.position_seq))
        },
        unseen_after: if is_redirected { Some(table.seq) } else { None },
    })
}
