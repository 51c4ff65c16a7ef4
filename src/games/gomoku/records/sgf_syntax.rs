//! SGF's brackets and properties, without their meaning.

use crate::rules::Message;

/// Some programs open a bracket for every move, and the largest board has 400 points.
pub const DEEPEST: usize = 1000;

/// One value of one property. `AB[aa][bb]` is two.
pub struct Property {
    pub name: String,
    pub value: String,
    pub line: usize,
}

/// The properties along the first variation of the first game, from the bracket that opens it.
pub fn main_line(text: &str, mut line: usize) -> Result<Vec<Property>, Message> {
    let mut properties = Vec::new();
    let mut depth = 0;
    let mut is_on_main_line = true;
    let mut name = String::new();
    let mut has_value = false;
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        match character {
            '(' if depth == DEEPEST => {
                return Err(Message::new("gomoku-sgf-deep").number("count", DEEPEST).at_line(line));
            }
            ')' if depth <= 1 => return Ok(properties),
            '(' => depth += 1,
            ')' => (depth, is_on_main_line) = (depth - 1, false),
            ';' => name.clear(),
            '[' if !name.is_empty() => {
                let Some(value) = value(&mut characters) else { break };
                let lines = value.matches('\n').count();
                properties.extend(is_on_main_line.then(|| Property { name: name.clone(), value, line }));
                line += lines;
                has_value = true;
            }
            'A'..='Z' | 'a'..='z' => {
                std::mem::take(&mut has_value).then(|| name.clear());
                // Old files spell names out, as `AddBlack`, and only the capitals count. No name that we know is longer.
                name.extend(Some(character).filter(|_| character.is_ascii_uppercase() && name.len() < 3));
            }
            '\n' => line += 1,
            _ if character.is_whitespace() => {}
            _ => return Err(Message::new("gomoku-sgf-unexpected").quoting(&character.to_string()).at_line(line)),
        }
    }
    Err(Message::new("gomoku-sgf-unfinished").at_line(line))
}

/// Reads up to the closing bracket. `None` if there is none.
fn value(characters: &mut impl Iterator<Item = char>) -> Option<String> {
    let mut value = String::new();
    loop {
        match characters.next()? {
            ']' => return Some(value),
            '\\' => value.push(characters.next()?),
            character => value.push(character),
        }
    }
}

pub fn escaped(value: &str) -> String {
    value.replace('\\', "\\\\").replace(']', "\\]")
}
