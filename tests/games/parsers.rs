//! Records, moves and positions as people type and save them, and as nobody would.

use parlour::{
    games,
    i18n::Language,
    rules::{Diagram, Fields, Message, Origin, notation},
    table::{Name, Person, Setup, TableId, TimeControl, record},
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use crate::start;

const RECORD: &str = "game: three-in-a-row\nposition: 212/.../121 1\nmoves: b3-a2 b1-b2 a2-b1\n";

pub fn import(bytes: &[u8]) -> Result<(String, Vec<String>), Message> {
    let read = record::read(&notation::decode(bytes), &Fields::default(), &games::ALL)?;
    let (setup, _) = Setup::read(read.game_type, &read.fields, Origin::Record, TableId::from_bits(0), Person(0))?;
    Ok((setup.fields.encode(), setup.moves))
}

#[test]
fn a_record_reads_the_same_however_it_was_saved() {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{RECORD}");
    let texts = [
        RECORD.replace('\n', "\r\n"),
        marked.clone(),
        RECORD.to_uppercase(),
        RECORD.replace("-a2", " a2").replace(" b1-b2 ", "_b1-b2_").replace("-b1", "-b1 1-0"),
        RECORD.replace(" b1-b2 ", "b1-b2"),
        RECORD.replace(' ', "   ").replace(':', " :"),
        RECORD.replace('\n', "\n\n \n"),
        format!("My best game: Sunday\n{RECORD}"),
        format!("Game: Sunday with Ben\n{RECORD}"),
        RECORD.replace(" b1-b2 ", "\nb1-b2\n"),
        RECORD.replace(" b1-b2 ", ", b1-b2,"),
        RECORD.replace("b3-a2", "1. b3-a2").replace("a2-b1", "2.a2-b1"),
        RECORD.replace("-b", "–b").replace("-a2", " – a2"),
    ];
    let titled = format!("{}\n{RECORD}", "星期天".repeat(40));
    let encoded =
        [&marked, RECORD, &titled].map(|text| [utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)]).concat();
    let expected = import(RECORD.as_bytes()).unwrap();
    for bytes in texts.map(String::into_bytes).into_iter().chain(encoded) {
        assert_eq!(import(&bytes).as_ref(), Ok(&expected), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_refused_record_names_the_line_or_the_move() {
    let reason = |text: &str| Language::english().say(&import(text.as_bytes()).unwrap_err());
    assert!(reason("game: bridge").starts_with("Line 1: "));
    assert!(reason("game: tic-tac-toe\n\nwidth: 40").starts_with("Line 3: The width"));
    assert!(reason("game: tic-tac-toe\nseed: 4").starts_with("Line 2: "));
    assert!(reason(&RECORD.replace("b1-b2", "b1-b3")).starts_with("Move 2, "));
    assert!(reason("game: jewels\ngame: tic-tac-toe").starts_with("Line 2: "));
    assert!(reason("moves: a1").contains("does not name its game"));
}

#[test]
fn a_typed_move_or_position_may_be_untidy() {
    let layout = start("three-in-a-row", "").layout();
    for typed in ["B3-A2", " b3 – a2 ", "b3 a2", "b3a2", "ｂ３－ａ２"] {
        assert_eq!(layout.parse_move(typed), layout.parse_move("b3-a2"), "{typed}");
    }
    assert_eq!(" 212 / ... / 121  1\r\n".parse::<Diagram>(), "212/.../121 1".parse());
}

#[test]
fn a_name_is_counted_as_a_reader_would() {
    assert!(Name::parse(&"👨‍👩‍👧".repeat(24)).is_ok_and(|name| name.is_some()));
    assert!(Name::parse(&"ż".repeat(25)).is_err());
    assert_eq!(Name::parse(" a\u{202e}b\n\0c ").unwrap().unwrap().as_str(), "ab c");
}

fn near_records() -> impl Strategy<Value = String> {
    let keys = select(&["moves", "position", "width", "height", "line", "players", "seed", "mode"][..]);
    let line =
        (keys, "[a-t0-9 ./,:–é-]{0,24}|[0-9]{1,3}|\\PC{0,8}").prop_map(|(key, value)| format!("{key}: {value}\n"));
    (select(games::ALL.each_ref().map(|kind| kind.about.slug).to_vec()), prop::collection::vec(line, 0..3))
        .prop_map(|(slug, lines)| format!("game: {slug}\n{}", lines.concat()))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_file_is_imported_or_refused_in_words(bytes in prop_oneof![any::<Vec<u8>>(), near_records().prop_map(String::into_bytes)]) {
        if let Err(reason) = import(&bytes) {
            prop_assert_ne!(Language::english().say(&reason), reason.id);
        }
    }

    #[test]
    fn whatever_parses_is_written_so_that_it_parses_alike(text in "\\PC{0,12}|[a-t0-9 ./-]{0,12}") {
        for layout in games::ALL.iter().map(|kind| start(kind.about.slug, "seed=1").layout()) {
            if let Ok(parsed) = layout.parse_move(&text) {
                prop_assert_eq!(layout.parse_move(&layout.write_move(&parsed)), Ok(parsed));
            }
        }
        if let Ok(position) = text.parse::<Diagram>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
}

#[test]
fn a_name_that_shows_nothing_is_blank() {
    for blank in ["\u{200b}", "\u{3164}", "\u{2800}", "\u{ad} \u{200b}"] {
        assert_eq!(Name::parse(blank), Ok(None), "{blank:?}");
    }
    for kept in ["👨‍👩‍👧", "علی\u{200c}رضا"] {
        assert_eq!(Name::parse(kept).unwrap().unwrap().as_str(), kept);
    }
}

#[test]
fn a_format_that_is_not_read_is_answered_with_those_that_are() {
    for text in ["<?xml version=\"1.0\"?>\n<database><move>h8 h9</move></database>", "[\"h8\", \"h9\"]"] {
        let said = Language::english().say(&import(text.as_bytes()).unwrap_err());
        assert!(said.ends_with(".pdn .pgn .psq .sgf .txt") && !said.contains("tic-tac-toe"), "{said}");
    }
}

#[test]
fn digits_and_decimal_marks_of_any_script_are_read() {
    for clock in ["१.५+३", "๑,๕+๓", "۱٫۵+۳", "১.৫+৩", "１。５＋３"] {
        assert_eq!(clock.parse::<TimeControl>().unwrap().to_string(), "1.5+3");
    }
    assert_eq!(Fields::parse("move=४२").parsed("move"), Ok(Some(42)));
    assert!(Fields::parse("move=४x").parsed::<u8>("move").is_err());
}
