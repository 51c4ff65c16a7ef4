use std::fmt::Display;

use super::{Layout, Steps};

/// Something to tell a player, not yet in any language: a Fluent message id and its arguments.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Argument {
    /// Kept apart from text because it chooses the plural.
    Number(u64),
    /// A date or the like, whose digits become the language's own.
    Digits(String),
    Text(String),
    /// Text that a player wrote, which may run in either direction.
    Written(String),
    Message(Message),
}

impl Message {
    /// The most of a player's input that a message repeats.
    const QUOTED_CHARS: usize = 32;

    pub fn new(id: &'static str) -> Message {
        Message { id, arguments: Vec::new() }
    }

    pub fn number(self, name: &'static str, value: impl TryInto<u64>) -> Message {
        self.with(name, Argument::Number(value.try_into().unwrap_or_default()))
    }

    pub fn digits(self, name: &'static str, value: impl Display) -> Message {
        self.with(name, Argument::Digits(value.to_string()))
    }

    pub fn text(self, name: &'static str, value: impl Display) -> Message {
        self.with(name, Argument::Text(value.to_string()))
    }

    pub fn message(self, name: &'static str, value: Message) -> Message {
        self.with(name, Argument::Message(value))
    }

    /// Adds the last cell as `$to`, and if there are several, the first as `$from`.
    pub fn cells(self, layout: Layout, steps: &Steps) -> Message {
        match steps.cells[..] {
            [] => self,
            [to] => self.text("to", layout.name(to)),
            [from, .., to] => self.text("from", layout.name(from)).text("to", layout.name(to)),
        }
    }

    /// Adds `$text`: the start of what a player wrote, to show them what was wrong.
    pub fn quoting(self, written: &str) -> Message {
        let mut chars = written.chars().filter(|&c| super::notation::is_harmless(c));
        let mut start: String = chars.by_ref().take(Self::QUOTED_CHARS).collect();
        start.extend(chars.next().map(|_| '…'));
        self.with("text", Argument::Written(start))
    }

    /// Two whole sentences, one after the other.
    pub fn followed_by(self, second: Message) -> Message {
        Message::new("two-sentences").message("first", self).message("second", second)
    }

    /// Says on which line of a record this went wrong.
    pub fn at_line(self, line: usize) -> Message {
        Message::new("record-line").number("line", line).message("reason", self)
    }

    /// Whether it holds anything that a player wrote.
    pub fn is_personal(&self) -> bool {
        self.arguments.iter().any(|(_, argument)| match argument {
            Argument::Written(_) => true,
            Argument::Message(message) => message.is_personal(),
            Argument::Number(_) | Argument::Digits(_) | Argument::Text(_) => false,
        })
    }

    /// If its one argument is something that a player wrote: the message with `gap` instead, and that text.
    pub fn around_written(&self, gap: &str) -> Option<(Message, &str)> {
        let [(name, Argument::Written(text))] = &self.arguments[..] else { return None };
        Some((Message::new(self.id).with(name, Argument::Written(gap.to_owned())), text))
    }

    pub fn with(mut self, name: &'static str, value: Argument) -> Message {
        self.arguments.push((name, value));
        self
    }
}
