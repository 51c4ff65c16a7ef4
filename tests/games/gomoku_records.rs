//! Move strings, Piskvork files and SGF.

use parlour::{
    games::{self, gomoku},
    i18n::Language,
    rules::Fields,
    table::record,
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use rand::seq::IndexedRandom;

use crate::{parsers::import, random, start};

fn moves_of(text: &str) -> String {
    import(text.as_bytes()).unwrap_or_else(|why| panic!("{text}: {why:?}")).1.join(" ")
}

#[test]
fn each_format_gives_the_same_moves() {
    for text in [
        "h8h9i8",
        "H8_H9_I8",
        "1. h8 h9\n2. i8 1-0",
        "Piskvorky 15x15, 11:11, 0\r\n8,8,120\r\n8, 7\r\n9,8,0\r\nAnn.zip\r\nBob\r\n-1\r\n1,Freestyle15",
        "(;GM[4]SZ[15];B[hh]C[a (note) with \\] in it];W[hg](;B[ih];W[])(;B[aa]))",
        "From Ann:\n( ;FF[3]SiZe[15](;B[hh](;W[hg](;B[ih](;W[tt];B[aa])))))",
        "game: gomoku\nmoves: h8h9i8",
    ] {
        assert_eq!(moves_of(text), "h8 h9 i8", "{text}");
    }
    assert_eq!(moves_of("(;GM[4]SZ[20];B[tt])"), "t1");
}

#[test]
fn names_rule_and_result_are_read_where_they_are_given() {
    let read = |text: &str, asked| record::read(text, &Fields::parse(asked), &games::ALL).unwrap();
    let sgf = read("(;GM[4]PB[Ann]PW[B\\]b]RE[W+R]RU[Renju];B[hh])", "rule=standard&size=19");
    assert_eq!(Vec::from_iter(sgf.names.iter().map(|(_, name)| name.as_str())), ["Ann", "B]b"]);
    assert_eq!((sgf.fields.get("rule"), sgf.ending.unwrap().loser().unwrap().number()), (Some("renju"), 1));
    assert_eq!(read("h8", "rule=standard&size=19").fields.encode(), "moves=h8&rule=standard&size=19");
    assert_eq!(read("a1 a15 b1 c15 c1 e15 e1 g15 f1 i15 d1 k15", "").fields.get("rule"), Some("standard"));
}

#[test]
fn a_refusal_names_the_place_and_the_cause() {
    let deep = "(;".repeat(1001);
    for (text, reason) in [
        ("(;GM[1];B[dd])", "Line 1: This SGF file holds a game of Go"),
        ("(;GM[4]\n;B[hh]\n;W[zz])", "Line 3: “zz” is not a point"),
        ("(;GM[4];B[hh];B[ih])", "Line 1: Black and White must take turns"),
        ("(;GM[4];B[hh]\nC[cut", "Line 2: The SGF file ends"),
        (&deep, "Line 1: The SGF file’s variations are nested too deeply. The limit is 1,000"),
        ("Piskvorky 15x15, 11:11, 0\n8,8\n16,1", "Line 3: “16,1” is not a point"),
        ("Piskvorky 15x20, 11:11, 0\n8,8", "Line 1: The first line must name a square"),
        ("h8h9h8", "Move 3, “h8”: That is an illegal move"),
    ] {
        let said = Language::english().say(&import(text.as_bytes()).unwrap_err()).replace(['\u{2068}', '\u{2069}'], "");
        assert!(said.starts_with(reason), "{said}");
    }
}

#[test]
fn only_sgf_holds_a_given_position() {
    let (fields, _) = import(b"(;GM[4]SZ[9]AB[aa:ab]AW[ee];W[cc])").unwrap();
    let record = Fields::parse(&fields).with("moves", "c7");
    let [sgf, psq, moves] = [0, 1, 2].map(|format| (gomoku::ABOUT.record_formats()[format].write)(&record));
    assert_eq!(import(sgf.unwrap().as_bytes()), Ok((fields, vec!["c7".to_owned()])));
    assert_eq!([psq, moves].map(|refused| refused.unwrap_err().id), ["gomoku-cannot-hold"; 2]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_format_keeps_the_stones_in_order(
        query in select(vec!["size=9&rule=standard", "rule=renju", "size=20", "opening=swap2"]), length in 1..150usize, seed: u64, name in "\\PC{0,12}",
    ) {
        let (mut game, mut random, mut moves) = (start("gomoku", query), random(seed), Vec::new());
        while let Some(&legal) = game.legal_moves().choose(&mut random).filter(|_| moves.len() < length) {
            game.play(legal);
            moves.push(game.write_move(legal));
        }
        let record = game.fields().with("moves", moves.join(" ")).with("name1", name);
        moves.retain(|written| written.ends_with(|last: char| last.is_ascii_digit()));
        for format in gomoku::ABOUT.record_formats() {
            let read = record::read(&(format.write)(&record).unwrap(), &game.fields(), &games::ALL).unwrap();
            prop_assert_eq!(read.fields.get("moves").unwrap(), moves.join(" "), "{}", format.name);
        }
    }

    #[test]
    fn no_near_record_panics(texts in prop::collection::vec(
        "\\(;(GM\\[4\\]|SZ\\[[0-9:]{0,3}\\]|;?(A?[BW]|PL|RE|C)\\[[a-u:+B\\\\é]{0,5}\\]|[()\\[;é\n]){0,12}\\)?|Piskvorky [0-9x]{0,5}\n([0-9,-]{0,22}\n){0,5}|([a-u][0-9]{1,2}[ _]?){1,9}", 20,
    )) {
        for reason in texts.iter().filter_map(|text| import(text.as_bytes()).err()) {
            prop_assert_ne!(Language::english().say(&reason), reason.id);
        }
    }
}
