//! `/me`: the visitor's name, settings and devices, and deleting everything.

pub mod alerts;
mod devices;
mod forgetting;
pub mod waiting;

use actix_web::{http::StatusCode, web::Data};
use askama::Template;
pub use devices::{look_at_link, make_link, sign_out, use_link};
pub use forgetting::{forget, notes_on_forgetting};

use crate::{
    i18n::Language,
    rules::Message,
    service::{Devices, DevicesOverview, Lists, Visitor},
    store::Waiting,
    table::Name,
    web::{
        Handled, cookies,
        error::WebError,
        extract::{Form, Me},
        reader::Reader,
        respond,
        widgets::{AlertsSwitch, FormTarget, Frame, Prominence, RoomList, Switches, TextField},
    },
};

/// What can just have been done, as the field `done` and as a message.
const NEWS: [(&str, &str); 4] = [
    ("name", "me-name-saved"),
    ("link", "me-link-made"),
    ("others", "me-others-signed-out"),
    ("this", "me-this-signed-out"),
];

#[derive(Template)]
#[template(path = "me/page.html")]
struct MePage<'a> {
    frame: Frame<'a>,
    language: Language,
    news: Option<&'static str>,
    name: TextField,
    switches: Switches,
    alerts: Option<AlertsSwitch>,
    rooms: Option<RoomList>,
    devices: DevicesOverview,
    /// Whether the site may hold anything of this browser's.
    is_known: bool,
}

pub async fn show(devices: Data<Devices>, lists: Data<Lists>, reader: Reader, Me(me): Me, form: Form) -> Handled {
    let news = NEWS.iter().find(|(done, _)| form.get("done") == Some(done)).map(|&(_, message)| message);
    respond::page(&MePage { news, ..MePage::load(&devices, &lists, &reader, me).await? })
}

pub async fn rename(devices: Data<Devices>, lists: Data<Lists>, reader: Reader, Me(me): Me, form: Form) -> Handled {
    match Name::in_field(&form, "name") {
        Ok(name) => {
            let mut response = respond::see_other(&reader.links.page("/me?done=name"));
            cookies::remember_name(&mut response, &reader, name.as_ref());
            Ok(response)
        }
        Err(refusal) if reader.wants_json => Err(refusal.into()),
        Err(refusal) => {
            let mut page = MePage::load(&devices, &lists, &reader, me).await?;
            page.name.value = form.untrimmed("name").to_owned();
            page.name.reason = Some(reader.language.say(&refusal.message));
            respond::html(StatusCode::UNPROCESSABLE_ENTITY, &page)
        }
    }
}

impl<'a> MePage<'a> {
    async fn load(devices: &Devices, lists: &Lists, reader: &'a Reader, me: Visitor) -> Result<MePage<'a>, WebError> {
        Ok(MePage {
            frame: frame(reader, "role-you").counting(&lists.waiting(me, Waiting::WithOtherPeople).await?),
            language: reader.language,
            news: None,
            name: TextField {
                name: "name",
                value: reader.remembered_name().unwrap_or_default().to_owned(),
                reason: None,
            },
            switches: Switches::all(reader, reader.links.page("/me")),
            alerts: AlertsSwitch::new(reader, Prominence::OwnSection),
            rooms: RoomList::new(reader, lists.rooms(me).await?),
            devices: devices.overview(me).await?,
            is_known: me.cookie.is_some(),
        })
    }

    fn form(&self, path: &str) -> FormTarget {
        let reader = self.frame.reader;
        FormTarget::to(reader.links.page(path)).with_some("ticket", reader.ticket)
    }

    fn making_link(&self) -> FormTarget {
        self.form("/me/link").with("replaces", self.devices.link_made_at.map_or(0, |time| time.0))
    }

    fn note_on_link(&self) -> Option<String> {
        let day = self.devices.link_made_at?.day_in(&self.frame.reader.site.zone);
        Some(self.language.say(&Message::new("me-link-works").digits("day", day)))
    }
}

fn frame<'a>(reader: &'a Reader, heading: &'static str) -> Frame<'a> {
    Frame { is_private: true, ..Frame::new(reader, reader.language.text(heading), "/me").with_sheet("me") }
}
