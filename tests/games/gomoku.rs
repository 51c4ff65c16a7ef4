use parlour::{
    rules::{Budget, Cell, Level, Mistake, Outlook, Seat, Steps},
    table::Game,
};

use crate::{play_out, played, random, reference::rows, refusal, start};

fn gomoku(query: &str, moves: &str) -> Box<dyn Game> {
    played(start("gomoku", query), moves)
}

#[test]
fn the_forbidden_points_are_the_known_ones() {
    for [case, position, known] in rows(include_str!("../fixtures/renju.tsv")) {
        let game = start("gomoku", &format!("rule=renju&position={position}"));
        let reason = |cell| {
            let why = game.check(&Steps::on([cell])).err()?.id.strip_prefix("gomoku-").filter(|&why| why != "taken")?;
            Some(format!("{}:{why}", game.layout().name(cell)))
        };
        let (mut found, mut known) =
            (Vec::from_iter((0..225).map(Cell::new).filter_map(reason)), Vec::from_iter(known.split_whitespace()));
        found.sort();
        known.sort();
        assert_eq!(found, known, "{case}");
    }
}

#[test]
fn six_in_a_row_win_by_rule_and_colour() {
    let black = "a1 a15 b1 c15 c1 e15 e1 g15 f1 i15 d1";
    let white = "o8 a1 a15 b1 c15 c1 e15 e1 g15 f1 i15 d1";
    let winner = |query, moves| gomoku(query, moves).places().first().map(|seat| seat.number());
    assert_eq!(
        [winner("", black), winner("rule=standard", black), winner("rule=standard", white)],
        [Some(1), None, None]
    );
    assert_eq!(winner("rule=renju", white), Some(2));
}

#[test]
fn each_way_through_swap2_leaves_white_to_move() {
    let five = "h8 h9 i8 more a1 a2";
    let ways = [
        ("h8 h9", 1),
        ("h8 h9 i8", 2),
        ("h8 h9 i8 black", 1),
        ("h8 h9 i8 white", 2),
        ("h8 h9 i8 more a1", 2),
        (five, 1),
    ];
    for (moves, seat) in ways {
        assert_eq!(gomoku("opening=swap2", moves).turn(), Seat::new(seat), "{moves}");
    }
    for (choice, seat) in [("black", Seat::SECOND), ("white", Seat::FIRST)] {
        let game = gomoku("opening=swap2", &format!("{five} {choice}"));
        assert_eq!((game.turn(), game.piece(seat).art), (Some(seat), "white"));
    }
    let game = gomoku("opening=swap2", five);
    assert!(["more", "c3"].iter().all(|written| game.check(&game.read_move(written).unwrap()).is_err()));
}

#[test]
fn every_level_finishes_every_rule_with_legal_moves() {
    for (seed, query) in
        (0..).zip(["rule=renju", "rule=renju&opening=swap2", "rule=standard&size=9", "size=20&opening=swap2"])
    {
        for level in Level::ALL.iter().copied() {
            assert!(play_out(&mut *start("gomoku", query), |_| level, 3000, seed) >= 9, "{query} {level:?}");
        }
    }
}

#[test]
fn black_moves_on_when_its_only_defence_is_forbidden() {
    // White has g3 to g6, g2 is taken, and g7 would make two threes.
    let game = gomoku("rule=renju", "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
    let threatened = gomoku("rule=renju", "h8 g6 f6 g5 f7 g4 g2 a1 h7 g3");
    for (game, level) in [game, threatened].iter().flat_map(|game| Level::ALL.iter().map(move |&level| (game, level))) {
        let chosen = game.choose(level, &mut Budget::nodes(50_000), &mut random(1)).unwrap();
        assert!(game.verify(chosen).is_ok(), "{level:?}");
    }
}

#[test]
fn white_makes_the_four_that_black_may_not_stop() {
    let mut game = gomoku("rule=renju", "h8 g6 f6 g5 f7 g4 g2 a1 h7");
    assert!(play_out(&mut *game, |_| Level::Hard, 20_000, 1) == 3 && game.places()[0] == Seat::SECOND);
}

#[test]
fn hard_takes_the_better_colour_and_varies_its_opening() {
    let choice = |game: &dyn Game, seed| {
        game.write_move(game.choose(Level::Hard, &mut Budget::nodes(30_000), &mut random(seed)).unwrap())
    };
    assert_eq!(choice(&*gomoku("opening=swap2", "h8 a1 h9"), 0), "black");
    assert_eq!(choice(&*gomoku("opening=swap2", "a1 h8 o15"), 0), "white");
    assert!((1..4).any(|seed| choice(&*gomoku("opening=swap2", ""), seed) != choice(&*gomoku("opening=swap2", ""), 0)));
}

#[test]
fn an_ignored_three_is_a_proven_mistake_and_analysis_shows_the_win() {
    let game = gomoku("", "g8 g9 h8 h7 i8");
    let fault = crate::reviews::fault_in(game.clone(), "a15").unwrap();
    assert_eq!(fault.mistake, Mistake::MissedDefence);
    assert!(["f8", "j8"].contains(&game.write_move(fault.better).as_str()));
    let lines = played(game, "a15").analyse(&mut Budget::nodes(30_000), &mut random(0));
    assert_eq!((lines.len(), lines[0].outlook), (3, Some(Outlook::Winning)));
}

#[test]
fn a_set_up_is_refused_with_its_reason() {
    let refused = [
        ("size=8", "gomoku-bad-size"),
        ("size=21", "gomoku-bad-size"),
        ("rule=caro", "gomoku-bad-rule"),
        ("rule=renju&size=19", "gomoku-renju-size"),
        ("opening=pro", "gomoku-bad-opening"),
    ];
    refused.into_iter().for_each(|(query, reason)| assert_eq!(refusal("gomoku", query), reason));
}
