//! The part of the sheet that is the game's own. It asks the rules, and offers only what they accept.

use askama::Template;

use super::choices::Choices;
use crate::{
    i18n::Language,
    rules::{Fields, Origin},
    table::GameType,
    view::PresetRow,
};

pub struct KindRow {
    /// Its message id, which is also the name of its field.
    pub label: &'static str,
    pub kinds: Vec<Kind>,
}

pub struct Kind {
    pub index: usize,
    pub label: &'static str,
    pub note: Option<&'static str>,
    pub is_chosen: bool,
    /// How many seats it makes, if its row decides that.
    pub seats: Option<u8>,
    /// Whether it leaves no number to choose.
    pub sets_numbers: bool,
    /// A daily board is dealt, and takes no seed or position.
    pub is_daily: bool,
}

/// `#numbers`, which the page asks for again whenever a choice may have changed what fits.
#[derive(Template)]
#[template(path = "new-game/numbers.html")]
pub struct Numbers {
    language: Language,
    lists: Vec<NumberList>,
}

struct NumberList {
    name: &'static str,
    label: &'static str,
    offered: Vec<u8>,
    chosen: u8,
}

impl KindRow {
    pub fn has_notes(&self) -> bool {
        self.kinds.iter().any(|kind| kind.note.is_some())
    }

    /// It leaves out a kind that has fewer than `least_seats`.
    pub fn new(
        game_type: &GameType,
        row: &PresetRow,
        choices: &Choices,
        least_seats: u8,
        language: Language,
    ) -> KindRow {
        let seats_of = |query| Some(game_type.set_up(&Fields::parse(query), Origin::Record).ok()?.seat_count());
        let seats: Vec<Option<u8>> = row.presets.iter().map(|preset| seats_of(preset.query)).collect();
        let decides_seats = seats.iter().any(|count| *count != seats[0]);
        let chosen = choices.preset_in(row);
        let mut kinds = Vec::new();
        for (index, preset) in game_type.about.presets_for(row, language) {
            let seats = seats[index].filter(|_| decides_seats);
            if seats.is_some_and(|count| count < least_seats) {
                continue;
            }
            let fields = Fields::parse(preset.query);
            let sets_numbers = game_type.about.numbers.iter().any(|number| fields.mentions(number.name));
            let is_daily = game_type.about.high_scores.iter().any(|list| list.is_daily && list.query == preset.query);
            kinds.push(Kind {
                index,
                label: preset.name,
                note: preset.note,
                is_chosen: index == chosen,
                seats,
                sets_numbers,
                is_daily,
            });
        }
        if !kinds.iter().any(|kind| kind.is_chosen)
            && let Some(first) = kinds.first_mut()
        {
            first.is_chosen = true;
        }
        KindRow { label: row.label, kinds }
    }
}

impl Numbers {
    pub fn new(game_type: &GameType, choices: &Choices, language: Language) -> Numbers {
        let mut earlier = Fields::default();
        let mut lists = Vec::new();
        for number in game_type.about.numbers {
            let fits = |value: &u8| game_type.set_up(&earlier.clone().with(number.name, value), Origin::Record).is_ok();
            let offered: Vec<u8> = number.range.clone().filter(fits).collect();
            let wanted = choices.get(number.name).parse().unwrap_or(number.usual);
            let chosen = offered.iter().copied().min_by_key(|value| value.abs_diff(wanted)).unwrap_or(number.usual);
            earlier.set(number.name, chosen);
            lists.push(NumberList { name: number.name, label: number.label, offered, chosen });
        }
        Numbers { language, lists }
    }
}
