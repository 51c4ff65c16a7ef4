use std::sync::Arc;

use actix_web::http::header::{ACCEPT_LANGUAGE, HeaderMap, HeaderValue};

use super::{SiteFacts, fresh::Fresh, links::Links};
use crate::{
    i18n::Language,
    rules::{Fields, Time},
    service::{Call, Opening, Token},
    table::{Name, Taps},
};

/// Whoever a page is drawn for, as far as that is the same at every table and in every room.
#[derive(Clone)]
pub struct Reader {
    pub site: Arc<SiteFacts>,
    pub language: Language,
    /// The language that they picked instead of their browser's.
    pub picked_language: Option<Language>,
    pub links: Links,
    pub preferences: Preferences,
    /// The name that they last gave, which fills the forms that ask for one.
    pub name: Option<Name>,
    /// For the forms of someone who has no cookie yet. See [`Keys::cookie_for`](crate::service::Keys::cookie_for).
    pub ticket: Option<Token>,
    /// Whether htmx wants a part of the page.
    pub wants_fragment: bool,
    /// Whether a program wants its POST answered in JSON.
    pub wants_json: bool,
    /// Whether they have asked a page without JavaScript to stop reloading.
    pub wants_stillness: bool,
    /// It is empty for any request but that for a whole page.
    pub call: Call,
    pub fresh: Fresh,
    /// The name under which they reached the site.
    pub host: Option<HeaderValue>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Preferences {
    /// Whether pieces show the numbers of their moves.
    pub numbers: bool,
    /// Whether friends' ready-made phrases are hidden.
    pub muted: bool,
    /// Whether one tap places a piece even on a small touch screen.
    pub one_tap: bool,
    /// Whether the browser says that it runs on a phone. It is not stored.
    pub is_phone: bool,
}

impl Preferences {
    pub fn of_cookie(chosen: &str) -> Preferences {
        let mut preferences = Preferences::default();
        for (name, switch) in preferences.switches() {
            *switch = chosen.split('.').any(|word| word == name);
        }
        preferences
    }

    /// `None` if all are off.
    pub fn for_cookie(mut self) -> Option<String> {
        let on: Vec<&str> = self.switches().into_iter().filter(|(_, is_on)| **is_on).map(|(name, _)| name).collect();
        if on.is_empty() { None } else { Some(on.join(".")) }
    }

    /// Each one that is stored, with its name in the cookie and in the form.
    pub fn switches(&mut self) -> [(&'static str, &mut bool); 3] {
        [("numbers", &mut self.numbers), ("muted", &mut self.muted), ("one-tap", &mut self.one_tap)]
    }
}

impl Reader {
    /// The address of `path` for someone on another device.
    pub fn shareable(&self, path: &str) -> String {
        let host = self.host.as_ref().and_then(|host| host.to_str().ok());
        [&self.site.reach.origin(host), self.site.reach.path(), path].concat()
    }

    /// What a room is called, whose `title` may be empty.
    pub fn room_name<'a>(&self, title: &'a str) -> &'a str {
        if title.is_empty() { self.language.text("room-untitled") } else { title }
    }

    /// The day of this time where the site is.
    pub fn day_of(&self, time: Time) -> String {
        self.language.digits(time.day_in(&self.site.zone))
    }

    /// Their language and switches. Another tab can change them, and an open page then has to be loaded again.
    pub fn choices(&self) -> String {
        let Preferences { numbers, muted, one_tap, .. } = self.preferences;
        let [numbers, muted, one_tap] = [numbers, muted, one_tap].map(u8::from);
        format!("{} {numbers}{muted}{one_tap}", self.language.tag())
    }

    /// The same reader for the life of a stream. The header's value is copied, or it would keep the
    /// whole buffer that its request was read into.
    pub fn for_stream(self) -> Reader {
        let host = self.host.and_then(|host| HeaderValue::from_bytes(host.as_bytes()).ok());
        Reader { wants_fragment: true, host, ..self }
    }

    /// What the field `confirm` asks for.
    pub fn taps(&self, form: &Fields) -> Taps {
        match form.get("confirm") {
            Some("1") => Taps::Two,
            Some("auto") if self.preferences.is_phone => Taps::Two,
            _ => Taps::One,
        }
    }

    pub fn opening(&self) -> Opening {
        if self.links.embed { Opening::Embedded } else { Opening::Form }
    }

    pub fn remembered_name(&self) -> Option<&str> {
        self.name.as_ref().map(Name::as_str)
    }
}

/// What the browser asks for by itself.
pub fn accepted_language(headers: &HeaderMap) -> Language {
    let accepted = headers.get(ACCEPT_LANGUAGE).and_then(|value| str::from_utf8(value.as_bytes()).ok());
    accepted.map_or(Language::english(), Language::accepted)
}
