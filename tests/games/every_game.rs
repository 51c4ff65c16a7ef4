//! What must hold for any game. A new one is tested by being in the list.

use parlour::{
    games,
    rules::{Budget, Cell, Click, Fields, Level, Move, Source, Time},
    table::{Event, Game, GameType, Person, Setup, Table, TableId, record},
    view::{Preset, Scene},
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use rand::{RngExt, seq::IndexedRandom};

use crate::random;

const MOST_MOVES: usize = 1200;
const MOVES_AGAINST_A_COUNTDOWN: usize = 40;

/// Every game's default, each of its presets, and each combination of two from different rows.
fn setups() -> Vec<(&'static GameType, String)> {
    let queries = |game_type: &'static GameType| {
        let with_row = |queries: Vec<String>, row: &&[Preset]| {
            queries.iter().flat_map(|query| row.iter().map(move |preset| format!("{query}&{}", preset.query))).collect()
        };
        game_type
            .about
            .presets
            .iter()
            .fold(vec![String::new()], with_row)
            .into_iter()
            .map(move |query| (game_type, query))
    };
    games::ALL.iter().flat_map(queries).collect()
}

fn open(game_type: &'static GameType, query: &str, seed: u64) -> Table {
    table_of(game_type, &Fields::parse(query).with("seed", seed))
}

fn table_of(game_type: &'static GameType, fields: &Fields) -> Table {
    let id = TableId::from_bits(0);
    let (setup, history) = Setup::read(game_type, fields, Source::Record, id, Person(1)).unwrap();
    Table::with_history(id, game_type, setup, history, Time(0)).unwrap()
}

/// Plays at random to the end, and shows `check` about one position in `every`.
fn wander(table: &mut Table, seed: u64, every: u32, mut check: impl FnMut(&dyn Game)) -> Vec<Event> {
    let (mut random, mut events) = (random(seed), Vec::new());
    while let Some(seat) = table.turn() {
        // A race against a countdown has no last move, so its time is made to run out.
        if table.countdown.is_some() && events.len() == MOVES_AGAINST_A_COUNTDOWN {
            events.push(Event::Expire(seat));
            table.apply(&Event::Expire(seat), Time(0)).unwrap();
            break;
        }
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
    if game.buttons().iter().any(|&(offered, _)| offered == wanted) {
        return game.check(wanted).ok();
    }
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
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn games_end_and_then_take_no_move((kind, query) in select(setups()), seed: u64) {
        let mut table = open(kind, &query, seed);
        wander(&mut table, seed, 1, |game| assert!(!game.legal_moves().is_empty()));
        prop_assert!(table.legal_moves().is_empty());
        prop_assert!(table.play(Some(Person(1)), "a1").is_err());
        prop_assert!(table.game().draw(&Scene::default()).unwrap().starts_with("<svg"));
    }

    #[test]
    fn moves_and_positions_read_back_as_written((kind, query) in select(setups()), seed: u64) {
        wander(&mut open(kind, &query, seed), seed, 4, |game| {
            assert_eq!(game.position().to_string().parse(), Ok(game.position()));
            for legal in game.legal_moves() {
                assert_eq!(game.read_move(&game.write_move(legal)), Ok(legal));
            }
        });
    }

    #[test]
    fn stored_events_replay_to_the_live_table((kind, query) in select(setups()), seed: u64) {
        let (mut live, mut replayed) = (open(kind, &query, seed), open(kind, &query, seed));
        let mut positions = Vec::new();
        for event in wander(&mut live, seed, 1, |game| positions.push(game.position())) {
            replayed.replay(&event.to_stored(live.game(), Time(0))).unwrap();
        }
        prop_assert_eq!((replayed.game().position(), replayed.places()), (live.game().position(), live.places()));
        let middle = seed as usize % positions.len();
        prop_assert_eq!(&replayed.history.after(middle).position(), &positions[middle]);
    }

    #[test]
    fn a_record_opens_as_the_same_game((kind, query) in select(setups()), seed: u64) {
        let mut live = open(kind, &query, seed);
        wander(&mut live, seed, 1, |_| {});
        let read = record::read(&record::write(&live, false), &Fields::default(), &games::ALL).unwrap();
        let imported = table_of(read.game_type, &read.fields);
        prop_assert_eq!((imported.game().position(), imported.game().places()), (live.game().position(), live.game().places()));
    }

    #[test]
    fn a_move_is_either_listed_or_refused_without_a_trace((kind, query) in select(setups()), seed: u64) {
        let mut random = random(seed);
        wander(&mut open(kind, &query, seed), seed, 2, |game| {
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
        wander(&mut open(kind, &query, seed), seed, 4, |game| {
            game.legal_moves().into_iter().for_each(|legal| assert_eq!(by_clicks(game, legal), Some(legal)));
        });
    }

    #[test]
    fn the_computer_moves_legally_on_any_budget((kind, query) in select(setups()), seed: u64, nodes in 0..2000u64) {
        let mut random = random(seed);
        let every = if open(kind, &query, seed).game().layout().cell_count() > 9 { 40 } else { 2 };
        wander(&mut open(kind, &query, seed), seed, every, |game| {
            let hint = game.advise(&mut Budget::nodes(nodes), &mut random).map(|advice| advice.best);
            let choices = Level::ALL.map(|level| game.choose(level, &mut Budget::nodes(nodes), &mut random));
            choices.into_iter().chain([hint]).for_each(|chosen| assert!(game.legal_moves().contains(&chosen.unwrap())));
        });
    }
}
