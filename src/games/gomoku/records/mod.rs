//! The records that Gomoku players have: move strings, Piskvork's `.psq`, SGF, and the tagged text of game sites.

mod psq;
mod sgf;
mod sgf_syntax;
mod tagged;

use askama::Template;

use super::{
    Gomoku,
    presets::RULES,
    rules::{SIZES, USUAL_SIZE},
};
use crate::{
    games::lines::Rule,
    i18n::Language,
    rules::{Fields, Grid, Layout, Message, Origin, Rules, notation},
    view::{OtherRecords, RecordFormat},
};

pub static OTHER_RECORDS: OtherRecords = OtherRecords {
    read,
    complete,
    import_help: "gomoku-import-help",
    import_inputs: |fields, language| ImportInputs { fields, language }.render(),
    formats: &[
        RecordFormat { name: "sgf", label: "gomoku-as-sgf", extension: "sgf", holds_many: false, write: sgf::write },
        RecordFormat { name: "psq", label: "gomoku-as-psq", extension: "psq", holds_many: false, write: psq::write },
        RecordFormat {
            name: "moves",
            label: "record-as-moves",
            extension: "txt",
            holds_many: false,
            write: write_move_string,
        },
    ],
};

#[derive(Template)]
#[template(path = "games/gomoku/import.html")]
struct ImportInputs<'a> {
    fields: &'a Fields,
    language: Language,
}

fn read(text: &str, asked: &Fields) -> Option<Result<Fields, Message>> {
    let file = sgf::read(text, asked).or_else(|| psq::read(text)).or_else(|| tagged::read(text, asked));
    let file = file.or_else(|| read_move_string(text).map(Ok))?;
    // It was played under some rule, and the page should say if that is only our guess.
    Some(file.map(|record| {
        let is_guessed = record.get("rule").or(asked.get("rule")).is_none();
        record.with_some(OtherRecords::GUESSED, is_guessed.then_some(1))
    }))
}

/// Programs write a rule as a word, as the name of one of Renju's openings, or as its number in the Gomocup protocol.
fn rule_named(written: &str) -> Option<&'static str> {
    const RENJU: [&str; 7] = ["renju", "rif", "taraguchi", "soosyrv", "yamaguchi", "tarannikov", "sakata"];
    let plain = notation::plain(written);
    let has = |words: &[&str]| words.iter().any(|word| plain.contains(word));
    let rule = match plain.as_str() {
        _ if has(&RENJU) => Rule::Renju,
        _ if has(&["free", "fastgame"]) => Rule::Freestyle,
        _ if has(&["standard", "exact"]) => Rule::Standard,
        "0" => Rule::Freestyle,
        "1" => Rule::Standard,
        "2" | "4" => Rule::Renju,
        _ => return None,
    };
    Some(rule.as_str())
}

fn read_move_string(text: &str) -> Option<Fields> {
    let moves = notation::split_moves(text);
    (notation::cell_names(moves.first()?)?.len() == 1).then(|| Fields::default().with("moves", moves.join(" ")))
}

fn write_move_string(record: &Fields) -> Result<String, Message> {
    let game = from_the_start(record)?;
    Ok(game.stones.iter().map(|&stone| game.layout().name(stone).to_string()).collect::<String>() + "\n")
}

fn complete(mut record: Fields, asked: &Fields) -> Fields {
    // A given position says its size too.
    let has_size = record.get("size").or(record.get("position")).is_some();
    record = asked.only(["rule"].into_iter().chain((!has_size).then_some("size"))).with_all(record);
    let is_refused = |record: &Fields| play_through(record).is_ok_and(|(_, rest)| !rest.is_empty());
    let standard = record.clone().with("rule", Rule::Standard.as_str());
    if record.get("rule").is_none() && is_refused(&record) && !is_refused(&standard) {
        return standard.with(OtherRecords::GUESSED, 1);
    }
    let Ok((game, rest)) = play_through(&record) else { return record };
    let point = game.read_move(rest.first().map_or("", String::as_str)).ok().and_then(|steps| steps.last_cell());
    let is_forbidden =
        point.is_some_and(|point| game.board.mark(point).is_none() && game.board.forbidden(point).is_some());
    if rest.len() == 1 && is_forbidden && game.turn().is_some() {
        let mut moves = notation::split_moves(record.get("moves").unwrap_or_default());
        record = record.with_some(OtherRecords::LEFT_OUT, moves.pop()).with("moves", moves.join(" "));
    }
    record
}

/// The game after as many of the record's moves as are legal, and the other moves.
fn play_through(record: &Fields) -> Result<(Gomoku, Vec<String>), Message> {
    let mut game = Gomoku::set_up(record, Origin::Record)?;
    let moves = game.split_moves(record.get("moves").unwrap_or_default());
    for (index, written) in moves.iter().enumerate() {
        let Ok(legal) = game.find_move(written) else { return Ok((game, moves[index..].to_vec())) };
        game.play(legal);
    }
    Ok((game, Vec::new()))
}

/// For the formats that hold only moves.
fn from_the_start(record: &Fields) -> Result<Gomoku, Message> {
    if record.get("position").is_some() { Err(Message::new("gomoku-cannot-hold")) } else { Ok(play_through(record)?.0) }
}

fn grid_of(size: Option<&str>) -> Result<Grid, Message> {
    let size = Fields::default().with_some("size", size).number("size", SIZES, "gomoku-bad-size")?;
    Ok(Grid::square(size.unwrap_or(USUAL_SIZE)))
}

/// The name of the point that a record writes as `written`. It counts from 0 at the top left.
fn point_name(grid: Grid, (column, row): (i32, i32), written: &str) -> Result<String, Message> {
    let cell = grid.cell(column, row).ok_or_else(|| Message::new("gomoku-off-board").quoting(written))?;
    Ok(Layout::Grid(grid).name(cell).to_string())
}
