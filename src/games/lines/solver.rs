//! Exact play once few cells are empty, whatever the size of the board.
//!
//! It asks one question: can this side force a line within so many of its own moves?

use std::cmp::Reverse;

use rand::seq::SliceRandom;

use super::{LineBoard, Rule};
use crate::{
    games::simple_moves::{placed, placing},
    rules::{Advice, Budget, Cell, Grid, Move, Random, Seat, Verdict},
};

/// A set of the cells that were empty at the start.
type Cells = u32;

const MOST_EMPTY: usize = 30;
/// With this few empty cells any move is as quick to prove as another.
const FEW_EMPTY: usize = 16;
/// Most wins are short. Past those, one search to the end is cheaper than many that stop early.
const SHORT: u8 = 6;

pub struct Solver<'a> {
    cells: Vec<Cell>,
    /// The cells that each line lacks: for the seat to move, and for the other.
    lines: [Vec<Cells>; 2],
    notes: Vec<Note>,
    budget: &'a mut Budget,
}

/// What is known of a position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct Note {
    key: u64,
    /// It cannot win within this many moves, and it can within that many.
    fails_within: u8,
    wins_within: u8,
}

/// One side's lines that can still be finished in time.
struct Chances {
    /// The cells that finish a line.
    finishing: Cells,
    open: [Cells; 128],
    count: usize,
}

#[derive(Clone, Copy)]
struct Marks {
    /// 0 if the attacker is the seat that was to move at the start.
    attacker: usize,
    attackers: Cells,
    defenders: Cells,
}

impl Marks {
    const START: Marks = Marks { attacker: 0, attackers: 0, defenders: 0 };

    /// The other seat attacks, after the seat to move has marked this cell.
    fn answering(index: usize) -> Marks {
        Marks { attacker: 1, attackers: 0, defenders: 1 << index }
    }
}

fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(lowest)
    })
}

