use std::collections::BTreeSet;

use parlour::{
    i18n::Language,
    rules::{Budget, Diagram, Level, Seat},
    table::Game,
};
use rand::seq::IndexedRandom;

use crate::{after, click, played, random, reference::rows, refusal, refused, start};

fn from(rule: &str, fen: &str) -> Box<dyn Game> {
    start("draughts", &format!("rule={rule}&position={fen}"))
}

fn written(game: &dyn Game) -> BTreeSet<String> {
    game.legal_moves().into_iter().map(|legal| game.write_move(legal)).collect()
}

fn symbols(game: &dyn Game) -> Vec<char> {
    game.position().parse::<Diagram>().unwrap().symbols
}

#[test]
fn every_known_position_has_just_its_known_moves() {
    for [rule, position, moves] in rows(include_str!("../fixtures/draughts.tsv")) {
        let game = from(rule, position);
        let index = |name: &str| game.layout().parse_cell(name).unwrap().index();
        let mut found = Vec::new();
        for entry in moves.split(' ') {
            let (path, taken) = entry.split_once(':').unwrap_or((entry, ""));
            let squares: Vec<&str> = path.trim_end_matches('K').split(['x', '-']).collect();
            let legal =
                game.find_move(path.trim_end_matches('K')).unwrap_or_else(|why| panic!("{position} {entry}: {why:?}"));
            let mut expected = symbols(&*game);
            for name in taken.split(',').filter(|name| !name.is_empty()).chain([squares[0]]) {
                expected[index(name)] = Diagram::EMPTY;
            }
            let owner = game.turn().unwrap().index();
            expected[index(squares[squares.len() - 1])] =
                if path.ends_with('K') { ['3', '4'] } else { ['1', '2'] }[owner];
            assert_eq!(symbols(&*after(&*game, legal)), expected, "{rule} {position} {entry}");
            found.push(legal.number());
        }
        found.sort();
        assert_eq!(found, Vec::from_iter(game.legal_moves().iter().map(|legal| legal.number())), "{rule} {position}");
    }
}

#[test]
fn squares_are_read_and_shown_by_their_numbers_and_stored_in_letters() {
    for (rule, numbers, letters) in [("english", "11-15", "c3-d4"), ("international", "32-28", "d4-e5")] {
        let game = start("draughts", &format!("rule={rule}"));
        let legal = game.find_move(numbers).unwrap();
        assert_eq!((game.show_move(legal), game.write_move(legal)), (numbers.into(), letters.into()));
    }
    assert!(from("english", "B:WK32:B1,K4").position().starts_with(".4....../"));
    assert!(from("english", "B:WK32:B1,K4").position().ends_with("/3.....1. 1"));
    assert_eq!(
        start("draughts", "position=W:W31-50:B1-20").position(),
        start("draughts", "rule=international").position()
    );
}

#[test]
fn a_long_capture_takes_two_taps_or_goes_landing_by_landing() {
    let game = from("russian", "W:Wa1,h2:Bb2,d4,f6,b8");
    assert_eq!(written(&*game), ["a1xc3xe5xg7".to_owned()].into());
    for clicks in ["a1 g7", "a1 c3 e5 g7", "a1 c3 g7", "a1 c3 c3 g7"] {
        let mut game = game.clone();
        assert_eq!((click(&mut *game, clicks), game.turn()), (None, Some(Seat::SECOND)), "{clicks}");
    }
    assert_eq!([refused(&*game, "a1xc3"), refused(&*game, "h2-g3")], ["draughts-go-on", "draughts-must-capture"]);
}

#[test]
fn two_captures_with_the_same_ends_are_told_apart_by_their_landings() {
    let game = from("english", "B:Wd2,f2,d4,f4:Be1");
    assert_eq!(written(&*game), ["e1xc3xe5".to_owned(), "e1xg3xe5".to_owned()].into());
    assert_eq!(click(&mut *game.clone(), "e1 e5").unwrap().id, "draughts-ambiguous");
    assert_eq!(refused(&*game, "e1xe5"), "draughts-ambiguous");
    for (clicks, left) in [("e1 e5 c3 e5", "W:Wf2,f4:Be5"), ("e1 g3 e5", "W:Wd2,d4:Be5")] {
        let mut game = game.clone();
        assert_eq!((click(&mut *game, clicks), game.position()), (None, from("english", left).position()));
    }
}

#[test]
fn a_capture_that_comes_round_to_its_start_is_one_move_either_way() {
    let game = from("english", "B:Wd2,f2,d4,f4,b8:BKe1");
    assert_eq!(written(&*game), ["e1xc3xe5xg3xe1".to_owned()].into());
    assert_eq!(game.find_move("e1xg3xe5xc3xe1"), game.find_move("e1xe1"));
    let mut game = game.clone();
    assert_eq!((click(&mut *game, "e1 g3 e1"), game.position()), (None, from("english", "W:Wb8:BKe1").position()));
}

