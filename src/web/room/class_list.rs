//! The host adds a whole class at once.

use actix_web::web::Data;
use askama::Template;

use super::{export::State, handlers::status, screen::RoomScreen};
use crate::{
    i18n::Language,
    room::{ClassList, MemberId},
    rules::Fields,
    service::{ActedInRoom, Given, RoomCommand, Rooms, Visitor},
    table::RoomId,
    web::{
        Handled,
        extract::Form,
        reader::Reader,
        respond,
        widgets::{FormTarget, Frame},
    },
};

#[derive(Template)]
#[template(path = "room/class-list.html")]
struct ClassListPage<'a> {
    frame: Frame<'a>,
    language: Language,
    screen: RoomScreen<'a>,
    form: FormTarget,
    names: &'a str,
}

pub async fn show(rooms: Data<Rooms>, reader: Reader, visitor: Visitor, id: RoomId) -> Handled {
    let snapshot = rooms.view_unnoted(id, visitor).await?;
    page(RoomScreen::new(&reader, &snapshot))
}

pub async fn add(rooms: Data<Rooms>, reader: Reader, visitor: Visitor, id: RoomId, form: Form) -> Handled {
    let list = read(&form, reader.language);
    let listed = list.as_ref().map_or(0, |list| list.names().len());
    let ActedInRoom { snapshot, refusal } = rooms.act(id, visitor, &RoomCommand::Add(list), &|_, _| Ok(())).await?;
    if reader.wants_json {
        return refusal.map_or_else(|| State::answer(&rooms, &snapshot), |refusal| Err(refusal.into()));
    }
    let screen = RoomScreen { posted: Some(&form), refused: refusal.as_ref(), ..RoomScreen::new(&reader, &snapshot) };
    if refusal.is_some() {
        return page(screen);
    }
    // The page says who was next when it was drawn, so that a second press leads to the same new cards.
    let next_page = match form.parsed::<MemberId>("from")? {
        Some(first) => format!("/cards?from={first}&listed={listed}"),
        None => String::new(),
    };
    Ok(respond::go_to(&reader, &screen.link(&next_page)))
}

fn read(form: &Fields, language: Language) -> Given<ClassList> {
    let headings =
        [language, Language::english()].map(|language| ["scores-name", "name-title"].map(|id| language.text(id)));
    ClassList::read(form.untrimmed("names"), headings.as_flattened())
}

fn page(screen: RoomScreen) -> Handled {
    screen.room.check_host(screen.snapshot.person)?;
    let language = screen.language;
    let page = ClassListPage {
        frame: screen.frame(language.text("class-title"), "/add"),
        language,
        screen,
        form: FormTarget::to(screen.link("/add")).with("from", screen.room.ever_joined() + 1),
        names: screen.posted.map_or("", |posted| posted.untrimmed("names")),
    };
    respond::html(status(screen), &page)
}
