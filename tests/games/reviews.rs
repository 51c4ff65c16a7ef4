use parlour::{
    rules::{Budget, Level, Seat},
    table::{Game, History, Review, Reviewer},
};

use crate::{played, random, start};

/// The second seat wins, at its own level.
fn lost_game(game: Box<dyn Game>, winner: Level) -> History {
    let (mut history, random) = (History::new(game), &mut random(1));
    while let Some(seat) = history.game().turn() {
        let level = if seat == Seat::FIRST { Level::Beginner } else { winner };
        let chosen = history.game().choose(level, &mut Budget::nodes(5000), random).unwrap();
        history.play(history.game().verify(chosen).unwrap(), 0).unwrap();
    }
    assert_eq!(history.game().places()[0], Seat::SECOND);
    history
}

fn review(history: &History) -> Review {
    let mut reviewer = Reviewer::new(history.clone(), Some(Seat::SECOND));
    while !reviewer.is_done() {
        reviewer.step();
    }
    assert_eq!(reviewer.review.measures.len(), history.count() + 1);
    reviewer.review
}

#[test]
fn a_game_whose_moves_are_not_judged_is_not_said_to_have_slipped_away() {
    let review = review(&lost_game(start("chinese-checkers", ""), Level::Medium));
    assert_eq!((review.turning_point, review.has_slipped_away), (None, false));
}

#[test]
fn a_game_that_was_lost_from_its_start_blames_no_move() {
    let review = review(&lost_game(played(start("gomoku", ""), "a1 h8 o1 h9 a15 i8 o15 i9 a8 g7"), Level::Hard));
    assert_eq!((review.turning_point, review.has_slipped_away), (None, true));
}

#[test]
fn the_win_after_the_turning_point_is_played_out_to_five() {
    let mut history = History::new(start("gomoku", ""));
    for written in "g9 g8 h7 h8 k10 i8 a15 j8 f8 k8".split(' ') {
        history.play(history.game().find_move(written).unwrap(), 0).unwrap();
    }
    let review = review(&history);
    assert_eq!(review.turning_point, Some(7));
    let mut game = history.after(7);
    for &shown in &review.forced_win {
        game.play(game.verify(shown).unwrap());
    }
    assert_eq!((review.forced_win.len(), game.places()[0]), (3, Seat::SECOND));
}
