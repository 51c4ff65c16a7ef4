//! The requests that show a room or change it.

use actix_web::{HttpResponse, http::StatusCode, web::Data};

use super::{
    command::{RoomAction, table_wish},
    export::State,
    lobby::Lobby,
    member::MemberPage,
    pages::{EveryonePage, ListPage, Projection, ProjectorPage, RoomPage},
    screen::RoomScreen,
    signing_in, start,
};
use crate::{
    room::{Member, MemberId, Room, RoomEvent},
    rules::{Fields, Message},
    service::{ActedInRoom, Lists, Rooms, ServiceError, SignIns, Visitor, Watching},
    table::{Name, Refusal, RoomId, TableId},
    web::{
        Handled, cookies,
        error::status_of,
        extract::{Allowance, Form, IsNavigation, NewRoomId, NewTableId, Shown, Stamp},
        links::with_query,
        reader::Reader,
        respond, table,
        widgets::{Frame, RoomList, TextField},
    },
};

pub async fn list(lists: Data<Lists>, reader: Reader, visitor: Visitor) -> Handled {
    list_page(&lists, &reader, visitor, "", None).await
}

pub async fn open(
    rooms: Data<Rooms>,
    lists: Data<Lists>,
    reader: Reader,
    visitor: Visitor,
    allowance: Allowance,
    NewRoomId(id): NewRoomId,
    form: Form,
) -> Handled {
    allowance.admit_room()?;
    let id = id.unwrap_or_else(RoomId::random);
    let typed = form.get("title").unwrap_or_default();
    let title = Name::parse_up_to(typed, Room::MOST_TITLE_CHARACTERS).map_err(Refusal::from);
    match rooms.open(id, title, visitor).await {
        Ok(()) if reader.wants_json => State::answer_on_opening(&rooms, &rooms.view(id, visitor).await?),
        Ok(()) => Ok(respond::go_to(&reader, &reader.links.room(id, ""))),
        Err(ServiceError::Refused(refusal)) if !reader.wants_json => {
            list_page(&lists, &reader, visitor, typed, Some(refusal.message)).await
        }
        Err(error) => Err(error.into()),
    }
}

pub async fn show(
    (rooms, sign_ins): (Data<Rooms>, Data<SignIns>),
    (reader, visitor, IsNavigation(is_navigation)): (Reader, Visitor, IsNavigation),
    id: RoomId,
    (Shown(shown), Stamp(stamp)): (Shown, Stamp),
    form: Form,
) -> Handled {
    if visitor.key.is_some() && !reader.links.embed {
        if is_navigation {
            return signing_in::open_card(&rooms, &sign_ins, &reader, visitor, id).await;
        }
        sign_ins.by_card(id, visitor).await?;
    }
    let snapshot = rooms.view(id, visitor).await?;
    let screen = RoomScreen { has_ended_card: form.get("ended").is_some(), ..RoomScreen::new(&reader, &snapshot) };
    if reader.wants_fragment && shown == Some(snapshot.room.seq) && stamp == Some(screen.stamp()) {
        return Ok(HttpResponse::NoContent().finish());
    }
    draw(screen)
}

pub async fn projector(rooms: Data<Rooms>, reader: Reader, visitor: Visitor, id: RoomId) -> Handled {
    let snapshot = rooms.view_unnoted(id, visitor).await?;
    let screen = RoomScreen::new(&reader, &snapshot);
    if reader.wants_fragment {
        respond::page(&Projection::new(screen)?)
    } else {
        respond::page(&ProjectorPage::new(screen)?)
    }
}

pub async fn everyone(rooms: Data<Rooms>, reader: Reader, visitor: Visitor, id: RoomId) -> Handled {
    let snapshot = rooms.view(id, visitor).await?;
    respond::page(&EveryonePage::new(RoomScreen::new(&reader, &snapshot)))
}

pub async fn member(rooms: Data<Rooms>, reader: Reader, visitor: Visitor, id: RoomId, form: Form) -> Handled {
    let snapshot = rooms.view(id, visitor).await?;
    member_page(&rooms, RoomScreen::new(&reader, &snapshot), &form)
}

