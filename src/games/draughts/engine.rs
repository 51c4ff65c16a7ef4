//! What the shared search needs to know of this game. A man is worth 100.

use super::{
    board::{Board, Shift},
    captures,
    rule::Rule,
};
use crate::games::search::{Listed, Position, URGENT, WIN, in_base_three, mixed, ones};

pub const MAN: i32 = 100;

/// A block is three rows of four squares, six of them dark, and each of those is empty or has a man of either side.
const BLOCK_STATES: usize = 729;
const SMALL_BOARD_BLOCKS: usize = 6 * 3;
const BLOCKS: usize = SMALL_BOARD_BLOCKS + 8 * 4;

/// The features that follow the blocks. Each kind has room for 256 values.
#[derive(Clone, Copy)]
enum Kind {
    OwnKing,
    OthersKing,
    /// By how many each side has.
    Kings,
    /// By the lead in pieces and by how many are left, so that it learns to trade when ahead.
    Lead,
    /// By the men and the kings of each side, when few are left.
    Ending,
    /// By how many steps each side has.
    Freedom,
    /// By how much further the mover's men have come, and by how many are left.
    Advance,
    /// By who has more, and how far that side's kings are from the other's pieces.
    Chase,
}

static IN_BASE_THREE: [u16; 64] = in_base_three();

impl Position for Board {
    type Move = Shift;

    const FEATURES: usize = BLOCKS * BLOCK_STATES + 256 * (Kind::Chase as usize + 1);
    const STAGES: usize = Rule::ALL.len();
    const LEAD: i32 = 90;
    const STRONG_LEAD: i32 = 35;
    const MARGIN: i32 = 70;

    #[inline]
    fn key(&self) -> u64 {
        mixed(self.own ^ mixed(self.other ^ self.kings.wrapping_mul(0x9e37_79b9_7f4a_7c15)))
    }

    #[inline]
    fn list_moves(&self, list: &mut Vec<Listed<Shift>>) {
        let takers = captures::takers(*self);
        if takers == 0 {
            let is_crowning = |legal: Shift| legal.ends_as_king && self.kings >> legal.from & 1 == 0;
            return self
                .each_step(|legal| list.push(Listed { legal, order: 2 * URGENT * i32::from(is_crowning(legal)) }));
        }
        let start = list.len();
        let mut most = 0;
        captures::each_path(*self, takers, &mut |legal, path| {
            if self.rule.demands_most() && path.len() > most {
                list.truncate(start);
                most = path.len();
            }
            if path.len() >= most && list[start..].iter().all(|listed| listed.legal != legal) {
                list.push(Listed { legal, order: URGENT * path.len() as i32 });
            }
        });
    }

    #[inline]
    fn after(&self, legal: Shift) -> Board {
        self.with(legal)
    }

    fn final_value(&self) -> i32 {
        -WIN
    }

    #[inline]
    fn is_calm(&self) -> bool {
        captures::takers(*self) == 0 && self.step_count() > 0
    }

    fn quiet_plies(&self) -> usize {
        self.quiet_plies.into()
    }

    #[inline]
    fn is_drawn(&self) -> bool {
        self.quiet_plies() >= 2 * self.rule.quiet_moves_to_claim() && self.can_move()
    }

    fn stage(&self) -> usize {
        self.rule as usize
    }

    #[inline]
    fn base_value(&self) -> i32 {
        let lead = |pieces: u64| (self.own & pieces).count_ones() as i32 - (self.other & pieces).count_ones() as i32;
        let crown = if self.rule.has_flying_kings() { MAN } else { MAN / 3 };
        MAN * lead(u64::MAX) + crown * lead(self.kings)
    }

    #[inline]
    fn features(&self, mut count: impl FnMut(usize, i32)) {
        self.blocks(&mut count);
        let mut note =
            |kind: Kind, value: usize, times| count(BLOCKS * BLOCK_STATES + 256 * kind as usize + value, times);
        let others_view = self.passed();
        let [own, other] = [self.own, self.other].map(|pieces| pieces.count_ones() as usize);
        let [own_kings, other_kings] = [self.own, self.other].map(|pieces| (pieces & self.kings).count_ones() as usize);
        let lead = (own + 4).saturating_sub(other).min(8);
        let left = (own + other).min(47);
        note(Kind::Lead, 24 * lead + left / 2, 2);
        note(Kind::Freedom, 16 * self.step_count().min(15) as usize + others_view.step_count().min(15) as usize, 1);
        let advance = (self.advance() + 16).saturating_sub(others_view.advance()).min(31);
        note(Kind::Advance, 32 * (left / 6) + advance, 1);
        if self.kings == 0 {
            return;
        }
        note(Kind::Kings, 4 * own_kings.min(3) + other_kings.min(3), 2);
        for (kind, view) in [(Kind::OwnKing, *self), (Kind::OthersKing, others_view)] {
            ones(view.own & view.kings).for_each(|king| note(kind, king as usize, 1));
        }
        if own.max(other) <= 4 {
            let digits = [own - own_kings, own_kings, other - other_kings, other_kings];
            note(Kind::Ending, digits.into_iter().fold(0, |number, digit| 4 * number + digit.min(3)), 4);
        }
        if own != other && !self.rule.has_flying_kings() {
            let leader = if own > other { *self } else { others_view };
            leader.chase(|distance| note(Kind::Chase, 16 * usize::from(own > other) + distance, 1));
        }
    }

    #[inline]
    fn slot(&self, legal: Shift) -> usize {
        64 * usize::from(legal.from) + usize::from(legal.to)
    }
}

impl Board {
    #[inline]
    fn blocks(&self, count: &mut impl FnMut(usize, i32)) {
        let width = usize::from(self.rule.grid().width);
        let mut block = if self.rule == Rule::International { SMALL_BOARD_BLOCKS } else { 0 };
        for row in 0..width - 2 {
            // The middle row's dark squares lie to the right of an even row's, and to the left of an odd one's.
            let middle = 4 - row % 2;
            for pair in 0..width / 2 - 1 {
                let digits = |pieces: u64| {
                    let men = (pieces & !self.kings) >> ((11 * row).div_ceil(2) + pair);
                    usize::from(IN_BASE_THREE[(men & 3 | men >> middle & 0xc | men >> 7 & 0x30) as usize])
                };
                count(block * BLOCK_STATES + digits(self.own) + 2 * digits(self.other), 1);
                block += 1;
            }
        }
    }

    /// The sum of the rows of the mover's men.
    fn advance(self) -> usize {
        ones(self.own & !self.kings).map(|man| 2 * man as usize / 11).sum()
    }

    /// Gives each of the mover's kings' distance from the nearest of the other's pieces.
    fn chase(self, mut note: impl FnMut(usize)) {
        let place = |square: u32| {
            let row = 2 * square / 11;
            (row, 2 * square - 11 * row)
        };
        for (row, column) in ones(self.own & self.kings).map(place) {
            let distances = ones(self.other).map(place).map(|prey| row.abs_diff(prey.0).max(column.abs_diff(prey.1)));
            note(distances.min().unwrap_or_default() as usize % 16);
        }
    }
}
