use super::Puzzle;
use crate::{
    rules::{Day, Fields, Message, notation},
    table::GameType,
};

/// A game's puzzles under one rule. Nobody should be set a puzzle by a rule that they do not play.
#[derive(Clone, Copy, Debug)]
pub struct Shelf {
    pub game_type: &'static GameType,
    pub rule: &'static str,
}

impl Shelf {
    /// Empty if the game has no puzzles.
    pub fn all(game_type: &'static GameType) -> Vec<Shelf> {
        let mut shelves: Vec<Shelf> = Vec::new();
        for puzzle in Puzzle::all(game_type) {
            if shelves.iter().all(|shelf| shelf.rule != puzzle.rule) {
                shelves.push(puzzle.shelf());
            }
        }
        shelves
    }

    /// The one for the rule in these set-up fields, or without a rule the first.
    pub fn for_setup(game_type: &'static GameType, setup: &Fields) -> Result<Shelf, Message> {
        let wanted = setup.get("rule").map(notation::plain);
        let suits = |puzzle: &Puzzle| puzzle.rule.is_empty() || wanted.as_ref().is_none_or(|rule| rule == puzzle.rule);
        Puzzle::all(game_type).find(suits).map(Puzzle::shelf).ok_or_else(|| Message::new("puzzles-none"))
    }

    /// The message that names its rule, if the game has puzzles for several.
    pub fn name_of_rule(self) -> Option<&'static str> {
        let mut presets = self.game_type.about.presets.iter().flat_map(|row| row.presets);
        presets.find(|preset| !self.rule.is_empty() && preset.value() == self.rule).map(|preset| preset.name)
    }

    /// As [`for_setup`](Shelf::for_setup) takes them.
    pub fn fields(self) -> Fields {
        Fields::default().with_some("rule", Some(self.rule).filter(|rule| !rule.is_empty()))
    }

    pub fn puzzles(self) -> impl Iterator<Item = Puzzle> + Clone {
        Puzzle::all(self.game_type).filter(move |puzzle| puzzle.rule == self.rule)
    }

    pub fn won_in(self, moves: u8) -> Vec<Puzzle> {
        self.puzzles().filter(|puzzle| puzzle.win_in == moves).collect()
    }

    /// The lengths take turns from day to day. Games that stand `place` apart in the list are that far apart in their
    /// turns, so every day has a short puzzle and a long one.
    pub fn of_day(self, day: Day, place: usize) -> Option<Puzzle> {
        let turn = day.number() + place;
        let lengths = usize::from(Puzzle::LONGEST);
        let puzzles = self.won_in(1 + (turn % lengths) as u8);
        puzzles.get((turn / lengths).checked_rem(puzzles.len())?).copied()
    }
}
