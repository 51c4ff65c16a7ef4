//! A game's own page, whose board has no table until it is clicked.

use actix_web::web::Data;

use super::{TablePage, TableScreen, command, handlers::Post, page::AddressChange};
use crate::{
    rules::{Day, Fields},
    service::{Opener, ServiceError, SetupWish, Snapshot, TableCommand, Visitor},
    store::TryState,
    table::{GameType, Name, Refusal, Setup, TableId},
    web::{
        Handled, Site,
        error::WebError,
        extract::{Allowance, Form, GamePath, NewTableId},
        new_game,
        reader::Reader,
        respond,
    },
};

/// The field that has a page say why its board is not the one that was clicked.
const NEW_DAY: &str = "new-day";

/// The field by which a click at a table that may not exist yet names its game.
pub const OPENS: &str = "opens";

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
    let snapshot = match previews.of(&fields).await {
        Err(ServiceError::Refused(refusal)) => return previews.refuse(&fields, refusal),
        snapshot => snapshot?,
    };
    let earlier_try = snapshot.rank.as_ref().and_then(|rank| rank.earlier_try);
    if let Some((begun, TryState::InPlay)) = earlier_try.filter(|_| !reader.links.embed) {
        return Ok(respond::see_other(&reader.links.other_table(begun)));
    }
    let screen = TableScreen::of_preview(&reader, &snapshot, fields);
    let mut page = TablePage::new(&screen)?;
    page.play.notice = form.get(NEW_DAY).map(|_| "daily-new-day");
    respond::page(&page)
}

pub async fn open_by_click(site: Data<Site>, opener: Data<Opener>, post: Post, id: TableId) -> Handled {
    let game_type = post.form.get(OPENS).and_then(|slug| site.facts.games.find(slug)).ok_or(WebError::NoSuchPage)?;
    open(site, opener, post, GamePath(game_type), NewTableId(Some(id))).await
}

pub async fn open(
    site: Data<Site>,
    opener: Data<Opener>,
    post: Post,
    GamePath(game_type): GamePath,
    NewTableId(shown_id): NewTableId,
) -> Handled {
    let Post { reader, visitor, form, .. } = &post;
    let previews = Previews { opener: &opener, reader, visitor: *visitor, game_type };
    let command = command::on_opening(form, reader)?;
    let id = shown_id.unwrap_or_else(TableId::random);
    let is_from_another_day = form.parsed::<Day>("shown-on")?.is_some_and(|day| day != site.commons.clock.today());
    if is_from_another_day && !post.tables.exists(id).await? {
        let fields = Setup::fields_in(game_type, form).without("name").with(NEW_DAY, 1);
        return Ok(respond::go_to(reader, &reader.links.game(game_type.about.slug, &fields)));
    }
    // A name that is meant for one seat must not go to the first as well.
    let name = if matches!(command, TableCommand::Rename(_)) { Ok(None) } else { Name::in_field(form, "name") };
    let opened = match post.allowance.admit_table() {
        Ok(()) => opener.open(id, previews.wish(form), name, *visitor).await,
        Err(_) if post.tables.exists(id).await? => Ok(id),
        Err(too_often) => Err(too_often),
    };
    match opened {
        Err(ServiceError::Refused(refusal)) if !reader.wants_fragment && !reader.wants_json => {
            return previews.refuse(&Setup::fields_in(game_type, form), refusal);
        }
        Ok(begun) if begun != id && reader.wants_json => {
            return post.perform(begun, TableCommand::Start, AddressChange::Push).await;
        }
        Ok(begun) if begun != id => return Ok(respond::go_to(reader, &reader.links.other_table(begun))),
        Ok(_) => {}
        Err(error) => return Err(error.into()),
    }
    let change = if shown_id.is_some() { AddressChange::Replace } else { AddressChange::Push };
    post.perform(id, command, change).await
}

impl Previews<'_> {
    pub async fn of(&self, fields: &Fields) -> Result<Snapshot, ServiceError> {
        self.opener.preview(self.wish(fields), Name::in_field(fields, "name"), self.visitor).await
    }

    pub fn wish<'a>(&self, fields: &'a Fields) -> SetupWish<'a> {
        SetupWish { game_type: self.game_type, fields, opening: self.reader.opening() }
    }

    /// An embed has no sheet, and gets the reason alone.
    fn refuse(&self, asked: &Fields, refusal: Refusal) -> Handled {
        if self.reader.links.embed {
            return Err(refusal.into());
        }
        new_game::refuse_setup(self.reader, self.game_type, asked, &refusal)
    }
}
