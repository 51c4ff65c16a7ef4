//! Cutting a file into games, and each into its tags and the moves of its main line.

use crate::rules::{Message, Seat, notation};

/// In bytes. A capture of all twenty pieces has fewer.
const LONGEST_MOVE: usize = 100;

/// One game, as it is written. The rules have yet to look at it.
#[derive(Default)]
pub struct Recorded {
    tags: Vec<(String, String)>,
    pub moves: Vec<String>,
    /// As the moves end. The tag may say it instead.
    pub result: Option<Outcome>,
    /// Clock notes and marks such as `$1` count as comments.
    pub has_comments: bool,
    pub has_variations: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Won(Seat),
    Drawn,
    Open,
}

impl Outcome {
    /// International draughts gives two points for a win.
    pub fn read(word: &str) -> Option<Outcome> {
        match notation::plain(word).replace(':', "-").trim_end_matches('.') {
            "1-0" | "2-0" => Some(Outcome::Won(Seat::FIRST)),
            "0-1" | "0-2" => Some(Outcome::Won(Seat::SECOND)),
            "1/2-1/2" | "½-½" | "1/2" | "1-1" => Some(Outcome::Drawn),
            "*" => Some(Outcome::Open),
            _ => None,
        }
    }
}

impl Recorded {
    /// `None` if it is missing or blank.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(value.trim()).filter(|value| !value.is_empty())
    }

    /// The number with which the tag `GameType` begins.
    pub fn game_type(&self) -> Option<u32> {
        self.tag("GameType")?.split(',').next()?.trim().parse().ok()
    }

    pub fn has_tags(&self) -> bool {
        !self.tags.is_empty()
    }

    fn is_empty(&self) -> bool {
        self.tags.is_empty() && self.moves.is_empty()
    }
}

#[derive(Default)]
struct Reader {
    games: Vec<Recorded>,
    game: Recorded,
    /// How many variations deep it is.
    depth: usize,
    /// The words since the last tag, comment or bracket.
    words: String,
}

pub fn games_in(text: &str) -> Result<Vec<Recorded>, Message> {
    let unfinished = || Message::new("portable-unfinished");
    let mut reader = Reader::default();
    let mut rest = text;
    while let Some(start) = rest.find(['[', '{', '(', ')', ';', '%']) {
        let (before, from_mark) = rest.split_at(start);
        let (mark, after) = from_mark.split_at(1);
        reader.add_words(before);
        rest = after;
        match mark {
            "[" => rest = reader.add_tag(after).ok_or_else(unfinished)?,
            "{" => rest = after.split_once('}').ok_or_else(unfinished)?.1,
            ";" | "%" => rest = after.split_once(is_line_end).unwrap_or_default().1,
            // A promotion may be written e8(Q).
            "(" if is_promotion(before, after) => {
                reader.add_words(&after[..1]);
                rest = &after[2..];
                continue;
            }
            "(" => reader.depth += 1,
            _ => reader.depth = reader.depth.saturating_sub(1),
        }
        reader.take_words();
        reader.game.has_comments |= matches!(mark, "{" | ";");
        reader.game.has_variations |= mark == "(";
    }
    if reader.depth > 0 {
        return Err(unfinished());
    }
    reader.add_words(rest);
    reader.take_words();
    reader.end_game();
    Ok(reader.games)
}

fn is_line_end(sign: char) -> bool {
    matches!(sign, '\n' | '\r')
}

fn is_promotion(before: &str, after: &str) -> bool {
    before.ends_with(['1', '8']) && matches!(after.as_bytes(), [b'Q' | b'R' | b'B' | b'N', b')', ..])
}

impl Reader {
    fn add_words(&mut self, text: &str) {
        if self.depth == 0 {
            self.words.push_str(text);
        }
    }

    /// Returns what follows the tag.
    fn add_tag<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        const QUOTES: [char; 4] = ['"', '“', '”', '„'];
        let name_end = text.find(|sign| QUOTES.contains(&sign) || is_line_end(sign) || sign == ']')?;
        let (name, after_name) = text.split_at(name_end);
        let is_named = name.contains(|sign: char| sign.is_ascii_alphabetic());
        let Some(quoted) = after_name.strip_prefix(QUOTES).filter(|_| is_named) else {
            return Some(after_name.split_once(']')?.1);
        };
        // A value may hold brackets and, in careless files, quotes. It ends at a quote that a bracket follows.
        // The line is read no further than that, since it may be the whole file.
        let ends = || {
            let signs = quoted.char_indices().take_while(|&(_, sign)| !is_line_end(sign));
            let is_closed = |end: usize| quoted[end..].trim_start_matches([' ', '\t']).starts_with(']');
            signs.filter(move |&(end, sign)| QUOTES.contains(&sign) && is_closed(end + sign.len_utf8()))
        };
        let is_escaped = |end: usize| quoted[..end].chars().rev().take_while(|&sign| sign == '\\').count() % 2 == 1;
        let (end, _) = ends().find(|&(end, _)| !is_escaped(end)).or_else(|| ends().last())?;
        let value = &quoted[..end];
        let rest = quoted[end..].split_once(']')?.1;
        self.take_words();
        if !self.game.moves.is_empty() {
            self.end_game();
        }
        self.game.tags.push((notation::plain(name), value.replace("\\\"", "\"").replace("\\\\", "\\")));
        Some(rest)
    }

    fn take_words(&mut self) {
        let plain = notation::plain_with_capitals(&std::mem::take(&mut self.words));
        for word in joined(plain.split([' ', ',', '_']).filter(|word| !word.is_empty())) {
            let word = notation::after_move_number(&word).filter(|_| !word.contains(':')).unwrap_or(&word);
            let (word, glyph) = word.split_once('$').unwrap_or((word, ""));
            self.game.has_comments |= !glyph.is_empty() || word.ends_with(['!', '?']);
            if let Some(result) = Outcome::read(word) {
                self.game.result = Some(result);
                self.end_game();
            } else if is_move(word) {
                self.game.moves.push(word.trim_end_matches('.').to_owned());
            }
        }
    }

    fn end_game(&mut self) {
        let game = std::mem::take(&mut self.game);
        if !game.is_empty() {
            self.games.push(game);
        }
    }
}

/// Puts a move together again that has spaces around its dash or its cross, as `32 - 28` or `11x 2`.
fn joined<'a>(words: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut moves: Vec<String> = Vec::new();
    for word in words {
        let is_joint = |sign: char| matches!(sign, '-' | 'x' | '×');
        let ends_in_square = |last: &str| last.trim_end_matches(is_joint).ends_with(|sign: char| sign.is_ascii_digit());
        let goes_on =
            word.strip_prefix(is_joint).is_some_and(|rest| rest.chars().next().is_none_or(char::is_alphanumeric));
        match moves.last_mut() {
            Some(last)
                if last.len() < LONGEST_MOVE && ends_in_square(last) && (goes_on || last.ends_with(is_joint)) =>
            {
                last.push_str(word)
            }
            _ => moves.push(word.to_owned()),
        }
    }
    moves
}

/// A bare number counts the moves, and signs such as `+-` judge them. Two dashes are a move that is missing.
fn is_move(word: &str) -> bool {
    let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
    let is_remark = matches!(word, "e.p." | "ep" | "N") || !word.contains(char::is_alphanumeric);
    word == "--" || !is_number && !is_remark
}
