//! What a browser remembers in cookies: its language, its preferences and the passphrase.

use actix_web::{HttpRequest, HttpResponse, web::Data};
use askama::Template;

use crate::{
    i18n::Language,
    rules::{Fields, Message},
    service::Alerts,
    web::{
        Handled, Site, cookies,
        error::WebError,
        extract::{Allowance, Form, Me},
        reader::{Reader, accepted_language},
        respond,
        widgets::Frame,
    },
};

/// A page of its own, so that more languages make no other page heavier.
#[derive(Template)]
#[template(path = "site/languages.html")]
struct LanguagesPage<'a> {
    frame: Frame<'a>,
    language: Language,
}

pub async fn languages(reader: Reader, form: Form) -> Handled {
    let frame = Frame::new(&reader, reader.language.text("language-label"), "/").with_sheet("pages");
    respond::page(&LanguagesPage {
        frame: Frame { back: way_back(&reader, &form), ..frame },
        language: reader.language,
    })
}

/// A blank choice goes back to the browser's setting.
pub async fn choose_language(
    alerts: Data<Alerts>,
    reader: Reader,
    Me(me): Me,
    request: HttpRequest,
    form: Form,
) -> Handled {
    let unknown = |tag| Message::new("refused-field").text("field", "lang").quoting(tag);
    let language = form.get("lang").map(|tag| Language::serving(tag).ok_or_else(|| unknown(tag))).transpose()?;
    // Pages can change their language even while the store cannot be reached.
    let _ = alerts.set_language(me, language.unwrap_or_else(|| accepted_language(request.headers()))).await;
    let form = Fields::default().with("back", without_language(&way_back(&reader, &form)));
    Ok(back_with_cookie(&reader, &form, cookies::LANGUAGE, language.map(Language::tag)))
}

/// A language in the address would win over the one that has just been chosen.
fn without_language(address: &str) -> String {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let kept: Vec<&str> = query.split('&').filter(|field| !field.is_empty() && !field.starts_with("lang=")).collect();
    if kept.is_empty() { path.to_owned() } else { format!("{path}?{}", kept.join("&")) }
}

/// Switches on each preference that is given as 1, and off each that is given as anything else.
pub async fn set_preferences(mut reader: Reader, form: Form) -> HttpResponse {
    for (name, is_on) in reader.preferences.switches() {
        if let Some(value) = form.get(name) {
            *is_on = value == "1";
        }
    }
    back_with_cookie(&reader, &form, cookies::PREFERENCES, reader.preferences.for_cookie().as_deref())
}

pub async fn enter(site: Data<Site>, reader: Reader, form: Form, allowance: Allowance) -> Handled {
    let pass = site.pass.ok_or(WebError::NoSuchPage)?;
    if !allowance.admit_passphrase(form.get("passphrase").unwrap_or_default())? {
        return Err(WebError::NeedsPassphrase(true));
    }
    Ok(back_with_cookie(&reader, &form, cookies::PASS, Some(&pass.to_hex())))
}

fn back_with_cookie(reader: &Reader, form: &Fields, name: &str, value: Option<&str>) -> HttpResponse {
    let mut response = respond::see_other(&way_back(reader, form));
    cookies::set(&mut response, &reader.site.reach, name, value);
    response
}

/// The field `back` if it is an address on this host, else the home page.
pub(super) fn way_back(reader: &Reader, form: &Fields) -> String {
    // Browsers read `//host` and `/\host` as another site.
    let is_local = |address: &&str| {
        let is_plain = address.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
        is_plain && address.starts_with('/') && !address.starts_with("//")
    };
    form.get("back").filter(is_local).map_or_else(|| reader.links.plain("/"), str::to_owned)
}
