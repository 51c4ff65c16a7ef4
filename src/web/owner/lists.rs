//! The lists of all rooms, tables and high scores, and deleting from them.

use actix_web::{HttpRequest, web::Data};
use askama::Template;
use strum::{Display, EnumString};

use super::{PATH, Tabs, access::AsOwner, frame, lines::Line};
use crate::{
    i18n::Language,
    rules::{Fields, Message, notation},
    service::{Inventory, Owner, ServiceError},
    store::{Bookmark, TableKind},
    table::{RoomId, TableId},
    web::{
        Handled,
        error::WebError,
        extract::{Form, extractor, segment},
        links::with_query,
        reader::Reader,
        respond,
        widgets::{FormTarget, Frame, TextField},
    },
};

/// The field of the search. Punctuation is taken off the end of an address, except after a field by this name.
pub const SOUGHT: &str = "name";
/// Enough for a pasted link.
const MOST_SOUGHT_CHARACTERS: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum List {
    Rooms,
    Tables,
    Scores,
}

extractor!(List, |request| segment(request, "list").parse().map_err(|_| WebError::NoSuchPage));

/// The messages that go with deleting from one list.
pub struct Deleting {
    pub question: &'static str,
    pub warning: &'static str,
    done: &'static str,
}

impl List {
    pub const ALL: [List; 3] = [List::Rooms, List::Tables, List::Scores];

    pub fn path(self) -> String {
        format!("{PATH}/{self}")
    }

    pub fn is(self, other: Option<List>) -> bool {
        other == Some(self)
    }

    pub fn title(self) -> &'static str {
        match self {
            List::Rooms => "rooms-title",
            List::Tables => "room-tables",
            List::Scores => "scores-title",
        }
    }

    fn search_label(self) -> &'static str {
        if self == List::Rooms { "owner-find-room" } else { "owner-find-table" }
    }

    pub fn deleting(self) -> Deleting {
        match self {
            List::Rooms => {
                Deleting { question: "room-delete", warning: "room-delete-warning", done: "owner-room-deleted" }
            }
            List::Tables => {
                Deleting { question: "delete-title", warning: "owner-table-warning", done: "owner-table-deleted" }
            }
            List::Scores => {
                Deleting { question: "owner-score-delete", warning: "owner-score-warning", done: "owner-score-deleted" }
            }
        }
    }
}

#[derive(Template)]
#[template(path = "owner/list.html")]
struct ListPage<'a> {
    frame: Frame<'a>,
    language: Language,
    tabs: Tabs<'a>,
    list: List,
    news: Option<&'static str>,
    searching: FormTarget,
    sought: TextField,
    /// The search and the page, to which deleting comes back.
    place: Fields,
    lines: Vec<Line>,
    newest: Option<String>,
    older: Option<String>,
}

impl ListPage<'_> {
    fn deletion_of(&self, line: &Line) -> FormTarget {
        let address = self.frame.reader.links.page(&format!("{}/{}/delete", self.list.path(), line.id));
        FormTarget::to(address).with_fields(&self.place)
    }
}

pub async fn list(_: AsOwner, inventory: Data<Inventory>, reader: Reader, list: List, form: Form) -> Handled {
    let language = reader.language;
    let text = sought_in(&form)?;
    let before: Option<Bookmark> = form.parsed("before")?;
    let (lines, next) = if list == List::Rooms {
        let found = inventory.rooms(&text, before).await?;
        (found.lines.iter().map(|room| Line::of_room(&reader, room)).collect(), found.next)
    } else {
        let kind = if list == List::Scores { TableKind::Ranked } else { TableKind::Any };
        let found = inventory.tables(kind, &text, before).await?;
        (found.lines.iter().map(|table| Line::of_table(&reader, table, list)).collect(), found.next)
    };
    let page_from =
        |bookmark| reader.links.page(&with_query(list.path(), &form.only([SOUGHT]).with_some("before", bookmark)));
    let place = place_in(&form);
    let mut frame = frame(&reader, &with_query(list.path(), &place));
    frame.title = language.text(list.title()).to_owned();
    respond::page(&ListPage {
        frame,
        language,
        tabs: Tabs { reader: &reader, current: Some(list) },
        list,
        news: form.get("deleted").map(|_| list.deleting().done),
        searching: FormTarget::asking(&reader.links.page(&list.path())),
        sought: TextField { name: SOUGHT, value: text, reason: None },
        place,
        lines,
        newest: before.map(|_| page_from(None)),
        older: next.map(|bookmark| page_from(Some(bookmark))),
    })
}

/// What has gone already is no error, so that a second press ends as the first did.
pub async fn delete(
    _: AsOwner,
    owner: Data<Owner>,
    reader: Reader,
    list: List,
    request: HttpRequest,
    form: Form,
) -> Handled {
    let id = segment(&request, "id");
    let table = || id.parse::<TableId>().map_err(|_| ServiceError::NoSuchTable);
    match list {
        List::Rooms => owner.delete_room(id.parse::<RoomId>().map_err(|_| ServiceError::NoSuchRoom)?).await?,
        List::Tables => owner.delete_table(table()?).await?,
        List::Scores => owner.delete_score(table()?).await?,
    }
    Ok(respond::see_other(&reader.links.page(&with_query(list.path(), &place_in(&form).with("deleted", 1)))))
}

fn place_in(form: &Fields) -> Fields {
    form.only([SOUGHT, "before"])
}

fn sought_in(form: &Fields) -> Result<String, Message> {
    let typed = notation::without_controls(form.get(SOUGHT).unwrap_or_default());
    if typed.chars().count() > MOST_SOUGHT_CHARACTERS {
        return Err(Message::new("refused-long-name").number("count", MOST_SOUGHT_CHARACTERS));
    }
    Ok(typed.split_whitespace().collect::<Vec<_>>().join(" "))
}
