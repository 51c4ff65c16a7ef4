use parlour::{
    rules::{Budget, Level, Seat, Verdict},
    table::Game,
};

use crate::{click, play_out, played, random, refusal, refused, start};

const CASTLES: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
const SHUFFLE: &str = "g1 f3 g8 f6 f3 g1 f6 g8";

fn from(fen: &str) -> Box<dyn Game> {
    start("chess", &format!("position={fen}"))
}

fn clicked(mut game: Box<dyn Game>, words: &str) -> Box<dyn Game> {
    assert_eq!(click(&mut *game, words), None, "{words}");
    game
}

/// Why a game that is over has no winner.
fn drawn_by(game: &dyn Game) -> &'static str {
    assert_eq!((game.turn(), game.places()), (None, vec![]));
    game.why_over().unwrap().id
}

#[test]
fn a_pawn_takes_en_passant_at_once_or_not_at_all() {
    let ready = || clicked(start("chess", ""), "e2 e4 a7 a6 e4 e5 d7 d5");
    assert!(ready().position().ends_with("w KQkq d6 0 3"));
    assert!(clicked(ready(), "e5 d6").position().starts_with("rnbqkbnr/1pp1pppp/p2P4/8/8/"));
    assert_eq!(click(&mut *ready(), "h2 h3 h7 h6 e5 d6").unwrap().id, "chess-how-pawn");
    let pinned = from("8/8/8/KPp4r/8/8/8/6k1 w - c6 0 40");
    assert_eq!((refused(&*pinned, "bxc6"), pinned.position().contains("c6")), ("chess-pinned", false));
}

#[test]
fn the_king_castles_by_its_own_square_or_by_the_rooks() {
    for (clicks, row) in [("e1 g1", "R4RK1"), ("e1 h1", "R4RK1"), ("e1 c1", "2KR3R"), ("e1 a1", "2KR3R")] {
        assert!(clicked(from(CASTLES), clicks).position().ends_with(&format!("{row} b kq - 1 1")), "{clicks}");
    }
    let game = from(CASTLES);
    assert_eq!(
        ["O-O", "0-0-0", "e1h1"].map(|typed| game.write_move(game.find_move(typed).unwrap())),
        ["e1g1", "e1c1", "e1g1"]
    );
}

#[test]
fn castling_that_is_not_allowed_is_refused_with_its_reason() {
    for (fen, clicks, reason) in [
        ("4kr2/8/8/8/8/8/8/R3K2R w KQ", "e1 g1", "chess-castling-through-check"),
        ("4kr2/8/8/8/8/8/8/R3K2R w KQ", "e1 h1", "chess-castling-through-check"),
        ("3kr3/8/8/8/8/8/8/R3K2R w KQ", "e1 c1", "chess-castling-in-check"),
        ("4k3/8/8/8/8/8/8/RN2K2R w KQ", "e1 c1", "chess-castling-blocked"),
        ("4k3/8/8/8/8/8/8/R3K2R w KQ", "h1 h2 e8 e7 h2 h1 e7 e8 e1 g1", "chess-castling-moved"),
    ] {
        assert_eq!(click(&mut *from(fen), clicks).unwrap().id, reason, "{fen}");
    }
    // Only the king has to pass in safety.
    clicked(from("1r2k3/8/8/8/8/8/8/R3K2R w KQ"), "e1 c1");
}

#[test]
fn a_pawn_becomes_each_of_the_four_pieces() {
    let game = from("3r4/4P3/8/8/8/k7/7P/7K w");
    for letter in ["q", "r", "b", "n"] {
        let capital = letter.to_uppercase();
        assert!(clicked(game.clone(), &format!("e7 e8 {letter}")).position().starts_with(&format!("3r{capital}3/")));
        assert!(clicked(game.clone(), &format!("e7 e8 d8 {letter}")).position().starts_with(&format!("3{capital}4/")));
        for typed in
            [format!("e8{capital}"), format!("e8={capital}+"), format!("e7e8{letter}"), format!("e7-e8={letter}")]
        {
            assert_eq!(game.write_move(game.find_move(&typed).unwrap()), format!("e7e8{letter}"));
        }
    }
    assert_eq!([refused(&*game, "e8"), refused(&*game, "e8=K")], ["chess-name-promotion"; 2]);
}

