use parlour::{
    games::{
        four_in_a_row::board::Board,
        search::{Book, Finite, Position, Solver, Transpositions},
    },
    rules::{Budget, Cell, Click, Level, Outlook, Seat, Selection, Verdict},
};
use rand::seq::IndexedRandom;

use crate::{game_in, parsers::import, played, random, reference::rows, refusal, refused, start};

const GAME: &str = "four-in-a-row";

#[test]
fn a_line_wins_in_each_direction_and_a_full_board_draws() {
    for (moves, lit) in [("1212121", 4), ("1122334", 4), ("12233434474", 4), ("76655454414", 4), ("112244553", 5)] {
        let game = played(start(GAME, ""), moves);
        assert_eq!((game.places(), game.winning_cells().len()), (vec![Seat::FIRST, Seat::SECOND], lit), "{moves}");
    }
    let full = played(start(GAME, ""), "547125662261271266215743771576315353334444");
    assert_eq!((full.turn(), full.places()), (None, vec![]));
}

#[test]
fn a_column_is_played_by_its_letter_its_number_or_a_click_on_any_of_its_cells() {
    let game = played(start(GAME, ""), "d1");
    let wanted = game.find_move("d2").unwrap();
    for typed in ["d", "D", "4", " ４ "] {
        assert_eq!(game.find_move(typed), Ok(wanted), "{typed}");
    }
    for row in 0..6 {
        let Click::Try { attempt, .. } = game.click(&Selection::NONE, Cell::new(7 * row + 3)) else { panic!() };
        assert_eq!(game.check(&attempt), Ok(wanted));
    }
}

#[test]
fn a_full_column_and_a_floating_disc_are_refused_with_the_reason() {
    let game = played(start(GAME, ""), "4444441");
    let reasons = ["4", "d6", "b2", "a1", "8", "h"].map(|typed| refused(&*game, typed));
    assert_eq!(reasons[..4], ["four-full-column", "four-full-column", "four-floating", "four-taken"]);
    assert_eq!(reasons[4..], ["four-not-a-column"; 2]);
    let position = |bottom: &str| format!("position=......./......./......./......./{bottom} 1");
    assert_eq!(refusal(GAME, &position("..1..../...2...")), "four-position-floating");
    assert_eq!(refusal(GAME, &position("222..../1111...")), "position-decided");
}

#[test]
fn a_pasted_record_reads_the_same_in_numbers_and_cells_in_either_case_and_with_spaces() {
    let expected = import(b"game: four-in-a-row\nmoves: d1 d2 e1 c1").unwrap();
    let texts =
        ["4453", " 4 4 5 3\r\n", "44 53.", "4,4,5,3 1-0", "D1 D2 E1 C1", "d1d2e1c1", "1. d1 d2 2. e1 c1", "ddec"];
    for text in texts {
        assert_eq!((game_in(text, ""), import(text.as_bytes())), (GAME, Ok(expected.clone())), "{text}");
    }
    assert_eq!(import(b"4444444").unwrap_err().id, "refused-given-move");
}

/// The score by trying everything.
fn plain_score(board: Board) -> i32 {
    let scores = board.moves().into_iter().map(|cell| -plain_score(board.after(cell)));
    scores.max().unwrap_or(if board.is_lost() { -(board.empty_cells() as i32 + 2) / 2 } else { 0 })
}

#[test]
fn the_solver_agrees_with_trying_everything() {
    let random = &mut random(1);
    let mut solver = Solver::new(Transpositions::of_bytes(1 << 16), Book::default());
    let mut checked = 0;
    while checked < 400 {
        let mut board = Board::default();
        // Random play would seldom get this far, so neither side takes a win.
        while board.empty_cells() > 9 + checked % 3
            && let harmless = Vec::from_iter(board.moves().into_iter().filter(|cell| cell & board.own_threats() == 0))
            && let Some(&cell) = harmless.choose(random)
        {
            board = board.after(cell);
        }
        if board.empty_cells() > 11 || board.own_threats() & board.playable() != 0 {
            continue;
        }
        let score = plain_score(board);
        for goal in -3..=3 {
            let bounds = solver.test(&board, goal, &mut Budget::unlimited()).unwrap();
            assert!(bounds.settle(goal).is_some() && (bounds.least..=bounds.most).contains(&score), "{board:?}");
        }
        checked += 1;
    }
}

#[test]
fn from_fourteen_discs_hard_keeps_the_best_result_and_its_verdict_is_true() {
    let mut verdicts = 0;
    for [moves, worths @ ..] in rows::<8>(include_str!("../fixtures/four-in-a-row.tsv")) {
        if moves.len() < 14 {
            continue;
        }
        let worths = worths.map(|worth| worth.parse::<i32>().ok());
        let best = worths.into_iter().max().flatten().unwrap();
        let game = played(start(GAME, ""), moves);
        let advice = game.advise(&mut Budget::nodes(4_000_000), &mut random(0)).unwrap();
        let column = game.write_move(advice.best).as_bytes()[0] - b'a';
        assert_eq!(worths[usize::from(column)].map(i32::signum), Some(best.signum()), "{moves}");
        let empty = 42 - moves.len() as i32;
        let true_verdict = match best {
            0 => Verdict::Draw,
            1.. => Verdict::Win(((empty + 1) / 2 + 1 - best) as u8),
            _ => Verdict::Loss((empty / 2 + 1 + best) as u8),
        };
        assert!(advice.verdict.is_none_or(|verdict| verdict == true_verdict), "{moves}");
        verdicts += usize::from(advice.verdict.is_some());
    }
    assert!(verdicts > 80, "{verdicts}");
}

#[test]
fn the_book_opens_in_the_middle_and_punishes_any_other_start() {
    let choice = |moves| {
        let game = played(start(GAME, ""), moves);
        game.write_move(game.choose(Level::Hard, &mut Budget::nodes(300_000), &mut random(0)).unwrap())
    };
    assert_eq!([choice(""), choice("1"), choice("44")], ["d1", "d1", "d3"]);
}

#[test]
fn an_analysis_counts_the_moves_of_a_win_and_plays_it_out() {
    let mut game = played(start(GAME, ""), "4455");
    let best = game.analyse(&mut Budget::nodes(500_000), &mut random(0)).remove(0);
    assert_eq!((best.outlook, best.moves.len()), (Some(Outlook::Proven(Verdict::Win(2))), 3));
    for legal in best.moves {
        game.play(game.verify(legal).unwrap());
    }
    assert_eq!(game.places()[0], Seat::FIRST);
}
