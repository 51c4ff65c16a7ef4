//! A board that keeps every empty cell's patterns up to date as marks come and go.

use rand::RngExt;

use super::{
    pattern::{BLOCKED, DIGITS, OWN, Pattern, Shape, Threat, run},
    rows,
    spots::{IN_LINE, NEARBY, NEIGHBOURS, Neighbour, SPOTS, Spot, Spots},
};
use crate::{
    games::lines::{LineBoard, Rule, renju},
    games::simple_moves::placing,
    rules::{Cell, Grid, Move, Random, Seat},
};

/// A seat's index.
pub type Side = usize;

/// The most that luck adds to the value of a mark, so that no two games run alike.
const WHIM: i8 = 4;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Content {
    #[default]
    Wall,
    Empty,
    Black,
    White,
}

#[derive(Clone, Copy, Default)]
struct Lines {
    /// For each direction and side.
    keys: [[u16; 2]; 4],
    shapes: [Shape; 2],
}

/// What is small enough to copy whole before each move.
#[derive(Clone, Copy, Default)]
struct Totals {
    /// The first side's whims, less the second's.
    luck: i32,
    /// For each side, the cells of each [`Threat`] from `Four` up.
    threats: [[Spots; 4]; 2],
    empty: Spots,
    nearby: Spots,
    hash: u64,
}

