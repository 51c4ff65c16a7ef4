//! What a visit and a click weigh. A kilobyte is 1,000 bytes here.

use parlour::{i18n::Language, rules::notation};

use crate::arrive;

#[tokio::test]
async fn a_first_visit_costs_at_most_35_kb_and_12_more_for_the_tiles() {
    let (_site, visitor) = arrive();
    let visitor = visitor.sending("accept-encoding", "gzip, br");
    let games = [
        "/",
        "/three-in-a-row",
        "/jewels?gems=power",
        "/gomoku?size=20",
        "/four-in-a-row",
        "/reversi",
        "/chess",
        "/draughts?rule=international",
        "/rooms",
        "/gomoku/new",
        "/chinese-checkers/new",
        "/t/mine",
        "/jewels/scores",
        "/chinese-checkers?players=6",
        "/tic-tac-toe?width=19&height=19&line=5",
    ];
    for language in Language::all() {
        for path in games {
            let page = visitor.sending("accept-language", language.tag()).get(path).await;
            let mut files =
                [page.all("script, img", "src"), page.all("link:not([rel=apple-touch-icon])", "href")].concat();
            files.sort();
            files.dedup();
            let tiles = page.all(".tiles img", "src");
            let mut bytes = page.bytes;
            let mut bytes_of_tiles = 0;
            for address in files {
                let file = visitor.get(&address).await;
                assert_eq!(file.status, 200);
                if tiles.contains(&address) {
                    bytes_of_tiles += file.bytes;
                } else {
                    bytes += file.bytes;
                }
            }
            println!("{path} in {language:?}: {bytes} bytes, and {bytes_of_tiles} for tiles");
            assert!(bytes <= 35_000 && bytes_of_tiles <= 12_000, "{path} in {language:?}: {bytes}, {bytes_of_tiles}");
        }
    }
}

#[tokio::test]
async fn a_click_costs_at_most_4_kb_or_7_on_the_largest_board_and_for_a_cascade() {
    let (_site, visitor) = arrive();
    let everyone = "seat2=me&seat3=me&seat4=me&seat5=me&seat6=me";
    for (game, setup, most) in [
        ("/three-in-a-row", "", 4000),
        ("/tic-tac-toe", "width=15&height=15&line=5", 4000),
        ("/chinese-checkers", "players=6", 4000),
        ("/tic-tac-toe", "width=19&height=19&line=6", 7000),
        ("/jewels", "seed=8", 7000),
        ("/jewels", "seed=8&gems=power", 7000),
        ("/gomoku", "rule=renju", 4000),
        ("/four-in-a-row", "", 4000),
        ("/reversi", "", 4000),
        ("/chess", "", 4000),
        ("/draughts", "rule=international", 4000),
    ] {
        let mut heaviest = 0;
        for language in ["en", "ru", "ar"] {
            let clicker = visitor.htmx().sending("accept-encoding", "gzip").sending("accept-language", language);
            let (mut action, mut fields) = visitor.get(&format!("{game}?{setup}&{everyone}")).await.board_form();
            let twin = visitor.act(game, &format!("{setup}&{everyone}")).await;
            for turn in 0..60 {
                let state = visitor.state(&twin).await;
                let legal = state["legal"].as_array().unwrap();
                let Some(chosen) = legal.get(turn * 37 % legal.len().max(1)).and_then(|m| m.as_str()) else { break };
                visitor.play(&twin, chosen).await;
                for cell in notation::cell_names(&chosen.replace('x', "-")).unwrap() {
                    let reply = clicker.post(&action, &format!("{fields}&cell={cell}")).await;
                    assert!(
                        reply.status == 200 && reply.bytes <= most,
                        "{game} {language}, move {turn}: {}",
                        reply.bytes
                    );
                    heaviest = heaviest.max(reply.bytes);
                    (action, fields) = reply.board_form();
                }
            }
        }
        println!("{game}?{setup}: {heaviest} bytes at most");
    }
}

#[tokio::test]
async fn static_files_come_compressed_and_are_kept_for_a_year() {
    let (_site, visitor) = arrive();
    let styles = visitor.get("/").await.one("[rel=stylesheet]", "href");
    for (accepted, sent) in [("gzip, br", "br"), ("gzip, br;q=0", "gzip"), ("identity", "")] {
        let file = visitor.sending("accept-encoding", accepted).get(&styles).await;
        assert_eq!(
            (file.header("content-encoding"), file.header("cache-control")),
            (sent, "public, max-age=31536000, immutable")
        );
    }
    assert_eq!(visitor.get("/static/parlour.css").await.status, 404);
}
