use std::ops::RangeInclusive;

use super::{OtherRecords, RecordFormat};
use crate::{
    i18n::Language,
    rules::{Fields, Message},
};

/// What holds for a game at every table. The texts are message ids.
#[derive(Debug)]
pub struct About {
    /// The game's name in addresses, records and the store. Its static files are named by it too.
    pub slug: &'static str,
    pub name: &'static str,
    pub blurb: &'static str,
    /// The rules for this set-up, a paragraph each.
    pub rules: fn(&Fields) -> &'static [&'static str],
    /// The set-up fields that the rules read, in the order of a record.
    pub fields: &'static [&'static str],
    /// Whether the seats after the first go to the computer unless the set-up says otherwise.
    pub computer_by_default: bool,
    pub most_seats: u8,
    /// The set-up, as a query, that the game's tile leads to.
    pub featured: &'static str,
    /// The preset, as a query, that speakers of a language expect. It is offered first. Empty if all expect the same.
    pub usual_in: fn(Language) -> &'static str,
    /// Rows of choices. Taking one keeps what is chosen in the other rows.
    pub presets: &'static [PresetRow],
    /// The fields that are chosen from a list of numbers, unless a preset sets them. Each may limit those after it.
    pub numbers: &'static [NumberField],
    /// The fields, besides `position`, that are typed, each with its label.
    pub texts: &'static [(&'static str, &'static str)],
    /// SVG definitions that the boards refer to. A page holds them once, so that clicks need not.
    pub art: &'static str,
    /// Pictures that teach the game, as HTML, for a table with this set-up.
    pub lesson: fn(&Fields, Language) -> askama::Result<String>,
    /// The set-up, as a query, of the sample board at `/{game}/picture`.
    pub showcase: &'static str,
    /// The title of the chart that [`Bot::measure`](crate::rules::Bot::measure) fills.
    pub chart: Option<&'static str>,
    /// A line for each puzzle, as [`Puzzle`](crate::puzzle::Puzzle) reads it. A line's place is its number for good.
    pub puzzles: &'static str,
    pub high_scores: &'static [HighScores],
    /// Whether a small touch screen takes a second tap to place a piece.
    pub confirms_taps: bool,
    /// Whether the board can show on each piece the number of its move.
    pub numbers_moves: bool,
    /// Whether good players draw with this set-up, which then makes a poor tournament.
    pub is_drawn: fn(&Fields) -> bool,
    /// The clock of a tournament whose host chose none.
    pub usual_clock: &'static str,
    pub other_records: Option<&'static OtherRecords>,
}

impl About {
    /// A row's presets with their places in it, and the one that is usual in this language first.
    pub fn presets_for(&self, row: &PresetRow, language: Language) -> Vec<(usize, &'static Preset)> {
        let usual = (self.usual_in)(language);
        let mut presets: Vec<_> = row.presets.iter().enumerate().collect();
        presets.sort_by_key(|(_, preset)| usual.is_empty() || preset.query != usual);
        presets
    }

    /// The game's own set-up fields among those of a form.
    pub fn fields_in(&self, form: &Fields) -> Fields {
        form.only(self.fields.iter().copied())
    }

    pub fn record_formats(&self) -> &'static [RecordFormat] {
        self.other_records.map_or(&[], |others| others.formats)
    }

    pub fn record_format(&self, name: &str) -> Result<&'static RecordFormat, Message> {
        let format = self.record_formats().iter().find(|format| format.name == name);
        format.ok_or_else(|| Message::new("record-bad-format").quoting(name))
    }
}

#[derive(Debug)]
pub struct PresetRow {
    pub label: &'static str,
    /// The first is the usual one.
    pub presets: &'static [Preset],
}

#[derive(Debug)]
pub struct NumberField {
    pub name: &'static str,
    pub label: &'static str,
    pub range: RangeInclusive<u8>,
    pub usual: u8,
}

/// A set-up that is one tap away. One with an empty query leaves the numbers to the player.
#[derive(Debug)]
pub struct Preset {
    pub name: &'static str,
    pub query: &'static str,
    /// A line that explains it.
    pub note: Option<&'static str>,
}

impl Preset {
    pub const fn new(name: &'static str, query: &'static str) -> Preset {
        Preset { name, query, note: None }
    }

    pub const fn with_note(self, note: &'static str) -> Preset {
        Preset { note: Some(note), ..self }
    }

    /// The value of a preset that sets one field.
    pub fn value(&self) -> &'static str {
        self.query.rsplit('=').next().unwrap_or_default()
    }
}

/// One list on the page of high scores.
#[derive(Debug)]
pub struct HighScores {
    /// The [`Leaderboard`](crate::rules::Leaderboard)'s name.
    pub name: &'static str,
    /// A message. That of a daily list takes `$day`.
    pub title: &'static str,
    /// The set-up, as a query, that is ranked here.
    pub query: &'static str,
    pub is_daily: bool,
}
