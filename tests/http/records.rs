use reqwest::{
    Method,
    multipart::{Form, Part},
};

use crate::{
    arrive,
    visitor::{Page, Visitor},
};

fn pasted(record: &str) -> String {
    form_urlencoded::Serializer::new(String::new()).append_pair("record", record).finish()
}

#[tokio::test]
async fn every_game_round_trips_and_an_import_is_never_ranked() {
    let (_site, visitor) = arrive();
    for (game, setup) in [
        ("/three-in-a-row", "moves=b3-a2"),
        ("/tic-tac-toe", "width=7&line=4&seat2=me&moves=g1+a3"),
        ("/chinese-checkers", "players=3&seat2=me&moves=o2-m6"),
        ("/jewels", "seed=0&moves=a2-b2"),
    ] {
        let table = visitor.act(game, setup).await;
        let record = visitor.get(&format!("{table}/record")).await.text;
        let copy = visitor.act("/import", &pasted(&record)).await;
        let [mut copied, mut original] = [visitor.state(&copy).await, visitor.state(&table).await];
        // A computer's name comes along, and giving it is an event.
        assert_eq!(copied["seq"].take(), record.matches("Parlour (").count());
        assert_eq!(original["seq"].take(), 0);
        // Whoever imports a record has every seat.
        assert!(copied["seats"].take().as_array().unwrap().starts_with(original["seats"].take().as_array().unwrap()));
        assert_eq!(copied, original);
        assert_eq!(visitor.get(&format!("{copy}/record")).await.text, record);
    }
    let timed = visitor.act("/import", &pasted("game: jewels\nmode: timed\nseed: 0\nmoves: a2-b2")).await;
    assert_eq!(visitor.state(&timed).await["over"], true);
    assert!(!visitor.get("/jewels/scores").await.has("tbody tr"));
}

#[tokio::test]
async fn a_record_leaves_out_moves_that_were_taken_back() {
    let (_site, visitor) = arrive();
    let table = visitor.act("/tic-tac-toe", "seat2=me&name=Ala").await;
    visitor.play(&table, "b2 a1").await;
    visitor.act(&format!("{table}/undo"), "").await;
    let record = visitor.get(&format!("{table}/record")).await;
    assert_eq!(record.text, "game: tic-tac-toe\nwidth: 3\nheight: 3\nline: 3\nmoves: b2\nname1: Ala\n");
    assert!(record.header("content-disposition").starts_with("attachment"));
}

#[tokio::test]
async fn an_uploaded_file_may_be_utf16_and_a_refused_text_is_kept() {
    let (_site, visitor) = arrive();
    let bytes: Vec<u8> =
        "\u{feff}Game: Tic-tac-toe\r\nMoves: 1. B2, A1".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let form = Form::new().text("record", "").part("record", Part::bytes(bytes).file_name("game.txt"));
    let opened = Page::of(visitor.request(Method::POST, "/import").multipart(form)).await.unwrap();
    assert_eq!(visitor.moves(opened.header("location")).await, ["b2", "a1"]);

    let refused = visitor.post("/import", &pasted("game: tic-tac-toe moves: </textarea>")).await;
    refused.assert_says(422, "Line 1");
    assert_eq!(refused.one("textarea", ""), "game: tic-tac-toe moves: </textarea>");
}

async fn upload(visitor: &Visitor, bytes: impl Into<Vec<u8>>) -> Page {
    let form = Form::new().part("record", Part::bytes(bytes.into()).file_name("games.sgf"));
    Page::of(visitor.request(Method::POST, "/import").multipart(form)).await.unwrap()
}

