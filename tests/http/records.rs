use reqwest::{
    Method,
    multipart::{Form, Part},
};

use crate::{arrive, visitor::Page};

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
        // A record does not say who played, so whoever imports it has every seat.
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
