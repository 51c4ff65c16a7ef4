//! A list of names as a teacher types it, or pastes it from a spreadsheet or a document.

use super::{Room, RoomEvent};
use crate::{
    rules::{Message, notation},
    table::{Name, Person, Refusal},
};

const FIELD: &str = "names";
/// What a spreadsheet's file leaves at the end of a row whose other cells are empty, and a typist after a name.
const SEPARATORS: [char; 4] = [',', ';', '、', '，'];
const BULLETS: [char; 7] = ['-', '–', '*', '•', '·', '◦', '\u{f0b7}'];

/// No two of them look alike.
#[derive(Clone, Debug)]
pub struct ClassList(Vec<Name>);

impl ClassList {
    /// A first line that is one of the `headings` is left out.
    pub fn read(text: &str, headings: &[&str]) -> Result<ClassList, Refusal> {
        let refuse = |message| Refusal::of_field(FIELD, message);
        let lines: Vec<(usize, &str)> = (1..).zip(notation::lines(text)).collect();
        let mut found: Vec<(usize, Name)> = Vec::new();
        for (number, line) in lines {
            let written = name_in(line);
            // One comma may stand between a surname and a first name.
            if written.matches(SEPARATORS).count() > 1 {
                return Err(refuse(Message::new("class-one-a-line").at_line(number)));
            }
            let Some(name) = Name::parse(&written).map_err(|reason| refuse(reason.at_line(number)))? else { continue };
            let is_heading =
                |heading: &&str| heading.to_lowercase() == name.as_str().trim_end_matches(':').to_lowercase();
            if found.is_empty() && headings.iter().any(is_heading) {
                continue;
            }
            if let Some((earlier, _)) = found.iter().find(|(_, other)| other.look().is_like(name.look())) {
                let twice = Message::new("class-twice").quoting(name.as_str()).number("line", *earlier);
                return Err(refuse(twice.at_line(number)));
            }
            if found.len() == Room::MOST_MEMBERS {
                return Err(Refusal { field: Some(FIELD), ..Room::refusal_when_full() });
            }
            found.push((number, name));
        }
        if found.is_empty() {
            return Err(refuse(Message::new("room-needs-name")));
        }
        Ok(ClassList(found.into_iter().map(|(_, name)| name).collect()))
    }

    pub fn names(&self) -> &[Name] {
        &self.0
    }
}

impl Room {
    /// Adds those who are not members yet, so that the same list can be pasted again with one more name.
    pub fn add(&self, list: &ClassList, mut new_person: impl FnMut() -> Person) -> Result<Vec<RoomEvent>, Refusal> {
        let new: Vec<&Name> = list.0.iter().filter(|name| self.member_named(name).is_none()).collect();
        if self.members().len() + new.len() > Room::MOST_MEMBERS {
            return Err(Refusal { field: Some(FIELD), ..Room::refusal_when_full() });
        }
        let mut events = Vec::new();
        for (id, name) in self.roll.next_ids().zip(new) {
            events.push(RoomEvent::Join(id, new_person()));
            events.push(RoomEvent::Name(id, Some(name.clone())));
        }
        Ok(events)
    }
}

/// The line without its number or bullet, and without what a spreadsheet puts around a cell.
fn name_in(line: &str) -> String {
    let is_padding = |c: char| c.is_whitespace() || c == '\u{feff}' || SEPARATORS.contains(&c);
    let line = without_marker(line.trim_matches(is_padding)).trim_matches(is_padding);
    let cells: Vec<String> = line.split('\t').map(unquoted).collect();
    cells.join(" ")
}

fn without_marker(line: &str) -> &str {
    let after_digits = line.trim_start_matches(char::is_numeric);
    let rest = if after_digits.len() < line.len() {
        // "2 Fast" may be a name, but "2." and a column of numbers are not.
        after_digits.strip_prefix(['.', ')', '\t', ',', ';'])
    } else {
        line.strip_prefix(BULLETS).filter(|rest| rest.starts_with(char::is_whitespace))
    };
    rest.unwrap_or(line)
}

fn unquoted(cell: &str) -> String {
    match cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inside) => inside.replace("\"\"", "\""),
        None => cell.to_owned(),
    }
}
