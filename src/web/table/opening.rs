//! A game's own page, whose board has no table until it is clicked.

use actix_web::{http::StatusCode, web::Data};

use super::{TablePage, TableScreen, command, handlers::Post, page::AddressChange};
use crate::{
    rules::{Fields, Seat},
    service::{Opener, ServiceError, SetupWish, Snapshot, TableCommand, Visitor},
    table::{GameType, Name, Refusal, Setup, TableId},
    web::{
        Handled,
        extract::{Allowance, Form, GamePath, NewTableId},
        reader::Reader,
        respond,
    },
};

/// Shows one reader the boards of one game.
pub struct Previews<'a> {
    pub opener: &'a Opener,
    pub reader: &'a Reader,
    pub visitor: Visitor,
    pub game_type: &'static GameType,
}

pub async fn preview(
    opener: Data<Opener>,
    reader: Reader,
    visitor: Visitor,
    GamePath(game_type): GamePath,
    form: Form,
    allowance: Allowance,
) -> Handled {
    let previews = Previews { opener: &opener, reader: &reader, visitor, game_type };
    let remembered = Fields::default().with_some("name", reader.remembered_name());
    let fields = remembered.with_all(Setup::fields_in(game_type, &form));
    if previews.wish(&fields).is_long_replay() {
        allowance.admit_table()?;
    }
    match previews.of(&fields).await {
        Ok(snapshot) => respond::page(&TablePage::new(&TableScreen::of_preview(&reader, &snapshot, fields))?),
        Err(ServiceError::Refused(refusal)) => previews.refuse(&fields, refusal).await,
        Err(error) => Err(error.into()),
    }
}

pub async fn open(
    opener: Data<Opener>,
    post: Post,
    GamePath(game_type): GamePath,
    NewTableId(shown_id): NewTableId,
) -> Handled {
    let Post { reader, visitor, form, .. } = &post;
    let previews = Previews { opener: &opener, reader, visitor: *visitor, game_type };
    let command = command::on_opening(form, reader)?;
    let id = shown_id.unwrap_or_else(TableId::random);
    // A name that is meant for one seat must not go to the first as well.
    let name = if matches!(command, TableCommand::Rename(_)) { Ok(None) } else { Name::in_field(form, "name") };
    let opened = match post.allowance.admit_table() {
        Ok(()) => opener.open(id, previews.wish(form), name, *visitor).await,
        Err(_) if post.tables.exists(id).await? => Ok(()),
        Err(too_often) => Err(too_often),
    };
    match opened {
        Err(ServiceError::Refused(refusal)) if !reader.wants_fragment => {
            return previews.refuse(&Setup::fields_in(game_type, form), refusal).await;
        }
        opened => opened?,
    }
    let change = if shown_id.is_some() { AddressChange::Replace } else { AddressChange::Push };
    post.perform(id, command, change).await
}

impl Previews<'_> {
    pub async fn of(&self, fields: &Fields) -> Result<Snapshot, ServiceError> {
        self.opener.preview(self.wish(fields), Name::in_field(fields, "name"), self.visitor).await
    }

    fn wish<'a>(&self, fields: &'a Fields) -> SetupWish<'a> {
        SetupWish { game_type: self.game_type, fields, opening: self.reader.opening() }
    }

    /// The form as it was filled in, with the reason, beside a board that keeps what it can of the set-up.
    async fn refuse(&self, asked: &Fields, refusal: Refusal) -> Handled {
        let size_and_seats = asked.clone().without("moves").without("position").without("name").without("clock");
        let seats = asked.only(Seat::all(Seat::MOST).map(Seat::field));
        for fields in [size_and_seats, seats, Fields::default()] {
            let snapshot = match self.of(&fields).await {
                Err(ServiceError::Refused(_)) => continue,
                snapshot => snapshot?,
            };
            let screen = TableScreen::of_preview(self.reader, &snapshot, fields);
            let screen = TableScreen { refused: Some(&refusal), refused_setup: Some(asked), ..screen };
            return respond::html(StatusCode::UNPROCESSABLE_ENTITY, &TablePage::new(&screen)?);
        }
        Err(refusal.into())
    }
}
