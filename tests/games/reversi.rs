use parlour::{
    rules::{Budget, Seat, Verdict},
    table::Game,
};
use rand::seq::IndexedRandom;

use crate::{after, game_in, parsers::import, played, random, refusal, refused, start};

const GAME: &str = "reversi";
/// After these, Black has no move.
const SKIP: &str = "d3c3f5d2d1e1b2c1";
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

fn news(game: &dyn Game) -> Vec<&'static str> {
    game.news().into_iter().map(|news| news.message.id).collect()
}

#[test]
fn rows_count_from_the_top_and_a_move_turns_every_run() {
    let game = start(GAME, "");
    assert_eq!(game.position(), "......../......../......../...21.../...12.../......../......../........ 1");
    let star = start(GAME, "position=1.1.1.../.222..../12.2221./.222..../1.1.2.../......../......../........ 1");
    let turned = "1.1.1.../.111..../1111111./.112..../1.1.2.../......../......../........";
    assert!(played(star, "c3").position().starts_with(turned));
}

#[test]
fn a_seat_without_a_move_is_skipped_and_that_is_told_until_it_moves_again() {
    let game = played(start(GAME, ""), SKIP);
    assert_eq!((game.turn(), news(&*game)), (Some(Seat::SECOND), vec!["reversi-is-skipped"]));
    let stuck = start(GAME, &format!("position={} 1", game.position().split(' ').next().unwrap()));
    assert_eq!(stuck.position(), game.position());
    let game = played(game, "d6");
    assert_eq!((game.turn(), news(&*game)), (Some(Seat::FIRST), vec!["reversi-was-skipped"]));
    assert!(news(&*after(&*game, game.legal_moves()[0])).is_empty());
}

#[test]
fn the_game_ends_when_neither_can_move() {
    let game = played(start(GAME, ""), WIPE_OUT);
    assert_eq!((game.turn(), game.places()), (None, vec![Seat::FIRST, Seat::SECOND]));
    assert_eq!((game.why_over().unwrap().id, game.margin()), ("reversi-stuck", Some(13)));
    let level =
        played(start(GAME, "position=12....../......../......../......../......../......../......../222..... 1"), "c1");
    assert_eq!((level.turn(), level.places()), (None, vec![]));
    assert_eq!(refusal(GAME, &format!("position={}", game.position())), "position-decided");
}

#[test]
fn a_move_that_turns_nothing_is_refused_with_the_reason() {
    let game = start(GAME, "");
    let reasons = ["a1", "d6", "d4", "pass"].map(|typed| refused(&*game, typed));
    assert_eq!(reasons, ["reversi-turns-nothing", "reversi-turns-nothing", "reversi-taken", "reversi-no-pass"]);
}

#[test]
fn a_transcript_reads_the_same_in_either_case_with_spaces_and_with_passes() {
    let expected = import(format!("game: reversi\nmoves: {SKIP}d6").as_bytes()).unwrap();
    let spaced = "1. D3 c3 2. F5 d2\r\n3. D1 e1 4. B2 c1 5. pass d6";
    for text in [&format!("{SKIP}d6"), &format!("{SKIP}PAd6").to_uppercase(), &format!("{SKIP}--d6"), spaced] {
        assert_eq!((game_in(text, ""), import(text.as_bytes())), (GAME, Ok(expected.clone())), "{text}");
    }
    assert_eq!(import(format!("{SKIP}a8").as_bytes()).unwrap_err().id, "refused-given-move");
}

#[test]
fn a_list_of_moves_stays_gomoku_unless_it_fits_another_game_or_one_is_chosen() {
    for (text, asked, game) in [
        ("h8h9i8", "", "gomoku"),
        ("f5f6g7", "", "gomoku"),
        ("f5", "", "gomoku"),
        ("f5d6c3", "size=9", "gomoku"),
        ("f5d6c3", "game=gomoku", "gomoku"),
        ("f5", "game=reversi", GAME),
        ("b2 a1", "game=tic-tac-toe", "tic-tac-toe"),
        ("game: gomoku", "game=reversi", "gomoku"),
    ] {
        assert_eq!(game_in(text, asked), game, "{text} with {asked}");
    }
}

/// The lead of `seat` at the end, by trying everything.
fn plain_lead(game: &dyn Game, seat: Seat) -> i32 {
    let leads = game.legal_moves().into_iter().map(|legal| plain_lead(&*after(game, legal), seat));
    let best = if game.turn() == Some(seat) { leads.max() } else { leads.min() };
    let margin = i32::from(game.margin().unwrap());
    best.unwrap_or(if game.places().first() == Some(&seat) { margin } else { -margin })
}

#[test]
fn an_ending_is_played_exactly_and_its_margin_is_true() {
    let random = &mut random(2);
    for round in 0..60 {
        let mut game = start(GAME, "");
        while game.position().matches('.').count() > 6 + round % 4 && game.turn().is_some() {
            game.play(*game.legal_moves().choose(random).unwrap());
        }
        let Some(seat) = game.turn() else { continue };
        let advice = game.advise(&mut Budget::nodes(200_000), random).unwrap();
        let lead = plain_lead(&*game, seat);
        let verdict = match lead {
            0 => Verdict::Draw,
            1.. => Verdict::WinBy(lead as u8),
            _ => Verdict::LossBy(-lead as u8),
        };
        assert_eq!((advice.verdict, plain_lead(&*after(&*game, advice.best), seat)), (Some(verdict), lead));
    }
}

#[test]
fn a_hint_in_the_opening_claims_no_result() {
    assert_eq!(start(GAME, "").advise(&mut Budget::nodes(20_000), &mut random(0)).unwrap().verdict, None);
}

#[test]
fn a_hint_knows_a_move_that_ends_the_game_early() {
    let game = played(start(GAME, ""), WIPE_OUT.strip_suffix("c5").unwrap());
    let advice = game.advise(&mut Budget::nodes(20_000), &mut random(0)).unwrap();
    assert_eq!((game.write_move(advice.best), advice.verdict), ("c5".into(), Some(Verdict::WinBy(13))));
}
