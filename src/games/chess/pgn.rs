//! PGN: what it has that PDN has not.

use super::{Chess, pieces::LETTERS, rules::shift_of, san};
use crate::{
    games::portable::{self, Chosen, Recorded, Style},
    rules::{Fields, Message, Origin, Rules, notation},
    view::{OtherRecords, RecordFormat},
};

const SIDES: [&str; 2] = ["White", "Black"];
/// What the tag `Variant` may say of a game of plain chess.
const PLAIN: [&str; 5] = ["standard", "chess", "normal", "from position", "classical"];

pub static OTHER_RECORDS: OtherRecords = OtherRecords {
    read,
    import_help: "chess-import-help",
    formats: &[RecordFormat { name: "pgn", label: "chess-as-pgn", extension: "pgn", holds_many: true, write }],
    ..OtherRecords::NONE
};

fn read(text: &str, asked: &Fields) -> Option<Result<Fields, Message>> {
    let is_chosen = asked.get("game") == Some(super::ABOUT.slug);
    let chosen = Chosen::of(text, asked, |first| is_chosen || is_chess(first))?;
    Some(chosen.and_then(|chosen| {
        let variant = chosen.game.tag("Variant").filter(|name| !PLAIN.contains(&notation::plain(name).as_str()));
        if let Some(name) = variant {
            return Err(Message::new("portable-variant").quoting(name));
        }
        let setup = Fields::default().with_some("position", chosen.game.tag("FEN"));
        Ok(chosen.into_record::<Chess>(setup, SIDES))
    }))
}

/// Without tags, a list of nothing but squares is more likely a game of placing stones, unless they come in pairs.
fn is_chess(recorded: &Recorded) -> bool {
    let square_count = |word: &String| notation::cell_names(&notation::plain(word)).map(|names| names.len());
    let counts: Option<Vec<usize>> = recorded.moves.iter().map(square_count).collect();
    let is_stones = !recorded.has_variations && counts.is_some_and(|counts| counts.iter().any(|&count| count != 2));
    let start = Chess::set_up(&Fields::default(), Origin::Record);
    let opens_legally = |first: &String| start.is_ok_and(|start| start.find_move(first).is_ok());
    let is_plain_list = recorded.moves.first().is_some_and(opens_legally) && !is_stones;
    (recorded.has_tags() || is_plain_list) && recorded.tag("GameType").is_none()
}

fn write(record: &Fields) -> Result<String, Message> {
    let tags = record.get("position").map(|fen| vec![("SetUp", "1".to_owned()), ("FEN", fen.to_owned())]);
    portable::write::<Chess>(record, |_| Style {
        sides: SIDES,
        results: ["1-0", "1/2-1/2", "0-1"],
        tags: tags.clone().unwrap_or_default(),
        move_text: |game, legal| shift_of(legal).map(|shift| san::write(game, shift, LETTERS)).unwrap_or_default(),
    })
}