#[test]
fn a_refusal_says_which_rule_applies() {
    let mut most = from("brazilian", "W:Wa1,h2:Bb2,d4,f6,g3");
    let said = Language::english().say(&click(&mut *most, "h2").unwrap());
    assert_eq!(
        (said.as_str(), refused(&*most, "h2xf4")),
        ("You must take the most pieces: three.", "draughts-take-most")
    );
    assert!(from("russian", "W:Wa1,h2:Bb2,d4,f6,g3").find_move("h2xf4").is_ok());
    assert_eq!(refused(&*from("russian", "W:WKa1:Bc3,f4"), "a1xd4"), "draughts-land-to-go-on");
    let game = played(start("draughts", ""), "c3-d4 b6-a5");
    let reasons = ["d4-c3", "a1-b2", "a5-b4", "c5-d6", "7", "40-44"].map(|typed| refused(&*game, typed));
    assert_eq!(reasons[..3], ["draughts-how-man", "draughts-taken", "refused-not-your-piece"]);
    assert_eq!(reasons[3..], ["refused-no-piece", "draughts-not-a-move", "refused-no-such-cell"]);
    assert_eq!(click(&mut *game.clone(), "a1").unwrap().id, "draughts-stuck");
}

#[test]
fn whoever_has_no_move_loses() {
    for (fen, clicks, why) in
        [("B:Wd4:Bc3", "c3 e5", "draughts-all-taken"), ("B:Wa3:Bc1,a1,g1", "a1 b2", "draughts-blocked")]
    {
        let mut game = from("english", fen);
        click(&mut *game, clicks);
        assert_eq!((game.places()[0], game.why_over().unwrap().id), (Seat::FIRST, why));
    }
}

#[test]
fn a_draw_can_be_claimed_after_a_third_repetition_or_the_rules_quiet_moves() {
    let mut game = from("russian", "W:WKc1:BKb8");
    let there_and_back = "c1 d2 b8 a7 d2 c1 a7 b8";
    click(&mut *game, &[there_and_back, there_and_back, "draw"].join(" "));
    assert_eq!((game.turn(), game.places(), game.why_over().unwrap().id), (None, vec![], "draws-repeated"));

    for (rule, quiet_moves) in [("english", 40), ("international", 25), ("brazilian", 20), ("russian", 15)] {
        let mut game = from(rule, if rule == "english" { "B:WKb8,Kf8:BKc1,Kg1" } else { "W:WKc1,Kg1:BKb8,Kf8" });
        let mut seen = BTreeSet::new();
        for ply in 0..150 {
            assert_eq!(game.find_move("draw").is_ok(), ply >= 2 * quiet_moves, "{rule} after {ply}");
            let is_harmless = |next: &dyn Game| !written(next).iter().any(|written| written.contains('x'));
            let moves = game.legal_moves().into_iter().filter(|&legal| game.write_move(legal) != "draw");
            let mut nexts = moves.map(|legal| after(&*game, legal)).filter(|next| is_harmless(next.as_ref()));
            let next = nexts.find(|next| seen.insert(next.position())).unwrap();
            game = next;
        }
        assert_eq!((game.turn(), game.places(), game.why_over().unwrap().id), (None, vec![], "draws-quiet"));
    }
}

#[test]
fn a_position_that_cannot_be_played_from_is_refused_with_the_reason() {
    for (fen, reason) in [
        ("W:Wa2:Bb6", "draughts-position-light"),
        ("W:Wb8:Bb6", "draughts-position-uncrowned"),
        ("W:Wa1:B", "position-decided"),
        ("W:Wa1:Xb6", "draughts-bad-fen"),
        ("W:W33:B1", "refused-no-such-cell"),
    ] {
        assert_eq!(refusal("draughts", &format!("rule=russian&position={fen}")), reason, "{fen}");
    }
}

#[test]
fn someone_who_moves_at_random_beats_the_beginner_more_often_than_not() {
    let random = &mut random(1);
    let mut wins = 0;
    for child in Seat::all(2).cycle().take(600) {
        let mut game = start("draughts", "");
        while let Some(turn) = game.turn() {
            let chosen = if turn == child {
                game.legal_moves().choose(random).copied()
            } else {
                game.choose(Level::Beginner, &mut Budget::nodes(1), random)
            };
            game.play(chosen.unwrap());
        }
        wins += usize::from(game.places().first() == Some(&child));
    }
    assert!(wins > 315, "{wins} of 600");
}
