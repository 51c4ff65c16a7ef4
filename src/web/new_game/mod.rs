//! The new-game sheet: who plays, the kind of game, the clock and the names. Nothing opens until it is posted.

mod choices;
mod kinds;
mod remembered;
mod sent_invitation;
mod sheet;

use actix_web::{HttpResponse, web::Data};
pub use choices::LEAVING;
pub use remembered::Remembered;
pub use sent_invitation::SentInvitation;

use self::{
    choices::{Choices, Company},
    kinds::Numbers,
    sheet::{Before, Sheet},
};
use crate::{
    rules::{Fields, Origin, Seat},
    service::{
        Acted, Names, NextGameWish, Opener, Playing, Reply, ServiceError, SetupWish, TableCommand, TableRequest,
        Visitor, Watching,
    },
    table::{GameType, Name, Refusal, Setup, TableId},
    web::{
        Handled, cookies,
        error::status_of,
        extract::{Allowance, Form, GamePath, NewTableId, extractor, shared, stored},
        fresh::Fresh,
        links::with_query,
        reader::Reader,
        respond,
    },
};

/// What pressing Start needs.
pub struct Start {
    playing: Data<Playing>,
    reader: Reader,
    visitor: Visitor,
    form: Form,
    allowance: Allowance,
}

extractor!(Start, |request| {
    Ok(Start {
        playing: shared::<Playing>(request)?.clone(),
        reader: stored(request)?,
        visitor: stored(request)?,
        form: stored(request)?,
        allowance: Allowance::of(request)?,
    })
});

/// The set-up fields in the query count until the browser has choices of its own. A position always counts.
pub async fn show(
    watching: Data<Watching>,
    (reader, visitor, remembered): (Reader, Visitor, Remembered),
    GamePath(game_type): GamePath,
    form: Form,
) -> Handled {
    let about = game_type.about;
    if reader.wants_fragment {
        return respond::page(&Numbers::new(game_type, &Choices::of_form(about, &form), reader.language));
    }
    let asked = Fields::parse((about.usual_in)(reader.language)).with_all(Setup::fields_in(game_type, &form));
    let mut choices = remembered.choices(about).unwrap_or_else(|| Choices::of_setup(about, &asked));
    if form.get("position").is_some() {
        choices = choices.starting_from(game_type, &form);
    }
    let name = Fields::default().with_some(Seat::FIRST.name_field(), reader.remembered_name());
    let choices = choices.with_all(name).with_carried(&form);
    let invitation = SentInvitation::find(&watching, &remembered, &reader, visitor).await;
    respond::page(&Sheet::new(&reader, game_type, choices, None, None).offering(invitation))
}

pub async fn show_at_table(
    watching: Data<Watching>,
    (reader, visitor, remembered): (Reader, Visitor, Remembered),
    id: TableId,
    form: Form,
) -> Handled {
    let snapshot = watching.view(id, visitor).await?;
    let before = Before { table: &snapshot.table, person: snapshot.person };
    let table = before.table;
    let game_type = reader.site.games.in_field(&form)?.unwrap_or(table.game_type);
    let about = game_type.about;
    if !table.leads_on_for(before.person) {
        return Ok(respond::see_other(&reader.links.new_game(about.slug, &Fields::default())));
    }
    let has_company = before.least_seats() > 1;
    let last_choices = remembered.choices(about).filter(|_| !has_company);
    let choices = last_choices.unwrap_or_else(|| Choices::like(about, table, before.person, reader.language));
    let choices = choices.with_all(names_at(before, &reader)).with_carried(&form);
    let invitation =
        if has_company { None } else { SentInvitation::find(&watching, &remembered, &reader, visitor).await };
    respond::page(&Sheet::new(&reader, game_type, choices, Some(before), None).offering(invitation))
}

pub async fn start(
    opener: Data<Opener>,
    start: Start,
    GamePath(game_type): GamePath,
    NewTableId(shown_id): NewTableId,
) -> Handled {
    let choices = Choices::of_form(game_type.about, &start.form);
    if let Some(other) = start.other_game() {
        return Ok(respond::see_other(&start.reader.links.new_game(other.about.slug, &choices.carried())));
    }
    if let Some(address) = start.editor(game_type, &choices) {
        return Ok(respond::see_other(&address));
    }
    // A second press opens nothing more, and other choices on the same page, after Back, get another table.
    let id = shown_id.map_or_else(TableId::random, |_| Fresh::id_of_form(&start.form));
    let starting = async {
        let names = choices.names()?;
        if let Some(invited_to) = choices.instead_of() {
            return start.go_on_from(invited_to, game_type, &choices).await;
        }
        start.allowance.admit_table()?;
        let wish = SetupWish { game_type, fields: &choices.setup(), opening: start.reader.opening() };
        let opened = opener.open(id, wish, Ok(names[0].clone()), start.visitor).await?;
        if opened != id {
            return Ok(respond::see_other(&start.reader.links.other_table(opened)));
        }
        if let Ok(left) = choices.get(LEAVING).parse() {
            // It may have ended or been paused since, which is as good.
            let _ = start.act(left, start.visitor, TableCommand::Pause).await;
        }
        let acted = start.act(id, start.visitor, TableCommand::Start).await?;
        start.arrive(acted, &choices, names).await
    };
    match starting.await {
        Err(ServiceError::Refused(refusal)) => refuse(&start.reader, game_type, choices, None, &refusal),
        started => Ok(started?),
    }
}

