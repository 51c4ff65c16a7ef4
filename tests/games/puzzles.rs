//! The puzzles that ship, and the judging of attempts. `cargo bench --bench puzzles -- prove` proves them all.

use parlour::{
    games,
    puzzle::{Attempt, Puzzle, Ruling, Shelf, Task},
    rules::{Budget, Day, Move},
    table::GameType,
};
use rand::seq::IndexedRandom;

use crate::{played, random, start};

/// How many puzzles each game was first given, and the start of the hash of their lines.
const NUMBERED_FOR_GOOD: [(&str, usize, &str); 5] = [
    ("four-in-a-row", 150, "c7901909149b"),
    ("reversi", 150, "36b8b483650a"),
    ("draughts", 600, "107579c37b5a"),
    ("chess", 150, "d79696be8931"),
    ("gomoku", 150, "fd897df14f63"),
];

fn with_puzzles() -> impl Iterator<Item = &'static GameType> {
    NUMBERED_FOR_GOOD.iter().map(|(slug, ..)| games::find(slug).unwrap())
}

/// Two of each length from each shelf.
fn sample() -> Vec<Puzzle> {
    let random = &mut random(30);
    let mut sample = Vec::new();
    for shelf in with_puzzles().flat_map(Shelf::all) {
        for moves in 1..=Puzzle::LONGEST {
            sample.extend(shelf.won_in(moves).sample(random, 2));
        }
    }
    sample
}

fn unlimited() -> Budget {
    Budget::unlimited()
}

/// It knows only the rules, and so checks the searches.
fn is_won_by_the_rules(task: &Task) -> bool {
    let mut next = task.game.legal_moves().into_iter().map(|legal| task.after(legal));
    match task.game.turn() {
        None => task.is_solved(),
        Some(_) if task.is_solvers_turn() => task.moves_left > 0 && next.any(|next| is_won_by_the_rules(&next)),
        Some(_) => next.all(|next| is_won_by_the_rules(&next)),
    }
}

fn after(attempt: &Attempt, moves: &[Move]) -> Attempt {
    let mut longer = attempt.clone();
    for &legal in moves {
        longer.play(longer.history.game().verify(legal).unwrap()).unwrap();
    }
    longer
}

#[test]
fn a_puzzles_number_is_for_good() {
    let hashes = NUMBERED_FOR_GOOD.map(|(slug, count, _)| {
        let lines: Vec<&str> = games::find(slug).unwrap().about.puzzles.lines().take(count).collect();
        blake3::hash(lines.join("\n").as_bytes()).to_hex()[..12].to_owned()
    });
    assert_eq!(hashes, NUMBERED_FOR_GOOD.map(|(.., hash)| hash));
}

#[test]
fn every_shelf_has_150_that_open_from_the_shortest_to_the_longest() {
    for game_type in with_puzzles() {
        let lengths: Vec<u8> = Puzzle::all(game_type).map(|puzzle| puzzle.task().unwrap().moves_left).collect();
        assert!(lengths.is_sorted() && lengths.len() == game_type.about.puzzles.lines().count());
        for shelf in Shelf::all(game_type) {
            assert!((1..=Puzzle::LONGEST).all(|moves| shelf.won_in(moves).len() >= 30));
        }
    }
}

#[test]
fn a_seeded_sample_is_proven_again_and_won_on_the_last_move_against_the_replies() {
    for puzzle in sample() {
        let name = format!("{} {}", puzzle.slug(), puzzle.number);
        let mut attempt = Attempt::read(puzzle, "").unwrap();
        for moves_left in (1..=puzzle.win_in).rev() {
            let task = attempt.task();
            assert_eq!(task.moves_needed(&mut unlimited()), Some(moves_left), "{name}");
            let hint = task.hint(&mut unlimited()).unwrap();
            assert!(hint.clue.contains(&task.game.steps(hint.right).cells[0]), "{name}");
            attempt = after(&attempt, &[hint.right]);
            let judgement = attempt.judge(&mut unlimited()).unwrap();
            let expected = if moves_left == 1 { (Ruling::Solved, 0) } else { (Ruling::GoOn, 1) };
            assert_eq!((judgement.ruling, judgement.reply.len()), expected, "{name}");
            attempt = after(&attempt, &judgement.reply);
        }
        assert_eq!(attempt.history.game().places()[0], attempt.start.solver, "{name}");
    }
}

#[test]
fn every_move_is_judged_as_trying_everything_by_the_rules_would_and_a_wrong_one_is_refuted() {
    let deepest = |puzzle: &Puzzle| match puzzle.slug() {
        "gomoku" | "chess" => 2,
        _ => 3,
    };
    for puzzle in sample().into_iter().filter(|puzzle| puzzle.win_in <= deepest(puzzle)) {
        let attempt = Attempt::read(puzzle, "").unwrap();
        let task = attempt.task();
        let mut wrong = Vec::new();
        for legal in task.game.legal_moves() {
            let is_right = task.is_right(legal, &mut unlimited()).unwrap();
            assert_eq!(is_right, is_won_by_the_rules(&task.after(legal)), "{} {}", puzzle.slug(), puzzle.number);
            wrong.extend((!is_right).then_some(legal));
        }
        let attempt = after(&attempt, &wrong[..1]);
        let judgement = attempt.judge(&mut unlimited()).unwrap();
        assert_eq!(judgement.ruling, Ruling::Wrong(0));
        assert!(!is_won_by_the_rules(&after(&attempt, &judgement.reply).task()));
    }
}

#[test]
fn in_gomoku_a_counter_four_delays_the_win() {
    let needed = |moves| Task::new(played(start("gomoku", ""), moves), 5).unwrap().moves_needed(&mut unlimited());
    // Black has two open twos that cross at j8.
    assert_eq!(needed("h8 a1 i8 a15 j9 o1 j10 o15"), Some(3));
    // White can make one four on the way, which Black has to block.
    assert_eq!(needed("h8 a1 i8 a2 j9 a3 j10 o15"), Some(4));
    // A blocked two is no win at all.
    assert_eq!(needed("h8 g8 i8 a1"), Some(6));
}

#[test]
fn each_day_has_every_length_and_no_puzzle_comes_again_within_150_days() {
    let first: Day = "2030-01-01".parse().unwrap();
    let shelves: Vec<Shelf> = with_puzzles().map(|game_type| Shelf::all(game_type)[0]).collect();
    let mut lengths: Vec<u8> =
        (0..).zip(&shelves).map(|(place, shelf)| shelf.of_day(first, place).unwrap().win_in).collect();
    lengths.sort_unstable();
    assert_eq!(lengths, [1, 2, 3, 4, 5]);
    let numbers: std::collections::BTreeSet<u16> =
        (0..150).map(|days| shelves[2].of_day(first.plus(days), 2).unwrap().number).collect();
    assert_eq!(numbers.len(), 150);
}
