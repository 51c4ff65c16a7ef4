//! Reading notation as people type it, and as their keyboards and word processors change it.

/// Lower-case text with ASCII dashes, dots, digits and single spaces.
pub fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        match ascii_twin(c) {
            '…' => plain.push_str("..."),
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2066}'..='\u{2069}' => {}
            c if !c.is_whitespace() => plain.push(c.to_ascii_lowercase()),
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
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        // What Chinese, Japanese and Arabic keyboards give.
        '！'..='～' => shifted('！', '!'),
        '٠'..='٩' => shifted('٠', '0'),
        '、' | '،' => ',',
        _ => c,
    }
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

/// The moves in a list, which may have commas, move numbers and spaces around its dashes.
pub fn move_list(text: &str) -> Vec<String> {
    plain(text)
        .replace(" -", "-")
        .replace("- ", "-")
        .split([' ', ',', ';'])
        .map(|word| without_move_number(word).trim_end_matches('.'))
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

fn without_move_number(word: &str) -> &str {
    const CLOSERS: [char; 3] = ['.', ')', ':'];
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.is_empty() || rest.starts_with(CLOSERS) { rest.trim_start_matches(CLOSERS) } else { word }
}
