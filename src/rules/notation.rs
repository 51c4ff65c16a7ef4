//! Reading notation as people type it, and as their keyboards and word processors change it.

use encoding_rs::{Encoding, UTF_8};

use super::digits::ascii_digit;

/// Lower-case text with ASCII dashes, dots, digits and single spaces.
pub fn plain(text: &str) -> String {
    let mut plain = plain_with_capitals(text);
    plain.make_ascii_lowercase();
    plain
}

/// [`plain`] for a notation in which capitals matter.
pub fn plain_with_capitals(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        match ascii_twin(c) {
            '…' => plain.push_str("..."),
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2066}'..='\u{2069}' => {}
            // A file in UTF-16 without a byte-order mark has a zero beside each letter.
            c if c.is_control() && !c.is_whitespace() => {}
            c if !c.is_whitespace() => plain.push(c),
            _ if plain.is_empty() || plain.ends_with(' ') => {}
            _ => plain.push(' '),
        }
    }
    plain.truncate(plain.trim_end().len());
    plain
}

fn ascii_twin(c: char) -> char {
    let shifted = |from: char, to: char| char::from_u32(c as u32 - from as u32 + to as u32).unwrap_or(c);
    match c {
        _ if c.is_ascii() => c,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        // What Chinese, Japanese and Arabic keyboards give.
        '！'..='～' => shifted('！', '!'),
        '。' | '٫' => '.',
        '、' | '،' => ',',
        // A byte that is not UTF-8 is most often an older encoding's dash or space.
        char::REPLACEMENT_CHARACTER => ' ',
        _ => ascii_digit(c).unwrap_or(c),
    }
}

/// The text of a file, in the encoding that its byte-order mark or its label declares. Otherwise it is UTF-8.
pub fn decode(bytes: &[u8]) -> String {
    declared_encoding(bytes).unwrap_or(UTF_8).decode(bytes).0.into_owned()
}

/// Of all the formats, only SGF has a label, as in `CA[Shift_JIS]`.
fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = memchr::memmem::find(bytes, b"CA[")? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    // A label that could be read byte by byte is wrong if it says UTF-16.
    Encoding::for_label(label).map(Encoding::output_encoding)
}

/// Passes over control characters, as [`plain`] does, and keeps the lines.
pub fn without_controls(text: &str) -> String {
    text.replace(|c: char| c.is_control() && !c.is_whitespace(), "")
}

/// The lines of a text, whichever way they end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split(['\r', '\u{85}', '\u{2028}', '\u{2029}']))
}

/// False for characters that break lines or could turn the surrounding sentence around.
pub fn is_harmless(c: char) -> bool {
    !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The letter-and-number names in a [`plain`] move, or `None` if it holds anything else.
pub fn cell_names(plain: &str) -> Option<Vec<&str>> {
    let mut names = Vec::new();
    let mut rest = plain;
    loop {
        let digits = rest.strip_prefix(|c: char| c.is_ascii_lowercase())?;
        let after = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        if after.len() == digits.len() {
            return None;
        }
        names.push(&rest[..rest.len() - after.len()]);
        if after.is_empty() {
            return Some(names);
        }
        rest = after.trim_start_matches([' ', '-']);
    }
}

/// The moves in a list. It may have commas, underscores, move numbers, spaces around its dashes, a
/// closing result such as `1-0`, or nothing at all between one move and the next.
pub fn split_moves(list: &str) -> Vec<String> {
    let tidy = plain(list).replace(" -", "-").replace("- ", "-");
    let words = words_before_result(&tidy).map(|word| without_move_number(word).trim_end_matches('.'));
    words.flat_map(run_together).map(str::to_owned).collect()
}

/// The words of a [`plain`] list of moves, without a closing result such as `1-0`.
pub fn words_before_result(plain: &str) -> impl Iterator<Item = &str> {
    const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];
    let mut words: Vec<&str> = plain.split([' ', ',', ';', '_']).filter(|word| !word.is_empty()).collect();
    words.pop_if(|last| RESULTS.contains(&last.trim_end_matches('.')));
    words.into_iter()
}

/// [`split_moves`] for a game whose moves take two cells, so that `b3 a2` is one move.
pub fn split_two_cell_moves(list: &str) -> Vec<String> {
    let is_one_cell = |word: &String| cell_names(word).is_some_and(|names| names.len() == 1);
    let mut words = split_moves(list).into_iter().peekable();
    let mut moves = Vec::new();
    while let Some(word) = words.next() {
        let second = words.next_if(|next| is_one_cell(&word) && is_one_cell(next));
        moves.push(second.map_or_else(|| word.clone(), |second| format!("{word}-{second}")));
    }
    moves
}

/// Cuts wherever a letter follows a digit: `h8h9` is two moves.
fn run_together(mut word: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let is_joint = |pair: &[u8]| pair[0].is_ascii_digit() && pair[1].is_ascii_lowercase();
        let length = word.as_bytes().windows(2).position(is_joint).map_or(word.len(), |joint| joint + 1);
        let (first, rest) = word.split_at(length);
        word = rest;
        Some(first).filter(|first| !first.is_empty())
    })
}

/// What follows a move number such as `12.` or `12...`, if the word begins with one.
pub fn after_move_number(word: &str) -> Option<&str> {
    const CLOSERS: [char; 3] = ['.', ')', ':'];
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.starts_with(CLOSERS).then(|| rest.trim_start_matches(CLOSERS))
}

/// A number by itself counts the moves too.
fn without_move_number(word: &str) -> &str {
    if word.bytes().all(|byte| byte.is_ascii_digit()) { "" } else { after_move_number(word).unwrap_or(word) }
}
