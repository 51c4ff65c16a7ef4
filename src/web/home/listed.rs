use std::sync::Arc;

use crate::{
    rules::Message,
    table::{Occupant, Person, SeatChoice, Table, TableId},
    web::{
        reader::Reader,
        widgets::{Players, choice_label},
    },
};

/// One line in the list of a visitor's tables.
pub struct ListedTable {
    pub link: String,
    pub picture: String,
    pub game: &'static str,
    /// Short notes: the size or mode, the opponents, how far it has got, and the day.
    pub notes: Vec<String>,
    pub state: &'static str,
    pub is_due: bool,
}

impl ListedTable {
    pub fn new(reader: &Reader, table: &Result<Arc<Table>, TableId>, person: Person) -> ListedTable {
        let language = reader.language;
        let links = &reader.links;
        match table {
            Ok(table) => ListedTable {
                link: links.other_table(table.id),
                picture: links.cover(table.game_type.about.slug),
                game: language.text(table.game_type.about.name),
                notes: notes(reader, table, person),
                state: language.text(state(table, person)),
                is_due: table.waiting_for() == Some(person),
            },
            Err(id) => ListedTable {
                link: links.other_table(*id),
                picture: links.asset("icon.svg"),
                game: language.text("home-damaged"),
                notes: vec![id.spelled()],
                state: language.text("home-finished"),
                is_due: false,
            },
        }
    }
}

fn notes(reader: &Reader, table: &Table, person: Person) -> Vec<String> {
    let (language, players) = (reader.language, Players { table, language: reader.language });
    let others: Vec<_> = table.seats().filter(|&seat| table.played_by(seat).owner() != Some(person)).collect();
    let friends = || others.iter().copied().filter(|&seat| table.played_by(seat).owner().is_some());
    let against = |names| Some(Message::new("home-against").with("names", names));
    let opponents = match others.first().map(|&seat| table.played_by(seat)) {
        _ if friends().next().is_some() => against(players.listed(friends())),
        Some(Occupant::Computer(level)) => Some(
            Message::new("home-against-computer")
                .message("level", Message::new(choice_label(SeatChoice::Computer(level)))),
        ),
        Some(_) => Some(Message::new("role-open")),
        None => (table.seat_count() > 1).then(|| match table.seats().any(|seat| table.name_of(seat).is_some()) {
            true => Message::new("home-among").with("names", players.listed(table.seats())),
            false => Message::new("who-here"),
        }),
    };
    let progress = match table.score() {
        Some(points) => Message::new("home-points").number("count", points),
        None => Message::new("home-moves").number("count", table.history.count()),
    };
    let notes = table.game().variant().into_iter().chain(opponents).chain([progress]).map(|note| language.say(&note));
    notes.chain([table.changed_at.day_in(&reader.site.zone).to_string()]).collect()
}

fn state(table: &Table, person: Person) -> &'static str {
    let is_own = |seat| table.played_by(seat).owner() == Some(person);
    let has_one_side = table.seats().filter(|&seat| is_own(seat)).count() == 1;
    match table.winner() {
        _ if table.waiting_for() == Some(person) => "home-your-move",
        _ if !table.is_over() => "home-in-play",
        Some(winner) if has_one_side && is_own(winner) => "home-won",
        Some(_) if has_one_side => "home-lost",
        None if table.is_drawn() => "home-drawn",
        _ => "home-finished",
    }
}
