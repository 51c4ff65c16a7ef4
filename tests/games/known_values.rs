use std::collections::HashSet;

use parlour::table::Game;

use crate::{after, played, reference::rows, start};

fn sequences(game: &dyn Game, length: usize) -> usize {
    let moves = game.legal_moves();
    if length == 1 {
        moves.len()
    } else {
        moves.into_iter().map(|legal| sequences(&*after(game, legal), length - 1)).sum()
    }
}

/// Every position that can be reached, each once.
pub fn reachable(first: Box<dyn Game>) -> Vec<Box<dyn Game>> {
    let mut seen = HashSet::from([first.position()]);
    let (mut found, mut next) = (vec![first], 0);
    while let Some(game) = found.get(next).cloned() {
        let children = game.legal_moves().into_iter().map(|legal| after(&*game, legal));
        found.extend(children.filter(|child| seen.insert(child.position())));
        next += 1;
    }
    found
}

#[test]
fn move_counts_match() {
    for [slug, setup, position, counts] in rows(include_str!("../fixtures/move-counts.tsv")) {
        let game = start(slug, &format!("{setup}&position={position}"));
        for (length, count) in (1..).zip(counts.split(' ')) {
            assert_eq!(sequences(&*game, length).to_string(), count, "{slug} {position}, {length} moves");
        }
    }
}

#[test]
fn endings_match() {
    for [case, slug, setup, position, moves, over, places] in rows(include_str!("../fixtures/endings.tsv")) {
        let game = played(start(slug, &format!("{setup}&position={position}")), moves);
        let placed: Vec<String> = game.places().iter().map(ToString::to_string).collect();
        assert_eq!((game.turn().is_none().to_string().as_str(), placed.join(" ").as_str()), (over, places), "{case}");
    }
}

#[test]
fn the_small_games_have_their_known_numbers_of_positions() {
    let sliding = reachable(start("three-in-a-row", ""));
    assert_eq!((sliding.len(), sliding.iter().filter(|game| game.turn().is_none()).count()), (3040, 296));
    assert_eq!(reachable(start("tic-tac-toe", "")).len(), 5478);
}

#[test]
fn long_hop_counts_match() {
    for [players, position, counts] in rows(include_str!("../fixtures/long-hops.tsv")) {
        let game = start("chinese-checkers", &format!("hops=long&players={players}&position={position}"));
        for (length, count) in (1..).zip(counts.split(' ')) {
            assert_eq!(sequences(&*game, length).to_string(), count, "{position}, {length} moves");
        }
    }
}

#[test]
fn deep_move_counts_match() {
    for [slug, setup, length, count] in rows(include_str!("../fixtures/deep-move-counts.tsv")) {
        assert_eq!(sequences(&*start(slug, setup), length.parse().unwrap()).to_string(), count, "{slug} {setup}");
    }
}