impl<'a> Solver<'a> {
    pub fn new(game: &LineBoard, budget: &'a mut Budget, random: &mut Random) -> Option<Solver<'a>> {
        let mut cells: Vec<Cell> = game.empty_cells().collect();
        if cells.len() > MOST_EMPTY || game.rule != Rule::Freestyle {
            return None;
        }
        // Ties are broken by this order, which varies the play.
        cells.shuffle(random);
        let lacking = |seat: Seat, start: Cell, direction| {
            (0..i32::from(game.line)).try_fold(0, |lacks: Cells, steps| {
                let cell = game.grid.step(start, direction, steps)?;
                let bit = cells.iter().position(|&empty| empty == cell).map(|index| 1 << index);
                bit.map(|bit| lacks | bit).or((game.mark(cell) == Some(seat)).then_some(lacks))
            })
        };
        let lines_of = |seat| -> Vec<Cells> {
            let starts = game.grid.cells().flat_map(|start| Grid::DIRECTIONS.map(|direction| (start, direction)));
            starts.filter_map(|(start, direction)| lacking(seat, start, direction)).collect()
        };
        let lines = [lines_of(game.to_move), lines_of(game.to_move.opponent())];
        let notes = vec![Note::default(); 1 << (cells.len() * 2 / 3).min(19)];
        lines.iter().all(|lines| lines.len() <= 128).then_some(Solver { cells, lines, notes, budget })
    }

    /// The quickest win, else a draw, else the longest defence. If the budget runs out: a move that
    /// is proven not to lose, with no verdict, or else `None`.
    pub fn advise(&mut self) -> Option<Advice> {
        let mut choices = self.by_promise(Marks::START, self.all(), u8::MAX);
        let short_win = (1..=SHORT).find(|&moves| self.attack(Marks::START, moves));
        if let Some(moves) = short_win {
            return self.win_among(choices, moves);
        }
        if self.cells.len() <= FEW_EMPTY {
            choices.sort_unstable();
        }
        // Showing that one move is safe costs far less than showing that none wins, so it comes first.
        let last = *self.horizons().end();
        let safe = choices.iter().copied().find(|&index| !self.attack(Marks::answering(index), last));
        let Some(safe) = safe else {
            let defences = choices.into_iter().map(|index| (self.quickest_win(Marks::answering(index)), index));
            let (moves, index) = defences.min_by_key(|&(moves, _)| Reverse(moves))?;
            return self.proven(index, Verdict::Loss(moves?));
        };
        let unsettled = Advice { verdict: None, ..self.proven(safe, Verdict::Draw)? };
        match self.quickest_win(Marks::START) {
            Some(moves) => self.win_among(choices, moves),
            None => self.proven(safe, Verdict::Draw),
        }
        .or(Some(unsettled))
    }

    fn win_among(&mut self, choices: Vec<usize>, moves: u8) -> Option<Advice> {
        let index = choices.into_iter().find(|&index| self.wins_by(Marks::START, index, moves))?;
        self.proven(index, Verdict::Win(moves))
    }

    /// Nothing is proven once the budget has run out.
    fn proven(&self, index: usize, verdict: Verdict) -> Option<Advice> {
        let advice = Advice { best: placing(self.cells[index]), verdict: Some(verdict) };
        (!self.budget.is_exhausted()).then_some(advice)
    }

    /// What best play gives after `played`. `None` if the budget ran out.
    pub fn verdict(&mut self, played: Move) -> Option<Verdict> {
        let index = self.cells.iter().position(|&cell| cell == placed(played))?;
        let verdict = match self.horizons().find(|&moves| self.wins_by(Marks::START, index, moves)) {
            Some(moves) => Verdict::Win(moves),
            None => self.quickest_win(Marks::answering(index)).map_or(Verdict::Draw, Verdict::Loss),
        };
        (!self.budget.is_exhausted()).then_some(verdict)
    }

    fn all(&self) -> Cells {
        (1 << self.cells.len()) - 1
    }

    fn horizons(&self) -> std::ops::RangeInclusive<u8> {
        1..=self.cells.len().div_ceil(2) as u8
    }

    fn quickest_win(&mut self, marks: Marks) -> Option<u8> {
        let last = *self.horizons().end();
        let short = (1..=SHORT.min(last)).find(|&moves| self.attack(marks, moves));
        short.or_else(|| self.attack(marks, last).then(|| self.horizons().find(|&moves| self.attack(marks, moves)))?)
    }

    fn wins_by(&mut self, marks: Marks, index: usize, moves: u8) -> bool {
        let after = Marks { attackers: marks.attackers | 1 << index, ..marks };
        self.lines[marks.attacker].iter().any(|line| line & !after.attackers == 0) || self.defend(after, moves - 1)
    }

    fn chances(&self, side: usize, own: Cells, others: Cells, moves: u8) -> Chances {
        let mut chances = Chances { finishing: 0, open: [0; 128], count: 0 };
        for line in &self.lines[side] {
            let lacks = line & !own;
            if line & others == 0 && lacks.count_ones() <= u32::from(moves) {
                chances.finishing |= if lacks.is_power_of_two() { lacks } else { 0 };
                chances.open[chances.count] = lacks;
                chances.count += 1;
            }
        }
        chances
    }

    /// Whether the attacker, who is to move, wins within `moves`.
    fn attack(&mut self, marks: Marks, moves: u8) -> bool {
        let empty = self.all() & !(marks.attackers | marks.defenders);
        let moves = moves.min(empty.count_ones().div_ceil(2) as u8);
        let mut own = self.chances(marks.attacker, marks.attackers, marks.defenders, moves);
        if own.finishing != 0 || moves <= 1 || !self.budget.spend() {
            return own.finishing != 0;
        }
        let checks = self.chances(1 - marks.attacker, marks.defenders, marks.attackers, 1).finishing;
        if checks.count_ones() > 1 || own.can_be_blocked(true) {
            return false;
        }
        let key = u64::from(marks.attackers) << 32 | u64::from(marks.defenders) << 1 | marks.attacker as u64;
        let slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize % self.notes.len();
        let unknown = Note { key, fails_within: 0, wins_within: u8::MAX };
        let mut note = Some(self.notes[slot]).filter(|note| note.key == key && note.wins_within > 0).unwrap_or(unknown);
        if moves <= note.fails_within || moves >= note.wins_within {
            return moves >= note.wins_within;
        }
        let choices = self.by_promise(marks, if checks == 0 { empty } else { checks }, moves);
        let after = |index: usize| Marks { attackers: marks.attackers | 1 << index, ..marks };
        let wins = choices.into_iter().any(|index| self.defend(after(index), moves - 1));
        *(if wins { &mut note.wins_within } else { &mut note.fails_within }) = moves;
        self.notes[slot] = note;
        wins
    }

    /// Whether the attacker wins within `moves` against every move of the defender.
    fn defend(&mut self, marks: Marks, moves: u8) -> bool {
        let mut attacks = self.chances(marks.attacker, marks.attackers, marks.defenders, moves);
        let threats = attacks.finishing;
        if self.chances(1 - marks.attacker, marks.defenders, marks.attackers, 1).finishing != 0 {
            return false;
        }
        if threats.count_ones() > 1 || (threats == 0 && attacks.can_be_blocked(false)) {
            return threats != 0;
        }
        let empty = self.all() & !(marks.attackers | marks.defenders);
        let choices = self.by_promise(marks, if threats == 0 { empty } else { threats }, moves);
        choices.into_iter().all(|index| self.attack(Marks { defenders: marks.defenders | 1 << index, ..marks }, moves))
    }

    /// The cells among `choices`, those on the most nearly finished lines first.
    fn by_promise(&self, marks: Marks, choices: Cells, moves: u8) -> Vec<usize> {
        let mut ordered: Vec<usize> = each(choices).collect();
        if ordered.len() > 1 {
            let mut promise = [0; 32];
            let attacks = self.chances(marks.attacker, marks.attackers, marks.defenders, moves);
            let counters = self.chances(1 - marks.attacker, marks.defenders, marks.attackers, moves);
            for (chances, weight) in [(attacks, 256), (counters, 128)] {
                for &lacks in &chances.open[..chances.count] {
                    each(lacks).for_each(|index| promise[index] += weight >> lacks.count_ones());
                }
            }
            ordered.sort_by_key(|&index| Reverse(promise[index]));
        }
        ordered
    }
}

impl Chances {
    /// Whether the defender can surely block every line, even without threats of its own.
    fn can_be_blocked(&mut self, attacker_to_move: bool) -> bool {
        // A line with two cells to itself is blocked by answering one with the other.
        loop {
            let open = &self.open[..self.count];
            let (_, shared) = open.iter().fold((0, 0), |(seen, shared), lacks| (seen | lacks, shared | seen & lacks));
            let before = self.count;
            self.count = 0;
            for index in 0..before {
                self.open[self.count] = self.open[index];
                self.count += usize::from((self.open[index] & !shared).count_ones() < 2);
            }
            if self.count == before {
                break;
            }
        }
        // The theorem of Erdős and Selfridge, in 64ths.
        let danger: u32 = self.open[..self.count].iter().map(|lacks| 64 >> lacks.count_ones()).sum();
        danger < if attacker_to_move { 32 } else { 64 }
    }
}
