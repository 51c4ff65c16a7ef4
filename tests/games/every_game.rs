//! What must hold for any game. A new one is tested by being in the list.

use parlour::{
    games,
    rules::{Budget, Cell, Click, Fields, Level, Move, Source, Time},
    table::{Event, Game, GameType, Person, Setup, Table, TableId, record},
    view::Scene,
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use rand::{RngExt, seq::IndexedRandom};

use crate::random;

const MOST_MOVES: usize = 1200;

/// Every game's default and presets. A clock would end a game that these tests cannot.
fn setups() -> Vec<(&'static GameType, &'static str)> {
    let queries = |kind: &'static GameType| kind.about.presets.iter().map(|preset| preset.query).chain([""]);
    let all = games::ALL.iter().flat_map(|kind| queries(kind).map(move |query| (kind, query)));
    all.filter(|&(kind, query)| open(kind, query, 0).clock.is_none()).collect()
}

fn open(kind: &'static GameType, query: &str, seed: u64) -> Table {
    let (id, fields) = (TableId::from_bits(seed), Fields::parse(query).with("seed", seed));
    Table::open(id, kind, Setup::read(kind, &fields, Source::Record, id, Person(1)).unwrap(), Time(0)).unwrap()
}

/// Plays at random to the end, and shows `check` about one position in `every`.
fn wander(table: &mut Table, seed: u64, every: u32, mut check: impl FnMut(&dyn Game)) -> Vec<Event> {
    let (mut random, mut events) = (random(seed), Vec::new());
    while let Some(seat) = table.turn() {
        assert!(events.len() < MOST_MOVES, "the game does not end");
        if random.random_ratio(1, every) {
            check(table.game());
        }
        events.push(Event::Move(seat, *table.legal_moves().choose(&mut random).unwrap()));
        table.apply(events.last().unwrap(), Time(0)).unwrap();
    }
    events
}

fn by_clicks(game: &dyn Game, wanted: Move) -> Option<Move> {
    let mut selected = None;
    for cell in wanted.cells() {
        match game.click(selected, cell) {
            Click::Select(cell) => selected = cell,
            Click::Try { attempt, .. } => return game.check(attempt).ok(),
            Click::Refuse(_) => return None,
        }
    }
    None
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn games_end_and_then_take_no_move((kind, query) in select(setups()), seed: u64) {
        let mut table = open(kind, query, seed);
        wander(&mut table, seed, 1, |game| assert!(!game.legal_moves().is_empty()));
        prop_assert!(table.game().legal_moves().is_empty());
        prop_assert!(table.game().boxed_clone().play(Move::Place(Cell::new(0))).is_err());
        prop_assert!(table.game().draw(&Scene::default()).unwrap().starts_with("<svg"));
    }

    #[test]
    fn moves_and_positions_read_back_as_written((kind, query) in select(setups()), seed: u64) {
        wander(&mut open(kind, query, seed), seed, 4, |game| {
            assert_eq!(game.position().to_string().parse(), Ok(game.position()));
            for legal in game.legal_moves() {
                assert_eq!(game.layout().parse_move(&game.layout().write_move(legal)), Ok(legal));
            }
        });
    }

    #[test]
    fn stored_events_replay_to_the_live_table((kind, query) in select(setups()), seed: u64) {
        let (mut live, mut replayed) = (open(kind, query, seed), open(kind, query, seed));
        let mut positions = Vec::new();
        for event in wander(&mut live, seed, 1, |game| positions.push(game.position())) {
            replayed.replay(&event.to_entry(live.game().layout(), Time(0))).unwrap();
        }
        prop_assert_eq!((replayed.game().position(), replayed.places()), (live.game().position(), live.places()));
        let middle = seed as usize % positions.len();
        prop_assert_eq!(&replayed.history.after(middle).position(), &positions[middle]);
    }

    #[test]
    fn a_record_opens_as_the_same_game((kind, query) in select(setups()), seed: u64) {
        let mut live = open(kind, query, seed);
        wander(&mut live, seed, 1, |_| {});
        let (kind, fields) = record::read(&record::write(&live, Time(0)), &games::ALL).unwrap();
        let setup = Setup::read(kind, &fields, Source::Record, live.id, Person(1)).unwrap();
        let imported = Table::open(live.id, kind, setup, Time(0)).unwrap();
        prop_assert_eq!((imported.game().position(), imported.places()), (live.game().position(), live.places()));
    }

    #[test]
    fn a_move_is_either_listed_or_refused_without_a_trace((kind, query) in select(setups()), seed: u64) {
        let mut random = random(seed);
        wander(&mut open(kind, query, seed), seed, 2, |game| {
            let [one, other] = [(); 2].map(|()| Cell::new(random.random_range(0..game.layout().cell_count())));
            for attempt in [Move::Place(one), Move::Shift(one, other)] {
                let mut tried = game.boxed_clone();
                match tried.play(attempt) {
                    Ok(legal) => assert!(game.legal_moves().contains(&legal)),
                    Err(_) => assert_eq!(format!("{tried:?}"), format!("{game:?}")),
                }
            }
        });
    }

    #[test]
    fn every_legal_move_can_be_made_by_clicks((kind, query) in select(setups()), seed: u64) {
        wander(&mut open(kind, query, seed), seed, 4, |game| {
            game.legal_moves().into_iter().for_each(|legal| assert_eq!(by_clicks(game, legal), Some(legal)));
        });
    }

    #[test]
    fn the_computer_moves_legally_on_any_budget((kind, query) in select(setups()), seed: u64, nodes in 0..2000u64) {
        let mut random = random(seed);
        let every = if open(kind, query, seed).game().layout().cell_count() > 9 { 40 } else { 2 };
        wander(&mut open(kind, query, seed), seed, every, |game| {
            let hint = game.advise(&mut Budget::nodes(nodes), &mut random).map(|advice| advice.best);
            let choices = Level::ALL.map(|level| game.choose(level, &mut Budget::nodes(nodes), &mut random));
            choices.into_iter().chain([hint]).for_each(|chosen| assert!(game.legal_moves().contains(&chosen.unwrap())));
        });
    }
}
