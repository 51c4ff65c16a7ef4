use parlour::rules::Fields;
use serde_json::json;

use crate::{
    arrive,
    visitor::{Page, eventually},
};

#[tokio::test]
async fn the_state_has_uci_and_a_fen_and_pages_have_figures_and_words() {
    let (_site, ann) = arrive();
    let table = ann.act("/chess", "seat2=me&moves=e4+d5+exd5+Qxd5").await;
    ann.play(&table, "Nc3").await;
    let state = ann.state(&table).await;
    assert_eq!(state["moves"], json!(["e2e4", "d7d5", "e4d5", "d8d5", "b1c3"]));
    assert_eq!(state["position"], "rnb1kbnr/ppp1pppp/8/3q4/8/2N5/PPPP1PPP/R1BQKBNR b KQkq - 1 3");
    let replay = ann.get(&format!("{table}?move=4")).await;
    replay.assert_says(200, "Move 2 of 3. Black queen from d8 takes White pawn on d5.");
    assert_eq!(replay.all(".moves a", "").join(" "), "e4 d5 exd5 ♛xd5 ♘c3");
    assert_eq!(replay.all("#tray use", "href"), ["#wp", "#bp"]);
}

#[tokio::test]
async fn a_promotion_offers_four_pictures_and_a_second_press_does_nothing() {
    let (_site, ann) = arrive();
    let table = ann.act("/chess", "seat2=me&position=7k/8/8/8/8/8/p6P/4K3 b").await;
    ann.act(&table, "cell=a2").await;
    let page = ann.get(&ann.act(&table, "cell=a1").await).await;
    assert_eq!(page.all("#answers use", "href"), ["#bq", "#br", "#bb", "#bn"]);
    let (address, fields) = page.form_of("#chess-rook");
    ann.htmx().post(&address, &fields).await.assert_says(200, "It becomes a Black rook. Check!");
    assert!(!ann.htmx().post(&address, &fields).await.has(".refusal"));
    assert_eq!(ann.moves(&table).await, ["a2a1r"]);
}

#[tokio::test]
async fn the_board_faces_its_player_and_stays_turned_from_move_to_move() {
    let (site, ann) = arrive();
    let table = ann.act("/chess", "seat2=friend").await;
    let ben = site.guest_of(&table, "Ben").await;
    let corner = |page: Page| (page.all(".cells button", "value").remove(0), page.has(".stage.turned"));
    assert_eq!(corner(ann.get(&table).await), ("a8".into(), false));
    assert_eq!(corner(ben.get(&table).await), ("h1".into(), true));
    let turned = ann.get(&ann.get(&table).await.one("#turn", "href")).await;
    let (address, fields) = turned.board_form();
    let after_move = ann.get(&ann.act(&address, &format!("{fields}&move=e4")).await).await;
    assert_eq!(after_move.one("#turn", "href"), table);
    assert_eq!(corner(after_move), ("h1".into(), true));
    assert!(!ann.get("/gomoku?turned=1").await.has("#turn, .turned"));
}

#[tokio::test]
async fn running_out_of_time_against_a_bare_king_is_a_draw() {
    for (moves, places, result) in [("Kd2 Kd7", json!([]), "1/2-1/2"), ("Kd2 Kd7 Ke2", json!([1, 2]), "1-0")] {
        let (site, ann) = arrive();
        let table = ann.act("/chess", "seat2=me&clock=1%2B0&position=4k3/8/8/8/8/8/P7/4K3 w").await;
        ann.play(&table, moves).await;
        site.pass_seconds(61);
        let state = ann.state_once(&table, |state| state["over"] == true).await;
        assert_eq!((&state["ending"], &state["places"]), (&json!("time"), &places));
        let pgn = ann.get(&format!("{table}/record?format=pgn")).await.text;
        assert!(pgn.contains(&format!("[Result \"{result}\"]")), "{pgn}");
        let again = ann.act("/import", &Fields::default().with("record", pgn).encode()).await;
        let again = ann.state(again.split('?').next().unwrap()).await;
        assert_eq!((&again["ending"], &again["places"]), (&json!("time"), &places));
    }
}

#[tokio::test]
async fn a_draw_that_is_due_is_offered_with_its_reason() {
    let (_site, ann) = arrive();
    let table = ann.act("/chess", "seat2=me&moves=Nf3+Nf6+Ng1+Ng8+Nf3+Nf6+Ng1+Ng8").await;
    ann.get(&table).await.assert_says(200, "The same position has stood 3 times. You may claim a draw.");
    ann.press(&table, "#draws-claim").await;
    let state = ann.state(&table).await;
    assert_eq!((&state["over"], &state["places"], &state["moves"][8]), (&json!(true), &json!([]), &json!("draw")));
    assert!(ann.get(&format!("{table}/record?format=pgn")).await.text.contains("4. Ng1 Ng8 1/2-1/2"));
}

