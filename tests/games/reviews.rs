use parlour::{
    rules::{Budget, Level, Mistake, Seat, Verdict},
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

fn history_of(game: Box<dyn Game>, moves: &str) -> History {
    let mut history = History::new(game);
    for written in history.game().split_moves(moves) {
        history.play(history.game().find_move(&written).unwrap(), 0).unwrap();
    }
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
    let history = history_of(start("gomoku", ""), "g9 g8 h7 h8 k10 i8 a15 j8 f8 k8");
    let review = review(&history);
    assert_eq!(review.turning_point, Some(7));
    let mut game = history.after(7);
    for &shown in &review.forced_win {
        game.play(game.verify(shown).unwrap());
    }
    assert_eq!((review.forced_win.len(), game.places()[0]), (3, Seat::SECOND));
}

#[test]
fn a_chance_falls_only_on_its_players_own_moves_and_most_at_the_turning_point() {
    let history = lost_game(start("reversi", ""), Level::Medium);
    let review = review(&history);
    let mut losses = Vec::new();
    for (index, played) in history.moves().enumerate() {
        let [before, after] = [index, index + 1].map(|count| review.measures[count][played.seat.index()]);
        assert!(after <= before, "move {}", index + 1);
        losses.extend((played.seat == Seat::FIRST).then_some((before - after, index + 1)));
    }
    assert_eq!(review.turning_point, losses.into_iter().max().map(|(_, number)| number));
    assert!(review.faults.len() <= 3 && review.measures[history.count()] == [0, 100]);
}

#[test]
fn a_solved_mistake_says_how_long_the_win_is() {
    // Red has three in a column, and plays elsewhere.
    let history = history_of(played(start("four-in-a-row", ""), "171717"), "2 7");
    let fault = review(&history).faults[&1];
    assert_eq!((fault.mistake, fault.win), (Mistake::ThrewAwayWin, Some(Verdict::Win(1))));
    assert_eq!(history.after(0).write_move(fault.better), "a4");
}

#[test]
fn a_solved_game_that_was_lost_from_its_start_says_so() {
    // Yellow has three in the bottom row, open at both ends.
    let review = review(&history_of(played(start("four-in-a-row", ""), "131475"), "2 6"));
    assert_eq!((review.turning_point, review.was_lost_from_start, review.has_slipped_away), (None, true, false));
}
