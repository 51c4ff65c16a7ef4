//! A table as plain text, written strictly and read as people save and type it.

use super::{Cause, GameType, Name, Occupant, Table};
use crate::{
    rules::{Fields, Message, Origin, Purpose, Seat, notation},
    view::{OtherRecords, RecordFormat},
};

/// The keys that every game has. The others are its set-up fields.
const COMMON_KEYS: [&str; 3] = ["game", "ending", "moves"];

const LONGEST_CUT: usize = 100;

/// What a record says, in whichever format. The rules have yet to check it.
#[derive(Clone, Debug)]
pub struct Record {
    pub game_type: &'static GameType,
    /// The set-up fields, `moves`, and any [notes](OtherRecords::NOTES).
    pub fields: Fields,
    pub names: Vec<(Seat, Name)>,
    /// An end that the moves do not show.
    pub ending: Option<Cause>,
    /// Those of all games in its file, if there are several.
    pub titles: Vec<String>,
}

/// With `secret`, the set-up leaves out what would give away the deal.
pub fn write(table: &Table, secret: bool) -> String {
    let lines =
        lines_of(table, secret).into_iter().map(|(key, value)| format!("{key}: {value}").trim_end().to_owned() + "\n");
    lines.collect()
}

/// The table in another program's format. `occasion` is what the table does not know: see [`RecordFormat::write`].
pub fn write_as(table: &Table, format: &RecordFormat, occasion: Fields) -> Result<String, Message> {
    let mut record = occasion.with_all(lines_of(table, false).into_iter().collect());
    // Moves that were only given were played on some other day.
    if table.history.last().is_some_and(|last| last.seq == 0) {
        record = record.without("day");
    }
    (format.write)(&record)
}

fn lines_of(table: &Table, secret: bool) -> Vec<(&'static str, String)> {
    let about = table.game_type.about;
    let fields = table.fields_for(Purpose::Record { secret });
    let mut lines = vec![("game", about.slug.to_owned())];
    lines.extend(about.fields.iter().filter_map(|&name| Some((name, fields.get(name)?.to_owned()))));
    lines.push(("moves", table.history.written().join(" ")));
    lines.extend(table.seats().filter_map(|seat| Some((seat.name_field(), name_in_record(table, seat)?))));
    let cause = table.cause().filter(|&cause| cause != Cause::Rules && table.seat_count() > 1);
    lines.extend(cause.map(|cause| ("ending", cause.to_string())));
    lines
}

fn name_in_record(table: &Table, seat: Seat) -> Option<String> {
    match (table.name_of(seat), table.played_by(seat)) {
        (Some(name), _) => Some(name.as_str().to_owned()),
        (None, Occupant::Computer(level)) => Some(format!("Parlour ({})", level.as_str())),
        (None, _) => None,
    }
}

struct Line {
    number: usize,
    key: String,
    /// As [`notation::plain`] gives it.
    value: String,
    /// As it was written.
    written: String,
}

/// Reads our own format, or one that a game knows. `asked` is what the person chose for a record that does not say.
pub fn read(text: &str, asked: &Fields, game_types: &'static [GameType]) -> Result<Record, Message> {
    let text = notation::without_controls(text);
    let names_a_game = |line: &str| notation::plain(line).split_once(':').is_some_and(|(key, _)| key.trim() == "game");
    let is_ours = !text.trim_start().starts_with(['(', '[']) && notation::lines(&text).any(names_a_game);
    let read_other = |game_type: &'static GameType| {
        let fields = (game_type.about.other_records?.read)(&text, asked)?;
        Some(fields.and_then(|fields| Record::of_other_program(game_type, fields)))
    };
    let chosen = asked.get("game").and_then(|slug| named(slug, game_types));
    let other = match chosen {
        _ if is_ours || text.trim().is_empty() => None,
        // Whatever its own formats do not account for can only be a list of its moves.
        Some(game_type) => read_other(game_type).or_else(|| Some(Record::of_moves(game_type, &text))),
        None => game_types.iter().find_map(read_other),
    };
    let mut record = other.unwrap_or_else(|| read_ours(&text, game_types))?;
    if let Some(others) = record.game_type.about.other_records {
        record.fields = (others.complete)(record.fields, asked);
    }
    Ok(record)
}

fn read_ours(text: &str, game_types: &'static [GameType]) -> Result<Record, Message> {
    let lines = keyed_lines(text, game_types)?;
    if lines.is_empty() {
        return Err(with_formats("record-unknown-format", game_types));
    }
    let game = lines.iter().find(|line| line.key == "game").ok_or_else(|| Message::new("record-no-game"))?;
    let unknown = || Message::new("record-unknown-game").quoting(&game.value).at_line(game.number);
    let game_type = named(&game.value, game_types).ok_or_else(unknown)?;
    let mut record =
        Record { game_type, fields: Fields::default(), names: Vec::new(), ending: None, titles: Vec::new() };
    for line in &lines {
        record.add(line).map_err(|reason| reason.at_line(line.number))?;
    }
    // The line at fault is the last one without which the rules would say something else.
    let refusal = |fields: &Fields| game_type.set_up(fields, Origin::Record).err();
    let Some(reason) = refusal(&record.fields) else { return Ok(record) };
    let is_at_fault = |line: &&Line| refusal(&record.fields.clone().without(&line.key)).as_ref() != Some(&reason);
    Err(lines.iter().rfind(is_at_fault).map_or(reason.clone(), |line| reason.clone().at_line(line.number)))
}

