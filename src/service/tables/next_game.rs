//! Going on from one table to the next: playing again, choosing another game, and joining late.

use std::sync::Arc;

use super::{Opening, Request, Snapshot, opening::new_table};
use crate::{
    games,
    rules::{Fields, Origin, Purpose},
    service::{Parlour, ServiceError},
    table::{Decision, Event, GameType, NextGame, Occupant, Order, Proposal, Refusal, Setup, Table},
};

type Attempt = Result<Option<Snapshot>, ServiceError>;

/// A saved invitation leads on through at most this many finished games.
const MOST_TABLES_FOLLOWED: usize = 100;

impl Parlour {
    /// The table after this one, opened by the first who asks.
    pub(super) async fn again(self: &Arc<Self>, snapshot: &Snapshot, request: Request<'_>) -> Attempt {
        let table = &snapshot.table;
        let next = match self.next_table(snapshot).await? {
            Some(next) => Some(next),
            None if request.fields.get("early").is_none() && !table.is_decided() => {
                return Err(Refusal::conflict("refused-not-over").into());
            }
            None => {
                table.check_included(snapshot.person())?;
                self.open_next(snapshot, table.game_type, &table.fields_for_next_game(), true, Vec::new(), request)
                    .await?
            }
        };
        // Whoever had left the last game to the computer means to play this one themselves.
        match next.zip(snapshot.person()) {
            Some((next, person))
                if next.table.seats().any(|seat| next.table.occupant(seat) == Occupant::StandIn(person)) =>
            {
                let events = next.table.join(person, None).unwrap_or_default();
                self.carry_out(&next, Decision { events, ..Decision::default() }, request).await
            }
            Some((next, _)) => Ok(Some(next)),
            None => self.next_table(snapshot).await,
        }
    }

    /// Takes a seat. At a finished table, an open seat is one in the next game.
    pub(super) async fn join(self: &Arc<Self>, snapshot: &Snapshot, request: Request<'_>) -> Attempt {
        let person = snapshot.person().ok_or(Refusal::forbidden("refused-watching"))?;
        let name = self.name_at(snapshot, request.fields).await?;
        let mut at = snapshot.clone();
        for _ in 0..MOST_TABLES_FOLLOWED {
            let table = &at.table;
            if !(table.is_over() || table.next.is_some()) || table.seat_to_join(Some(person)).is_none() {
                break;
            }
            let next = match self.next_table(&at).await? {
                None if !table.is_over() => break,
                None => {
                    self.open_next(&at, table.game_type, &table.fields_for_next_game(), true, Vec::new(), request)
                        .await?
                }
                next => next,
            };
            let Some(next) = next else { return Ok(None) };
            at = next;
        }
        let decision = Decision { events: at.table.join(person, name)?, selection: at.selection(), refusal: None };
        self.carry_out(&at, decision, request).await
    }

    /// Goes on to a new game with the set-up in the request, once everyone else has agreed.
    pub(super) async fn propose_next_game(self: &Arc<Self>, snapshot: &Snapshot, request: Request<'_>) -> Attempt {
        let table = &snapshot.table;
        let person = snapshot.person();
        table.check_included(person)?;
        let is_repeat = request.shown()?.is_some_and(|shown| shown < table.seq);
        if let Some(next) = self.next_table(snapshot).await?.filter(|_| is_repeat || table.has_seated_others(person)) {
            return Ok(Some(next));
        }
        let game_type = game_in(request.fields, table)?;
        let fields = request.fields.only(game_type.about.fields.iter().copied().chain(["clock"]));
        if !table.has_seated_others(person) {
            return self.open_next(snapshot, game_type, &fields, table.is_decided(), Vec::new(), request).await;
        }
        // The others must not be asked for a game that could not start.
        check_outside_tournament(table)?;
        let NextGame { setup, history, .. } =
            table.next_game(game_type, &fields, Origin::Form(&self.dealer(table.id, &fields)), Order::MovedAlong)?;
        let asked = history.game().fields_for(Purpose::Form).with_some("clock", setup.clock);
        let events = table.propose(person, Proposal::NextGame(asked.with("game", game_type.about.slug)))?;
        self.carry_out(snapshot, Decision { events, selection: snapshot.selection(), refusal: None }, request).await
    }

    /// Gives the last consent that the next game needed. An unfinished game is called off.
    pub(super) async fn agree_to_next_game(self: &Arc<Self>, snapshot: &Snapshot, request: Request<'_>) -> Attempt {
        let table = &snapshot.table;
        let person = snapshot.person();
        let agreeing = table.agree(person, request.shown()?)?;
        let fields = table.next_game_settled_by(person).ok_or(Refusal::conflict("refused-no-request"))?;
        self.open_next(snapshot, game_in(fields, table)?, fields, table.is_decided(), agreeing, request).await
    }

    /// The next table, if it has been opened and is still there.
    async fn next_table(self: &Arc<Self>, snapshot: &Snapshot) -> Attempt {
        let Some(id) = snapshot.table.next else { return Ok(None) };
        match self.load(id, self.follow(snapshot.visitor, &snapshot.table, id)).await {
            Err(ServiceError::NoSuchTable) => Ok(None),
            next => {
                let came_from = snapshot.came_from.clone().or(Some(snapshot.table.clone()));
                next.inspect(|next| self.wake_computer(next)).map(|next| Some(Snapshot { came_from, ..next }))
            }
        }
    }

    /// Opens the next table and points this one to it, in one commit, after the events in `agreeing`.
    async fn open_next(
        self: &Arc<Self>,
        snapshot: &Snapshot,
        game_type: &'static GameType,
        fields: &Fields,
        rotate: bool,
        agreeing: Vec<Event>,
        request: Request<'_>,
    ) -> Attempt {
        let table = &snapshot.table;
        let id = self.id_after(&snapshot.table);
        check_outside_tournament(table)?;
        (request.admit_table)()?;
        let NextGame { setup, history, names } = table.next_game(
            game_type,
            fields,
            Origin::Form(&self.dealer(id, fields)),
            if rotate { Order::MovedAlong } else { Order::Same },
        )?;
        let opener = snapshot.identity.and_then(|identity| identity.visitor);
        let opening = if setup.room.is_some() { Opening::InRoom } else { request.opening };
        let mut setup: Setup = setup;
        setup.ranked = self.claim_rank(id, (&setup, &history), opening, opener).await?;
        let (_, new) =
            new_table(Table::with_history(id, game_type, setup, history, snapshot.now)?, &names, Vec::new())?;
        let stopping = (!agreeing.is_empty() && !table.is_over()).then_some(Event::Stop);
        let events: Vec<Event> = agreeing.into_iter().chain([Event::Next(id)]).chain(stopping).collect();
        match self.commit_with(snapshot, &events, None, Some(new)).await? {
            Some(after) => self.next_table(&after).await,
            None => Ok(None),
        }
    }
}

/// The game that the field `game` names, else the table's own.
fn game_in(fields: &Fields, table: &Table) -> Result<&'static GameType, Refusal> {
    Ok(games::in_field(fields)?.unwrap_or(table.game_type))
}

fn check_outside_tournament(table: &Table) -> Result<(), Refusal> {
    if table.is_in_tournament() { Err(Refusal::forbidden("refused-tournament")) } else { Ok(()) }
}
