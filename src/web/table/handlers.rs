//! The requests that show a table or change it.

use actix_web::{HttpResponse, http::StatusCode, web::Data};

use super::{
    State, TablePage, TableScreen,
    answers::OpenPage,
    command::{self, Action},
    page::AddressChange,
    waiting,
};
use crate::{
    rules::Seat,
    service::{
        Acted, Leaving, Lists, Playing, Reply, ServiceError, Snapshot, TableCommand, TableRequest, Tables, Visitor,
        Watching,
    },
    store::Waiting,
    table::{Name, Refusal, RefusalKind, Table, TableId},
    web::{
        Handled, Site, cookies,
        error::{WebError, status_of},
        extract::{Allowance, Form, Shown, Stamp, extractor, shared, stored},
        import,
        new_game::Remembered,
        reader::Reader,
        respond,
        widgets::NotYou,
    },
};

/// What every POST to a table needs, whatever it asks for.
pub struct Post {
    pub playing: Data<Playing>,
    pub tables: Data<Tables>,
    pub reader: Reader,
    pub visitor: Visitor,
    pub form: Form,
    pub allowance: Allowance,
    remembered: Remembered,
    page: OpenPage,
}

extractor!(Post, |request| {
    Ok(Post {
        playing: shared::<Playing>(request)?.clone(),
        tables: shared::<Tables>(request)?.clone(),
        reader: stored(request)?,
        visitor: stored(request)?,
        form: stored(request)?,
        allowance: Allowance::of(request)?,
        remembered: Remembered(request.clone()),
        page: OpenPage::of(request)?,
    })
});

pub async fn show(
    (site, watching, lists): (Data<Site>, Data<Watching>, Data<Lists>),
    reader: Reader,
    visitor: Visitor,
    id: TableId,
    (Shown(shown), Stamp(stamp), page): (Shown, Stamp, OpenPage),
    form: Form,
) -> Handled {
    if reader.wants_fragment {
        // A tab that is out of sight keeps up, but nobody is looking at it.
        let snapshot = if form.get("hidden").is_some() {
            watching.peek(id, visitor).await?
        } else {
            watching.view(id, visitor).await?
        };
        let screen = TableScreen::new(&reader, &snapshot, shown);
        if shown == Some(snapshot.table.seq) && stamp == Some(waiting::stamp(&screen)) {
            return Ok(HttpResponse::NoContent().finish());
        }
        return Ok(page.answer(StatusCode::OK, &screen, AddressChange::None)?);
    }
    let snapshot = watching.view_page(id, visitor, reader.links.embed).await?;
    if let Some(moved_to) = watching.invitation_moved_for(&snapshot).await? {
        return Ok(respond::see_other(&reader.links.other_table(moved_to)));
    }
    let other_games = site.files.other_games(&reader, &snapshot);
    let guess = site.guesses.take(id);
    let note = import::on_import(&snapshot.table, guess.as_ref().unwrap_or(&form), other_games.is_some());
    // Whoever is sent the address has no such file.
    let note = note.filter(|_| snapshot.table.includes(snapshot.person));
    let screen = TableScreen::new(&reader, &snapshot, snapshot.unseen_after.or(shown));
    let screen = TableScreen { note: note.as_ref(), wants_more: form.get("more").is_some(), ..screen };
    let mut page = TablePage::new(&screen)?;
    page.other_games = other_games;
    if !reader.links.embed {
        let waiting = lists.waiting(visitor, Waiting::WithOtherPeople).await?;
        page.frame = page.frame.counting(&waiting);
        page.play.has_next_waiting = !waiting.is_empty() && !screen.is_to_move();
        if let Some(in_room) = snapshot.table.setup.room {
            page.play.you = reader
                .call
                .rooms
                .iter()
                .find(|room| room.id == in_room.id)
                .map(|room| NotYou::of_listed(&reader, room));
        }
    }
    respond::page(&page)
}

pub async fn play(post: Post, id: TableId) -> Handled {
    let command = command::playing(&post.form, &post.reader);
    post.perform(id, command, AddressChange::None).await
}

pub async fn act(post: Post, id: TableId, action: Action) -> Handled {
    let command = action.command(&post.form, &post.reader);
    post.perform(id, command, AddressChange::None).await
}

pub async fn delete(leaving: Data<Leaving>, reader: Reader, visitor: Visitor, id: TableId, form: Form) -> Handled {
    match leaving.leave_table(id, visitor).await {
        // The page's button says so, and then a second press, which finds nothing left to do, is no error.
        Err(ServiceError::NoSuchTable | ServiceError::Refused(_)) if form.get("quietly").is_some() => {}
        left => left?,
    }
    Ok(respond::go_to(&reader, &reader.links.page("/")))
}

