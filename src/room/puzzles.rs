//! The puzzles that a host sets, and how each member gets on with them.

use std::sync::Arc;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::{MemberId, Room, RoomEvent};
use crate::{
    rules::{Message, Time},
    table::{Person, Refusal},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleChoice {
    pub game: String,
    pub win_in: u8,
    pub numbers: Vec<u16>,
}

#[derive(Clone, Debug)]
pub struct PuzzleSet {
    /// From 1.
    pub number: u32,
    pub choice: PuzzleChoice,
    pub set_at: Time,
    pub is_over: bool,
    tries: HashMap<(MemberId, u16), Tries>,
}

/// What a member has just done in the puzzle with this number.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleNote {
    pub number: u16,
    pub deed: Deed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    /// Holds a hash of the moves, so that an attempt which arrives twice counts once.
    Wrong(u32),
    Hint,
    Solved,
}

/// One member at one puzzle. Nothing changes it once the puzzle is solved.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tries {
    wrong: u8,
    last_wrong: Option<u32>,
    pub had_hint: bool,
    pub is_solved: bool,
}

impl Tries {
    /// Further wrong ones are not counted, so that nobody can wear the room's log out with them.
    const MOST_WRONG: u8 = 30;

    /// The one that solved it counts too.
    pub fn count(self) -> u8 {
        self.wrong + u8::from(self.is_solved)
    }

    fn after(self, deed: Deed) -> Tries {
        match deed {
            _ if self.is_solved => self,
            Deed::Wrong(hash) if self.last_wrong == Some(hash) || self.wrong == Tries::MOST_WRONG => self,
            Deed::Wrong(hash) => Tries { wrong: self.wrong + 1, last_wrong: Some(hash), ..self },
            Deed::Hint => Tries { had_hint: true, ..self },
            Deed::Solved => Tries { is_solved: true, ..self },
        }
    }
}

impl PuzzleSet {
    pub const SIZE: usize = 10;

    pub fn has(&self, game: &str, number: u16) -> bool {
        self.choice.game == game && self.choice.numbers.contains(&number)
    }

    pub fn tries(&self, member: MemberId, number: u16) -> Tries {
        self.tries.get(&(member, number)).copied().unwrap_or_default()
    }

    pub fn solved_by(&self, member: MemberId) -> usize {
        self.choice.numbers.iter().filter(|&&number| self.tries(member, number).is_solved).count()
    }
}

impl Room {
    /// The one that the members are working on.
    pub fn open_puzzle_set(&self) -> Option<&PuzzleSet> {
        self.puzzle_sets.last().map(Arc::as_ref).filter(|latest| !latest.is_over)
    }

    /// The one with this number, or without a number the latest, if there is any.
    pub fn find_puzzle_set(&self, number: Option<u32>) -> Result<Option<&PuzzleSet>, Message> {
        let mut latest_first = self.puzzle_sets.iter().rev().map(Arc::as_ref);
        let Some(number) = number else { return Ok(latest_first.next()) };
        let found = latest_first.find(|set| set.number == number);
        found.map(Some).ok_or_else(|| Message::new("puzzles-no-such-set").number("number", number))
    }

    /// Takes those of `all` that the room has been set least often, the easiest first. `after` is how many sets the
    /// host's page knew of, so that a second press sets nothing more.
    pub fn set_puzzles(&self, all: PuzzleChoice, after: Option<usize>) -> Vec<RoomEvent> {
        if after.is_some_and(|after| after != self.puzzle_sets.len()) && self.has_just_set(&all) {
            return Vec::new();
        }
        let mut numbers = all.numbers;
        numbers.sort_by_cached_key(|&number| self.puzzle_sets.iter().filter(|set| set.has(&all.game, number)).count());
        numbers.truncate(PuzzleSet::SIZE);
        numbers.sort_unstable();
        vec![RoomEvent::SetPuzzles(PuzzleChoice { numbers, ..all })]
    }

    /// With a `number`, it ends no other set than that.
    pub fn end_puzzles(&self, person: Option<Person>, number: Option<u32>) -> Result<Vec<RoomEvent>, Refusal> {
        self.check_host(person)?;
        let meant = self.open_puzzle_set().filter(|set| number.is_none_or(|number| number == set.number));
        Ok(Vec::from_iter(meant.map(|_| RoomEvent::EndPuzzles)))
    }

    /// Anyone may solve any puzzle, so what is not a member's work on the open set is passed over, and not refused.
    pub fn note_puzzle(&self, person: Option<Person>, game: &str, note: PuzzleNote) -> Vec<RoomEvent> {
        let set = self.open_puzzle_set().filter(|set| set.has(game, note.number));
        let Some((set, member)) = set.zip(self.member_of(person)) else { return Vec::new() };
        let before = set.tries(member.id, note.number);
        if before.after(note.deed) == before { Vec::new() } else { vec![RoomEvent::Puzzle(member.id, note)] }
    }

    fn has_just_set(&self, all: &PuzzleChoice) -> bool {
        self.open_puzzle_set().is_some_and(|set| all.numbers.iter().any(|&number| set.has(&all.game, number)))
    }

    pub(super) fn begin_puzzle_set(&mut self, choice: PuzzleChoice, set_at: Time) {
        self.end_puzzle_set();
        let number = self.puzzle_sets.len() as u32 + 1;
        self.puzzle_sets.push(Arc::new(PuzzleSet {
            number,
            choice,
            set_at,
            is_over: false,
            tries: HashMap::default(),
        }));
    }

    pub(super) fn end_puzzle_set(&mut self) {
        if let Some(latest) = self.puzzle_sets.last_mut() {
            Arc::make_mut(latest).is_over = true;
        }
    }

    pub(super) fn count_deed(&mut self, member: MemberId, note: PuzzleNote) -> Option<()> {
        let tries = Arc::make_mut(self.puzzle_sets.last_mut()?).tries.entry((member, note.number)).or_default();
        *tries = tries.after(note.deed);
        Some(())
    }
}
