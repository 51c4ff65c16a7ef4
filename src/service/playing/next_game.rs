//! Going on from one table to the next: playing again, choosing another game, and joining late.

use super::{NextGameWish, Playing, Ruling, TableRequest, Task, deciding::name_at};
use crate::{
    rules::{Fields, Origin, Purpose},
    service::{
        Given, Opening, ServiceError,
        scores::Claim,
        tables::{Visit, new_table},
    },
    table::{Event, GameType, Name, NextGame, Order, Proposal, Refusal, Setup, Table, TableId},
};

type Ruled = Result<Ruling, ServiceError>;

/// A next table that is to be opened.
struct Sequel {
    game_type: &'static GameType,
    fields: Fields,
    order: Order,
    /// The last consent that it needed, if it was proposed.
    consent: Vec<Event>,
}

impl Sequel {
    fn rematch(table: &Table) -> Sequel {
        let fields = table.fields_for_next_game();
        Sequel { game_type: table.game_type, fields, order: Order::MovedAlong, consent: Vec::new() }
    }

    fn wished(table: &Table, wish: &NextGameWish) -> Given<Sequel> {
        let game_type = wish.game_type.clone()?.unwrap_or(table.game_type);
        let fields = wish.fields.only(game_type.about.fields.iter().copied().chain(["clock"]));
        Ok(Sequel::chosen(table, game_type, fields))
    }

    /// Seats change only after a game that was decided.
    fn chosen(table: &Table, game_type: &'static GameType, fields: Fields) -> Sequel {
        let order = if table.is_decided() { Order::MovedAlong } else { Order::Same };
        Sequel { game_type, fields, order, consent: Vec::new() }
    }
}

impl Playing {
    /// Leads to the table after this one, which the first who asks opens.
    pub(super) async fn play_again(&self, visit: &Visit, request: &TableRequest<'_>) -> Ruled {
        if !visit.table.is_decided() && self.next_table(&visit.table).await?.is_none() {
            return Err(Refusal::conflict("refused-not-over").into());
        }
        self.play_again_early(visit, request).await
    }

    pub(super) async fn play_again_early(&self, visit: &Visit, request: &TableRequest<'_>) -> Ruled {
        if let Some(next) = self.next_table(&visit.table).await? {
            return Ok(Ruling::going_to(next, Task::TakeSeatBack));
        }
        visit.table.check_included(visit.person())?;
        self.open_next(visit, Sequel::rematch(&visit.table), Task::TakeSeatBack, request).await
    }

    /// Takes a seat. At a finished table, an open seat is one in the next game.
    pub(super) async fn join(&self, visit: &Visit, name: &Given<Option<Name>>, request: &TableRequest<'_>) -> Ruled {
        let table = &visit.table;
        let person = visit.person().ok_or(Refusal::forbidden("refused-watching"))?;
        let name = name_at(visit, name)?;
        if table.seat_to_join(Some(person)).is_some() {
            if let Some(next) = self.next_table(table).await? {
                return Ok(Ruling::going_to(next, Task::Command));
            }
            if table.is_over() {
                return self.open_next(visit, Sequel::rematch(table), Task::Command, request).await;
            }
        }
        Ok(Ruling::of(visit, table.join(person, name)?))
    }

    /// Goes on to a new game with the set-up in the request, once everyone else has agreed.
    pub(super) async fn propose_next_game(
        &self,
        visit: &Visit,
        wish: &NextGameWish,
        request: &TableRequest<'_>,
    ) -> Ruled {
        let table = &visit.table;
        let person = visit.person();
        table.check_included(person)?;
        let has_company = table.has_seated_others(person);
        let is_second_press = request.shown.clone()?.is_some_and(|shown| shown < table.seq);
        if let Some(next) = self.next_table(table).await?
            && (has_company || is_second_press)
        {
            return Ok(Ruling::going_to(next, Task::Arrive));
        }
        let sequel = Sequel::wished(table, wish)?;
        if has_company {
            self.ask_others(visit, &sequel)
        } else {
            self.open_next(visit, sequel, Task::Arrive, request).await
        }
    }

    /// As [`propose_next_game`](Playing::propose_next_game), but at the latest table of the series, where a
    /// second press finds that what it asks for is there already.
    pub(super) async fn start_another(&self, visit: &Visit, wish: &NextGameWish, request: &TableRequest<'_>) -> Ruled {
        let table = &visit.table;
        let person = visit.person();
        table.check_included(person)?;
        if let Some(next) = self.next_table(table).await? {
            return Ok(Ruling::going_to(next, Task::Command));
        }
        let mut sequel = Sequel::wished(table, wish)?;
        if table.has_seated_others(person) {
            return self.ask_others(visit, &sequel);
        }
        if table.lets_choose_players(person) {
            sequel.fields = Setup::fields_in(sequel.game_type, &wish.fields);
            sequel.order = Order::Chosen;
        }
        if table.is_as_good_as(&self.next_game(table, table.id, &sequel)?, sequel.game_type) {
            return Ok(Ruling::Arrived);
        }
        self.open_next(visit, sequel, Task::Arrive, request).await
    }

