use parlour::{
    games::chinese_checkers::star::{HOLES, Holes, Hops, LAYOUT, ROWS, STAR},
    rules::{Cell, Click, Diagram, Level, Seat, Selection, Steps},
};

use crate::{play_out, played, refusal, start};

/// Each hole's x and y as the rules define them, worked out without the code under test.
fn coordinates() -> Vec<(i32, i32)> {
    let row = |(y, &length): (i32, &u8)| (0..i32::from(length)).map(move |n| (13 - i32::from(length) + 2 * n, y));
    (0..).zip(&ROWS).flat_map(row).collect()
}

#[test]
fn every_hole_has_the_right_neighbours() {
    let (places, mut ends) = (coordinates(), 0);
    for (hole, &(x, y)) in places.iter().enumerate() {
        let is_next =
            |other: &usize| matches!(((places[*other].0 - x).abs(), (places[*other].1 - y).abs()), (2, 0) | (1, 1));
        let expected: Holes = (0..HOLES).filter(is_next).map(Cell::new).collect();
        assert_eq!(STAR.neighbours(Cell::new(hole)).0, expected.0, "{}", LAYOUT.name(Cell::new(hole)));
        ends += expected.size();
    }
    assert_eq!((places.len(), ends), (121, 2 * 312));
}

#[test]
fn with_nothing_to_hop_a_marble_only_steps() {
    for hole in (0..HOLES).map(Cell::new) {
        assert_eq!(
            STAR.reachable(hole, Holes::of(hole), Hops::Short).0,
            STAR.neighbours(hole).0,
            "{}",
            LAYOUT.name(hole)
        );
    }
}

#[test]
fn a_chain_is_shown_along_a_shortest_path() {
    let hole = |name| LAYOUT.parse_cell(name).unwrap();
    let occupied = ["i1", "i2", "i4", "h2", "g4", "h5"].map(hole).into_iter().collect();
    assert_eq!(STAR.path(hole("i1"), hole("i5"), occupied, Hops::Short), ["i1", "i3", "i5"].map(hole));
}

#[test]
fn a_seat_with_no_move_is_skipped() {
    // Seat 2 fills its corner, and the other seats' marbles take every step and landing.
    let mut digits = [0; HOLES];
    let mut put =
        |digit, holes: &str| holes.split(' ').for_each(|h| digits[LAYOUT.parse_cell(h).unwrap().index()] = digit);
    put(2, "e1 e2 e3 e4 f1 f2 f3 g1 g2 h1");
    put(1, "e5 f4 g3 h2 i1 d1 e6 f5 g4 q1");
    put(3, "h3 i2 j1 j2 c1 d2 e13 e12 e11 e10");
    let position = Diagram::of_seats(LAYOUT, digits.map(Seat::new), Seat::FIRST);
    let game = played(start("chinese-checkers", &format!("players=3&position={position}")), "q1-p1");
    assert_eq!(game.turn(), Seat::new(3));
}

#[test]
fn at_the_move_limit_the_nearest_seat_wins_and_a_tie_goes_to_the_later() {
    let shuffle = |rounds| "n1-m5 d1-e5 m5-n1 e5-d1 ".repeat(rounds);
    let level = played(start("chinese-checkers", ""), &shuffle(99));
    assert!(played(level.clone(), "n1-m5 d1-e5 m5-n1").turn().is_some());
    assert_eq!(played(level.clone(), &shuffle(1)).places(), [Seat::SECOND, Seat::FIRST]);
    assert_eq!(played(level, "n1-m5 d1-e5 m5-l5 e5-d1").places(), [Seat::FIRST, Seat::SECOND]);
}

#[test]
fn a_near_miss_keeps_the_selection() {
    let game = start("chinese-checkers", "");
    let [from, far] = ["n1", "i5"].map(|name| LAYOUT.parse_cell(name).unwrap());
    let attempt = Steps::on([from, far]);
    assert!(game.check(&attempt).is_err());
    assert_eq!(game.click(&Selection::of([from]), far), Click::Try { attempt, keeping: Selection::of([from]) });
}

#[test]
fn computers_of_any_level_all_get_home_well_before_the_limit() {
    for players in 2..=6 {
        // Each level alone, then all four mixed.
        for (mix, hops) in (0..5).flat_map(|mix| [(mix, "short"), (mix, "long")]) {
            let level = |seat: Seat| Level::ALL[if mix < 4 { mix } else { seat.index() % 4 }];
            let mut game = start("chinese-checkers", &format!("players={players}&hops={hops}"));
            let moves = play_out(&mut *game, level, 1500, (players * 4 + mix) as u64);
            // A beginner mostly walks, a step at a time.
            let most = if mix.is_multiple_of(4) { 170 } else { 130 };
            assert!(moves < most * players, "{players} players, mix {mix}, {hops} hops: {moves} moves");
        }
    }
}

#[test]
fn a_wrong_number_of_players_or_marbles_is_refused() {
    assert_eq!(refusal("chinese-checkers", "players=1"), "checkers-bad-players");
    assert_eq!(refusal("chinese-checkers", "players=7"), "checkers-bad-players");
    let short = start("chinese-checkers", "").position().replacen('2', ".", 1);
    assert_eq!(refusal("chinese-checkers", &format!("position={short}")), "position-pieces");
}
