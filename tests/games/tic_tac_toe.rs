use std::collections::BTreeSet;

use parlour::{
    rules::{Budget, Level, Mistake, Seat},
    table::Game,
};

use crate::{play_out, played, random, refusal, start};

fn gomoku(moves: &str) -> Box<dyn Game> {
    played(start("tic-tac-toe", "width=15&height=15&line=5"), moves)
}

/// Everything that a level plays here, over many throws of the random.
fn choices(game: &dyn Game, level: Level) -> String {
    let choice = |seed| game.choose(level, &mut Budget::nodes(3000), &mut random(seed)).unwrap();
    let all: BTreeSet<String> = (0..60).map(|seed| game.write_move(choice(seed))).collect();
    Vec::from_iter(all).join(" ")
}

#[test]
fn easy_wins_else_blocks_else_plays_beside_a_mark() {
    let easy = |moves| choices(&*played(start("tic-tac-toe", "width=5&height=5"), moves), Level::Easy);
    assert_eq!(easy("a1 a5 b1 b5"), "c1");
    assert_eq!(easy("a1 a5 b1"), "c1");
    assert_eq!(easy("a1 e5"), "a2 b1 b2");
    assert_eq!(easy("a1"), "a2 b1 b2");
}

#[test]
fn medium_stops_an_open_three() {
    let answers = choices(&*gomoku("g8 a1 h8 o1 i8"), Level::Medium);
    assert!(answers.split(' ').all(|answer| ["f8", "j8"].contains(&answer)), "{answers}");
}

#[test]
fn hard_answers_a_forced_move_without_searching() {
    let (game, mut budget) = (gomoku("g8 f8 h8 a1 i8 o1 j8"), Budget::unlimited());
    let answer = game.choose(Level::Hard, &mut budget, &mut random(0)).unwrap();
    assert_eq!((game.write_move(answer).as_str(), budget.nodes_spent()), ("k8", 0));
}

#[test]
fn hard_outplays_medium_on_any_size_and_line_whoever_starts() {
    // Half-points: 2 for a win and 1 for a draw.
    let points = |query, own: Seat, seed| {
        let mut game = start("tic-tac-toe", query);
        play_out(&mut *game, |seat| if seat == own { Level::Hard } else { Level::Medium }, 20_000, seed);
        game.places().first().map_or(1, |&winner| 2 * usize::from(winner == own))
    };
    // Lines of six are mostly drawn. Short lines are a win for whoever starts, unless they blunder.
    let boards = [
        ("width=15&height=15&line=5", [8, 8]),
        ("width=19&height=19&line=6", [5, 5]),
        ("width=7&height=7&line=4", [8, 0]),
        ("width=9&height=8", [8, 0]),
    ];
    for (query, least) in boards {
        let got: [usize; 2] = [Seat::FIRST, Seat::SECOND].map(|own| (0..4).map(|seed| points(query, own, seed)).sum());
        assert!(got[0] >= least[0] && got[1] >= least[1], "{query}: {got:?} of 8");
    }
}

#[test]
fn hard_does_not_always_answer_alike() {
    assert!(choices(&*gomoku("h8"), Level::Hard).contains(' '));
}

#[test]
fn a_review_finds_a_missed_win_and_a_missed_defence() {
    let judge = |moves, last| {
        let game = gomoku(moves);
        crate::reviews::fault_in(game, last).map(|fault| fault.mistake)
    };
    assert_eq!(judge("g8 a1 h8 o1 i8 a15", "o15"), Some(Mistake::MissedWin));
    assert_eq!(judge("g8 a1 h8 o1 i8 a15", "j8"), None);
    assert_eq!(judge("g8 g9 h8 h7 i8", "a15"), Some(Mistake::MissedDefence));
}

#[test]
fn a_set_up_is_refused_with_its_reason() {
    assert_eq!(refusal("tic-tac-toe", "width=20"), "tic-bad-width");
    assert_eq!(refusal("tic-tac-toe", "height=2"), "tic-bad-height");
    assert_eq!(refusal("tic-tac-toe", "line=4"), "tic-line-too-long");
    assert_eq!(refusal("tic-tac-toe", "line=2"), "tic-bad-line-length");
    assert_eq!(refusal("tic-tac-toe", "position=111/.../22. 2"), "position-decided");
    assert_eq!(refusal("tic-tac-toe", "position=.../../... 1"), "position-row-length");
    assert_eq!(refusal("three-in-a-row", "position=212/.../12. 1"), "position-pieces");
}
