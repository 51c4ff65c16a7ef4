//! A table as plain text, written strictly and read as people save and type it.

use std::{fmt::Write, slice};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{GameType, Table};
use crate::rules::{Fields, Message, Time, notation};

pub fn write(table: &Table, now: Time) -> String {
    let (about, fields) = (table.kind.about, table.public_fields(now));
    let mut record = format!("game: {}\n", about.slug);
    for (name, value) in about.fields.iter().filter_map(|name| Some((name, fields.get(name)?))) {
        let _ = writeln!(record, "{name}: {value}");
    }
    record + format!("moves: {}", table.history.written().join(" ")).trim_end() + "\n"
}

/// The text of a file, in whichever encoding an editor saved it.
pub fn decode(bytes: &[u8]) -> String {
    // Without a byte-order mark, UTF-16 shows by the zero halves of its ASCII letters.
    let zeros = |offset: usize| bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let guess = match (zeros(0), zeros(1)) {
        (even, odd) if even.max(odd) >= "game:".len() => {
            if even > odd {
                UTF_16BE
            } else {
                UTF_16LE
            }
        }
        _ if Encoding::utf8_valid_up_to(bytes) < bytes.len() => WINDOWS_1252,
        _ => UTF_8,
    };
    guess.decode(bytes).0.into_owned()
}

struct Line {
    number: usize,
    key: String,
    value: String,
}

/// The game that a record names, and its set-up fields. Those are yet to be checked by the rules.
pub fn read(text: &str, kinds: &'static [GameType]) -> Result<(&'static GameType, Fields), Message> {
    let is_key = |key: &str| ["game", "moves"].contains(&key) || kinds.iter().any(|k| k.about.fields.contains(&key));
    let lines = keyed_lines(text, is_key, |name| named(name, kinds).is_some())?;
    let game = lines.iter().find(|line| line.key == "game").ok_or_else(|| Message::new("record-no-game"))?;
    let kind = named(&game.value, kinds);
    let kind = kind.ok_or_else(|| at(game.number, Message::new("record-unknown-game").quoting(&game.value)))?;
    let mut fields = Fields::default();
    for line in lines.iter().filter(|line| line.key != "game") {
        if line.key != "moves" && !kind.about.fields.contains(&line.key.as_str()) {
            return Err(at(line.number, Message::new("record-foreign-key").quoting(&line.key)));
        }
        fields.set(&line.key, &line.value);
    }
    Ok((kind, fields))
}

fn named<'a>(name: &str, kinds: &'a [GameType]) -> Option<&'a GameType> {
    let letters = |name: &str| name.replace([' ', '-', '_'], "");
    kinds.iter().find(|kind| letters(kind.about.slug) == letters(name))
}

/// Adds the line to a refusal from the rules, if leaving that line out is what cures it.
pub fn blame(text: &str, kind: &GameType, fields: &Fields, reason: Message) -> Message {
    let refusal = |fields: &Fields| kind.set_up(fields, crate::rules::Source::Record).err();
    let is_key = |key: &str| key == "game" || fields.iter().any(|(name, _)| name == key);
    let lines = keyed_lines(text, is_key, |name| named(name, slice::from_ref(kind)).is_some());
    let at_fault = |line: &Line| refusal(&fields.clone().without(&line.key)).as_ref() != Some(&reason);
    let from_rules = refusal(fields).as_ref() == Some(&reason);
    match lines.unwrap_or_default().into_iter().rev().find(|line| from_rules && at_fault(line)) {
        Some(line) => at(line.number, reason),
        None => reason,
    }
}

fn keyed_lines(
    text: &str,
    is_key: impl Fn(&str) -> bool,
    is_game: impl Fn(&str) -> bool,
) -> Result<Vec<Line>, Message> {
    let mut lines: Vec<Line> = Vec::new();
    let mut has_title = false;
    let unified = text.replace("\r\n", "\n");
    for (number, written) in (1..).zip(unified.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'])) {
        let plain = notation::plain(written);
        let keyed = plain.split_once(':').map(|(key, value)| (key.trim(), value.trim()));
        match (keyed, lines.last_mut()) {
            _ if plain.is_empty() => {}
            (Some((key, value)), _) if is_key(key) => {
                // The first line was a title after all, such as "Game: Sunday with Ben".
                if key == "game"
                    && !has_title
                    && matches!(&lines[..], [first] if first.key == key && !is_game(&first.value))
                {
                    (lines, has_title) = (Vec::new(), true);
                }
                if lines.iter().any(|line| line.key == key) {
                    return Err(at(number, Message::new("record-repeated-key").quoting(key)));
                }
                lines.push(Line { number, key: key.to_owned(), value: value.to_owned() });
            }
            (_, None) if !has_title => has_title = true,
            // A move number may end in a colon too.
            (Some((key, _)), _) if key.ends_with(char::is_alphabetic) => {
                return Err(at(number, Message::new("record-foreign-key").quoting(key)));
            }
            (_, Some(last)) if last.key == "moves" => last.value.extend([" ", &plain]),
            _ => return Err(at(number, Message::new("record-not-a-field").quoting(written.trim()))),
        }
    }
    if lines.is_empty() && !has_title { Err(Message::new("record-empty")) } else { Ok(lines) }
}

fn at(line: usize, reason: Message) -> Message {
    Message::new("record-line").number("line", line).message("reason", reason)
}