pub async fn act(
    rooms: Data<Rooms>,
    reader: Reader,
    visitor: Visitor,
    id: RoomId,
    allowance: Allowance,
    action: RoomAction,
    form: Form,
) -> Handled {
    let command = action.command(&form, &reader);
    let admit = |room: &Room, event: &RoomEvent| allowance.admit_room_event(room, event);
    let ActedInRoom { snapshot, refusal } = rooms.act(id, visitor, &command, &admit).await?;
    let is_repeat = |refusal: &Refusal| refusal.is_silent || action == RoomAction::Round;
    let is_done = refusal.as_ref().is_none_or(|refusal| is_repeat(refusal) && form.get("quietly").is_some());
    if reader.wants_json {
        return match refusal.filter(|_| !is_done) {
            Some(refusal) => Err(refusal.into()),
            None => State::answer(&rooms, &snapshot),
        };
    }
    let screen = RoomScreen { posted: Some(&form), refused: refusal.as_ref(), ..RoomScreen::new(&reader, &snapshot) };
    let mut response = if reader.wants_fragment {
        draw(screen)?
    } else if is_done {
        respond::see_other(&screen.link(&page_after(action, &form)))
    } else if let Some(twin) = namesake(screen, action, &form) {
        signing_in::keypad_page(screen, twin, "")?
    } else if action == RoomAction::Start && snapshot.is_host() && snapshot.room.running_tournament().is_none() {
        start::sheet(screen, &form)?
    } else if action == RoomAction::Rename && snapshot.is_host() {
        member_page(&rooms, screen, &form)?
    } else {
        draw(screen)?
    };
    if action == RoomAction::Join && is_done && form.mentions("name") {
        let name = snapshot.member().and_then(|member| member.name.as_ref());
        cookies::set(&mut response, &reader.site.reach, cookies::NAME, name.map(Name::as_str));
    }
    Ok(response)
}

pub async fn open_table(
    (rooms, watching): (Data<Rooms>, Data<Watching>),
    reader: Reader,
    visitor: Visitor,
    allowance: Allowance,
    room: RoomId,
    NewTableId(id): NewTableId,
    form: Form,
) -> Handled {
    allowance.admit_table_in(Some(room))?;
    let id = id.unwrap_or_else(TableId::random);
    match rooms.open_table(room, id, &table_wish(&form, &reader), visitor).await {
        Ok(()) if reader.wants_json => Ok(table::State::answer_on_opening(&watching.view(id, visitor).await?)),
        Ok(()) => Ok(respond::go_to(&reader, &reader.links.table(id, ""))),
        Err(ServiceError::Refused(refusal)) if !reader.wants_json => {
            let snapshot = rooms.view_unnoted(room, visitor).await?;
            draw(RoomScreen { posted: Some(&form), refused: Some(&refusal), ..RoomScreen::new(&reader, &snapshot) })
        }
        Err(error) => Err(error.into()),
    }
}

pub async fn delete(rooms: Data<Rooms>, reader: Reader, visitor: Visitor, id: RoomId, form: Form) -> Handled {
    match rooms.delete(id, visitor).await {
        // The page's button says so, and then a second press, which finds nothing left to do, is no error.
        Err(ServiceError::NoSuchRoom) if form.get("quietly").is_some() => {}
        deleted => deleted?,
    }
    Ok(respond::go_to(&reader, &reader.links.page("/")))
}

/// Where a form leads, after the room's address. Only a page's own forms have the fields that lead elsewhere.
fn page_after(action: RoomAction, form: &Fields) -> String {
    let is_from_a_page = form.get("card").is_some() || form.get("quietly").is_some();
    match action {
        RoomAction::SetPuzzles | RoomAction::EndPuzzles => "/puzzles".to_owned(),
        _ if !is_from_a_page => String::new(),
        RoomAction::Renew => match form.parsed::<MemberId>("member") {
            Ok(Some(member)) => format!("/member?member={member}"),
            _ => "/card".to_owned(),
        },
        RoomAction::HideRatings | RoomAction::ShowRatings => with_query("/ladder".to_owned(), &form.only(["game"])),
        _ => String::new(),
    }
}

/// The member under whose name a stranger has just tried to join, and who they may well be.
fn namesake<'a>(screen: RoomScreen<'a>, action: RoomAction, form: &Fields) -> Option<&'a Member> {
    let twin = screen.room.member_named(&Name::in_field(form, "name").ok()??)?;
    let may_sign_in = action == RoomAction::Join && screen.snapshot.card.is_none() && twin.person != screen.room.host;
    may_sign_in.then_some(twin)
}

pub(super) fn draw(screen: RoomScreen) -> Handled {
    if screen.reader.wants_fragment {
        respond::html(status(screen), &Lobby::new(screen))
    } else {
        respond::html(status(screen), &RoomPage::new(screen))
    }
}

fn member_page(rooms: &Rooms, screen: RoomScreen, form: &Fields) -> Handled {
    let member = screen.member_in(form)?;
    respond::html(status(screen), &MemberPage::new(screen, member, rooms.card_of(screen.snapshot, member), form)?)
}

pub(super) fn status(screen: RoomScreen) -> StatusCode {
    screen.refused.map_or(StatusCode::OK, status_of)
}

async fn list_page(lists: &Lists, reader: &Reader, visitor: Visitor, title: &str, reason: Option<Message>) -> Handled {
    let language = reader.language;
    let rooms = RoomList::new(reader, lists.rooms(visitor).await?);
    let status = if reason.is_some() { StatusCode::UNPROCESSABLE_ENTITY } else { StatusCode::OK };
    let reason = reason.map(|reason| language.say(&reason));
    let title = TextField { name: "title", value: title.to_owned(), reason };
    let frame = Frame::new(reader, language.text("rooms-title"), "/rooms").with_sheet("room");
    respond::html(status, &ListPage { frame, language, rooms, title })
}
