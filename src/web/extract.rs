//! What a handler can ask for in its signature. The middleware has read the request by then.

use std::{
    future::{Ready, ready},
    ops::Deref,
    rc::Rc,
    str::FromStr,
};

use actix_web::{FromRequest, HttpMessage, HttpRequest, dev::Payload, web::Data};

use super::{Site, error::WebError, limits::StreamPermit, reader::Reader};
use crate::{
    games,
    rules::{Day, Fields},
    service::{Action, PageId, RoomAction, ServiceError, Visitor},
    table::{GameType, RoomId, TableId},
};

macro_rules! extractor {
    ($type:ty, $read:expr) => {
        impl FromRequest for $type {
            type Error = WebError;
            type Future = Ready<Result<$type, WebError>>;

            fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
                let read: fn(&HttpRequest) -> Result<$type, WebError> = $read;
                ready(read(request))
            }
        }
    };
}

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

pub struct GamePath(pub &'static GameType);

/// The visitor's address, as far as the limits on it go.
pub struct Allowance(HttpRequest, Data<Site>);

impl Allowance {
    pub fn admit_table(&self) -> Result<(), ServiceError> {
        self.1.limits.admit_table(&self.0)
    }

    pub fn admit_room(&self) -> Result<(), ServiceError> {
        self.1.limits.admit_room(&self.0)
    }

    pub fn admit_stream(&self) -> Result<StreamPermit, ServiceError> {
        self.1.limits.admit_stream(&self.0)
    }

    /// Whether this is the site's passphrase. Hashes are compared, in constant time.
    pub fn admit_passphrase(&self, guess: &str) -> Result<bool, ServiceError> {
        self.1.limits.admit_guess(&self.0, || self.1.pass == Some(self.1.parlour.pass_for(guess)))
    }

    pub fn of(request: &HttpRequest) -> Result<Allowance, WebError> {
        let site = request.app_data::<Data<Site>>().ok_or_else(|| WebError::Internal("no site".into()))?;
        Ok(Allowance(request.clone(), site.clone()))
    }
}

extractor!(Form, stored);
extractor!(Reader, stored);
extractor!(Visitor, stored);
extractor!(Allowance, Allowance::of);
extractor!(GamePath, |request| games::find(segment(request, "game")).map(GamePath).ok_or(WebError::NoSuchPage));
extractor!(TableId, |request| Ok(TableId::at_start_of(segment(request, "id")).ok_or(ServiceError::NoSuchTable)?));
extractor!(RoomId, |request| Ok(RoomId::at_start_of(segment(request, "id")).ok_or(ServiceError::NoSuchRoom)?));
extractor!(Action, |request| Ok(Action::named(segment(request, "action")).unwrap_or(Action::Play)));
extractor!(RoomAction, |request| RoomAction::named(segment(request, "action")).ok_or(WebError::NoSuchPage));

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
field!(Skip(u16), "skip");
field!(OfDay(Day), "day");

fn stored<T: Clone + 'static>(request: &HttpRequest) -> Result<T, WebError> {
    request.extensions().get().cloned().ok_or_else(|| WebError::Internal("the request was not read".into()))
}

fn parsed<T: FromStr>(request: &HttpRequest, name: &str) -> Result<Option<T>, WebError> {
    Ok(stored::<Form>(request)?.parsed(name)?)
}

fn segment<'a>(request: &'a HttpRequest, name: &str) -> &'a str {
    request.match_info().get(name).unwrap_or_default()
}
