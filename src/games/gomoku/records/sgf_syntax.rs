//! SGF's brackets and properties, without their meaning.

use std::str::Chars;

use crate::rules::Message;

/// Some programs open a bracket for every move, and the largest board has 400 points.
pub const DEEPEST: usize = 1000;
/// Old files spell names out, as `AddBlack`, and only the capitals count. No name that we know is longer.
const LONGEST_NAME: usize = 3;

/// One game of a file.
#[derive(Default)]
pub struct Tree {
    /// The properties along its first variation.
    pub main_line: Vec<Property>,
    pub has_variations: bool,
}

/// One value of one property. `AB[aa][bb]` is two.
pub struct Property {
    pub name: String,
    pub value: String,
    pub line: usize,
}

struct Reader<'a> {
    rest: Chars<'a>,
    line: usize,
}

/// Each game, up to the first that cannot be read. Any text may stand before and between them.
pub fn trees_in(text: &str) -> Vec<Result<Tree, Message>> {
    let mut reader = Reader { rest: text.chars(), line: 1 };
    let mut trees: Vec<Result<Tree, Message>> = Vec::new();
    while trees.last().is_none_or(Result::is_ok) && reader.find_tree() {
        trees.push(reader.tree());
    }
    trees
}

impl Tree {
    pub fn find(&self, name: &str) -> Option<&Property> {
        self.main_line.iter().find(|property| property.name == name)
    }

    /// `None` if it is missing or blank.
    pub fn value(&self, name: &str) -> Option<&str> {
        self.find(name).map(|property| property.value.trim()).filter(|value| !value.is_empty())
    }
}

impl Reader<'_> {
    fn next(&mut self) -> Option<char> {
        let sign = self.rest.next()?;
        self.line += usize::from(sign == '\n');
        Some(sign)
    }

    /// Goes past the bracket that opens the next game.
    fn find_tree(&mut self) -> bool {
        while let Some(sign) = self.next() {
            if sign == '(' && self.rest.as_str().trim_start().starts_with(';') {
                return true;
            }
        }
        false
    }

    fn tree(&mut self) -> Result<Tree, Message> {
        let mut tree = Tree::default();
        let mut depth = 1;
        let mut is_on_main_line = true;
        let mut name = String::new();
        let mut has_value = false;
        while let Some(sign) = self.next() {
            match sign {
                '(' if depth == DEEPEST => {
                    return Err(Message::new("gomoku-sgf-deep").number("count", DEEPEST).at_line(self.line));
                }
                '(' => {
                    depth += 1;
                    tree.has_variations |= !is_on_main_line;
                }
                ')' if depth == 1 => return Ok(tree),
                ')' => {
                    depth -= 1;
                    is_on_main_line = false;
                }
                ';' => name.clear(),
                '[' if !name.is_empty() => {
                    let line = self.line;
                    let value = self.value().ok_or_else(|| Message::new("gomoku-sgf-unfinished").at_line(line))?;
                    tree.main_line.extend(is_on_main_line.then(|| Property { name: name.clone(), value, line }));
                    has_value = true;
                }
                // Renju programs have names such as `5A`, for the fifth moves that were offered.
                'A'..='Z' | 'a'..='z' | '0'..='9' => {
                    if std::mem::take(&mut has_value) {
                        name.clear();
                    }
                    if !sign.is_ascii_lowercase() && name.len() < LONGEST_NAME {
                        name.push(sign);
                    }
                }
                _ if sign.is_whitespace() => {}
                _ => return Err(Message::new("gomoku-sgf-unexpected").quoting(&sign.to_string()).at_line(self.line)),
            }
        }
        Err(Message::new("gomoku-sgf-unfinished").at_line(self.line))
    }

    /// Reads up to the closing bracket. `None` if there is none.
    fn value(&mut self) -> Option<String> {
        let mut value = String::new();
        loop {
            match self.next()? {
                ']' => return Some(value),
                // After a byte that could not be read, it is the second half of a character, and escapes nothing.
                '\\' if value.ends_with(char::REPLACEMENT_CHARACTER) => value.push('\\'),
                '\\' => value.push(self.next()?),
                sign => value.push(sign),
            }
        }
    }
}

pub fn escaped(value: &str) -> String {
    value.replace('\\', "\\\\").replace(']', "\\]")
}
