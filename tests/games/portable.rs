//! PGN and PDN, as programs write them and as people save them.

use parlour::{
    games,
    i18n::Language,
    rules::{Fields, Message, Origin, Seat},
    table::{
        Cause, History, Person, Setup, TableId,
        record::{self, Record},
    },
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use rand::seq::IndexedRandom;

use crate::{game_in, random, start};

const PGN: &str = r#"[Event "Club [A] \"evening\""]
[White "Zoë"]
[Black "Ben"]
[Result "1-0"]

{Before the game.} 1. e4 {[%clk 0:05:00]} 1... e5 2.Nf3!? $1 (2. f4 exf4 (2... d5 {a ) bracket}) 3. Nf3) 2...Nc6
3. Bc4 Bc5 +- ; to the end of the line 4. d4
4. 0-0 1-0
"#;

fn open(text: &str, asked: &str) -> Result<(Record, History), Message> {
    let read = record::read(text, &Fields::parse(asked), &games::ALL)?;
    let (_, history) = Setup::read(read.game_type, &read.fields, Origin::Record, TableId::from_bits(0), Person(0))?;
    Ok((read, history))
}

fn moves_in(text: &str) -> String {
    open(text, "").unwrap_or_else(|why| panic!("{text}: {why:?}")).1.written().join(" ")
}

fn reason(text: &str) -> String {
    Language::english().say(&open(text, "").unwrap_err()).replace(['\u{2068}', '\u{2069}'], "")
}

#[test]
fn a_pgn_gives_its_main_line_names_and_result_and_says_what_is_left_out() {
    let (record, history) = open(PGN, "").unwrap();
    assert_eq!(history.written().join(" "), "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1");
    let names: Vec<&str> = record.names.iter().map(|(_, name)| name.as_str()).collect();
    assert_eq!((names, record.ending), (vec!["Zoë", "Ben"], Some(Cause::Resigned(Seat::SECOND))));
    assert!(record.fields.get("had-comments").is_some() && record.fields.get("had-variations").is_some());
    assert_eq!(
        open("1. e4 e5 2. Nf3 *", "").unwrap().0.fields.only(["had-comments", "had-variations"]),
        Fields::default()
    );
}

#[test]
fn a_pgn_reads_the_same_however_it_was_saved() {
    let bare = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O";
    let texts = [
        PGN.replace('\n', "\r\n"),
        PGN.replace('\n', "\r"),
        format!("My best game: Sunday\n\n{PGN}"),
        PGN.replace("\"Ben\"", "“Ben”").replace("0-0 1-0", "0–0 1–0"),
        bare.to_owned(),
        bare.to_lowercase(),
        format!("Sunday\n{}", bare.replace(". ", ".")),
        "e4, e5, ♘f3, ♞c6, Bc4, Bc5, o-o ½-½".to_owned(),
        "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1".to_owned(),
        "1 e2-e4 e7-e5 2 Ng1-f3 Nb8-c6 3 Bf1-c4 Bf8-c5 4 0-0".to_owned(),
    ];
    for text in texts {
        assert_eq!(moves_in(&text), moves_in(PGN), "{text}");
    }
    for promotion in ["e8Q", "e8=Q", "e8(Q)", "e8/Q"] {
        assert_eq!(moves_in(&format!("[FEN \"8/4P3/8/8/8/k7/8/7K w - - 0 60\"]\n60. {promotion} Kb3")), "e7e8q a3b3");
    }
}

#[test]
fn a_file_of_several_games_opens_the_first_or_the_one_that_is_asked_for() {
    let file = format!("{PGN}\n[White \"Cy\"]\n\n1. d4 d5\n\n[White \"Di\"]\n1. c4 *\n1. Nf3 1/2-1/2");
    for (asked, first_move, one_of) in [("", "e2e4", "1-4"), ("number=2", "d2d4", "2-4"), ("number=4", "g1f3", "4-4")] {
        let (record, history) = open(&file, asked).unwrap();
        assert_eq!((history.written()[0].as_str(), record.fields.get("one-of")), (first_move, Some(one_of)));
    }
    assert_eq!(open(&file, "number=5").unwrap_err().id, "portable-no-such-game");
}

