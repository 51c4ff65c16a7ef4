//! Cards: the host's sheet of them, and anyone's own.

use actix_web::web::Data;
use askama::Template;

use super::{RoomAction, pictures::PinPictures, screen::RoomScreen};
use crate::{
    i18n::Language,
    room::{Member, MemberId},
    rules::{Argument, Message},
    service::{Card, Rooms, Token, Visitor},
    table::{Refusal, RoomId},
    web::{
        Handled,
        error::WebError,
        extract::Form,
        reader::Reader,
        respond,
        widgets::{FormTarget, Frame, Qr},
    },
};

const CARDS_ON_A_PAGE: usize = 8;

#[derive(Template)]
#[template(path = "room/card.html")]
pub struct CardFace<'a> {
    language: Language,
    screen: RoomScreen<'a>,
    name: &'a str,
    pictures: Option<PinPictures>,
    /// A host has no pictures, and types this if the site's address has changed.
    spelled_key: Option<String>,
    qr: Option<Qr>,
    pub link: String,
}

#[derive(Template)]
#[template(path = "room/cards.html")]
struct CardsPage<'a> {
    frame: Frame<'a>,
    language: Language,
    screen: RoomScreen<'a>,
    /// What has become of a class list.
    news: Vec<String>,
    cards: Vec<CardFace<'a>>,
}

#[derive(Template)]
#[template(path = "room/own-card.html")]
pub struct OwnCardPage<'a> {
    frame: Frame<'a>,
    language: Language,
    screen: RoomScreen<'a>,
    card: CardFace<'a>,
    renewing: FormTarget,
    /// What a host is told before this browser stops being them, and the form that goes ahead.
    leaving: Option<(String, FormTarget)>,
}

pub async fn sheet(rooms: Data<Rooms>, reader: Reader, visitor: Visitor, id: RoomId, form: Form) -> Handled {
    let snapshot = rooms.view_unnoted(id, visitor).await?;
    let room = &snapshot.room;
    room.check_host(snapshot.person)?;
    let screen = RoomScreen::new(&reader, &snapshot);
    let language = reader.language;
    let only: Option<MemberId> = form.parsed("member")?;
    let first: Option<MemberId> = form.parsed("from")?;
    let is_wanted = |member: &&Member| {
        member.person != room.host && only.is_none_or(|only| only == member.id) && Some(member.id) >= first
    };
    let mut cards = Vec::new();
    for member in room.members().filter(is_wanted) {
        cards.extend(rooms.card_of(&snapshot, member).map(|card| CardFace::new(screen, Some(member), card)));
    }
    let mut news = Vec::new();
    if let Some(listed) = form.parsed::<usize>("listed")? {
        news.push(language.counting("class-added", cards.len()));
        if listed > cards.len() {
            news.push(language.counting("class-known", listed - cards.len()));
        }
    }
    let frame = screen.frame(language.text("cards-title"), "/cards").with_sheet("cards");
    respond::page(&CardsPage { frame, language, screen, news, cards })
}

pub async fn own(rooms: Data<Rooms>, reader: Reader, visitor: Visitor, id: RoomId, form: Form) -> Handled {
    let snapshot = rooms.view_unnoted(id, visitor).await?;
    let screen = RoomScreen::new(&reader, &snapshot);
    if snapshot.card.is_none() {
        return Ok(respond::see_other(&screen.link("")));
    }
    let mut page = OwnCardPage::new(screen)?;
    if form.get("leaving").is_some() && snapshot.is_host() {
        let warning = reader.language.text("card-before-leaving").to_owned();
        page.leaving = Some((warning, FormTarget::to(screen.link("/sign-out"))));
    }
    respond::page(&page)
}

impl<'a> CardFace<'a> {
    /// A host who does not play is no member.
    pub fn new(screen: RoomScreen<'a>, member: Option<&Member>, card: Card) -> CardFace<'a> {
        let language = screen.language;
        let link = screen.private_link(card.key);
        let is_hosts = card.pin.is_none();
        CardFace {
            language,
            screen,
            name: member.filter(|_| !is_hosts).map_or(language.text("room-host"), |member| screen.name_of(member.id)),
            pictures: card.pin.map(|pin| PinPictures::new(screen.reader, pin)),
            spelled_key: is_hosts.then(|| in_groups(card.key)),
            qr: Qr::of(&link),
            link,
        }
    }
}

impl<'a> OwnCardPage<'a> {
    fn new(screen: RoomScreen<'a>) -> Result<OwnCardPage<'a>, WebError> {
        let card = screen.snapshot.card.ok_or(Refusal::forbidden("room-members-only"))?;
        Ok(OwnCardPage {
            frame: screen.frame(screen.language.text("card-yours"), "/card").with_sheet("cards"),
            language: screen.language,
            screen,
            card: CardFace::new(screen, screen.snapshot.member(), card),
            renewing: screen.form(RoomAction::Renew).with("member", "host").with("card", card.number),
            leaving: None,
        })
    }

    /// For a host who has opened that member's card, which holds `key`.
    pub fn before_becoming(screen: RoomScreen<'a>, member: MemberId, key: Token) -> Result<OwnCardPage<'a>, WebError> {
        let name = Argument::Written(screen.name_of(member).to_owned());
        let warning = screen.language.say(&Message::new("card-before-becoming").with("name", name));
        Ok(OwnCardPage {
            leaving: Some((warning, screen.sign_in_form().with("card", key))),
            ..OwnCardPage::new(screen)?
        })
    }
}

fn in_groups(key: Token) -> String {
    let digits: Vec<char> = key.to_string().to_uppercase().chars().collect();
    digits.chunks(4).map(String::from_iter).collect::<Vec<_>>().join(" ")
}