#[test]
fn stalemate_and_too_few_pieces_draw_and_mate_wins() {
    assert_eq!(drawn_by(&*clicked(from("7k/8/5K2/6Q1/8/8/8/8 w"), "g5 g6")), "chess-stalemate");
    for fen in ["7k/8/8/8/8/8/r7/K7 w", "7k/8/8/8/8/8/r7/K6N w", "4b2k/8/8/8/8/8/r7/K4B1B w"] {
        assert_eq!(drawn_by(&*clicked(from(fen), "a1 a2")), "chess-dead", "{fen}");
    }
    for fen in ["5b1k/8/8/8/8/8/r7/K4B2 w", "n6k/8/8/8/8/8/r7/K6N w", "7k/8/8/8/8/8/r7/K5NN w"] {
        assert!(clicked(from(fen), "a1 a2").turn().is_some(), "{fen}");
    }
    let mate = clicked(start("chess", ""), "f2 f3 e7 e5 g2 g4 d8 h4");
    assert_eq!((mate.places()[0], mate.why_over().unwrap().id), (Seat::SECOND, "chess-mate"));
}

#[test]
fn a_third_repetition_can_be_claimed_and_a_fifth_draws_by_itself() {
    let twice = clicked(start("chess", ""), SHUFFLE);
    assert_eq!(refused(&*twice, "draw"), "draws-not-due");
    let thrice = clicked(twice, SHUFFLE);
    assert_eq!(drawn_by(&*clicked(thrice.clone(), "draw")), "draws-repeated");
    assert_eq!(drawn_by(&*clicked(clicked(thrice, SHUFFLE), SHUFFLE)), "draws-repeated");
    // The first time, castling was still allowed.
    let rooks = "h1 g1 h8 g8 g1 h1 g8 h8";
    assert_eq!(refused(&*clicked(clicked(from(CASTLES), rooks), rooks), "draw"), "draws-not-due");
}

#[test]
fn fifty_quiet_moves_can_be_claimed_and_seventy_five_draw_unless_the_last_mates() {
    let after = |plies: u8| from(&format!("7k/8/6K1/8/8/8/8/R7 w - - {plies} 90"));
    assert_eq!(refused(&*after(99), "draw"), "draws-not-due");
    assert_eq!(drawn_by(&*clicked(after(99), "a1 b1 draw")), "draws-quiet");
    assert!(clicked(after(120), "a1 b1").position().ends_with(" 121 90"));
    assert_eq!(drawn_by(&*clicked(after(149), "a1 b1")), "draws-quiet");
    assert_eq!(clicked(after(149), "a1 a8").places()[0], Seat::FIRST);
}

#[test]
fn the_computer_takes_a_draw_unless_it_stands_better() {
    for &level in Level::ALL {
        let choice = |fen| {
            let game = from(fen);
            game.write_move(game.choose(level, &mut Budget::nodes(5000), &mut random(0)).unwrap())
        };
        assert_eq!(choice("3k4/8/8/8/8/8/8/R3K3 b - - 100 90"), "draw", "{level:?}");
        assert_ne!(choice("3k4/8/8/8/8/8/P7/R3K3 w - - 100 90"), "draw", "{level:?}");
    }
}

#[test]
fn a_fen_that_cannot_be_played_from_is_refused_with_the_reason() {
    for (fen, reason) in [
        ("8/8/8/8/8/8/8/R3K3 w - - 0 1", "chess-fen-kings"),
        ("k7/8/8/8/8/8/8/R2KK3 b - - 0 1", "chess-fen-kings"),
        ("k7/8/8/8/8/8/8/R3K3 w - - 0 1", "chess-fen-check"),
        ("8/8/8/8/8/8/4k3/R3K3 w - - 0 1", "chess-fen-impossible-check"),
        ("k6P/8/8/8/8/8/8/4K3 w - - 0 1", "chess-fen-pawn"),
        ("k7/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1", "chess-fen-too-many"),
        ("k7/8/8/8/8/8/1R2K3 w - - 0 1", "chess-fen-rows"),
        ("k7/8/8/8/8/8/8/1R2K4 w - - 0 1", "position-row-length"),
        ("k7/8/8/8/8/8/8/1X2K3 w - - 0 1", "chess-fen-piece"),
        ("k7/8/8/8/8/8/8/1R2K3 x - - 0 1", "chess-fen-field"),
        ("7k/8/5KQ1/8/8/8/8/8 b - - 0 1", "position-decided"),
    ] {
        assert_eq!(refusal("chess", &format!("position={fen}")), reason, "{fen}");
    }
    assert_eq!(from(" k7/8/8/8/8/8/8/4K2R  w KQkq e6").position(), "k7/8/8/8/8/8/8/4K2R w K - 0 1");
}

