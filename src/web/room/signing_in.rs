//! Signing in to a room by pictures or by a card, and signing out.

use actix_web::{HttpResponse, web::Data};
use askama::Template;

use super::{
    cards::OwnCardPage,
    export::State,
    handlers::{draw, status},
    pictures::Picture,
    screen::RoomScreen,
};
use crate::{
    i18n::Language,
    room::{Member, Pin},
    rules::{Fields, Message, notation},
    service::{CardUse, Rooms, ServiceError, SignIns, Token, Visitor},
    table::{Refusal, RefusalKind, RoomId},
    web::{
        Handled, cookies,
        extract::{Allowance, Form},
        reader::Reader,
        respond,
        widgets::{FormTarget, Frame, TextField},
    },
};

/// Nine pictures to tap. Without JavaScript, each tap posts those so far and gets this page again.
#[derive(Template)]
#[template(path = "room/sign-in.html")]
struct KeypadPage<'a> {
    frame: Frame<'a>,
    language: Language,
    screen: RoomScreen<'a>,
    member: &'a Member,
    is_off: bool,
    tapped: String,
    pictures: Vec<Picture>,
    /// For someone who wanted to join under this member's name.
    joining: Option<(FormTarget, TextField)>,
}

pub async fn keypad(rooms: Data<Rooms>, reader: Reader, visitor: Visitor, id: RoomId, form: Form) -> Handled {
    let snapshot = rooms.view_unnoted(id, visitor).await?;
    let screen = RoomScreen::new(&reader, &snapshot);
    match screen.member_in(&form) {
        Ok(member) => keypad_page(screen, member, ""),
        Err(_) => Ok(respond::see_other(&screen.link(""))),
    }
}

pub async fn sign_in(
    (rooms, sign_ins): (Data<Rooms>, Data<SignIns>),
    (reader, visitor, allowance): (Reader, Visitor, Allowance),
    id: RoomId,
    form: Form,
) -> Handled {
    let tapped = form.get("pin").filter(|pin| form.get("tapping").is_some() && pin.len() < Pin::LENGTH);
    let outcome = if tapped.is_some() {
        None
    } else if form.mentions("card") {
        Some(by_typed_card(&sign_ins, id, visitor, &form).await)
    } else {
        Some(by_pin(&sign_ins, id, visitor, &allowance, &form).await)
    };
    let refusal = match outcome {
        None => None,
        Some(Ok(())) if reader.wants_json => return State::answer(&rooms, &rooms.view(id, visitor).await?),
        Some(Ok(())) => return Ok(as_someone_else(&reader, id)),
        Some(Err(ServiceError::Refused(refusal))) if !reader.wants_json => Some(refusal),
        Some(Err(error)) => return Err(error.into()),
    };
    let snapshot = rooms.view_unnoted(id, visitor).await?;
    let screen = RoomScreen { posted: Some(&form), refused: refusal.as_ref(), ..RoomScreen::new(&reader, &snapshot) };
    match screen.member_in(&form) {
        Ok(member) => keypad_page(screen, member, tapped.unwrap_or_default()),
        Err(_) => draw(screen),
    }
}

pub async fn sign_out(
    rooms: Data<Rooms>,
    sign_ins: Data<SignIns>,
    reader: Reader,
    visitor: Visitor,
    id: RoomId,
) -> Handled {
    sign_ins.sign_out(id, visitor).await?;
    if reader.wants_json {
        return State::answer(&rooms, &rooms.view_unnoted(id, visitor).await?);
    }
    Ok(as_someone_else(&reader, id))
}

