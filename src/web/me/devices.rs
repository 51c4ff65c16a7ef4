//! The link that makes another browser you, and signing devices out.

use actix_web::{HttpResponse, web::Data};
use askama::Template;
use serde_json::json;

use super::frame;
use crate::{
    i18n::Language,
    rules::{Argument, Fields, Message, Time},
    service::{Devices, LinkOffer, Token},
    web::{
        Handled, cookies,
        extract::{Allowance, Form, Me},
        reader::Reader,
        respond,
        widgets::{FormTarget, Frame, Qr},
    },
};

/// A link carries these to the other browser, unless they are not set.
const CARRIED_COOKIES: [&str; 3] = [cookies::NAME, cookies::PREFERENCES, cookies::LANGUAGE];

#[derive(Template)]
#[template(path = "me/link.html")]
struct LinkPage<'a> {
    frame: Frame<'a>,
    language: Language,
    link: String,
    qr: Option<Qr>,
}

#[derive(Template)]
#[template(path = "me/use.html")]
struct ConfirmingPage<'a> {
    frame: Frame<'a>,
    language: Language,
    question: String,
    offer: LinkOffer,
    form: FormTarget,
}

pub async fn make_link(
    devices: Data<Devices>,
    reader: Reader,
    Me(me): Me,
    allowance: Allowance,
    form: Form,
) -> Handled {
    allowance.admit_table()?;
    // Reloading the link's page sends its form again, and must not end the link.
    if let Ok(Some(known)) = form.parsed::<i64>("replaces")
        && devices.has_settled_link_after(me, Time(known)).await?
    {
        return Ok(respond::see_other(&reader.links.page("/me?done=link")));
    }
    let carried = Fields::default()
        .with_some(cookies::NAME, reader.remembered_name())
        .with_some(cookies::PREFERENCES, reader.preferences.for_cookie())
        .with_some(cookies::LANGUAGE, reader.picked_language.map(Language::tag));
    let token = devices.make_link(me, &carried).await?;
    if reader.wants_json {
        return Ok(HttpResponse::Ok().json(json!({ "token": token.to_string() })));
    }
    let link = reader.shareable(&format!("/me/use?token={token}"));
    let frame = frame(&reader, "seat-link-title");
    respond::page(&LinkPage { frame, language: reader.language, qr: Qr::of(&link), link })
}

pub async fn look_at_link(devices: Data<Devices>, reader: Reader, Me(me): Me, form: Form) -> Handled {
    let language = reader.language;
    let token = token_in(&form);
    let offer = devices.look_at_link(me, token).await?;
    let question = match offer.carried.get(cookies::NAME) {
        Some(name) => Message::new("me-use-named").with("name", Argument::Written(name.to_owned())),
        None => Message::new("me-use"),
    };
    respond::page(&ConfirmingPage {
        frame: frame(&reader, "seat-link-title"),
        language,
        question: language.say(&question),
        offer,
        form: FormTarget::to(reader.links.page("/me/use")).with_some("token", token).with_some("ticket", reader.ticket),
    })
}

pub async fn use_link(devices: Data<Devices>, reader: Reader, Me(me): Me, form: Form) -> Handled {
    let carried = devices.use_link(me, token_in(&form)).await?;
    let mut response = respond::go_to(&reader, &reader.links.page("/"));
    for name in CARRIED_COOKIES {
        // Only the name of whoever had this browser has to go.
        if carried.get(name).is_some() || name == cookies::NAME {
            cookies::set(&mut response, &reader.site.reach, name, carried.get(name));
        }
    }
    Ok(response)
}

pub async fn sign_out(devices: Data<Devices>, reader: Reader, Me(me): Me, form: Form) -> Handled {
    if form.get("others").is_some() {
        devices.sign_out_others(me).await?;
        return Ok(respond::go_to(&reader, &reader.links.page("/me?done=others")));
    }
    let mut response = respond::go_to(&reader, &reader.links.page("/me?done=this"));
    if devices.sign_out(me).await? {
        cookies::remember_name(&mut response, &reader, None);
    }
    Ok(response)
}

fn token_in(form: &Fields) -> Option<Token> {
    form.get("token")?.parse().ok()
}
