use parlour::{
    rules::{Budget, Fault, Level, Mistake, Seat, Verdict},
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

/// What a review says of this one move, in a game that is broken off after it.
pub fn fault_in(game: Box<dyn Game>, written: &str) -> Option<Fault> {
    review(&history_of(game, written)).faults.get(&1).copied()
}

#[test]
fn a_race_for_three_has_its_steps_charted_and_no_move_blamed() {
    let review = review(&history_of(start("chinese-checkers", "players=3"), "n1-m5"));
    assert_eq!((review.is_of_chances(), review.faults.len(), review.measures[0].len()), (false, 0, 3));
}

#[test]
fn a_game_that_was_lost_from_its_start_blames_no_move() {
    let review = review(&lost_game(played(start("gomoku", ""), "a1 h8 o1 h9 a15 i8 o15 i9 a8 g7"), Level::Hard));
    assert_eq!((review.turning_point, review.was_lost_from_start), (None, true));
}

#[test]
fn the_move_that_is_blamed_is_where_the_chart_falls_and_no_analysis_ranks_it_best() {
    let moves = "i8 h9 h8 j8 i9 i7 j10 k11 g7 f6 h6 f8 f7 e7 g9 d8 g5 g6 c9 l10 k9 l8 m9 l9 l11 d6 e6 l7 l6 j7 k7 k8 \
                 i6 m8 n8 j9 i10 j5 j6 k6 i4 n9";
    let history = history_of(start("gomoku", ""), moves);
    let review = review(&history);
    assert_eq!(review.turning_point, Some(23));
    assert!(review.measures[22][0] >= 20 && review.measures[23][0] <= 5);
    for (&number, fault) in &review.faults {
        let before = history.after(number - 1);
        let lines = review.correct(number - 1, before.analyse(&mut Budget::nodes(5000), &mut random(0)));
        let chance = review.measures[number - 1][before.turn().unwrap().index()];
        assert_eq!((lines.len(), lines[0].moves[0]), (3, fault.better));
        assert_eq!(u64::from(lines[0].outlook.unwrap().chance()), chance);
    }
}

#[test]
fn a_wrong_choice_of_colour_is_blamed() {
    let game = played(start("gomoku", "opening=swap2"), "h8 a1 h9");
    assert_eq!(game.write_move(fault_in(game.clone(), "white").unwrap().better), "black");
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
    for slug in ["reversi", "three-in-a-row", "chinese-checkers"] {
        let history = lost_game(start(slug, ""), if slug == "three-in-a-row" { Level::Hard } else { Level::Medium });
        let review = review(&history);
        let mut losses = Vec::new();
        for (index, played) in history.moves().enumerate() {
            let [before, after] = [index, index + 1].map(|count| review.measures[count][played.seat.index()]);
            assert!(after <= before, "{slug}, move {}", index + 1);
            losses.extend((played.seat == Seat::FIRST).then_some((before - after, index + 1)));
        }
        assert_eq!(review.turning_point, losses.into_iter().max().map(|(_, number)| number), "{slug}");
        assert!(review.faults.len() <= 3 && review.measures[history.count()] == [0, 100]);
    }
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
    assert_eq!((review.turning_point, review.was_lost_from_start), (None, true));
}
