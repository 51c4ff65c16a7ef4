use crate::{
    rules::{Message, Seat},
    service::TableEntry,
    table::{Lineup, TableId},
    web::{reader::Reader, widgets::Players},
};

/// One line in the list of a visitor's tables.
pub struct TableLine {
    pub link: String,
    pub picture: String,
    pub game: &'static str,
    /// Short notes: the size or mode, the opponents, how far it has got, and the day.
    pub notes: Vec<String>,
    pub state: String,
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
        let opponents = Players { lineup: &entry.card, language }.opponents_of(entry.person);
        let notes = [entry.variant.clone(), opponents, Some(progress)];
        let mut notes: Vec<String> = notes.iter().flatten().map(|note| language.say(note)).collect();
        add_day(&mut notes, reader.day_of(entry.changed_at));
        TableLine {
            link: reader.links.other_table(entry.id),
            picture: reader.links.cover(about.slug),
            game: language.text(about.name),
            notes,
            state: language.say(&state_of(entry)),
            is_due: entry.is_waiting || entry.card.awaits_answer_of(entry.person),
        }
    }

    pub fn of_damaged(reader: &Reader, id: TableId) -> TableLine {
        TableLine {
            link: reader.links.other_table(id),
            picture: reader.links.asset("icon.svg"),
            game: reader.language.text("home-damaged"),
            notes: vec![id.spelled()],
            state: reader.language.text("home-find-go").to_owned(),
            is_due: false,
        }
    }
}

/// A daily board has its day in its name already.
pub fn add_day(notes: &mut Vec<String>, day: String) {
    if !notes.iter().any(|note| note.contains(&day)) {
        notes.push(day);
    }
}

fn is_own(entry: &TableEntry, seat: Seat) -> bool {
    entry.card.played_by(seat).owner() == Some(entry.person)
}

/// Whose turn it is, or how the game went for the visitor.
pub fn state_of(entry: &TableEntry) -> Message {
    let card = &entry.card;
    let own_seats: Vec<Seat> = card.seats().filter(|&seat| is_own(entry, seat)).collect();
    let own_seat = if let [only] = own_seats[..] { Some(only) } else { None };
    let is_one_of_several = card.seat_count() > 2;
    match (own_seat.and_then(|seat| card.place_of(seat)), card.winner()) {
        _ if card.awaits_answer_of(entry.person) => Message::new("home-answer"),
        _ if entry.is_waiting => Message::new("home-your-move"),
        (Some(1), Some(_)) => Message::new("home-won"),
        (Some(place), _) if is_one_of_several => Message::new("seats-place").number("number", place),
        _ if !entry.is_over => Message::new("home-in-play"),
        (Some(_), Some(_)) => Message::new("home-lost"),
        _ if card.is_drawn => Message::new("home-drawn"),
        _ => Message::new("home-finished"),
    }
}
