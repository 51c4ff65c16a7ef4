//! "Delete everything".

use actix_web::web::Data;

use crate::{
    rules::Fields,
    service::{Leaving, Visitor},
    web::{Handled, cookies, links::with_query, new_game::Remembered, reader::Reader, respond},
};

pub async fn forget(leaving: Data<Leaving>, reader: Reader, visitor: Visitor) -> Handled {
    let forgotten = leaving.forget(visitor).await?;
    let notes = Fields::default()
        .with("forgotten", 1)
        .with_some("lent", forgotten.spares_what_was_lent.then_some(1))
        .with_some("signed-out", forgotten.spares_a_member.then_some(1))
        .with_some("own", forgotten.spares_own_games.then_some(1));
    let mut response = respond::see_other(&reader.links.page(&with_query("/".to_owned(), &notes)));
    for name in [cookies::NAME, cookies::PREFERENCES, cookies::LANGUAGE, cookies::INVITATION] {
        cookies::set(&mut response, &reader.site.reach, name, None);
    }
    if !forgotten.spares_own_games {
        cookies::set(&mut response, &reader.site.reach, cookies::VISITOR, None);
    }
    Remembered::forget_all(&mut response, &reader);
    Ok(response)
}

/// What the home page says afterwards, as message ids.
pub fn notes_on_forgetting(form: &Fields, visitor: Visitor) -> Vec<&'static str> {
    let has = |name| form.get(name).is_some();
    // With a cookie, the address is an old one, and the browser has played since.
    if !has("forgotten") || visitor.cookie.is_some() && !has("own") {
        return Vec::new();
    }
    let mut notes = vec![match (has("own"), has("lent")) {
        (true, _) => "forget-done-but-own",
        (false, true) => "forget-done-but-lent",
        (false, false) => "forget-done",
    }];
    if has("signed-out") {
        notes.push("forget-signed-out");
    }
    notes
}