    /// Leads to the table where the host is waiting now.
    pub(super) async fn follow_invitation(&self, visit: &Visit) -> Ruled {
        Ok(match visit.table.invitation_moved_to() {
            Some(next) if self.tables.exists(next).await? => Ruling::going_to(next, Task::FollowInvitation),
            _ => Ruling::Arrived,
        })
    }

    fn ask_others(&self, visit: &Visit, sequel: &Sequel) -> Ruled {
        let table = &visit.table;
        // The others must not be asked for a game that could not start.
        check_outside_tournament(table)?;
        let tried = self.next_game(table, table.id, sequel)?;
        let asked = tried.history.game().fields_for(Purpose::Form).with_some("clock", tried.setup.clock);
        let proposal = Proposal::NextGame(asked.with("game", sequel.game_type.about.slug));
        Ok(Ruling::of(visit, table.propose(visit.person(), proposal)?))
    }

    /// Gives the last consent that the next game needed.
    pub(super) async fn agree_to_next_game(&self, visit: &Visit, request: &TableRequest<'_>) -> Ruled {
        let table = &visit.table;
        let consent = table.agree(visit.person(), request.shown.clone()?)?;
        let fields = table.next_game_settled_by(visit.person()).ok_or(Refusal::conflict("refused-no-request"))?;
        let game_type = self.tables.commons.games.in_field(fields)?.unwrap_or(table.game_type);
        let sequel = Sequel { consent, ..Sequel::chosen(table, game_type, fields.clone()) };
        self.open_next(visit, sequel, Task::Arrive, request).await
    }

    /// The next table, if it has been opened and is still there.
    async fn next_table(&self, table: &Table) -> Result<Option<TableId>, ServiceError> {
        match table.next {
            Some(next) if self.tables.exists(next).await? => Ok(Some(next)),
            _ => Ok(None),
        }
    }

    fn next_game(&self, table: &Table, id: TableId, sequel: &Sequel) -> Result<NextGame, ServiceError> {
        let commons = &self.tables.commons;
        let dealer = commons.keys.dealer(&commons.clock, id, &sequel.fields);
        Ok(table.next_game(sequel.game_type, &sequel.fields, Origin::Form(&dealer), sequel.order)?)
    }

    /// Opens the next table and points this one to it, in one commit. `task` is what is left to do there.
    async fn open_next(&self, visit: &Visit, sequel: Sequel, task: Task, request: &TableRequest<'_>) -> Ruled {
        let table = &visit.table;
        check_outside_tournament(table)?;
        (request.admit_table)(table.setup.room.map(|room| room.id))?;
        let id = self.tables.commons.keys.id_after(table);
        let NextGame { mut setup, history, names } = self.next_game(table, id, &sequel)?;
        let opening = if setup.room.is_some() { Opening::InRoom } else { request.opening };
        let calls_game_off = !table.is_over() && (!sequel.consent.is_empty() || leaves_clock_running(visit));
        let ending = if calls_game_off { Some(Event::Stop) } else { None };
        match self.scores.claim_rank(id, &setup, history.game(), opening, visit.visitor, visit.identity).await? {
            Claim::UnderWay(begun) if self.tables.exists(begun).await? => {
                let events = Vec::from_iter(ending);
                return Ok(Ruling::Onward { events, opens: None, to: begun, task: Task::Arrive });
            }
            Claim::UnderWay(_) => return Err(Refusal::conflict("daily-under-way").into()),
            claim => setup.ranked = claim == Claim::Ranked,
        }
        let next = Table::with_history(id, sequel.game_type, setup, history, visit.now)?;
        let (_, new) = new_table(next, &names, Vec::new())?;

        let mut events = sequel.consent;
        events.push(Event::Next(id));
        events.extend(ending);
        Ok(Ruling::Onward { events, opens: Some(Box::new(new)), to: id, task })
    }
}

/// Whether the visitor would lose on time at a table where nobody else plays.
fn leaves_clock_running(visit: &Visit) -> bool {
    visit.table.clocks.is_some() && !visit.table.has_seated_others(visit.person())
}

fn check_outside_tournament(table: &Table) -> Result<(), Refusal> {
    if table.is_in_tournament() { Err(Refusal::forbidden("refused-tournament")) } else { Ok(()) }
}