pub struct Board {
    /// For each side.
    patterns: [&'static [Pattern; 1 << 16]; 2],
    rows: [&'static [u16; 1 << 16]; 2],
    shape_threats: &'static [Threat; 1 << 16],
    is_renju: bool,
    grid: Grid,
    line: u8,
    reach: usize,
    contents: [Content; SPOTS],
    lines: [Lines; SPOTS],
    hashes: [[u64; 2]; SPOTS],
    whims: [i8; SPOTS],
    totals: Totals,
    side: Side,
    /// Each move, with the totals and the length of `changes` before it.
    played: Vec<(Spot, Totals, usize)>,
    changes: Vec<(Spot, Lines)>,
}

impl Board {
    pub fn new(game: &LineBoard, random: &mut Random) -> Box<Board> {
        let exact = [Seat::FIRST, Seat::SECOND].map(|side| game.rule.is_exact_for(side));
        let mut board = Box::new(Board {
            patterns: exact.map(|exact| Pattern::table(game.line, exact)),
            rows: exact.map(|exact| rows::table(game.line, exact)),
            shape_threats: Threat::table(),
            is_renju: game.rule == Rule::Renju,
            grid: game.grid,
            line: game.line,
            reach: usize::from(game.line - u8::from(game.rule == Rule::Freestyle)),
            contents: [Content::Wall; SPOTS],
            lines: [Lines::default(); SPOTS],
            hashes: std::array::from_fn(|_| random.random()),
            whims: std::array::from_fn(|_| random.random_range(0..=WHIM)),
            totals: Totals::default(),
            side: 0,
            played: Vec::new(),
            changes: Vec::new(),
        });
        let spot = |cell| Spot::at(game.grid.column(cell), game.grid.row(cell));
        game.grid.cells().for_each(|cell| board.contents[spot(cell).index()] = Content::Empty);
        game.grid.cells().for_each(|cell| board.lay_out(spot(cell)));
        // The network favours moves near the last one, so that is played last.
        let last_mark_last = game.grid.cells().filter(|&cell| Some(cell) != game.last_mark).chain(game.last_mark);
        for (cell, seat) in last_mark_last.filter_map(|cell| Some((cell, game.mark(cell)?))) {
            board.side = Seat::index(seat);
            board.play(spot(cell));
        }
        board.side = game.to_move.index();
        board
    }

    /// Sets up the lines of a cell on the empty board.
    fn lay_out(&mut self, spot: Spot) {
        let mut lines = Lines::default();
        for direction in 0..4 {
            let mut key = 0;
            for (offset, forwards) in [(0, true), (1, false)] {
                let room = self.ray(spot, direction, forwards).count();
                key += (room..self.reach).map(|distance| BLOCKED * DIGITS[2 * distance + offset]).sum::<u16>();
            }
            lines.keys[direction] = [key; 2];
            lines.shapes = [0, 1].map(|side| {
                lines.shapes[side].replacing(direction, Pattern::Dead, self.patterns[side][usize::from(key)])
            });
        }
        self.lines[spot.index()] = lines;
        self.totals.empty.toggle(spot);
        (0..2).for_each(|side| self.toggle_threat(spot, side, self.threat(spot, side)));
    }

    pub fn move_at(&self, spot: Spot) -> Option<Move> {
        let (column, row) = spot.column_and_row();
        self.grid.cell(column, row).map(placing)
    }

    pub fn spot_of(&self, cell: Cell) -> Spot {
        Spot::at(self.grid.column(cell), self.grid.row(cell))
    }

    pub fn line(&self) -> u8 {
        self.line
    }

    pub fn side(&self) -> Side {
        self.side
    }

    pub fn hash(&self) -> u64 {
        if self.side == 0 { self.totals.hash } else { !self.totals.hash }
    }

    pub fn empty(&self) -> Spots {
        self.totals.empty
    }

    /// The empty cells near a mark, or all of them if there are none.
    pub fn candidates(&self) -> Spots {
        Some(self.near_marks()).filter(|near| !near.is_empty()).unwrap_or(self.totals.empty)
    }

    pub fn near_marks(&self) -> Spots {
        self.totals.nearby & self.totals.empty
    }

    pub fn marks(&self) -> usize {
        self.played.len()
    }

    /// The hash that the board had with so many marks, whoever was to move. `None` if it has fewer now.
    #[inline]
    pub fn hash_at(&self, marks: usize) -> Option<u64> {
        let earlier = self.played.get(marks).map(|(_, totals, _)| totals.hash);
        earlier.or((marks == self.marks()).then_some(self.totals.hash))
    }

    /// The cells whose lines have changed since the board had so many marks.
    #[inline]
    pub fn in_line_since(&self, marks: usize) -> Spots {
        let in_line = &IN_LINE[usize::from(self.reach > 4)];
        self.played[marks..].iter().fold(Spots::default(), |all, (spot, ..)| all | in_line[spot.index()])
    }

    /// The last move and the one before it.
    pub fn recent_moves(&self) -> [Option<Spot>; 2] {
        [0, 1].map(|back| self.played.iter().nth_back(back).map(|&(spot, ..)| spot))
    }

    /// The network's rows for an empty cell, for each direction and side.
    #[inline(always)]
    pub fn rows(&self, spot: Spot) -> [[u16; 2]; 4] {
        let mut rows = self.lines[spot.index()].keys;
        for [black, white] in &mut rows {
            *black = self.rows[0][usize::from(*black)];
            *white = self.rows[1][usize::from(*white)];
        }
        rows
    }

    pub fn shape(&self, spot: Spot, side: Side) -> Shape {
        self.lines[spot.index()].shapes[side]
    }

    pub fn threat(&self, spot: Spot, side: Side) -> Threat {
        self.shape_threats[usize::from(self.shape(spot, side).0)]
    }

    /// The cells where `side` would make exactly this threat, which is a four or more.
    pub fn threats(&self, side: Side, threat: Threat) -> &Spots {
        &self.totals.threats[side][threat as usize - Threat::Four as usize]
    }

    /// Whether the side to move can make five, or has to stop one.
    pub fn is_forced(&self) -> bool {
        (0..2).any(|side| !self.threats(side, Threat::Five).is_empty())
    }

    /// The cells where `side` may make two ways to five.
    pub fn open_fours(&self, side: Side) -> Spots {
        self.allowed(*self.threats(side, Threat::OpenFour), side)
    }

    pub fn has_forbidden_points(&self, side: Side) -> bool {
        self.is_renju && side == 0
    }

    /// Those of `spots` that are not forbidden to `side`.
    #[inline]
    pub fn allowed(&self, spots: Spots, side: Side) -> Spots {
        if self.has_forbidden_points(side) {
            spots.iter().filter(|&spot| self.allows(spot, side)).collect()
        } else {
            spots
        }
    }

    #[inline]
    pub fn allows(&self, spot: Spot, side: Side) -> bool {
        !self.has_forbidden_points(side) || !self.is_forbidden(spot)
    }

    /// The patterns clear most points at once, and the rules decide the others.
    fn is_forbidden(&self, spot: Spot) -> bool {
        let suspicion = |[key, _]: &[u16; 2]| match self.patterns[0][usize::from(*key)] {
            Pattern::Dead if run(*key, &DIGITS) > 5 => 2,
            Pattern::OpenFour => 2,
            pattern => usize::from(pattern >= Pattern::OpenThree),
        };
        let stone =
            |column, row| match self.grid.cell(column, row).map(|_| self.contents[Spot::at(column, row).index()]) {
                Some(Content::Black) => renju::Point::Black,
                Some(Content::Empty) => renju::Point::Empty,
                _ => renju::Point::Blocked,
            };
        self.lines[spot.index()].keys.iter().map(suspicion).sum::<usize>() > 1
            && renju::forbidden(&stone, spot.column_and_row()).is_some()
    }

    pub fn fours(&self, side: Side) -> Spots {
        *self.threats(side, Threat::Four) | *self.threats(side, Threat::FourAndMore)
    }

    /// What chance adds to the value for the side to move.
    pub fn luck(&self) -> i32 {
        if self.side == 0 { self.totals.luck } else { -self.totals.luck }
    }

    /// Exactly the cells that leave the opponent no open four to make.
    pub fn defences(&self) -> Spots {
        let attacker = 1 - self.side;
        let open_fours = self.open_fours(attacker).iter();
        open_fours.fold(self.totals.empty, |defences, spot| defences & self.spoilers(spot, attacker))
    }

    fn spoilers(&self, spot: Spot, attacker: Side) -> Spots {
        let lines = &self.lines[spot.index()];
        let mut spoilers = Spots::of(spot);
        for direction in 0..4 {
            let key = lines.keys[direction][attacker];
            let pattern = self.patterns[attacker][usize::from(key)];
            for (offset, forwards) in [(0, true), (1, false)].into_iter().filter(|_| pattern >= Pattern::Four) {
                let ray = self.ray(spot, direction, forwards).enumerate();
                for (distance, other) in ray.filter(|(_, other)| self.contents[other.index()] == Content::Empty) {
                    let spoilt = self.patterns[attacker][usize::from(key + BLOCKED * DIGITS[2 * distance + offset])];
                    let shape = lines.shapes[attacker].replacing(direction, pattern, spoilt);
                    if self.shape_threats[usize::from(shape.0)] < Threat::OpenFour {
                        spoilers.toggle(other);
                    }
                }
            }
        }
        spoilers
    }

    fn ray(&self, from: Spot, direction: usize, forwards: bool) -> impl Iterator<Item = Spot> {
        let next = move |spot: &Spot| {
            Some(spot.step(direction, forwards)).filter(|next| self.contents[next.index()] != Content::Wall)
        };
        std::iter::successors(next(&from), next).take(self.reach)
    }

    pub fn play(&mut self, spot: Spot) {
        let mover = self.side;
        self.played.push((spot, self.totals, self.changes.len()));
        self.contents[spot.index()] = [Content::Black, Content::White][mover];
        (0..2).for_each(|side| self.toggle_threat(spot, side, self.threat(spot, side)));
        self.totals.empty.toggle(spot);
        self.totals.nearby = self.totals.nearby | NEARBY[spot.index()];
        self.totals.hash ^= self.hashes[spot.index()][mover];
        self.totals.luck += i32::from(self.whims[spot.index()]) * if mover == 0 { 1 } else { -1 };
        let marks = if mover == 0 { [OWN, BLOCKED] } else { [BLOCKED, OWN] };
        // A marked cell is emptied only after this mark is taken back, so its lines can stand. The empty ones are
        // picked without a branch, which the processor could not predict.
        let mut empty = [Neighbour::default(); 64];
        let mut count = 0;
        for &neighbour in &NEIGHBOURS[spot.index()][..8 * self.reach] {
            empty[count % 64] = neighbour;
            count += usize::from(self.contents[neighbour.spot.index()] == Content::Empty);
        }
        for &Neighbour { spot, direction, digit } in &empty[..count] {
            self.update(spot, usize::from(direction) % 4, marks.map(|mark| mark * DIGITS[usize::from(digit)]));
        }
        self.side = 1 - mover;
    }

    /// For asking what the other side threatens. Doing it again undoes it.
    pub fn pass_turn(&mut self) {
        self.side = 1 - self.side;
    }

    pub fn take_back(&mut self) {
        let Some((spot, totals, changes)) = self.played.pop() else { return };
        for (other, lines) in self.changes.drain(changes..) {
            self.lines[other.index()] = lines;
        }
        self.contents[spot.index()] = Content::Empty;
        self.totals = totals;
        self.side = 1 - self.side;
    }

    #[inline(always)]
    fn update(&mut self, spot: Spot, direction: usize, added: [u16; 2]) {
        let before = self.lines[spot.index()];
        self.changes.push((spot, before));
        for (side, added) in added.into_iter().enumerate() {
            let key = before.keys[direction][side];
            let old = self.patterns[side][usize::from(key)];
            let new = self.patterns[side][usize::from(key + added)];
            let shape = before.shapes[side].replacing(direction, old, new);
            self.lines[spot.index()].keys[direction][side] = key + added;
            self.lines[spot.index()].shapes[side] = shape;
            let was = self.shape_threats[usize::from(before.shapes[side].0)];
            let is = self.shape_threats[usize::from(shape.0)];
            if (was != is) & (was.max(is) >= Threat::Four) {
                self.toggle_threat(spot, side, was);
                self.toggle_threat(spot, side, is);
            }
        }
    }

    /// Adds a cell to those that make this threat, or takes it out.
    #[inline(always)]
    fn toggle_threat(&mut self, spot: Spot, side: Side, threat: Threat) {
        if threat >= Threat::Four {
            self.totals.threats[side][threat as usize - Threat::Four as usize].toggle(spot);
        }
    }
}
