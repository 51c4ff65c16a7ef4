//! The parts of the engine for lines.

use parlour::{
    games::lines::{
        LineBoard, Rule,
        engine::{Board, DIGITS, Evaluator, Network, Pattern, Prover, Spot, weights::Weights},
    },
    games::simple_moves::placed,
    rules::{Budget, Grid, Random, Verdict},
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

/// A review says "proven" of what the prover finds, and the solver shares no code with it.
#[test]
fn on_small_boards_whatever_the_prover_proves_the_solver_confirms() {
    let mut wins = 0;
    let mut losses = 0;
    for seed in 0..1500 {
        let random = &mut Random::seed_from_u64(seed);
        let (width, height, line) = [(4, 4, 3), (5, 5, 4), (6, 5, 4), (6, 6, 5), (7, 6, 5)][seed as usize % 5];
        let mut game = LineBoard::new(Grid { width, height }, line, Rule::Freestyle, None).unwrap();
        let empty_cells = random.random_range(10..=22);
        while game.legal_moves().len() > empty_cells {
            game.play(placed(game.legal_moves().into_iter().choose(random).unwrap()));
        }
        if game.is_over() {
            continue;
        }
        let solve = |game: &LineBoard| {
            game.advise(&mut Budget::nodes(50_000_000), &mut Random::seed_from_u64(0)).unwrap().verdict.unwrap()
        };
        let board = &mut *Board::new(&game, random);
        if let Some(spot) = Prover::new(board, &mut Budget::nodes(100_000)).winning_move() {
            wins += 1;
            game.play(placed(board.move_at(spot).unwrap()));
            assert!(game.winner().is_some() || matches!(solve(&game), Verdict::Loss(_)), "seed {seed}");
        } else if Prover::new(board, &mut Budget::nodes(100_000)).is_lost() {
            losses += 1;
            assert!(matches!(solve(&game), Verdict::Loss(_)), "seed {seed}");
        } else {
            // It may miss a long win, but not one of a move or two.
            assert!(!matches!(solve(&game), Verdict::Win(..=2)), "seed {seed}");
        }
    }
    assert!(wins > 300 && losses > 20, "{wins} wins and {losses} losses");
}
