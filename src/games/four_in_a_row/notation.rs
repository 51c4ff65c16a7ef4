//! Moves as players write them: cells such as `d1`, the letters of columns, or a string of their numbers such as `4453`.

use super::{FourInARow, board::GRID};
use crate::{
    games::move_strings,
    rules::{Fields, Message, notation},
    view::{OtherRecords, RecordFormat},
};

pub static OTHER_RECORDS: OtherRecords = OtherRecords {
    read: read_record,
    import_help: "four-import-help",
    formats: &[RecordFormat {
        name: "moves",
        label: "record-as-moves",
        extension: "txt",
        holds_many: false,
        write: write_numbers,
    }],
    ..OtherRecords::NONE
};

/// Counts from 0.
pub fn column_named(text: &str) -> Option<u32> {
    match notation::plain(text).as_bytes() {
        [letter @ b'a'..=b'g'] => Some((letter - b'a').into()),
        [digit @ b'1'..=b'7'] => Some((digit - b'1').into()),
        _ => None,
    }
}

/// A bare number is a column here, so only one with a dot or the like after it counts the moves.
pub fn split_moves(list: &str) -> Vec<String> {
    let plain = notation::plain(list);
    let mut moves = Vec::new();
    for word in notation::words_before_result(plain.trim_end_matches('.')) {
        let mut rest = notation::after_move_number(word).unwrap_or(word);
        while !rest.is_empty() {
            let length = match rest.as_bytes() {
                [b'a'..=b'z', b'0'..=b'9', ..] => 2,
                [b'a'..=b'g' | b'0'..=b'9' | b'-', ..] => 1,
                _ => rest.len(),
            };
            let (first, others) = rest.split_at(length);
            moves.extend((first != "-").then(|| first.to_owned()));
            rest = others;
        }
    }
    moves
}

fn read_record(text: &str, asked: &Fields) -> Option<Result<Fields, Message>> {
    let plain = notation::plain(text);
    let words: Vec<&str> = notation::words_before_result(plain.trim_end_matches('.')).collect();
    let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    if !words.is_empty() && words.iter().all(is_number) {
        return Some(Ok(Fields::default().with("moves", text)));
    }
    // Numbers with dashes between them are more likely the squares of another game.
    move_strings::read::<FourInARow>(text, asked).filter(|_| !words.concat().contains('-'))
}

fn write_numbers(record: &Fields) -> Result<String, Message> {
    move_strings::write::<FourInARow>(record, |cell| (GRID.column(cell) + 1).to_string())
}