#[tokio::test]
async fn the_page_of_a_files_first_game_offers_the_others_until_a_restart() {
    let (mut site, ann) = arrive();
    let first = upload(&ann, "(;PB[Ann];B[hh])(;PB[<b>];B[aa])(;B[bb])").await.header("location").to_owned();
    let page = ann.get(&first).await;
    page.assert_says(200, "This is game 1 of 3 in the file. The others are listed below.");
    page.assert_says(200, "The record names no rule.");
    assert_eq!(page.all("#other-records option", ""), ["1. Ann", "2. <b>", "3."]);
    let (address, fields) = page.form_of("[name=number]");
    let second = ann.act(&address, &format!("{fields}&number=2")).await;
    assert_eq!(ann.moves(second.split('?').next().unwrap()).await, ["a15"]);
    assert_eq!(ann.get(&second).await.one("#other-records [selected]", "value"), "3");
    let replay = ann.get(&page.one("#stepping", "href")).await;
    assert_eq!(replay.one("#other-records [selected]", "value"), "2");
    assert!(ann.get(first.split('?').next().unwrap()).await.has("#other-records"));
    let sent = site.stranger().get(&first).await;
    assert!(!sent.has("#other-records") && !sent.text.contains("in the file"));

    site.stop();
    site.resume();
    ann.post(&address, &format!("{fields}&number=3")).await.assert_says(422, "The file is no longer here.");
    ann.get(&first).await.assert_says(200, "For another, import the file again and give its number.");
}

#[tokio::test]
async fn a_bad_move_in_a_file_of_several_games_names_its_game() {
    let (_site, ann) = arrive();
    let file = pasted("[White \"Ann\"]\n\n1. e4 e5 *\n\n[White \"Bea\"]\n\n1. e4 e5 2. Ke3 *");
    ann.post("/import", &format!("{file}&number=2")).await.assert_says(422, "This is game 2 of 2 in the file. Move 2");
}

#[tokio::test]
async fn a_double_click_imports_once_and_another_record_gets_another_table() {
    let (_site, ann) = arrive();
    let (address, fields) = ann.get("/import").await.form_of("textarea");
    let import = async |record| ann.act(&address, &format!("{fields}&record={record}")).await;
    let (one, two) = tokio::join!(import("h8"), import("h8"));
    assert_eq!((&one, &import("h8").await), (&two, &two));
    assert_ne!(import("h9").await, one);
}

#[tokio::test]
async fn a_record_may_have_two_megabytes_and_no_more() {
    let (_site, ann) = arrive();
    let of_length = |length: usize| format!("(;B[hh]C[{}])", "(".repeat(length - 11));
    assert_eq!(upload(&ann, of_length(2 << 20)).await.status, 303);
    assert_eq!(ann.post("/import", &pasted(&of_length(2 << 20))).await.status, 303);
    upload(&ann, of_length((2 << 20) + 1)).await.assert_says(413, "The limit is 2,048 KB.");
    ann.post("/import", &pasted(&of_length((2 << 20) + 1))).await.assert_says(413, "The limit is 2,048 KB.");
}

#[tokio::test]
async fn a_label_decodes_a_file_but_not_what_was_pasted() {
    let (_site, ann) = arrive();
    let saved = upload(&ann, *b"(;CA[gb2312]PB[\xd5\xc5\xc8\xfd];B[hh])").await;
    let form = Form::new().text("record", "(;CA[gb2312]PB[张三];B[hh])");
    let typed = Page::of(ann.request(Method::POST, "/import").multipart(form)).await.unwrap();
    for opened in [saved, typed] {
        assert_eq!(ann.get(opened.header("location")).await.one("#player1 bdi", ""), "张三");
    }
}

#[tokio::test]
async fn every_format_keeps_the_computers_name() {
    let (_site, ann) = arrive();
    let table = ann.act("/gomoku", "seat2=medium").await;
    for (format, line) in
        [("", "name2: Parlour (medium)"), ("sgf", "PW[Parlour (medium)]"), ("psq", "-Parlour (medium)")]
    {
        assert!(ann.get(&format!("{table}/record?format={format}")).await.text.contains(line), "{format}");
    }
}
