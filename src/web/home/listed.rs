use crate::{
    rules::{Message, Seat},
    service::TableEntry,
    table::{Lineup, Occupant, SeatChoice, TableId},
    web::{
        reader::Reader,
        widgets::{Players, choice_label},
    },
};

/// One line in the list of a visitor's tables.
pub struct TableLine {
    pub link: String,
    pub picture: String,
    pub game: &'static str,
    /// Short notes: the size or mode, the opponents, how far it has got, and the day.
    pub notes: Vec<String>,
    pub state: &'static str,
    pub is_due: bool,
}

impl TableLine {
    pub fn new(reader: &Reader, entry: &TableEntry) -> TableLine {
        let language = reader.language;
        let about = entry.game_type.about;
        let progress = match entry.score {
            Some(points) => Message::new("home-points").number("count", points),
            None => Message::new("home-moves").number("count", entry.move_count),
        };
        let notes = [entry.variant.clone(), opponents(reader, entry), Some(progress)];
        let mut notes: Vec<String> = notes.iter().flatten().map(|note| language.say(note)).collect();
        notes.push(entry.changed_at.day_in(&reader.site.zone).to_string());
        TableLine {
            link: reader.links.other_table(entry.id),
            picture: reader.links.cover(about.slug),
            game: language.text(about.name),
            notes,
            state: language.text(state(entry)),
            is_due: entry.is_waiting,
        }
    }

    pub fn of_damaged(reader: &Reader, id: TableId) -> TableLine {
        TableLine {
            link: reader.links.other_table(id),
            picture: reader.links.asset("icon.svg"),
            game: reader.language.text("home-damaged"),
            notes: vec![id.spelled()],
            state: reader.language.text("home-finished"),
            is_due: false,
        }
    }
}

fn is_own(entry: &TableEntry, seat: Seat) -> bool {
    entry.card.played_by(seat).owner() == Some(entry.person)
}

fn opponents(reader: &Reader, entry: &TableEntry) -> Option<Message> {
    let card = &entry.card;
    let players = Players { lineup: card, language: reader.language };
    let mut others = card.seats().filter(|&seat| !is_own(entry, seat));
    let mut friends = others.clone().filter(|&seat| card.played_by(seat).owner().is_some()).peekable();
    if friends.peek().is_some() {
        return Some(Message::new("home-against").with("names", players.listed(friends)));
    }
    let has_names = card.seats().any(|seat| card.name_of(seat).is_some());
    match others.next().map(|seat| card.played_by(seat)) {
        Some(Occupant::Computer(level)) => {
            let level = Message::new(choice_label(SeatChoice::Computer(level)));
            Some(Message::new("home-against-computer").message("level", level))
        }
        Some(_) => Some(Message::new("role-open")),
        None if card.seat_count() == 1 => None,
        None if has_names => Some(Message::new("home-among").with("names", players.listed(card.seats()))),
        None => Some(Message::new("who-here")),
    }
}

fn state(entry: &TableEntry) -> &'static str {
    if entry.is_waiting {
        return "home-your-move";
    }
    if !entry.is_over {
        return "home-in-play";
    }
    let has_one_side = entry.card.seats().filter(|&seat| is_own(entry, seat)).count() == 1;
    match entry.card.winner() {
        Some(winner) if has_one_side && is_own(entry, winner) => "home-won",
        Some(_) if has_one_side => "home-lost",
        None if entry.card.is_drawn => "home-drawn",
        _ => "home-finished",
    }
}
