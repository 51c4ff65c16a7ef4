//! The parts of the engine for lines.

use parlour::{
    games::lines::{
        LineBoard, Rule,
        engine::{Board, DIGITS, Evaluator, Network, Pattern, Spot, weights::Weights},
    },
    rules::{Grid, Random},
};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};

/// `*` is the cell, `x` an own mark and `o` a blocked cell.
fn pattern(picture: &str) -> Pattern {
    let (left, right) = picture.split_once('*').unwrap();
    let cells = left.chars().rev().zip(right.chars()).flat_map(|(left, right)| [left, right]);
    let key: u16 = cells.zip(DIGITS).map(|(cell, digit)| digit * ".xo".find(cell).unwrap() as u16).sum();
    Pattern::table(left.len() as u8 + 1, false)[usize::from(key)]
}

#[test]
fn lines_are_classed_by_what_they_can_become() {
    assert_eq!(pattern("..xx*xx.."), Pattern::Five);
    assert_eq!(pattern("...x*xx.."), Pattern::OpenFour);
    assert_eq!(pattern(".x.x*x.x."), Pattern::OpenFour);
    assert_eq!(pattern("..ox*xx.."), Pattern::Four);
    assert_eq!(pattern("...x*x..."), Pattern::WideThree);
    assert_eq!(pattern("..x.*x..."), Pattern::OpenThree);
    assert_eq!(pattern(".o.x*x.o."), Pattern::Three);
    assert_eq!(pattern("..ox*xxo."), Pattern::Dead);
    assert_eq!(pattern("..*x."), Pattern::OpenFour);
}

fn opinion(evaluator: &mut Evaluator, board: &Board) -> (i32, Vec<(Spot, i32)>) {
    let mut moves: Vec<_> = board.candidates().iter().map(|spot| (spot, 0)).collect();
    evaluator.rate(board, &mut moves);
    (evaluator.value(board), moves)
}

#[test]
fn following_moves_gives_what_a_fresh_look_gives_with_any_vector_instructions() {
    let games = [
        (15, 5, Rule::Freestyle),
        (20, 5, Rule::Standard),
        (15, 5, Rule::Renju),
        (9, 4, Rule::Freestyle),
        (19, 6, Rule::Freestyle),
    ];
    for (size, line, rule) in games {
        let random = &mut Random::seed_from_u64(size.into());
        let board = &mut *Board::new(&LineBoard::new(Grid::square(size), line, rule, None).unwrap(), random);
        let (mut following, mut values) = (Evaluator::new(Network::tuned()), Vec::new());
        for _ in 0..600 {
            match board.empty().iter().choose(random).filter(|_| random.random_bool(0.56)) {
                Some(spot) => board.play(spot),
                None => board.take_back(),
            }
            if random.random_bool(0.4) {
                let fresh = opinion(&mut Evaluator::new(Network::tuned()).with_baseline_instructions(), board);
                assert_eq!(opinion(&mut following, board), fresh, "{size}×{size}, {rule:?}");
                values.push(fresh.0);
            }
        }
        assert!(values.iter().any(|&value| value > 200) && values.iter().any(|&value| value < -200), "{values:?}");
    }
}

#[test]
fn the_weights_file_fits_the_network() {
    let file = include_bytes!("../../src/games/lines/engine/weights.bin");
    assert!(Weights::from_bytes(file).into_bytes() == file);
}
