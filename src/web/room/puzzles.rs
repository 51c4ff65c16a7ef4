//! Setting a room puzzles, and who has solved which.

use actix_web::web::Data;
use askama::Template;

use super::{RoomAction, screen::RoomScreen};
use crate::{
    i18n::Language,
    puzzle::{Puzzle, Shelf},
    room::PuzzleSet,
    rules::{Day, Fields},
    service::{Puzzles, Rooms, Visitor},
    table::RoomId,
    web::{
        Handled,
        extract::Form,
        new_game::Remembered,
        puzzles::{Mark, SetStrip, name_of_shelf},
        reader::Reader,
        respond,
        widgets::{Choice, FormTarget, Frame, Live},
    },
};

/// The latest.
const SETS_LISTED: usize = 100;

#[derive(Template)]
#[template(path = "room/puzzles.html")]
struct PuzzlesPage<'a> {
    frame: Frame<'a>,
    language: Language,
    screen: RoomScreen<'a>,
    results: Option<Results>,
    form: FormTarget,
    shelves: Vec<Choice>,
    lengths: Vec<Choice>,
    /// The title, the day and the address of each, the latest first.
    sets: Vec<(String, Day, String)>,
}

/// The part that keeps itself up to date.
#[derive(Template)]
#[template(path = "room/puzzle-results.html")]
struct Results {
    language: Language,
    title: String,
    /// The address of each.
    puzzles: Vec<String>,
    rows: Vec<Row>,
    ending: Option<FormTarget>,
    live: Live,
}

struct Row {
    name: String,
    marks: Vec<Mark>,
    solved: usize,
}

pub async fn show(
    (rooms, puzzles): (Data<Rooms>, Data<Puzzles>),
    (reader, visitor, remembered): (Reader, Visitor, Remembered),
    id: RoomId,
    form: Form,
) -> Handled {
    let language = reader.language;
    let snapshot = rooms.view(id, visitor).await?;
    let room = &snapshot.room;
    room.check_host(snapshot.person)?;
    let screen = RoomScreen::new(&reader, &snapshot);
    let shown = room.find_puzzle_set(form.parsed("set")?)?;
    let results = shown.map(|set| Results::new(screen, set));
    if let Some(results) = results.as_ref().filter(|_| reader.wants_fragment) {
        return respond::page(results);
    }

    let last = room.puzzle_sets.last().and_then(|set| SetStrip::puzzles(&reader, set).pop());
    let mut shelves = Vec::new();
    for game_type in puzzles.games() {
        let usual = remembered.quick_setup(game_type.about, language);
        let mut of_game = Shelf::all(game_type);
        of_game.sort_by_key(|shelf| Some(shelf.rule) != usual.get("rule"));
        shelves.extend(of_game.into_iter().map(|shelf| Choice {
            label: name_of_shelf(language, shelf),
            value: fields_of(shelf).encode(),
            is_chosen: last.is_some_and(|last| fields_of(last.shelf()) == fields_of(shelf)),
        }));
    }
    let length = |moves: u8| Choice {
        label: language.counting("puzzles-length", moves),
        value: moves.to_string(),
        is_chosen: last.is_some_and(|last| last.win_in == moves),
    };
    let listed = |set: &PuzzleSet| {
        (SetStrip::title(&reader, set), set.set_at.day_in(&reader.site.zone), screen.link(&rest_of(set)))
    };
    respond::page(&PuzzlesPage {
        frame: screen.frame(language.text("puzzles-title"), "/puzzles").with_sheet("room-puzzles"),
        language,
        screen,
        results,
        form: screen.form(RoomAction::SetPuzzles).with("after", room.puzzle_sets.len()),
        shelves,
        lengths: (1..=Puzzle::LONGEST).map(length).collect(),
        sets: room.puzzle_sets.iter().rev().take(SETS_LISTED).map(|set| listed(set)).collect(),
    })
}

fn fields_of(shelf: Shelf) -> Fields {
    shelf.fields().with("game", shelf.game_type.about.slug)
}

fn rest_of(set: &PuzzleSet) -> String {
    format!("/puzzles?set={}", set.number)
}

impl Results {
    fn new(screen: RoomScreen, set: &PuzzleSet) -> Results {
        let RoomScreen { reader, language, snapshot, room, .. } = screen;
        let puzzles = SetStrip::puzzles(reader, set);
        let mut rows = Vec::new();
        for member in room.members() {
            rows.push(Row {
                name: screen.name_of(member.id).to_owned(),
                marks: puzzles.iter().map(|puzzle| Mark::of(language, set.tries(member.id, puzzle.number))).collect(),
                solved: set.solved_by(member.id),
            });
        }
        Results {
            language,
            title: SetStrip::title(reader, set),
            puzzles: puzzles.into_iter().map(|puzzle| SetStrip::address(reader, snapshot, puzzle)).collect(),
            rows,
            ending: (!set.is_over).then(|| screen.form(RoomAction::EndPuzzles).with("set", set.number)),
            live: screen.asking(&rest_of(set)),
        }
    }
}