/// A browser opens a card's link. It is led on, so that the key stays out of its address bar and its history.
pub async fn open_card(rooms: &Rooms, sign_ins: &SignIns, reader: &Reader, visitor: Visitor, id: RoomId) -> Handled {
    // A teacher who tries a pupil's card would otherwise lose the room with one tap.
    if let Some(member) = sign_ins.would_replace_host(id, visitor).await?
        && let Some(key) = visitor.key
    {
        let snapshot = rooms.view_unnoted(id, visitor.without_key()).await?;
        return respond::page(&OwnCardPage::before_becoming(RoomScreen::new(reader, &snapshot), member, key)?);
    }
    Ok(match sign_ins.by_card(id, visitor).await? {
        CardUse::SignedIn => as_someone_else(reader, id),
        CardUse::Unchanged => respond::see_other(&reader.links.room(id, "")),
        CardUse::Ended => respond::see_other(&reader.links.room(id, "?ended=1")),
    })
}

pub fn keypad_page(screen: RoomScreen, member: &Member, tapped: &str) -> Handled {
    let wanted_the_name = screen.refused.is_some_and(|refusal| refusal.field == Some("name"));
    let frame = screen.frame(screen.title(), &format!("/sign-in?member={}", member.id));
    let page = KeypadPage {
        frame: Frame { you: None, ..frame.with_sheet("sign-in") },
        language: screen.language,
        screen,
        member,
        is_off: screen.snapshot.is_locked_out(member),
        tapped: tapped.to_owned(),
        pictures: Picture::all(screen.reader).collect(),
        joining: wanted_the_name
            .then(|| (screen.form(super::RoomAction::Join), TextField { reason: None, ..screen.name_field(None) })),
    };
    respond::html(status(screen), &page)
}

impl KeypadPage<'_> {
    fn form(&self) -> FormTarget {
        self.screen.sign_in_form().with("member", self.member.id).with("tapping", 1)
    }

    fn is_tapped(&self, picture: &Picture) -> bool {
        self.tapped.contains(&picture.digit.to_string())
    }

    /// What a tap on the picture makes of the PIN. A second tap on it changes nothing.
    fn pin_with(&self, picture: &Picture) -> String {
        if self.is_tapped(picture) { self.tapped.clone() } else { format!("{}{}", self.tapped, picture.digit) }
    }

    /// What is read out after so many taps.
    fn progress(&self, count: usize) -> String {
        self.language.say(&Message::new("pin-progress").number("number", count + 1).number("total", Pin::LENGTH))
    }
}

async fn by_pin(
    sign_ins: &SignIns,
    id: RoomId,
    visitor: Visitor,
    allowance: &Allowance,
    form: &Fields,
) -> Result<(), ServiceError> {
    let guess = allowance.admit_pin(id)?;
    let outcome = sign_ins.by_pin(id, visitor, form.parsed("member").ok().flatten(), form.get("pin")).await;
    let was_wrong = matches!(&outcome, Err(ServiceError::Refused(refusal)) if refusal.kind == RefusalKind::Forbidden);
    if !was_wrong {
        guess.give_back();
    }
    outcome
}

async fn by_typed_card(sign_ins: &SignIns, id: RoomId, visitor: Visitor, form: &Fields) -> Result<(), ServiceError> {
    let key = key_in(form.get("card").unwrap_or_default());
    match sign_ins.by_card(id, Visitor { key, ..visitor }).await? {
        CardUse::Ended => Err(Refusal { field: Some("card"), ..Refusal::forbidden("card-unknown") }.into()),
        CardUse::SignedIn | CardUse::Unchanged => Ok(()),
    }
}

/// The key in a pasted link, or as it is typed from a card.
pub fn key_in(text: &str) -> Option<Token> {
    let plain = notation::plain(text);
    let key = plain.split_once("key=").map_or(&*plain, |(_, rest)| rest);
    let digits: String = key.replace([' ', '-'], "").replace('o', "0").chars().take(Token::LENGTH).collect();
    digits.parse().ok()
}

/// Leads to the room. The name that the last person gave must not be offered to the next.
fn as_someone_else(reader: &Reader, id: RoomId) -> HttpResponse {
    let mut response = respond::go_to(reader, &reader.links.room(id, ""));
    cookies::remember_name(&mut response, reader, None);
    response
}
