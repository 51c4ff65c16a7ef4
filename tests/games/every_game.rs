//! What must hold for any game. A new one is tested by being in the list.

use parlour::{
    games,
    rules::{Budget, Cell, Click, Fields, Level, Move, Origin, Selection, Steps, Time},
    table::{Event, Game, GameType, Person, Setup, StoredEvent, Table, TableId, record},
    view::{Offer, Scene},
};
use rand::{RngExt, seq::IndexedRandom};

use crate::{couriers, random};

const MOST_MOVES: usize = 1200;
const MOVES_AGAINST_A_COUNTDOWN: usize = 40;
const GAMES_FOR_EACH_SETUP: u64 = 4;

/// One game with one set-up, played by one run of the dice.
struct Case {
    game_type: &'static GameType,
    query: String,
    seed: u64,
}

/// The game's default, and every combination of one preset from each row.
fn queries(game_type: &GameType) -> Vec<String> {
    let mut combinations = vec![String::new()];
    for row in game_type.about.presets {
        let earlier = std::mem::take(&mut combinations);
        for preset in row.presets {
            combinations.extend(earlier.iter().map(|query| format!("{query}&{}", preset.query)));
        }
    }
    if !game_type.about.presets.is_empty() {
        combinations.push(String::new());
    }
    combinations
}

fn for_every_case(test: impl Fn(&Case)) {
    for game_type in games::ALL.iter().chain(&couriers::GAMES) {
        for query in queries(game_type) {
            for seed in 0..GAMES_FOR_EACH_SETUP {
                // This is shown only if the test fails.
                println!("{} {query}, seed {seed}", game_type.about.slug);
                test(&Case { game_type, query: query.clone(), seed });
            }
        }
    }
}

fn table_of(game_type: &'static GameType, fields: &Fields) -> Table {
    let id = TableId::from_bits(0);
    let (setup, history) = Setup::read(game_type, fields, Origin::Record, id, Person(1)).unwrap();
    Table::with_history(id, game_type, setup, history, Time(0)).unwrap()
}

impl Case {
    fn open(&self) -> Table {
        table_of(self.game_type, &Fields::parse(&self.query).with("seed", self.seed))
    }

    /// Plays at random to the end, and shows `check` about one position in `every`.
    fn wander(&self, every: u32, mut check: impl FnMut(&dyn Game)) -> (Table, Vec<StoredEvent>) {
        let mut table = self.open();
        let mut random = random(self.seed);
        let mut stored = Vec::new();
        while let Some(seat) = table.turn() {
            assert!(stored.len() < MOST_MOVES, "the game does not end");
            // A race against a countdown has no last move, so its time is made to run out.
            let event = if table.countdown.is_some() && stored.len() == MOVES_AGAINST_A_COUNTDOWN {
                Event::Expire(seat)
            } else {
                Event::Move(seat, *table.legal_moves().choose(&mut random).unwrap())
            };
            if random.random_ratio(1, every) {
                check(table.game());
            }
            stored.extend(table.record(&[event], Time(0)).unwrap());
        }
        (table, stored)
    }
}

/// Takes the steps of `wanted` one by one, each of which has to be on offer.
fn by_clicks(game: &dyn Game, first_offer: &Offer, wanted: Move) -> Option<Move> {
    let steps = game.steps(wanted);
    let mut selection = Selection::NONE;
    for &cell in &steps.cells {
        if selection.is_empty() {
            assert!(first_offer.starts.contains(&cell));
        } else {
            assert!(game.offer(&selection).targets.contains(&cell));
        }
        match game.click(&selection, cell) {
            Click::Select(longer) => selection = longer,
            Click::Try { attempt, .. } => return game.check(&attempt).ok(),
            Click::Refuse(_) => return None,
        }
    }
    let offered = game.offer(&selection).choices;
    offered.into_iter().find(|&(choice, _)| Some(choice) == steps.choice).map(|(_, legal)| legal)
}