#[test]
fn a_move_is_read_however_it_is_typed_and_a_wrong_one_gets_its_reason() {
    let game = played(start("chess", ""), "e4 e5 b3 Nc6 Nc3 Nf6 a3 a6");
    let read = |typed| game.write_move(game.find_move(typed).unwrap());
    for typed in ["Nf3", "nf3", "NF3", "♘f3", "g1f3", "g1-f3", "Ng1–f3!?", " G1 F3 ", "Ｎｆ３"] {
        assert_eq!(read(typed), "g1f3", "{typed}");
    }
    assert_eq!(["b4", "B4", "Bc4", "bc4", "bb2", "Nge2"].map(read), ["b3b4", "b3b4", "f1c4", "f1c4", "c1b2", "g1e2"]);
    for (typed, reason) in [
        ("Ne2", "chess-ambiguous"),
        ("Nh5", "chess-no-such-move"),
        ("g1-g3", "chess-how-knight"),
        ("Qd4", "chess-blocked"),
        ("Kd2", "chess-own-piece"),
        ("e5-e6", "refused-not-your-piece"),
        ("hello", "chess-not-a-move"),
    ] {
        assert_eq!(refused(&*game, typed), reason, "{typed}");
    }
    assert_eq!(game.show_move(game.find_move("g1e2").unwrap()), "♘ge2");
}

#[test]
fn hard_mates_with_a_queen_or_a_rook_alone() {
    for fen in ["8/8/8/3k4/8/8/8/Q6K w", "8/8/8/3k4/8/8/8/R6K w", "r6k/8/8/8/4K3/8/8/8 b"] {
        let mut game = from(fen);
        let winner = game.turn();
        play_out(&mut *game, |_| Level::Hard, 60_000, 1);
        assert_eq!(game.places().first().copied(), winner, "{fen}");
    }
}

#[test]
fn a_hint_counts_the_moves_of_a_mate() {
    let game = from("r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w");
    let advice = game.advise(&mut Budget::nodes(50_000), &mut random(0)).unwrap();
    assert_eq!((game.write_move(advice.best), advice.verdict), ("e2e8".into(), Some(Verdict::Win(2))));
}

#[test]
fn a_piece_without_a_move_says_why_at_the_first_tap() {
    let first_tap = |fen, square| click(&mut *from(fen), square).map(|reason| reason.id);
    assert_eq!(first_tap("4k3/4r3/8/8/8/8/4N3/4K3 w", "e2"), Some("chess-stuck-pinned"));
    assert_eq!(first_tap("4k3/4r3/8/8/8/8/P7/4K3 w", "a2"), Some("chess-cannot-help"));
    assert_eq!(first_tap("4k3/8/8/8/8/p7/P7/4K3 w", "a2"), Some("chess-stuck"));
    assert_eq!(first_tap("3rkr2/8/8/8/8/8/P3P3/4K3 w", "e1"), Some("chess-king-stuck"));
    assert_eq!(first_tap("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5 d5"), Some("chess-take-en-passant"));
}

#[test]
fn a_tap_elsewhere_closes_a_promotion_quietly() {
    let mut game = from("7k/P7/8/8/8/8/8/K7 w");
    assert_eq!(click(&mut *game, "a7 a8 d4"), None);
    assert_eq!(click(&mut *game, "a7 a8 d4 a8").map(|reason| reason.id), Some("refused-no-piece"));
}
