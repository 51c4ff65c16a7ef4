use parlour::{
    games::jewels::{
        Jewels,
        board::{Board, GRID},
    },
    rules::{Bot, Budget, Fields, Move, Rules, Source},
};
use rand::seq::IndexedRandom;

use crate::{random, reference::rows, refusal};

fn jewels(query: &str) -> Jewels {
    Jewels::set_up(&Fields::parse(query), Source::Record).unwrap()
}

fn board(game: &Jewels) -> Board {
    Board(game.position().digits.try_into().unwrap())
}

#[test]
fn known_games_match_step_by_step() {
    for [case, seed, given, first, moves, points, last, score] in rows(include_str!("../fixtures/jewels.tsv")) {
        let mut game = jewels(&format!("seed={seed}&position={given}"));
        assert_eq!(game.position().to_string(), first, "{case}");
        let mut won = Vec::new();
        for written in moves.split_whitespace() {
            game.play(game.layout().parse_move(written).unwrap()).unwrap();
            let steps = game.last_cascade().unwrap().steps.iter().map(|step| step.points().to_string());
            won.push(steps.collect::<Vec<_>>().join("+"));
        }
        assert_eq!((won.join(" ").as_str(), game.position().to_string().as_str()), (points, last), "{case}");
        assert_eq!(game.score().unwrap().to_string(), score, "{case}");
    }
}

#[test]
fn the_board_stays_playable_and_the_reported_steps_lead_to_it() {
    for seed in 0..300 {
        let (mut game, mut random) = (jewels(&format!("seed={seed}")), random(seed));
        while let Some(&swap @ Move::Shift(one, other)) = game.legal_moves().choose(&mut random) {
            let mut replayed = board(&game).swapped(one, other);
            game.play(swap).unwrap();
            let (now, cascade) = (board(&game), game.last_cascade().unwrap());
            assert!(now.0.iter().all(|kind| (1..=7).contains(kind)) && now.lined_up().is_empty() && now.has_swap());
            for step in &cascade.steps {
                step.removed.iter().for_each(|(cell, _)| replayed.0[cell.index()] = 0);
                for fall in &step.falls {
                    let from = GRID.cell(GRID.column(fall.to), fall.from_row);
                    let kind = from.map_or(fall.kind, |from| std::mem::take(&mut replayed.0[from.index()]));
                    assert_eq!(std::mem::replace(&mut replayed.0[fall.to.index()], kind), 0, "seed {seed}");
                }
            }
            assert!(if cascade.dealt_anew { !replayed.has_swap() } else { replayed.0 == now.0 }, "seed {seed}");
        }
    }
}

#[test]
fn a_hint_knows_nothing_of_the_jewels_to_come() {
    let position = jewels("seed=0").position();
    let hint =
        |seed| jewels(&format!("seed={seed}&position={position}")).advise(&mut Budget::unlimited(), &mut random(7));
    assert!(hint(0).is_some() && (1..40).all(|seed| hint(seed) == hint(0)));
}

#[test]
fn timed_levels_have_their_goals_and_lengths() {
    let mut game = jewels("mode=timed&seed=5");
    while game.score() < Some(4751) {
        let level = 1 + [1500, 2163, 3175].iter().filter(|&&goal| game.score() >= Some(goal)).count();
        let period = game.period().unwrap();
        assert_eq!((period.number as usize, period.millis), (level, [60_000, 55_981, 50_884, 45_471][level - 1]));
        game.play(game.legal_moves()[0]).unwrap();
    }
}

#[test]
fn a_set_up_is_refused_with_its_reason() {
    assert_eq!(refusal("jewels", "mode=frantic&seed=1"), "jewels-bad-mode");
    for seed in ["-1", "18446744073709551616", "1.5", "abc"] {
        assert_eq!(refusal("jewels", &format!("seed={seed}")), "jewels-bad-seed");
    }
    let lined = format!("111{}", &jewels("seed=0").position().to_string()[3..]);
    assert_eq!(refusal("jewels", &format!("seed=1&position={lined}")), "jewels-ready-line");
}