#[tokio::test]
async fn the_sheet_explains_each_rule_and_begins_with_the_one_of_the_readers_language() {
    let (_site, ann) = arrive();
    for (language, index, rule) in [("en", "0", "english"), ("nl", "1", "international"), ("ru", "3", "russian")] {
        let reader = ann.sending("accept-language", language);
        let sheet = reader.get("/draughts/new").await;
        assert_eq!([sheet.all("#kinds input", "value").remove(0), sheet.one("#kinds [checked]", "value")], [index; 2]);
        assert_eq!(sheet.all("#kinds small", "").len(), 4);
        assert!(reader.get("/").await.one(".tiles a[href*=draughts]", "href").contains(rule));
    }
    let dutch = ann.sending("accept-language", "nl");
    dutch.start("/draughts/new", "draughts-rule=0").await;
    assert!(dutch.get("/").await.one(".tiles a[href*=draughts]", "href").contains("english"));
}

#[tokio::test]
async fn the_pieces_that_must_capture_are_marked_and_a_capture_travels_along_its_path() {
    let (_site, ann) = arrive();
    let table = ann.act("/draughts", "seat2=me&rule=brazilian&position=W:Wa1,h2:Bb2,d4,f6,g3").await;
    let page = ann.get(&table).await;
    page.assert_says(200, "You must capture, from a1.");
    assert_eq!(page.all("#marks use", "href"), ["#d-must"]);
    let (address, fields) = page.board_form();
    let selected = ann.htmx().post(&address, &format!("{fields}&cell=a1")).await;
    assert_eq!(selected.all(".reachable", "value"), ["g7", "c3"]);
    let halfway = ann.htmx().post(&address, &format!("{fields}&cell=c3")).await;
    assert_eq!(halfway.all("#stamps use", "x"), ["100"]);
    let moved = ann.htmx().post(&address, &format!("{fields}&cell=g7")).await;
    assert_eq!((moved.all(".sliding", "").len(), moved.all(".leaving", "").len()), (3, 3));
}

#[tokio::test]
async fn an_import_says_what_it_guessed_and_left_out() {
    let (_site, ann) = arrive();
    let table = ann.act("/import", "record=1. 32-28 {good} 19-23 * 1. 33-28 *").await;
    let page = ann.get(&table).await;
    for note in ["This is game 1 of 2", "This one fits it: International.", "Comments and clock notes were left out."] {
        page.assert_says(200, note);
    }
}

#[tokio::test]
async fn a_whole_tournament_downloads_as_one_file_whose_games_open_again() {
    let (site, host) = arrive();
    let room = host.act("/rooms", "title=Club").await;
    let mut members = Vec::new();
    for name in ["Ann", "Ben", "Cy", "Di"] {
        let member = site.stranger();
        member.act(&format!("{room}/join"), &format!("name={name}")).await;
        members.push(member);
    }
    host.act(&format!("{room}/start"), "game=chess&format=swiss&rounds=1&clock=none").await;
    for member in &members {
        let table = eventually(async || member.state(&room).await["table"].as_str().map(|id| format!("/t/{id}"))).await;
        if member.state(&table).await["seats"] == json!([1]) {
            member.play(&table, "e4").await;
        }
    }
    let address = host.get(&room).await.one("#records", "href");
    assert_eq!(host.get(&format!("{room}/standings")).await.one("#records", "href"), address);
    let file = host.get(&address).await.text;
    assert_eq!(["[Event \"Club\"]", "[Round \"1\"]", "1. e4 *"].map(|part| file.matches(part).count()), [2; 3]);
    let second = host.act("/import", &Fields::default().with("record", file).with("number", 2).encode()).await;
    assert_eq!(host.moves(second.split('?').next().unwrap()).await, ["e2e4"]);
    assert_eq!(host.get(&format!("{room}/record?format=sgf")).await.status, 422);
}

#[tokio::test]
async fn an_imported_game_says_that_its_date_is_left_out_and_gets_no_other() {
    let (_site, ann) = arrive();
    let record = "[Date \"1998.03.02\"] [White \"M\u{fffd}ller\"] 1. e4 *";
    let table = ann.act("/import", &Fields::default().with("record", record).encode()).await;
    ann.get(&table).await.assert_says(200, "The event, place and date were left out. A name could not be read");
    let download = ann.get(&format!("{}/record?format=pgn", table.split('?').next().unwrap())).await;
    assert!(download.text.contains("[Date \"????.??.??\"]"));
}

#[tokio::test]
async fn where_squares_have_numbers_the_sentences_and_labels_use_them() {
    let (_site, ann) = arrive();
    let table = ann.act("/draughts", "seat2=me&moves=11-15").await;
    ann.play(&table, "22-18").await;
    let page = ann.get(&table).await;
    page.assert_says(200, "White moved 22 to 18.");
    page.assert_says(200, "You must capture, from 15.");
    assert_eq!(page.one("[value=d4]", "aria-label"), "15, d4, black man");
    ann.press(&table, "#hint").await;
    assert!(ann.sending("accept-language", "ar").get(&table).await.text.contains("\u{2066}15x22\u{2069}"));
}

#[tokio::test]
async fn the_sheet_of_chess_offers_both_colours_in_plain_sight() {
    let (_site, ann) = arrive();
    let sheet = ann.get("/chess/new").await;
    assert_eq!(sheet.all("#sheet > #starts span", ""), ["You play White.", "You play Black."]);
    let table = ann.start("/chess/new", "starts=other").await;
    assert_eq!(ann.state(&table).await["seats"], json!([2]));
}
