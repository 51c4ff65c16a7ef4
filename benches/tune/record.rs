//! A game of self-play as one line: `rule/size/line`, then each move as `played` or `played:best:value`.

use std::fmt;

use parlour::{
    games::lines::{LineBoard, Rule},
    rules::{Cell, Grid},
};

#[derive(Clone, Copy)]
pub struct Variant {
    pub rule: Rule,
    pub size: u8,
    pub line: u8,
}

pub struct Record {
    pub variant: Variant,
    pub turns: Vec<Turn>,
}

pub struct Turn {
    pub played: Cell,
    /// The search's choice. A forced move, or one of the opening, has none.
    pub best: Option<Cell>,
    /// For the side to move.
    pub value: Option<i32>,
}

impl Variant {
    pub fn grid(self) -> Grid {
        Grid::square(self.size)
    }

    pub fn start(self) -> LineBoard {
        LineBoard::new(self.grid(), self.line, self.rule, None).unwrap()
    }

    fn parse(text: &str) -> Option<Variant> {
        let [rule, size, line] = text.split('/').collect::<Vec<_>>()[..] else { return None };
        Some(Variant { rule: rule.parse().ok()?, size: size.parse().ok()?, line: line.parse().ok()? })
    }
}

impl Record {
    pub fn parse(line: &str) -> Option<Record> {
        let (variant, turns) = line.split_once(' ')?;
        let variant = Variant::parse(variant)?;
        let read = |name: &str| {
            let (letter, number) = name.split_at_checked(1)?;
            variant.grid().cell(i32::from(letter.as_bytes()[0]) - i32::from(b'a'), number.parse::<i32>().ok()? - 1)
        };
        let turn = |written: &str| {
            let mut parts = written.split(':');
            let (played, best) = (read(parts.next()?)?, parts.next().and_then(read));
            Some(Turn { played, best, value: parts.next().and_then(|value| value.parse().ok()) })
        };
        Some(Record { variant, turns: turns.split(' ').map(turn).collect::<Option<_>>()? })
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Variant { rule, size, line }, grid) = (self.variant, self.variant.grid());
        let name = |cell| format!("{}{}", char::from(b'a' + grid.column(cell) as u8), grid.row(cell) + 1);
        write!(f, "{}/{size}/{line}", rule.as_str())?;
        self.turns.iter().try_for_each(|turn| match turn.best.zip(turn.value) {
            Some((best, value)) => write!(f, " {}:{}:{value}", name(turn.played), name(best)),
            None => write!(f, " {}", name(turn.played)),
        })
    }
}
