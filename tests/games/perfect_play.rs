//! `hard` on solved boards, against every line of play.

use std::collections::{HashMap, HashSet};

use parlour::{
    rules::{Budget, Level, Mistake, Seat, Verdict},
    table::Game,
};

use crate::{after, known_values::reachable, play_out, played, random, start};

fn verdict(game: &dyn Game) -> Verdict {
    game.advise(&mut Budget::nodes(0), &mut random(0)).unwrap().verdict.unwrap()
}

/// Tries every move of the opponent, and several of `hard`'s choices, with no budget at all.
fn assert_never_loses(game: &dyn Game, hard: Seat, must_win: bool, tries: u64, seen: &mut HashSet<String>) {
    let Some(seat) = game.turn() else {
        let winner = game.places().first().copied();
        return assert!(winner == Some(hard) || (winner.is_none() && !must_win), "{}", game.position());
    };
    if seen.insert(game.position()) {
        let choice = |seed| game.choose(Level::Hard, &mut Budget::nodes(0), &mut random(seed)).unwrap();
        let moves = if seat == hard { (0..tries).map(choice).collect() } else { game.legal_moves() };
        moves.into_iter().for_each(|legal| assert_never_loses(&*after(game, legal), hard, must_win, tries, seen));
    }
}

#[test]
fn hard_never_loses_either_small_game_from_either_seat() {
    for slug in ["three-in-a-row", "tic-tac-toe"] {
        for hard in Seat::all(2) {
            assert_never_loses(&*start(slug, ""), hard, false, 12, &mut HashSet::new());
        }
    }
}

#[test]
fn hard_wins_every_line_on_small_won_boards() {
    for query in ["width=4", "width=4&height=4"] {
        assert_never_loses(&*start("tic-tac-toe", query), Seat::FIRST, true, 3, &mut HashSet::new());
    }
}

#[test]
fn hard_never_loses_any_line_on_four_by_four() {
    for hard in Seat::all(2) {
        assert_never_loses(&*start("tic-tac-toe", "width=4&height=4&line=4"), hard, false, 1, &mut HashSet::new());
    }
}

#[test]
fn hard_wins_every_line_on_six_by_five() {
    assert_never_loses(&*start("tic-tac-toe", "width=6&height=5&line=4"), Seat::FIRST, true, 1, &mut HashSet::new());
}

#[test]
fn the_hardest_first_moves_are_proven_without_a_budget_whatever_the_dice() {
    for seed in 0..12 {
        let advice = start("tic-tac-toe", "width=6&height=5&line=4").advise(&mut Budget::nodes(0), &mut random(seed));
        assert_eq!(advice.unwrap().verdict, Some(Verdict::Win(6)));
        let game = played(start("tic-tac-toe", "width=5&height=5&line=4"), "c3");
        assert_eq!(game.advise(&mut Budget::nodes(0), &mut random(seed)).unwrap().verdict, Some(Verdict::Draw));
    }
}

#[test]
fn hard_holds_five_by_five_after_every_kind_of_first_move() {
    for first in ["a1", "b1", "c1", "b2", "c2", "c3"] {
        let game = played(start("tic-tac-toe", "width=5&height=5&line=4"), first);
        assert_eq!(verdict(&*game), Verdict::Draw, "{first}");
        for seed in 0..8 {
            let (mut game, attacker) = (game.clone(), if seed < 2 { Level::Hard } else { Level::Medium });
            play_out(&mut *game, |seat| if seat == Seat::FIRST { attacker } else { Level::Hard }, 0, seed);
            assert_ne!(game.places().first(), Some(&Seat::FIRST), "{first}");
        }
    }
}

#[test]
fn three_in_a_row_is_solved_as_the_known_facts_say() {
    let open = reachable(start("three-in-a-row", "")).into_iter().filter(|game| game.turn().is_some());
    let verdicts: Vec<Verdict> = open.map(|game| verdict(&*game)).collect();
    let count = |wanted: fn(&Verdict) -> bool| verdicts.iter().copied().filter(wanted).count();
    assert_eq!(count(|verdict| matches!(verdict, Verdict::Win(_))), 1736);
    assert_eq!(count(|verdict| matches!(verdict, Verdict::Loss(_))), 312);
    assert_eq!(count(|verdict| *verdict == Verdict::Draw), 696);
    assert_eq!(count(|verdict| matches!(verdict, Verdict::Win(4..))), 0, "the longest win takes five plies");
}

/// Plain minimax, which shares nothing with the solver.
fn minimax(game: &dyn Game, known: &mut HashMap<String, Verdict>) -> Verdict {
    if game.turn().is_none() {
        return if game.places().is_empty() { Verdict::Draw } else { Verdict::Loss(0) };
    }
    let key = game.position();
    if !known.contains_key(&key) {
        let verdicts = game.legal_moves().into_iter().map(|legal| minimax(&*after(game, legal), known).before());
        let best = verdicts.max_by_key(|verdict| verdict.merit()).unwrap();
        known.insert(key.clone(), best);
    }
    known[&key]
}

#[test]
fn hard_takes_the_quickest_win_and_the_longest_defence() {
    for (query, every) in [("", 1), ("width=4", 23)] {
        let mut known = HashMap::new();
        let positions = reachable(start("tic-tac-toe", query));
        for game in positions.iter().step_by(every).filter(|game| game.turn().is_some()) {
            let advice = game.advise(&mut Budget::nodes(0), &mut random(2)).unwrap();
            let best = minimax(&**game, &mut known);
            assert_eq!(advice.verdict, Some(best), "{}", game.position());
            assert_eq!(minimax(&*after(&**game, advice.best), &mut known).before(), best, "{}", game.position());
        }
    }
}

#[test]
fn hard_varies_among_equal_moves() {
    for slug in ["three-in-a-row", "tic-tac-toe"] {
        let first = |seed| start(slug, "").choose(Level::Hard, &mut Budget::nodes(0), &mut random(seed));
        assert!((0..20).map(first).collect::<HashSet<_>>().len() > 1, "{slug}");
    }
}

#[test]
fn the_lower_levels_can_be_beaten_and_easy_more_often() {
    for slug in ["three-in-a-row", "tic-tac-toe"] {
        let losses = |level| {
            let loses = |&seed: &u64| {
                let mut game = start(slug, "");
                play_out(&mut *game, |seat| if seat == Seat::FIRST { Level::Hard } else { level }, 0, seed);
                !game.places().is_empty()
            };
            (0..200).filter(loses).count()
        };
        assert!((1..losses(Level::Easy)).contains(&losses(Level::Medium)), "{slug}");
    }
}

#[test]
fn a_review_marks_only_moves_that_throw_a_result_away() {
    let judge = |moves, last| {
        let game = played(start("tic-tac-toe", ""), moves);
        crate::reviews::fault_in(game, last).map(|fault| fault.mistake)
    };
    assert_eq!(judge("b2", "a1"), None);
    assert_eq!(judge("b2", "b1"), Some(Mistake::ThrewAwayDraw));
    assert_eq!(judge("b2 b1", "b3"), Some(Mistake::ThrewAwayWin));
}
