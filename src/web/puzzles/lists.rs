//! Today's puzzles, and all of one game's.

use actix_web::web::Data;
use askama::Template;

use super::position::Errand;
use crate::{
    i18n::Language,
    puzzle::{Puzzle, Shelf},
    rules::{Fields, Message},
    service::{Progress, Puzzles, Visitor},
    web::{
        Handled,
        error::WebError,
        extract::{Form, GamePath},
        links::with_query,
        new_game::Remembered,
        reader::Reader,
        respond,
        widgets::Frame,
    },
};

#[derive(Template)]
#[template(path = "puzzles/today.html")]
struct TodayPage<'a> {
    frame: Frame<'a>,
    language: Language,
    streak: usize,
    games: Vec<GameLine>,
}

struct GameLine {
    picture: String,
    name: String,
    todays: String,
    length: String,
    is_solved: bool,
    list: String,
    progress: String,
}

#[derive(Template)]
#[template(path = "puzzles/list.html")]
struct ListPage<'a> {
    frame: Frame<'a>,
    language: Language,
    /// The label and the address of each rule, and whether it is the one shown.
    rules: Vec<(&'static str, String, bool)>,
    progress: String,
    /// The first that is not solved.
    next: Option<String>,
    lengths: Vec<(String, Vec<Entry>)>,
}

struct Entry {
    number: u16,
    address: String,
    is_solved: bool,
}

pub async fn today(puzzles: Data<Puzzles>, reader: Reader, visitor: Visitor, remembered: Remembered) -> Handled {
    let language = reader.language;
    let progress = puzzles.progress(visitor).await?;
    let mut games = Vec::new();
    for game_type in puzzles.games() {
        let Ok(shelf) = Shelf::for_setup(game_type, &remembered.quick_setup(game_type.about, language)) else {
            continue;
        };
        let Some(todays) = puzzles.todays(shelf) else { continue };
        games.push(GameLine {
            picture: reader.links.cover(todays.slug()),
            name: name_of_shelf(language, shelf),
            todays: Errand::Daily.address(&reader, todays, Fields::default()),
            length: language.counting("puzzles-length", todays.win_in),
            is_solved: progress.has_solved_today(todays),
            list: list_address(&reader, shelf),
            progress: progress_on(language, shelf, &progress),
        });
    }
    let frame = Frame::new(&reader, language.text("puzzles-title"), "/puzzles").with_sheet("puzzle");
    respond::page(&TodayPage { frame, language, streak: puzzles.streak(visitor).await?.days, games })
}

pub async fn list(
    puzzles: Data<Puzzles>,
    (reader, visitor, remembered): (Reader, Visitor, Remembered),
    GamePath(game_type): GamePath,
    form: Form,
) -> Handled {
    let language = reader.language;
    if game_type.about.puzzles.is_empty() {
        return Err(WebError::NoSuchPage);
    }
    let shelf =
        Shelf::for_setup(game_type, &remembered.quick_setup(game_type.about, language).with_all(form.only(["rule"])))?;
    let progress = puzzles.progress(visitor).await?;
    let address = |puzzle| Errand::List.address(&reader, puzzle, Fields::default());
    let entry = |puzzle: Puzzle| Entry {
        number: puzzle.number,
        address: address(puzzle),
        is_solved: progress.has_solved(puzzle),
    };
    let length =
        |moves| (language.counting("puzzles-length", moves), shelf.won_in(moves).into_iter().map(entry).collect());
    let rule = |other: Shelf| Some((other.name_of_rule()?, list_address(&reader, other), other.rule == shelf.rule));
    let mut frame = Frame::new(&reader, language.text("puzzles-title"), &list_path(shelf)).with_sheet("puzzle");
    frame.subheading = Some(name_of_shelf(language, shelf));
    respond::page(&ListPage {
        frame,
        language,
        rules: Shelf::all(game_type).into_iter().filter_map(rule).collect(),
        progress: progress_on(language, shelf, &progress),
        next: shelf.puzzles().find(|&puzzle| !progress.has_solved(puzzle)).map(address),
        lengths: (1..=Puzzle::LONGEST).map(length).collect(),
    })
}

pub fn name_of_shelf(language: Language, shelf: Shelf) -> String {
    let names = [shelf.game_type.about.name].into_iter().chain(shelf.name_of_rule());
    names.map(|name| language.text(name)).collect::<Vec<_>>().join(" · ")
}

pub fn list_address(reader: &Reader, shelf: Shelf) -> String {
    reader.links.page(&list_path(shelf))
}

fn list_path(shelf: Shelf) -> String {
    with_query(format!("/{}/puzzles", shelf.game_type.about.slug), &shelf.fields())
}

fn progress_on(language: Language, shelf: Shelf, progress: &Progress) -> String {
    let solved = shelf.puzzles().filter(|&puzzle| progress.has_solved(puzzle)).count();
    language.say(&Message::new("puzzles-progress").number("number", solved).number("total", shelf.puzzles().count()))
}