#[test]
fn a_variant_is_refused_by_name_and_an_illegal_move_by_its_number() {
    assert!(reason("[Variant \"Chess960\"]\n1. e4").starts_with("“Chess960” is a variant"));
    assert!(reason("[GameType \"40\"]\n1. 32-28").starts_with("“Frisian” is a variant"));
    assert!(
        reason("[GameType \"20\"]\n[Variant \"Antidraughts\"]\n1. 32-28").starts_with("“Antidraughts” is a variant")
    );
    assert!(reason("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc4").starts_with("Move 3, “Bc4”: "));
    assert!(reason("[GameType \"21\"]\n1. 11-15 22-18 2. 12-16").starts_with("Move 2, “12-16”: You must capture"));
    assert!(reason("1. e4 e5 2. Nf3 {never closed").contains("never closed"));
}

#[test]
fn a_pdn_is_read_in_numbers_or_letters_and_a_missing_rule_is_guessed_and_said() {
    for (text, rule, is_guessed, ending) in [
        ("[GameType \"20\"]\n1. 32-28 19-23 2. 28x19 14x23 2-0", "international", false, "resigned 2"),
        ("[GameType \"20,W,10,10,N2,0\"]\n1.32 - 28 19- 23 2. 28x 19! 1-1", "international", false, "agreed"),
        ("[Result \"0-2\"]\n1. 32-28 19-23", "international", true, "resigned 1"),
        ("[Black \"Ann\"]\n1. 11-15 22-18 2. 15x22 25x18 1-0", "english", true, "resigned 2"),
        ("1. c3-d4 f6-e5 2. d4:f6 g7:e5 0-1", "russian", true, "resigned 1"),
        ("[GameType \"26\"]\n1. c3-d4 f6-e5 1/2-1/2", "brazilian", false, "agreed"),
    ] {
        let (record, _) = open(text, "").unwrap_or_else(|why| panic!("{text}: {why:?}"));
        let read =
            (record.fields.get("rule"), record.fields.get("guessed").is_some(), record.ending.unwrap().to_string());
        assert_eq!(read, (Some(rule), is_guessed, ending.to_owned()), "{text}");
    }
    assert_eq!(open("[Black \"Ann\"]\n1. 11-15", "").unwrap().0.names[0].0, Seat::FIRST);
}

#[test]
fn a_list_of_bare_squares_is_chess_only_if_that_is_chosen() {
    assert_eq!([game_in("1. e4 e5 2. d4", ""), game_in("1. e4 e5 2. d4", "game=chess")], ["gomoku", "chess"]);
    assert_eq!([game_in("e4 e5f6", ""), game_in("(;GM[4]SZ[15]\n;B[hh]C[\"good\"])", "")], ["gomoku"; 2]);
}

fn near_files() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        4 => select(&["e4", "e5", "Nf3", "O-O", "32-28", "11-15", "c3-d4", "x", "1.", "2...", "1-0", "*", "$1", "e8(Q)"][..]).prop_map(String::from),
        2 => select(&["[", "]", "{", "}", "(", ")", "\"", "“", ";", "%", "\n", "[White \"", "[FEN \"", "[GameType \"2", "\"]"][..]).prop_map(String::from),
        1 => "[KQkqrnPp1-8/ wb:,W-]{0,30}|\\PC{0,4}",
    ];
    prop::collection::vec((piece, select(&["", " "][..])), 0..14)
        .prop_map(|pieces| pieces.into_iter().flat_map(|(piece, gap)| [piece, gap.to_owned()]).collect())
}

