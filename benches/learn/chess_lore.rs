//! What any club player knows of chess, as rough weights to begin from.
//!
//! Games of a few hundred nodes a move are decided by blunders, so it would take millions of them to learn that a king
//! wants shelter. Begun from here, they only have to correct the amounts.

use parlour::games::chess::features::{COUNT, Kind};

const PAWN: usize = 0;
const KNIGHT: usize = 1;
const BISHOP: usize = 2;
const ROOK: usize = 3;
const QUEEN: usize = 4;
const KING: usize = 5;

/// In hundredths of a pawn: on a full board, and on an empty one.
type Worth = [i32; 2];

/// For each piece, by its distance from the side of the board.
const COLUMNS: [[Worth; 4]; 6] = [
    [[-8, 4], [-2, 4], [0, 0], [2, -4]],
    [[-20, -16], [-4, -4], [4, 6], [10, 12]],
    [[-6, -6], [4, 0], [0, 2], [0, 4]],
    [[-6, 0], [-4, 0], [2, 0], [8, -2]],
    [[0, -12], [0, -2], [0, 6], [0, 10]],
    [[14, -26], [28, -2], [-4, 10], [-20, 14]],
];
/// For each piece, by row.
const ROWS: [[Worth; 8]; 6] = [
    [[0, 0], [0, 2], [-2, -2], [0, 0], [4, 6], [14, 22], [36, 50], [0, 0]],
    [[-22, -16], [-8, -6], [0, 0], [10, 12], [16, 14], [22, 4], [4, -4], [-40, -14]],
    [[-10, -6], [4, -6], [6, 2], [4, 4], [4, 6], [10, 6], [-12, 2], [-24, 2]],
    [[0, -8], [-12, -10], [-10, -6], [-12, 2], [0, 8], [12, 8], [16, 14], [16, 10]],
    [[4, -30], [6, -24], [0, -6], [-4, 10], [-4, 18], [0, 18], [-10, 20], [0, 10]],
    [[0, -34], [-12, -6], [-40, 4], [-70, 14], [-80, 26], [-80, 32], [-80, 22], [-80, -14]],
];

struct Lore(Vec<u8>);

pub fn weights() -> Vec<u8> {
    let mut lore = Lore(vec![0; COUNT]);
    lore.tell_of_squares();
    lore.tell_of_pieces();
    lore.tell_of_pawns();
    lore.tell_of_kings();
    lore.tell_of_threats();
    lore.0
}

impl Lore {
    fn add(&mut self, kind: Kind, value: usize, worth: Worth) {
        for (weight, hundredths) in self.0[kind.feature(value)..].iter_mut().zip(worth) {
            *weight = weight.cast_signed().saturating_add((hundredths / 2) as i8).cast_unsigned();
        }
    }

    fn add_each(&mut self, kind: Kind, first: usize, worths: &[Worth]) {
        for (value, &worth) in (first..).zip(worths) {
            self.add(kind, value, worth);
        }
    }

    fn tell_of_squares(&mut self) {
        for piece in PAWN..=KING {
            for square in 0..64 {
                let column = square % 8;
                self.add(Kind::Placing, 64 * piece + square, COLUMNS[piece][column.min(7 - column)]);
                self.add(Kind::Placing, 64 * piece + square, ROWS[piece][square / 8]);
            }
        }
        // The two middle pawns belong in the centre.
        for (row, worth) in [(1, -8), (3, 8), (4, 8)] {
            self.add_each(Kind::Placing, 8 * row + 3, &[[worth, 0]; 2]);
        }
    }

