use parlour::{
    games::jewels::{
        Jewels,
        animation::Animation,
        board::{Board, GRID, Supply},
        cascade::Cascade,
        jewel::{Gems, Jewel},
        levels::{goal, level_at, millis},
    },
    games::simple_moves::shifted,
    rules::{Bot, Budget, Cell, Diagram, Fields, Origin, Rules, Solitaire},
};
use rand::seq::IndexedRandom;

use crate::{random, reference::rows, refusal};

fn jewels(query: &str) -> Jewels {
    Jewels::set_up(&Fields::parse(query), Origin::Record).unwrap()
}

fn board(game: &Jewels) -> Board {
    let diagram: Diagram = game.position().parse().unwrap();
    Board(std::array::from_fn(|index| Jewel::from_symbol(diagram.symbols[index]).unwrap()))
}

#[test]
fn known_games_match_step_by_step() {
    let plain = rows(include_str!("../fixtures/jewels.tsv")).into_iter().map(|row| ("plain", row));
    let power = rows(include_str!("../fixtures/power-jewels.tsv")).into_iter().map(|row| ("power", row));
    for (gems, [case, seed, given, first, moves, points, last, score]) in plain.chain(power) {
        let mut game = jewels(&format!("gems={gems}&seed={seed}&position={given}"));
        assert_eq!(game.position(), first, "{case}");
        let mut won = Vec::new();
        for written in moves.split_whitespace() {
            game.play(game.find_move(written).unwrap());
            let steps = game.last_cascade().unwrap().steps.iter().map(|step| step.points().to_string());
            won.push(steps.collect::<Vec<_>>().join("+"));
        }
        assert_eq!((won.join(" ").as_str(), game.position().as_str()), (points, last), "{case}");
        assert_eq!(game.score().to_string(), score, "{case}");
    }
}

#[test]
fn the_board_stays_playable_and_the_reported_steps_lead_to_it() {
    for seed in 0..300 {
        let (mut game, mut random) =
            (jewels(&format!("seed={seed}&gems={}", ["plain", "power"][seed as usize % 2])), random(seed));
        while let Some(&swap) = game.legal_moves().choose(&mut random) {
            let [one, other] = shifted(swap);
            let mut replayed = board(&game).swapped(one, other).0.map(Some);
            game.play(game.verify(swap).unwrap());
            let (now, cascade) = (board(&game), game.last_cascade().unwrap());
            assert!(now.runs().is_empty() && now.has_swap());
            for step in &cascade.steps {
                step.clearing.removed.keys().for_each(|cell| replayed[cell.index()] = None);
                step.clearing.made.iter().for_each(|made| replayed[made.at.index()] = Some(made.jewel));
                for fall in &step.falls {
                    let from = GRID.cell(GRID.column(fall.to), fall.from_row);
                    let jewel = from.map_or(Some(fall.jewel), |from| replayed[from.index()].take());
                    assert_eq!(std::mem::replace(&mut replayed[fall.to.index()], jewel), None, "seed {seed}");
                }
            }
            let replayed = Board(replayed.map(Option::unwrap));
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
    while game.score() < 4751 {
        let level = 1 + [1500, 2163, 3175].iter().filter(|&&goal| game.score() >= goal).count();
        let period = game.period().unwrap();
        assert_eq!((period.number as usize, period.millis), (level, [60_000, 55_981, 50_884, 45_471][level - 1]));
        game.play(game.verify(game.legal_moves()[0]).unwrap());
    }
}

#[test]
fn a_set_up_is_refused_with_its_reason() {
    assert_eq!(refusal("jewels", "mode=frantic&seed=1"), "jewels-bad-mode");
    for seed in ["-1", "18446744073709551616", "1.5", "abc"] {
        assert_eq!(refusal("jewels", &format!("seed={seed}")), "jewels-bad-seed");
    }
    assert_eq!(refusal("jewels", "seed=1&gems=shiny"), "jewels-bad-gems");
    let with_prism = format!("*{}", &jewels("seed=0").position()[1..]);
    assert_eq!(refusal("jewels", &format!("seed=1&position={with_prism}")), "jewels-needs-power");
    assert_eq!(refusal("chinese-checkers", "hops=far"), "checkers-bad-hops");
    let lined = format!("111{}", &jewels("seed=0").position()[3..]);
    assert_eq!(refusal("jewels", &format!("seed=1&position={lined}")), "jewels-ready-line");
}

#[test]
fn the_first_levels_are_as_the_rules_list_them() {
    assert_eq!([1, 2, 3, 4].map(goal), [1500, 2163, 3175, 4751]);
    assert_eq!([1, 2, 3, 4, 20].map(millis), [60_000, 55_981, 50_884, 45_471, 3000]);
    assert_eq!([0, 1400, 1500, 3100, 4800].map(level_at), [1, 1, 2, 3, 5]);
}

#[test]
fn steps_after_the_twenty_fourth_appear_at_once() {
    let (before, swap) = (Board([Jewel::Plain(1); 64]), (Cell::new(0), Cell::new(1)));
    let step = Cascade::play(&mut before.clone(), swap, Gems::Plain, &mut Supply::new(1)).steps.remove(0);
    let animate =
        |steps| Animation::cascade(&Cascade { before, swap, steps: vec![step.clone(); steps], dealt_anew: false });
    assert_eq!(animate(24).cut, None);
    assert_eq!(animate(30).cut, Some(25));
    assert_eq!(animate(30).scores.iter().map(|score| score.step).max(), Some(24));
}
