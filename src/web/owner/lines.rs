//! A room, a table or a high score, as one line of the owner's lists.

use super::lists::{List, SOUGHT};
use crate::{
    rules::{Leaderboard, Message},
    store::{KeptRoom, KeptTable},
    view::About,
    web::{reader::Reader, tables::add_day},
};

pub struct Line {
    pub id: String,
    pub link: String,
    pub picture: String,
    pub title: String,
    pub notes: Vec<String>,
    /// A label and an address.
    pub aside: Option<(&'static str, String)>,
}

impl Line {
    pub fn of_room(reader: &Reader, room: &KeptRoom) -> Line {
        let language = reader.language;
        let here = Message::new("room-here").number("number", room.present).number("total", room.members);
        let hosts_card = reader.links.page(&format!("{}/{}/host", List::Rooms.path(), room.id));
        Line {
            id: room.id.to_string(),
            link: reader.links.room(room.id, ""),
            picture: reader.links.asset("icon.svg"),
            title: reader.room_name(&room.title).to_owned(),
            notes: vec![room.id.spelled(), language.say(&here), reader.day_of(room.opened_at)],
            aside: Some(("owner-host-back", hosts_card)),
        }
    }

    /// `list` says whether it stands for the table or for its score.
    pub fn of_table(reader: &Reader, table: &KeptTable, list: List) -> Line {
        let language = reader.language;
        let about = reader.site.games.find(&table.game).map(|game_type| game_type.about);
        let names: Vec<&str> = table.names.lines().collect();
        let mut notes = vec![language.text(about.map_or("home-damaged", |about| about.name)).to_owned()];
        if list == List::Scores {
            notes.extend(about.and_then(|about| high_scores_of(reader, about, table)));
        } else {
            notes.push(language.text(if table.is_over { "home-finished" } else { "home-in-play" }).to_owned());
        }
        notes.push(match table.score {
            Some(points) => language.counting("home-points", points),
            None => language.counting("home-moves", table.move_count),
        });
        notes.push(table.id.spelled());
        add_day(&mut notes, reader.day_of(table.changed_at));
        let its_room = |room| reader.links.page(&format!("{}?{SOUGHT}={room}", List::Rooms.path()));
        Line {
            id: table.id.to_string(),
            link: reader.links.other_table(table.id),
            picture: about.map_or_else(|| reader.links.asset("icon.svg"), |about| reader.links.cover(about.slug)),
            title: if names.is_empty() { language.text("scores-nameless").to_owned() } else { language.names(&names) },
            notes,
            aside: table.room.map(|room| ("owner-its-room", its_room(room))),
        }
    }
}

/// The title of the list that the table's score is on.
fn high_scores_of(reader: &Reader, about: &About, table: &KeptTable) -> Option<String> {
    let (name, day) = Leaderboard::read_key(table.leaderboard.as_deref()?);
    let list = about.high_scores.iter().find(|list| list.name == name)?;
    Some(reader.language.say(&Message::new(list.title).digits("day", day)))
}
