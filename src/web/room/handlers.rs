//! The requests that show a room or change it.

use actix_web::{HttpResponse, http::StatusCode, web::Data};

use super::{
    lobby::Lobby,
    pages::{ListPage, MemberPage, Projection, ProjectorPage, RoomPage},
    screen::RoomScreen,
};
use crate::{
    rules::{Fields, Message},
    service::{RoomAction, RoomSnapshot, ServiceError, Visitor},
    table::{Name, RoomId, TableId},
    web::{
        Handled, Site, cookies,
        error::{WebError, status_of},
        extract::{Allowance, Form, NewRoomId, NewTableId, Shown, Stamp},
        reader::Reader,
        respond,
        widgets::{Frame, TextField},
    },
};

pub async fn list(site: Data<Site>, reader: Reader, visitor: Visitor) -> Handled {
    list_page(&site, &reader, visitor, "", None).await
}

pub async fn open(
    site: Data<Site>,
    (reader, visitor, allowance): (Reader, Visitor, Allowance),
    NewRoomId(id): NewRoomId,
    form: Form,
) -> Handled {
    allowance.admit_room()?;
    let id = id.unwrap_or_else(RoomId::random);
    let title = form.get("title").unwrap_or_default();
    match site.parlour.open_room(id, title, visitor).await {
        Err(ServiceError::Refused(refusal)) => list_page(&site, &reader, visitor, title, Some(refusal.message)).await,
        opened => opened.map(|()| respond::go_to(&reader, &reader.links.room(id, ""))).map_err(WebError::from),
    }
}

pub async fn show(
    site: Data<Site>,
    reader: Reader,
    visitor: Visitor,
    id: RoomId,
    Shown(shown): Shown,
    Stamp(stamp): Stamp,
) -> Handled {
    let snapshot = site.parlour.look_at_room(id, visitor).await?;
    let screen = RoomScreen::new(&reader, &snapshot);
    if visitor.key.is_some() {
        site.parlour.remember_device_in_room(&snapshot, visitor).await?;
    }
    match reader.wants_fragment {
        true if shown == Some(snapshot.room.seq) && stamp == Some(screen.stamp()) => {
            Ok(HttpResponse::NoContent().finish())
        }
        true => respond::page(&Lobby::new(screen)),
        false => respond::page(&RoomPage::new(screen)),
    }
}

pub async fn projector(site: Data<Site>, reader: Reader, visitor: Visitor, id: RoomId) -> Handled {
    let snapshot = site.parlour.glance_at_room(id, visitor).await?;
    let screen = RoomScreen::new(&reader, &snapshot);
    if reader.wants_fragment {
        respond::page(&Projection::new(screen)?)
    } else {
        respond::page(&ProjectorPage::new(screen)?)
    }
}

pub async fn member(site: Data<Site>, reader: Reader, visitor: Visitor, id: RoomId, form: Form) -> Handled {
    member_page(&site, RoomScreen::new(&reader, &site.parlour.look_at_room(id, visitor).await?), &form)
}

pub async fn act(
    site: Data<Site>,
    reader: Reader,
    visitor: Visitor,
    id: RoomId,
    action: RoomAction,
    form: Form,
) -> Handled {
    let snapshot = site.parlour.act_in_room(id, visitor, action, &form).await?;
    let is_done = snapshot.refusal.as_ref().is_none_or(|refusal| refusal.is_silent && form.get("quietly").is_some());
    let screen = RoomScreen { posted: Some(&form), ..RoomScreen::new(&reader, &snapshot) };
    let mut response = match action {
        _ if is_done && !reader.wants_fragment => respond::see_other(&screen.link("")),
        RoomAction::Rename if snapshot.is_host() && !reader.wants_fragment => member_page(&site, screen, &form)?,
        _ => draw_after_post(screen)?,
    };
    if action == RoomAction::Join && is_done && form.mentions("name") {
        let name = snapshot.member().and_then(|member| member.name.as_ref());
        cookies::set(&mut response, &reader.site.reach, cookies::NAME, name.map(Name::as_str));
    }
    Ok(response)
}

pub async fn open_table(
    site: Data<Site>,
    (reader, visitor, allowance): (Reader, Visitor, Allowance),
    room: RoomId,
    NewTableId(id): NewTableId,
    form: Form,
) -> Handled {
    allowance.admit_table()?;
    let id = id.unwrap_or_else(TableId::random);
    match site.parlour.open_table_in_room(room, id, &form, visitor).await {
        Err(ServiceError::Refused(refusal)) => {
            let snapshot = RoomSnapshot { refusal: Some(refusal), ..site.parlour.glance_at_room(room, visitor).await? };
            draw_after_post(RoomScreen { posted: Some(&form), ..RoomScreen::new(&reader, &snapshot) })
        }
        opened => opened.map(|()| respond::go_to(&reader, &reader.links.table(id, ""))).map_err(WebError::from),
    }
}

pub async fn delete(site: Data<Site>, reader: Reader, visitor: Visitor, id: RoomId, form: Form) -> Handled {
    match site.parlour.delete_room_of(id, visitor).await {
        // The page's button says so, and then a second press, which finds nothing left to do, is no error.
        Err(ServiceError::NoSuchRoom) if form.get("quietly").is_some() => {}
        deleted => deleted?,
    }
    Ok(respond::go_to(&reader, &reader.links.page("/")))
}

fn draw_after_post(screen: RoomScreen) -> Handled {
    let status = status(screen);
    if screen.reader.wants_fragment {
        respond::html(status, &Lobby::new(screen))
    } else {
        respond::html(status, &RoomPage::new(screen))
    }
}

fn member_page(site: &Site, screen: RoomScreen, form: &Fields) -> Handled {
    let member = form.parsed("member")?.and_then(|id| screen.room.member(id)).filter(|member| !member.has_left);
    let member = member.ok_or_else(|| Message::new("room-no-such-member"))?;
    respond::html(
        status(screen),
        &MemberPage::new(screen, member, site.parlour.key_of_member(screen.snapshot, member.id).ok()),
    )
}

fn status(screen: RoomScreen) -> StatusCode {
    screen.snapshot.refusal.as_ref().map_or(StatusCode::OK, status_of)
}

async fn list_page(site: &Site, reader: &Reader, visitor: Visitor, title: &str, reason: Option<Message>) -> Handled {
    let language = reader.language;
    let listing = site.parlour.listing(visitor, 0, 0).await?;
    let status = if reason.is_some() { StatusCode::UNPROCESSABLE_ENTITY } else { StatusCode::OK };
    let title =
        TextField { name: "title", value: title.to_owned(), reason: reason.map(|reason| language.say(&reason)) };
    let frame = Frame::new(reader, language.text("rooms-title"), "/rooms").with_sheet("room");
    respond::html(status, &ListPage { frame, language, rooms: &listing.rooms, title })
}
