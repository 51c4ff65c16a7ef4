//! Move strings, Piskvork files and SGF.

use parlour::{
    games::{self, gomoku},
    i18n::Language,
    rules::{Fields, notation},
    table::record,
    view::OtherRecords,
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

/// The moves, the rule, the ending and the notes.
fn gist(bytes: &[u8], asked: &str) -> String {
    let read = record::read(&notation::decode(bytes), &Fields::parse(asked), &games::ALL).unwrap();
    let notes = read.fields.only(OtherRecords::NOTES).without("guessed");
    let names = read.names.iter().map(|(_, name)| name.as_str().to_owned());
    let fields = ["moves", "rule"].into_iter().filter_map(|name| read.fields.get(name)).map(str::to_owned);
    let ending = read.ending.map(|ending| ending.to_string());
    let notes = notes.iter().map(|(name, _)| name.to_owned());
    fields.chain(names).chain(ending).chain(notes).collect::<Vec<_>>().join(", ")
}

#[test]
fn the_files_of_renju_programs_and_game_sites_open() {
    for (text, expected) in [
        ("(;GM[1]SZ[15];B[hh];W[hi])", "h8 h7"),
        ("(;GM[5];B[hh];W[hi])", "h8 h7"),
        ("(;GM[5]SZ[15];B[hh];W[hi])", "h8 h7"),
        ("(;GM[4]5A[gg]5B[aa];B[hh])", "h8"),
        ("(;SZ[15];B[hh];W[resign])", "h8, resigned 2"),
        ("(;GM[4]RE[B+];B[hh];W[];B[hi])", "h8, cut-at-pass"),
        ("(;GM[4]RE[B+];B[hh];W[])", "h8, decided 2"),
        ("(;RU[Taraguchi-10];B[hh])", "h8, renju"),
        ("(;RU[Soosyrv-8];B[hh])", "h8, renju"),
        ("(;DT[1998];B[hh]C[good](;W[hi])(;W[ii]))", "h8 h7, had-comments, had-occasion, had-variations"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\nhomo-Ann\nB.zip\n-1\n1,Renju\n", "h8, renju, Ann, B, decided 2"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n-1\n2,Standard1", "h8, standard, decided 1"),
        ("[Black \"Ann\"]\n[GameType \"61,15\"]\n\n1. h8 h7 2. i8 white 3. -- i7 1-0", "h8 h7 i8 i7, Ann, resigned 2"),
    ] {
        assert_eq!(gist(text.as_bytes(), ""), expected, "{text}");
    }
}

#[test]
fn the_sizes_of_go_are_refused_unless_gomoku_is_asked_for() {
    for size in [9, 13, 19] {
        let text = format!("(;GM[1]SZ[{size}];B[aa])");
        assert!(Language::english().say(&import(text.as_bytes()).unwrap_err()).contains("a game of Go"));
        assert_eq!(gist(text.as_bytes(), "game=gomoku"), format!("a{size}"));
    }
}

#[test]
fn a_file_is_decoded_by_its_label_and_loses_no_move_without_one() {
    // The second byte of this character is a backslash.
    let comment = |label: &[u8]| [b"(;GM[4]", label, b";B[hh];W[hi]C[\x94\x5c];B[ih])"].concat();
    assert_eq!(gist(&comment(b"CA[Shift_JIS]"), ""), "h8 h7 i8, had-comments");
    assert_eq!(gist(&comment(b""), ""), "h8 h7 i8, had-comments");
    assert_eq!(gist(b"(;CA[gb2312]PB[\xd5\xc5\xc8\xfd];B[hh])", ""), "h8, 张三");
    assert_eq!(gist(b"(;PB[\xd5\xc5\xc8\xfd];B[hh])", ""), "h8, had-unreadable-name");
    assert_eq!(gist("(;CA[UTF-16]PB[Zoë];B[hh])".as_bytes(), ""), "h8, Zoë");
}

#[test]
fn of_several_games_any_can_be_picked_and_a_broken_one_spoils_only_itself() {
    let text = "(;PB[Ann]RE[B+R];B[hh])\n(;PB[Ben];B[aa])\n(;B[bb]";
    let read = |asked| record::read(text, &Fields::parse(asked), &games::ALL);
    assert_eq!(read("").unwrap().titles, ["1. Ann · B+R", "2. Ben", "3. "]);
    assert_eq!(gist(text.as_bytes(), "number=२"), "a15, Ben, one-of");
    assert!(Language::english().say(&read("number=3").unwrap_err()).starts_with("Line 3: The SGF file ends"));
    assert_eq!(read("number=4").unwrap_err().id, "portable-no-such-game");
}

#[test]
fn a_psq_of_ours_names_two_people_and_an_sgf_tells_how_the_game_ended() {
    let write = |format: usize, record| (gomoku::ABOUT.record_formats()[format].write)(&Fields::parse(record)).unwrap();
    let psq = write(1, "moves=h8&name2=7");
    assert_eq!(psq, "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\nhomo-?\r\nhomo-7\r\n-1\r\n");
    assert_eq!(gist(psq.as_bytes(), ""), "h8, 7");
    assert!(write(0, "moves=h8&ending=decided+2").contains("RE[B+]"));
    assert!(write(0, "moves=h8&ending=resigned+1").contains("RE[W+R]"));
}
