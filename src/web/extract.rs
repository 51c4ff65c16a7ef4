//! What a handler can ask for in its signature. The middleware has read the request by then.

use std::{ops::Deref, rc::Rc, str::FromStr};

use actix_web::{HttpMessage, HttpRequest, http::header, web::Data};

use super::{
    Site,
    error::WebError,
    limits::{Guess, StreamPermit},
    parts::Shows,
    reader::Reader,
};
use crate::{
    room::{Room, RoomEvent},
    rules::{Day, Fields},
    service::{Asker, PageId, ServiceError, Visitor},
    table::{GameType, RoomId, TableId},
};

/// Lets a handler ask for `$type`, which the function `$read` takes from the request.
macro_rules! extractor {
    ($type:ty, $read:expr) => {
        impl actix_web::FromRequest for $type {
            type Error = $crate::web::error::WebError;
            type Future = std::future::Ready<Result<$type, Self::Error>>;

            fn from_request(request: &actix_web::HttpRequest, _: &mut actix_web::dev::Payload) -> Self::Future {
                let read: fn(&actix_web::HttpRequest) -> Result<$type, Self::Error> = $read;
                std::future::ready(read(request))
            }
        }
    };
}
pub(super) use extractor;

/// An extractor for one optional field. A value that does not parse is refused with the field's name.
macro_rules! field {
    ($(#[$doc:meta])* $name:ident($type:ty), $field:literal) => {
        $(#[$doc])*
        pub struct $name(pub Option<$type>);
        extractor!($name, |request| parsed(request, $field).map($name));
    };
}

/// The query and the form together.
#[derive(Clone, Default)]
pub struct Form(pub Rc<Fields>);

impl Deref for Form {
    type Target = Fields;

    fn deref(&self) -> &Fields {
        &self.0
    }
}

/// A visitor as their cookie alone makes them, whatever `key` the request has.
pub struct Me(pub Visitor);

/// Whether a browser is loading a page, which then goes into its history.
pub struct IsNavigation(pub bool);

pub struct GamePath(pub &'static GameType);

/// The visitor's address, as far as the limits on it go.
pub struct Allowance {
    request: HttpRequest,
    site: Data<Site>,
}

impl Allowance {
    pub fn of(request: &HttpRequest) -> Result<Allowance, WebError> {
        Ok(Allowance { request: request.clone(), site: site_of(request)?.clone() })
    }

    pub fn admit_table(&self) -> Result<(), ServiceError> {
        self.site.limits.admit_table(&self.request)
    }

    /// As [`admit_table`](Allowance::admit_table), for a table that may belong to a room.
    pub fn admit_table_in(&self, room: Option<RoomId>) -> Result<(), ServiceError> {
        self.admit_table()?;
        match room.and_then(|room| self.site.limits.in_room(room, &self.request)) {
            Some(allowance) => allowance.admit_table(),
            None => Ok(()),
        }
    }

    pub fn admit_room_event(&self, room: &Room, event: &RoomEvent) -> Result<(), ServiceError> {
        match self.site.limits.in_room(room.id, &self.request) {
            Some(allowance) => allowance.admit_event(room, event),
            None => Ok(()),
        }
    }

    pub fn admit_room(&self) -> Result<(), ServiceError> {
        self.site.limits.admit_room(&self.request)
    }

    pub fn admit_pin(&self, room: RoomId) -> Result<Guess, ServiceError> {
        self.site.limits.admit_pin(room, &self.request)
    }

    pub fn admit_stream(&self) -> Result<StreamPermit, ServiceError> {
        self.site.limits.admit_stream(&self.request)
    }

    /// Whether this is the site's passphrase. Hashes are compared, in constant time.
    pub fn admit_passphrase(&self, guess: &str) -> Result<bool, ServiceError> {
        let is_right = || self.site.pass == Some(self.site.commons.keys.pass_for(guess));
        self.site.limits.admit_guess(&self.request, is_right)
    }
}

extractor!(Form, stored);
extractor!(Reader, stored);
extractor!(Visitor, stored);
extractor!(Me, |request| Ok(Me(stored::<Visitor>(request)?.without_key())));
extractor!(IsNavigation, |request| {
    let accepted = request.headers().get(header::ACCEPT).and_then(|accepted| accepted.to_str().ok());
    Ok(IsNavigation(accepted.is_some_and(|accepted| accepted.starts_with("text/html"))))
});
extractor!(Allowance, Allowance::of);
extractor!(Asker, |request| {
    let visitor: Visitor = stored(request)?;
    Ok(Asker { cookie: visitor.cookie, address: site_of(request)?.limits.address_of(request) })
});
extractor!(GamePath, |request| {
    let game_type = site_of(request)?.facts.games.find(segment(request, "game"));
    game_type.map(GamePath).ok_or(WebError::NoSuchPage)
});
extractor!(TableId, |request| Ok(TableId::at_start_of(segment(request, "id")).ok_or(ServiceError::NoSuchTable)?));
extractor!(RoomId, |request| Ok(RoomId::at_start_of(segment(request, "id")).ok_or(ServiceError::NoSuchRoom)?));

field!(
    /// The `seq` that the page has shown.
    Shown(u32),
    "seq"
);
field!(
    /// What a page that has shown that `seq` shows of the things that change without an event.
    Stamp(u32),
    "stamp"
);
field!(
    /// The open page that a stream is to draw for.
    ForPage(PageId),
    "page"
);
field!(
    /// The id for a new table, which makes a second press of the same button harmless.
    NewTableId(TableId),
    "table"
);
field!(NewRoomId(RoomId), "room");
field!(
    /// The parts that a page shows as it opens its stream. An `EventSource` can send no header.
    ShownParts(Shows),
    "shows"
);
field!(Skip(u16), "skip");
field!(OfDay(Day), "day");

pub fn site_of(request: &HttpRequest) -> Result<&Data<Site>, WebError> {
    shared(request)
}

pub fn shared<T: 'static>(request: &HttpRequest) -> Result<&Data<T>, WebError> {
    request.app_data().ok_or_else(|| WebError::Internal("a part of the site is missing".into()))
}

pub fn stored<T: Clone + 'static>(request: &HttpRequest) -> Result<T, WebError> {
    request.extensions().get().cloned().ok_or_else(|| WebError::Internal("the request was not read".into()))
}

fn parsed<T: FromStr>(request: &HttpRequest, name: &str) -> Result<Option<T>, WebError> {
    Ok(stored::<Form>(request)?.parsed(name)?)
}

pub fn segment<'a>(request: &'a HttpRequest, name: &str) -> &'a str {
    request.match_info().get(name).unwrap_or_default()
}