    fn tell_of_pieces(&mut self) {
        self.add_each(Kind::Material, PAWN, &[[-20, 10], [10, 10], [10, 10], [-50, 80], [40, 130]]);
        // The first few squares that a piece can go to matter most.
        for (piece, usual, scale) in
            [(KNIGHT, 4, [22, 34]), (BISHOP, 6, [20, 36]), (ROOK, 7, [12, 32]), (QUEEN, 12, [10, 34])]
        {
            for squares in 0..28 {
                let freedom = (squares as f32).sqrt() - (usual as f32).sqrt();
                self.add(Kind::Freedom, 64 * piece + squares, scale.map(|scale| (scale as f32 * freedom) as i32));
            }
        }
        self.add(Kind::BishopPair, 0, [26, 54]);
        for pawns in 0..=8 {
            self.add(Kind::BishopsPawns, pawns as usize, [3 * (3 - pawns), 6 * (3 - pawns)]);
        }
        self.add_each(Kind::Outpost, 8 * KNIGHT + 3, &[[26, 16]; 3]);
        self.add_each(Kind::Outpost, 8 * BISHOP + 3, &[[22, 4]; 3]);
        self.add_each(Kind::RookColumn, 0, &[[34, 8], [12, 8]]);
        self.add(Kind::ToMove, 0, [20, 16]);
    }

    fn tell_of_pawns(&mut self) {
        let passed = [[-4, 6], [-8, 10], [-6, 30], [14, 60], [36, 120], [80, 190]];
        for (hindrance, per_cent) in [100, 65, 45].into_iter().enumerate() {
            let worths = passed.map(|worth| worth.map(|whole| whole * per_cent / 100));
            self.add_each(Kind::PassedPawn, 8 * hindrance + 1, &worths);
        }
        for row in 3..7 {
            for distance in 0..8 {
                let gap = (distance.min(5) as i32 - 3) * (row as i32 - 2);
                self.add(Kind::OwnKingNearPassed, 8 * row + distance, [0, -5 * gap]);
                self.add(Kind::OtherKingNearPassed, 8 * row + distance, [0, 9 * gap]);
            }
        }
        self.add_each(Kind::PawnLinks, 2, &[[14, 10], [10, 8], [12, 14], [26, 34], [56, 50]]);
        self.add_each(Kind::PawnLinks, 8 + 1, &[[4, 0], [8, 4], [14, 10], [28, 34], [64, 80], [90, 120]]);
        self.add_each(Kind::PawnLinks, 16, &[[-8, -20]; 8]);
        self.add_each(Kind::PawnLinks, 24, &[[-6, -10]; 8]);
    }

    fn tell_of_kings(&mut self) {
        for from_edge in 0..4 {
            self.add_each(Kind::Shelter, 8 * from_edge, &[[-26, 0], [12, 0], [4, 0], [-10, 0], [-12, 0], [-6, 0]]);
            self.add_each(Kind::Storm, 8 * from_edge, &[[-6, 0], [10, 0], [-34, 0], [-12, 0]]);
        }
        for (queen, per_cent) in [(0, 40), (32, 100)] {
            let share = |worth: Worth| worth.map(|whole| whole * per_cent / 100);
            self.add_each(Kind::KingAttack, queen + KNIGHT, &[[6, 0], [6, 0], [8, 0], [4, 4]].map(share));
            self.add_each(Kind::SafeCheck, queen + KNIGHT, &[[70, 4], [22, 16], [64, 4], [28, 14]].map(share));
            // Attackers are worth more together than alone.
            for kinds in 0..5 {
                for weak in 0..4 {
                    let danger = 8 * kinds * (kinds - 1) + weak * (4 + 10 * kinds);
                    self.add(Kind::WeakSquares, queen + (4 * kinds + weak) as usize, share([danger, 0]));
                }
            }
        }
    }

    fn tell_of_threats(&mut self) {
        let rank_of = |piece: usize| [0, 1, 1, 2, 3, 4][piece];
        for attacker in PAWN..=KING {
            for victim in PAWN..=QUEEN {
                let undefended = 10 * attacker + 2 * victim;
                self.add(Kind::Threat, undefended, if victim == PAWN { [4, 22] } else { [18, 18] });
                if rank_of(attacker) < rank_of(victim) {
                    self.add_each(Kind::Threat, undefended, &[[52, 26]; 2]);
                } else if attacker != victim && rank_of(attacker) == rank_of(victim) {
                    self.add_each(Kind::Threat, undefended, &[[18, 22]; 2]);
                }
            }
        }
    }
}