/// A refusal, and then the kinds of file that can be read.
pub fn with_formats(refusal: &'static str, game_types: &[GameType]) -> Message {
    let formats = game_types.iter().flat_map(|game_type| game_type.about.record_formats());
    let mut endings: Vec<String> = formats.map(|format| format!(".{}", format.extension)).collect();
    endings.sort();
    endings.dedup();
    let known = Message::new("record-known-formats").text("endings", endings.join(" "));
    Message::new(refusal).followed_by(known)
}

impl Record {
    fn of_moves(game_type: &'static GameType, moves: &str) -> Result<Record, Message> {
        if game_type.set_up(&Fields::default(), Origin::Record).is_ok_and(|game| game.split_moves(moves).is_empty()) {
            return Err(Message::new("record-no-moves").message("game", Message::new(game_type.about.name)));
        }
        Record::of_other_program(game_type, Fields::default().with("moves", moves))
    }

    fn of_other_program(game_type: &'static GameType, mut fields: Fields) -> Result<Record, Message> {
        let mut names = Vec::new();
        for seat in Seat::all(game_type.about.most_seats) {
            match fields.get(seat.name_field()) {
                // A question mark is how they write that the name is not known.
                None | Some("?") => {}
                Some(name) if name.contains(char::REPLACEMENT_CHARACTER) => {
                    fields.set(OtherRecords::HAD_UNREADABLE_NAME, 1);
                }
                Some(name) => names.extend(shortened(name).map(|name| (seat, name))),
            }
        }
        let titles = fields.untrimmed(OtherRecords::TITLES).lines().map(str::to_owned).collect();
        let ending = read_ending(fields.get("ending").unwrap_or_default())?;
        let fields = fields.only(game_type.about.fields.iter().copied().chain(["moves"]).chain(OtherRecords::NOTES));
        Ok(Record { game_type, fields, names, ending, titles })
    }

    fn add(&mut self, line: &Line) -> Result<(), Message> {
        let about = self.game_type.about;
        match line.key.as_str() {
            "game" => {}
            "ending" => self.ending = read_ending(&line.value)?,
            // Only the game knows whether capitals matter in these.
            "moves" => self.fields.set("moves", line.written.trim()),
            "position" if about.fields.contains(&"position") => self.fields.set("position", line.written.trim()),
            key if about.fields.contains(&key) => self.fields.set(key, &line.value),
            key => {
                let seat = Seat::all(about.most_seats).find(|seat| seat.name_field() == key);
                let seat = seat.ok_or_else(|| Message::new("record-foreign-key").quoting(key))?;
                self.names.extend(Name::parse(&line.written)?.map(|name| (seat, name)));
            }
        }
        Ok(())
    }
}

/// Other programs have no limit on names, so a long one is cut short.
fn shortened(name: &str) -> Option<Name> {
    let starts = (1..=LONGEST_CUT).rev().map(|length| name.chars().take(length).collect::<String>());
    starts.filter_map(|start| Name::parse(&start).ok()).next().flatten()
}

fn read_ending(text: &str) -> Result<Option<Cause>, Message> {
    if text.is_empty() {
        return Ok(None);
    }
    text.parse().map(Some).map_err(|_| Message::new("record-bad-ending").quoting(text))
}

fn named<'a>(name: &str, game_types: &'a [GameType]) -> Option<&'a GameType> {
    let letters = |name: &str| name.replace([' ', '-', '_'], "");
    game_types.iter().find(|game_type| letters(game_type.about.slug) == letters(name))
}

fn keyed_lines(text: &str, game_types: &[GameType]) -> Result<Vec<Line>, Message> {
    let is_key = |key: &str| {
        COMMON_KEYS.contains(&key)
            || Seat::all(Seat::MOST).any(|seat| seat.name_field() == key)
            || game_types.iter().any(|game_type| game_type.about.fields.contains(&key))
    };
    let mut lines = Vec::<Line>::new();
    let mut has_title = false;
    for (number, written) in (1..).zip(notation::lines(text)) {
        let plain = notation::plain(written);
        let keyed = plain.split_once(':').map(|(key, value)| (key.trim(), value.trim()));
        match (keyed, lines.last_mut()) {
            _ if plain.is_empty() => {}
            (Some((key, value)), _) if is_key(key) => {
                // The first line was a title after all, such as "Game: Sunday with Ben".
                let follows_title = matches!(&lines[..], [first] if named(&first.value, game_types).is_none());
                if key == "game" && follows_title && lines[0].key == key {
                    lines.clear();
                }
                if lines.iter().any(|line| line.key == key) {
                    return Err(Message::new("record-repeated-key").quoting(key).at_line(number));
                }
                let written = written.split_once([':', '：']).map_or("", |(_, value)| value).to_owned();
                lines.push(Line { number, key: key.to_owned(), value: value.to_owned(), written });
            }
            (_, None) => has_title = true,
            // A move number may end in a colon too.
            (Some((key, _)), _) if key.ends_with(char::is_alphabetic) => {
                return Err(Message::new("record-foreign-key").quoting(key).at_line(number));
            }
            (_, Some(last)) if last.key == "moves" => last.written.extend([" ", written]),
            _ => return Err(Message::new("record-not-a-field").quoting(written.trim()).at_line(number)),
        }
    }
    if lines.is_empty() && !has_title { Err(Message::new("record-empty")) } else { Ok(lines) }
}
