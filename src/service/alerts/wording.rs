//! What an alert says. `static/worker.js` shows it.

use serde_json::json;

use crate::{
    i18n::Language,
    rules::{Argument, Message},
    store::Alert,
    table::Table,
};

/// A push service takes 4 KB, and five long names of emoji could be more.
const MOST_CHARACTERS: usize = 300;

/// `site` is what the site's addresses start with, and `waiting` is for the badge.
pub fn message(alert: &Alert, table: &Table, site: &str, waiting: usize) -> String {
    let language = Language::serving(&alert.subscription.language).unwrap_or_default();
    let game = Message::new(table.game_type.about.name);
    let is_challenge = alert.turn_seq == 0 && !alert.is_reminder;
    let title = if alert.is_reminder {
        Message::new("alerts-one-day-left")
    } else if is_challenge {
        Message::new("title-invited")
    } else {
        Message::new("title-your-move")
    };
    let others = table.seats().filter(|&seat| !table.belongs_to(seat, Some(alert.person)));
    let names: Vec<&str> = others.filter_map(|seat| Some(table.name_of(seat)?.as_str())).collect();
    let listed = language.names(&names).chars().take(MOST_CHARACTERS).collect();
    let against = Message::new("home-against").with("names", Argument::Written(listed));
    json!({
        "title": language.say(&title.message("game", game)),
        "body": if names.is_empty() { String::new() } else { language.say(&against) },
        "lang": language.tag(),
        "url": format!("{site}/t/{}", table.id),
        "waiting": waiting,
    })
    .to_string()
}