/// Any pieces on any squares, which is where a library is likeliest to panic.
fn any_fen() -> impl Strategy<Value = String> {
    let rest = "[wb] (-|K?Q?k?q?) (-|[a-h][36]) [0-9]{1,3} [0-9]{1,5}";
    (
        prop::collection::vec((0..64usize, select(&['Q', 'R', 'B', 'N', 'P', 'q', 'r', 'b', 'n', 'p'][..])), 0..20),
        0..64usize,
        0..64usize,
        rest,
    )
        .prop_map(|(pieces, white_king, black_king, rest)| {
            let mut squares = ['1'; 64];
            for (square, piece) in pieces.into_iter().chain([(white_king, 'K'), (black_king, 'k')]) {
                squares[square] = piece;
            }
            format!("{} {rest}", squares.chunks(8).map(String::from_iter).collect::<Vec<_>>().join("/"))
        })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_file_is_opened_or_refused_in_words(text in near_files(), asked in select(&["", "game=chess", "game=draughts"][..])) {
        if let Err(reason) = open(&text, asked) {
            prop_assert_ne!(Language::english().say(&reason), reason.id);
        }
    }

    #[test]
    fn any_fen_is_refused_or_can_be_played_from(fen in any_fen()) {
        if let Ok(game) = games::find("chess").unwrap().set_up(&Fields::default().with("position", fen), Origin::Record) {
            for legal in game.legal_moves() {
                prop_assert_eq!(game.find_move(&game.show_move(legal)), Ok(legal));
                crate::after(&*game, legal).legal_moves();
            }
        }
    }

    #[test]
    fn any_typed_move_is_legal_or_refused_in_words(typed in "[a-hKQRBNOox0-9=+ -]{0,7}|\\PC{0,5}", slug in select(&["chess", "draughts"][..])) {
        let game = start(slug, "");
        match game.find_move(&typed) {
            Ok(legal) => prop_assert!(game.legal_moves().contains(&legal)),
            Err(reason) => prop_assert_ne!(Language::english().say(&reason), reason.id),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_download_opens_as_the_same_game(
        (slug, setup) in select(&[("chess", ""), ("draughts", ""), ("draughts", "rule=international"), ("draughts", "rule=russian"), ("draughts", "rule=brazilian")][..]),
        (seed, skipped, length) in (any::<u64>(), select(&[0, 0, 7, 20][..]), 0..300),
        name in "[a-zé\"\\\\\\]{]{1,8}",
    ) {
        let random = &mut random(seed);
        let mut play = |history: &mut History, count| {
            for _ in 0..count {
                if let Some(&legal) = history.game().legal_moves().choose(random) {
                    history.play(legal, 0).unwrap();
                }
            }
        };
        let mut opening = History::new(start(slug, setup));
        play(&mut opening, skipped);
        prop_assume!(opening.game().turn().is_some());
        let fields = opening.game().fields().with_some("position", (skipped > 0).then(|| opening.game().position()));
        let mut history = History::new(start(slug, &fields.encode()));
        play(&mut history, length);
        let format = &games::find(slug).unwrap().about.record_formats()[0];
        let text = (format.write)(&fields.clone().with("moves", history.written().join(" ")).with("name2", &name)).unwrap();
        let (record, again) = open(&text, "").unwrap();
        prop_assert_eq!((again.written(), again.game().position()), (history.written(), history.game().position()));
        prop_assert_eq!((again.game().fields(), again.game().places()), (history.game().fields(), history.game().places()));
        prop_assert_eq!((record.names[0].0, record.names[0].1.as_str()), (Seat::SECOND, name.as_str()));
    }
}

#[test]
fn a_position_by_itself_opens_and_one_of_chess960_is_refused_by_name() {
    let fen = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3";
    assert_eq!(open(&format!(" {fen}\r\n"), "").unwrap().1.game().position(), fen);
    let (draughts, _) = open("W:W31-45:B1-20", "").unwrap();
    assert_eq!((draughts.game_type.about.slug, draughts.fields.get("rule")), ("draughts", Some("international")));
    assert!(reason("bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w GEge - 0 1").contains("“Chess960” is a variant"));
}

#[test]
fn untagged_moves_may_have_variations_or_the_short_form_of_russian_books() {
    assert_eq!(moves_in("1. e4 e5 (1... -- 2. d4) *"), "e2e4 e7e5");
    assert_eq!(moves_in("1. cd4 fe5 2. d:f6 g:e5"), "c3-d4 f6-e5 d4xf6 g7xe5");
}