impl Post {
    pub async fn perform(mut self, id: TableId, command: TableCommand, change: AddressChange) -> Handled {
        let request = TableRequest {
            command,
            shown: self.form.parsed("seq").map_err(Refusal::from),
            reply: if self.reader.wants_fragment || self.reader.wants_json { Reply::Board } else { Reply::Redirect },
            opening: self.reader.opening(),
            admit_table: &|room| self.allowance.admit_table_in(room),
        };
        let acted = self.playing.act(id, self.visitor, &request).await?;
        let is_renaming = matches!(request.command, TableCommand::Rename(_));
        self.reader.links.key = acted.snapshot.visitor.key;
        let mut response = if self.reader.wants_json {
            answer_in_json(&acted, &request.command, change)?
        } else {
            self.answer(&acted, change).await?
        };
        let name_fields = ["name", Seat::FIRST.name_field(), Seat::SECOND.name_field()];
        if acted.refusal.is_none() && name_fields.iter().any(|name| self.form.mentions(name)) {
            let name = match &request.command {
                // They may have been led to another table, which asks for it again.
                TableCommand::JoinAsShown(Ok(given)) if acted.came_from.is_some() => given.as_ref(),
                _ => own_name(&acted.snapshot),
            };
            // Only renaming takes a name away: any other form may just have left it blank.
            if name.is_some() || is_renaming {
                cookies::remember_name(&mut response, &self.reader, name);
            }
        }
        let table = &acted.snapshot.table;
        if matches!(request.command, TableCommand::ChangeSeatsAndPlayAgain(_))
            && let Some(level) = table.coming_level().filter(|_| acted.refusal.is_none())
        {
            self.remembered.keep_level(&mut response, &self.reader, table.game_type.about, level);
        }
        Ok(response)
    }

    async fn answer(&self, acted: &Acted, change: AddressChange) -> Handled {
        let reader = &self.reader;
        let table = &acted.snapshot.table;
        if !reader.wants_fragment && acted.refusal.is_none() {
            self.tables.await_computer(table).await;
            return Ok(respond::see_other(&reader.links.table(table.id, "")));
        }
        let change = match &acted.came_from {
            // The page has the art, styles and rules of another kind of game.
            Some(earlier) if !is_same_kind(earlier, table) => {
                return Ok(respond::go_to(reader, &reader.links.table(table.id, "")));
            }
            Some(_) => AddressChange::Push,
            None => change,
        };
        let seen = if change == AddressChange::Push { None } else { self.form.parsed("seq").ok().flatten() };
        let screen = TableScreen::new(reader, &acted.snapshot, seen);
        let screen = TableScreen { posted: Some(&self.form), refused: acted.refusal.as_ref(), ..screen };
        draw_after_post(&screen, change, &self.page)
    }
}

/// A POST that would change a browser's address has opened a table.
fn answer_in_json(acted: &Acted, command: &TableCommand, change: AddressChange) -> Handled {
    let is_move = matches!(command, TableCommand::Move(Ok(_)) | TableCommand::Click { .. });
    match acted.refusal.clone() {
        Some(refusal) if is_move && refusal.kind == RefusalKind::Invalid && refusal.message.id != "refused-field" => {
            Err(WebError::IllegalMove(refusal.message))
        }
        Some(refusal) => Err(refusal.into()),
        None if change != AddressChange::None || acted.came_from.is_some() => {
            Ok(State::answer_on_opening(&acted.snapshot))
        }
        None => Ok(State::of(&acted.snapshot).answer()),
    }
}

fn draw_after_post(screen: &TableScreen, change: AddressChange, page: &OpenPage) -> Handled {
    let status = screen.refused.map_or(StatusCode::OK, status_of);
    if !screen.reader.wants_fragment {
        return respond::html(status, &TablePage::new(screen)?);
    }
    let response = page.answer(status, screen, change)?;
    Ok(match change {
        AddressChange::None => response,
        // An embed must not fill the history of the page around it.
        AddressChange::Push if !screen.is_embedded() => respond::with_header(response, "hx-push-url", &screen.link("")),
        AddressChange::Push | AddressChange::Replace => {
            respond::with_header(response, "hx-replace-url", &screen.link(""))
        }
    })
}

fn is_same_kind(one: &Table, other: &Table) -> bool {
    one.game_type.about.slug == other.game_type.about.slug && one.game().variant() == other.game().variant()
}

/// That of the visitor's first seat.
fn own_name(snapshot: &Snapshot) -> Option<&Name> {
    let seat = snapshot.table.seats_of(snapshot.person).next()?;
    snapshot.table.player(seat).name.as_ref()
}
