//! What a room's page says first: the ways in for a stranger, and for a newcomer how to get back.

use askama::Template;

use super::{RoomAction, pictures::PinPictures, screen::RoomScreen};
use crate::{
    i18n::Language,
    web::widgets::{FormTarget, TextField},
};

/// Someone who has just joined is shown their pictures for this long. After that, they would only be seen by neighbours.
const WELCOME_MILLIS: i64 = 3 * 60 * 1000;

#[derive(Template)]
#[template(path = "room/arrival.html")]
pub struct Arrival<'a> {
    language: Language,
    /// Message ids.
    notices: Vec<&'static str>,
    /// Each member who can sign in, and the address at which they do.
    names: Vec<(&'a str, String)>,
    /// For a host whose browser has forgotten them.
    typing_card: Option<(FormTarget, TextField)>,
    welcome: Option<PinPictures>,
    /// The address of the host's card, and the form that says it is safe.
    keeping_card: Option<(String, FormTarget)>,
}

impl<'a> Arrival<'a> {
    pub fn new(screen: RoomScreen<'a>) -> Arrival<'a> {
        let RoomScreen { snapshot, room, reader, .. } = screen;
        let is_stranger = snapshot.card.is_none();
        let mut notices = Vec::new();
        if snapshot.was_removed {
            notices.push("room-removed");
        } else if screen.has_ended_card {
            notices.push("card-ended");
        }
        let has_just_joined = snapshot.is_own_person
            && snapshot.member().is_some_and(|member| snapshot.now.since(member.joined_at) < WELCOME_MILLIS);
        let pin = snapshot.card.and_then(|card| card.pin).filter(|_| has_just_joined);
        let asks_to_keep = snapshot.is_host() && !room.is_card_kept;
        Arrival {
            language: screen.language,
            notices,
            names: if is_stranger { names(screen) } else { Vec::new() },
            typing_card: is_stranger.then(|| (screen.sign_in_form(), screen.text_field("card", None))),
            welcome: pin.map(|pin| PinPictures::new(reader, pin)),
            keeping_card: asks_to_keep.then(|| (screen.link("/card"), screen.form(RoomAction::Kept))),
        }
    }
}

/// In the order of the alphabet, where a name is found fastest.
fn names<'a>(screen: RoomScreen<'a>) -> Vec<(&'a str, String)> {
    let members = screen.room.members().filter(|member| member.person != screen.room.host);
    let mut names: Vec<_> = members.map(|member| (screen.name_of(member.id), screen.sign_in_link(member.id))).collect();
    names.sort_by_cached_key(|(name, _)| name.to_lowercase());
    names
}
