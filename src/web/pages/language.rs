use actix_web::http::header;

use crate::{
    i18n::Language,
    web::{Answer, Context, Failure, Reply, context::LANGUAGE_COOKIE},
};

/// Remembers the choice in a cookie. A blank one goes back to the browser's setting.
pub async fn choose(context: &Context) -> Answer {
    let known = |tag| Language::serving(tag).ok_or_else(|| Failure::bad_field("lang", tag));
    let language = context.fields.get("lang").map(known).transpose()?;
    let cookie = context.site.reach.cookie(LANGUAGE_COOKIE, language.map(Language::tag));
    let back = context.fields.get("back").filter(|back| is_local(back)).unwrap_or("/");
    Ok(Reply::see_other(back.to_owned()).with_header(header::SET_COOKIE, cookie))
}

/// Browsers read `//host` and `/\host` as another site.
fn is_local(address: &str) -> bool {
    let is_plain = address.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
    is_plain && address.starts_with('/') && !address.starts_with("//")
}