#[test]
fn games_end_and_then_take_no_move() {
    for_every_case(|case| {
        let mut last_offered = Vec::new();
        let (table, _) = case.wander(1, |game| {
            assert!(!game.legal_moves().is_empty());
            last_offered = game.legal_moves().into_iter().take(8).map(|legal| game.steps(legal)).collect();
        });
        let game = table.game();
        assert!(game.draw(&Scene::default()).unwrap().starts_with("<svg"));
        // It is the table that ends a race against a countdown, and not the game.
        if table.countdown.is_none() {
            assert_eq!((game.turn(), game.legal_moves()), (None, Vec::new()));
            assert!(last_offered.iter().all(|steps| game.allow(steps).is_err()));
        }
    });
}

#[test]
fn moves_read_back_as_they_are_written_and_shown() {
    for_every_case(|case| {
        case.wander(4, |game| {
            for legal in game.legal_moves() {
                assert_eq!(game.find_move(&game.write_move(legal)), Ok(legal));
                assert_eq!(game.find_move(&game.show_move(legal)), Ok(legal));
            }
        });
    });
}

#[test]
fn a_position_sets_the_same_position_up() {
    for_every_case(|case| {
        case.wander(4, |game| {
            // A given position has no opening, and cannot hold a seat that has its place already.
            if game.places().is_empty() {
                let fields = game.fields().without("opening").with("position", game.position());
                let again = case.game_type.set_up(&fields, Origin::Record).unwrap();
                assert_eq!(again.position(), game.position());
            }
        });
    });
}

#[test]
fn stored_events_replay_to_the_live_table() {
    for_every_case(|case| {
        let mut positions = Vec::new();
        let (live, stored) = case.wander(1, |game| positions.push(game.position()));
        let mut replayed = case.open();
        for event in &stored {
            replayed.replay(event).unwrap();
        }
        assert_eq!((replayed.game().position(), replayed.places()), (live.game().position(), live.places()));
        for count in (0..positions.len()).step_by(7) {
            assert_eq!(replayed.history.after(count).position(), positions[count]);
        }
    });
}

#[test]
fn a_record_opens_as_the_same_game() {
    for_every_case(|case| {
        let (live, _) = case.wander(1, |_| {});
        let known = std::slice::from_ref(case.game_type);
        let read = record::read(&record::write(&live, false), &Fields::default(), known).unwrap();
        let imported = table_of(read.game_type, &read.fields);
        assert_eq!(imported.game().position(), live.game().position());
        assert_eq!(imported.game().places(), live.game().places());
    });
}

#[test]
fn any_steps_make_a_listed_move_or_are_refused() {
    for_every_case(|case| {
        let mut random = random(case.seed);
        case.wander(2, |game| {
            let cells = [(); 3].map(|()| Cell::new(random.random_range(0..game.layout().cell_count())));
            for count in 0..=cells.len() {
                if let Ok(legal) = game.check(&Steps::on(&cells[..count])) {
                    assert!(game.legal_moves().contains(&legal));
                }
            }
        });
    });
}

#[test]
fn every_legal_move_can_be_made_by_clicks() {
    for_every_case(|case| {
        case.wander(4, |game| {
            let first_offer = game.offer(&Selection::NONE);
            for legal in game.legal_moves() {
                assert_eq!(by_clicks(game, &first_offer, legal), Some(legal));
            }
        });
    });
}

#[test]
fn the_computer_moves_legally_on_any_budget() {
    for_every_case(|case| {
        let mut random = random(case.seed);
        let every = if case.open().game().layout().cell_count() > 16 { 40 } else { 2 };
        case.wander(every, |game| {
            let nodes = random.random_range(0..2000);
            let hint = game.advise(&mut Budget::nodes(nodes), &mut random).unwrap();
            assert!(game.legal_moves().contains(&hint.best));
            for &level in Level::ALL {
                let chosen = game.choose(level, &mut Budget::nodes(nodes), &mut random).unwrap();
                assert!(game.legal_moves().contains(&chosen), "{level:?}");
            }
        });
    });
}