pub async fn start_at_table(watching: Data<Watching>, start: Start, id: TableId) -> Handled {
    let snapshot = watching.view(id, start.visitor).await?;
    let before = Before { table: &snapshot.table, person: snapshot.person };
    let game_type = start.reader.site.games.in_field(&start.form)?.unwrap_or(before.table.game_type);
    let choices = Choices::of_form(game_type.about, &start.form);
    let links = &start.reader.links;
    if let Some(other) = start.other_game() {
        let query = choices.carried().with("game", other.about.slug);
        return Ok(respond::see_other(&links.table(id, &with_query("/new".to_owned(), &query))));
    }
    if let Some(address) = start.editor(game_type, &choices) {
        return Ok(respond::see_other(&address));
    }
    // Someone else was first with a suggestion, and only the table shows it.
    if before.table.awaits_answer_of(before.person) {
        return Ok(respond::see_other(&links.table(id, "")));
    }
    match start.go_on_from(choices.instead_of().unwrap_or(id), game_type, &choices).await {
        Err(ServiceError::Refused(refusal)) => refuse(&start.reader, game_type, choices, Some(before), &refusal),
        started => Ok(started?),
    }
}

/// The answer to set-up fields that make no table: the sheet, with those fields and the reason.
pub fn refuse_setup(reader: &Reader, game_type: &'static GameType, setup: &Fields, refusal: &Refusal) -> Handled {
    refuse(reader, game_type, Choices::of_setup(game_type.about, setup), None, refusal)
}

fn refuse(
    reader: &Reader,
    game_type: &'static GameType,
    choices: Choices,
    before: Option<Before>,
    refusal: &Refusal,
) -> Handled {
    respond::html(status_of(refusal), &Sheet::new(reader, game_type, choices, before, Some(refusal)))
}

/// The reader's seats in the order of their numbers, which is the order in which their wins are handed on.
fn names_at(before: Before, reader: &Reader) -> Fields {
    let mut players: Vec<_> = before.table.seats_of(before.person).map(|seat| before.table.player(seat)).collect();
    players.sort_by_key(|player| player.number);
    let mut names = Fields::default().with_some(Seat::FIRST.name_field(), reader.remembered_name());
    for (seat, player) in Seat::all(Seat::MOST).zip(players) {
        names = names.with_some(seat.name_field(), player.name.as_ref().map(Name::as_str));
    }
    names
}

impl Start {
    /// The game whose picture was pressed, if it was not Start.
    fn other_game(&self) -> Option<&'static GameType> {
        self.reader.site.games.find(self.form.get("switch-to")?)
    }

    /// Where the position is set up, if that was pressed and not Start. One that was mistyped stays behind.
    fn editor(&self, game_type: &GameType, choices: &Choices) -> Option<String> {
        self.form.get("set-up")?;
        let fields = game_type.about.fields_in(&choices.fields);
        let fields =
            if game_type.set_up(&fields, Origin::Record).is_ok() { fields } else { fields.without("position") };
        Some(self.reader.links.editor(game_type.about.slug, &fields))
    }

    /// Starts or suggests the game that follows the table `id`.
    async fn go_on_from(
        &self,
        id: TableId,
        game_type: &'static GameType,
        choices: &Choices,
    ) -> Result<HttpResponse, ServiceError> {
        let names = choices.names()?;
        let wish = NextGameWish { game_type: Ok(Some(game_type)), fields: choices.setup() };
        let acted = self.act(id, self.visitor, TableCommand::StartAnother(wish)).await?;
        if acted.snapshot.table.lets_choose_players(acted.snapshot.person) {
            return self.arrive(acted, choices, names).await;
        }
        Ok(self.go_to(&acted))
    }

    async fn act(&self, id: TableId, visitor: Visitor, command: TableCommand) -> Result<Acted, ServiceError> {
        let request = TableRequest {
            command,
            shown: Ok(None),
            reply: Reply::Board,
            opening: self.reader.opening(),
            admit_table: &|room| self.allowance.admit_table_in(room),
        };
        let mut acted = self.playing.act(id, visitor, &request).await?;
        match acted.refusal.take() {
            Some(refusal) => Err(refusal.into()),
            None => Ok(acted),
        }
    }

    /// Names the visitor's seats at the new table, and leads there.
    async fn arrive(
        &self,
        acted: Acted,
        choices: &Choices,
        names: Vec<Option<Name>>,
    ) -> Result<HttpResponse, ServiceError> {
        let table = &acted.snapshot.table;
        let own_name = names[0].clone();
        let by_seat: Vec<_> = table.seats_of(acted.snapshot.person).zip(names.into_iter().map(Ok)).collect();
        if !by_seat.is_empty() {
            let renaming = TableCommand::Rename(Names { by_seat, single: Ok((None, None)) });
            self.act(table.id, acted.snapshot.visitor, renaming).await?;
        }
        let mut response = self.go_to(&acted);
        remembered::keep(&mut response, &self.reader, choices);
        // On a shared device, the first name need not be its owner's.
        if choices.company() != Company::Here || self.reader.name.is_none() {
            cookies::remember_name(&mut response, &self.reader, own_name.as_ref());
        }
        Ok(response)
    }

    fn go_to(&self, acted: &Acted) -> HttpResponse {
        let table = &acted.snapshot.table;
        let address = self.reader.links.with_key(acted.snapshot.visitor.key).table(table.id, "");
        let invites = table.open_seat().is_some() && table.setup.room.is_none() && table.proposal.is_none();
        if !invites {
            return respond::see_other(&address);
        }
        let mut response = respond::see_other(&(address + "#invitation"));
        cookies::set(&mut response, &self.reader.site.reach, cookies::INVITATION, Some(table.id.as_str()));
        response
    }
}
