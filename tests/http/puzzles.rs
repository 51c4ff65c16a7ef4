//! Puzzles, for programs, for people, and in a room. The tests' clock starts on 2030-01-01, at noon UTC.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::{
    Visitor, arrive, arrive_with, both_stores::on_both_stores, devices::link, rooms::room_of, sign_ins::sign_in,
    visitor::Page,
};

on_both_stores!(
    the_streak_counts_any_game_and_follows_the_person,
    a_host_sets_ten_and_sees_who_solved_which_in_how_many_tries,
    on_a_shared_tablet_progress_is_the_members,
    keep_days_forgets_a_solver_who_has_stopped,
);

const DAY: i64 = 24 * 3600;
/// The first in chess: Black mates with a knight, and the pawn's move does nothing.
const MATE: &str = "moves=e5d3";
const WRONG: &str = "moves=h7h6";

async fn in_json(visitor: &Visitor, puzzle: &str, fields: &str) -> Value {
    serde_json::from_str(&visitor.post(puzzle, &format!("json=1&{fields}")).await.text).unwrap()
}

/// Presses a button of the board's form, as a browser without JavaScript does.
async fn press(visitor: &Visitor, page: &Page, pressed: &str) -> Page {
    let (action, fields) = page.form_of(".cells");
    visitor.get(&visitor.act(&action, &format!("{fields}&{pressed}")).await).await
}

/// Takes two hints for each move.
async fn solve(visitor: &Visitor, puzzle: &str) -> Page {
    let mut page = visitor.get(puzzle).await;
    while page.has("#hint") {
        for _ in 0..2 {
            page = press(visitor, &page, "hint=1").await;
        }
        page = press(visitor, &page, &format!("play={}", page.one("[name=answer]", "value"))).await;
    }
    page.assert_says(200, "Solved!");
    page
}

async fn todays(visitor: &Visitor, length: &str) -> String {
    let page = visitor.get("/puzzles").await;
    let place = page.all("#todays small", "").iter().position(|text| text.starts_with(length)).unwrap();
    page.all("#todays a", "href").swap_remove(place)
}

async fn on_home(visitor: &Visitor) -> String {
    visitor.get("/").await.one("#today [href='/puzzles']", "")
}

async fn chess_progress(visitor: &Visitor) -> String {
    visitor.get("/chess/puzzles").await.one("#progress", "")
}

#[tokio::test]
async fn a_program_solves_one_and_the_table_of_its_set_up_agrees() {
    let (_site, visitor) = arrive();
    for game in ["gomoku", "four-in-a-row", "reversi", "chess"] {
        let puzzle = format!("/{game}/puzzles/31");
        let state = visitor.state(&puzzle).await;
        assert_eq!((state.as_object().unwrap().len(), &state["win_in"]), (2, &json!(2)));
        let setup = state["setup"].as_object().unwrap().iter().map(|(name, value)| (name, value.as_str().unwrap()));
        let setup = form_urlencoded::Serializer::new(String::new()).extend_pairs(setup).finish();
        let table = visitor.act(&format!("/{game}"), &format!("{setup}&seat2=me")).await;
        let solver = visitor.state(&table).await["turn"].take();
        let line = solve(&visitor, &puzzle).await.one("[name=moves]", "value");
        let [first, reply, last] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        assert_eq!(in_json(&visitor, &puzzle, "").await, json!({ "verdict": "go-on", "reply": null }));
        assert_eq!(
            in_json(&visitor, &puzzle, &format!("moves={first}")).await,
            json!({ "verdict": "go-on", "reply": reply })
        );
        let solved = in_json(&visitor, &puzzle, &format!("moves={first}+{reply}+{last}")).await;
        assert_eq!(solved, json!({ "verdict": "solved", "reply": null }));
        visitor.play(&table, &line).await;
        assert_eq!(visitor.state(&table).await["places"][0], solver);
    }
}

#[tokio::test]
async fn a_solved_puzzle_is_studied_from_the_side_that_solved_it() {
    let (_site, visitor) = arrive();
    let puzzle = solve(&visitor, "/chess/puzzles/1").await;
    let study = visitor.get(&puzzle.one("#analyse", "href")).await;
    assert_eq!(study.all(".cells button", "value")[0], "h1");
}

#[tokio::test]
async fn what_is_no_attempt_is_refused() {
    let (_site, visitor) = arrive();
    for moves in ["e5e4", "e5d3+e1d2", "zz", &"h7h6+".repeat(500)] {
        assert_eq!(in_json(&visitor, "/chess/puzzles/1", &format!("moves={moves}")).await["error"], "illegal-move");
    }
    for path in ["/chess/puzzles/0", "/chess/puzzles/9999", "/chess/puzzles/x/state", "/tic-tac-toe/puzzles/1"] {
        assert_eq!(visitor.get(path).await.status, 404, "{path}");
    }
    for query in ["clue=z9", "answer=x", "wrong=-1", "room=x"] {
        assert_eq!(visitor.get(&format!("/chess/puzzles/1?{query}")).await.status, 422, "{query}");
    }
    assert_eq!(visitor.get("/draughts/puzzles?rule=turkish").await.status, 422);
}

#[tokio::test]
async fn a_wrong_move_is_answered_and_can_be_tried_again_and_no_page_tells_beforehand() {
    let (_site, visitor) = arrive();
    let page = visitor.get("/chess/puzzles/1").await;
    assert!(!page.has("#analyse, .hinted, [name=answer]"));
    // A GET judges nothing, so a right move and a wrong one get the same answer.
    for cell in ["d3", "c4"] {
        visitor.get(&format!("/chess/puzzles/1?earlier=e5&cell={cell}")).await.assert_says(200, "Your move.");
    }
    let (action, fields) = page.form_of(".cells");
    assert_eq!(visitor.post(&action, &format!("{fields}&earlier=e5&cell=e4")).await.status, 422);

    let wrong = press(&visitor, &press(&visitor, &page, "cell=h7").await, "cell=h6").await;
    wrong.assert_says(200, "That is not it. White");
    let again = visitor.get(&wrong.one("#try-again", "href")).await;
    let hinted = press(&visitor, &again, "hint=1").await;
    assert_eq!(hinted.all(".hinted.playable", "value"), ["e5"]);
    let solved = press(&visitor, &hinted, "earlier=e5+d3+e1&cell=d2").await;
    solved.assert_says(200, "Solved!");
    assert_eq!(
        (solved.one("#next", "href"), chess_progress(&visitor).await),
        ("/chess/puzzles/2".into(), "1 of 150 solved".into())
    );
}

#[tokio::test]
async fn draughts_has_the_puzzles_of_the_readers_own_rule() {
    let (_site, visitor) = arrive();
    for (language, rule) in [("en", "english"), ("nl", "international"), ("ru", "russian"), ("pt", "brazilian")] {
        let reader = visitor.sending("accept-language", language);
        let first = reader.get("/draughts/puzzles").await.one("#next", "href");
        let daily = reader.get("/puzzles").await.one("#todays [href^='/draughts']", "href").replace("?daily=1", "");
        for puzzle in [reader.get(&first).await.one("#next", "href"), first, daily] {
            assert_eq!(visitor.state(&puzzle).await["setup"]["rule"], rule);
        }
    }
}

async fn the_streak_counts_any_game_and_follows_the_person(database: &str) {
    let (site, laptop) = arrive_with(&[database]);
    laptop.act("/chess/puzzles/2", "cell=f4").await;
    for length in ["Win in 1", "Win in 2"] {
        solve(&laptop, &todays(&laptop, length).await).await.assert_says(200, "1 day in a row");
    }
    site.pass_seconds(DAY);
    let phone = site.stranger();
    link(&laptop, &phone).await;
    assert!(on_home(&phone).await.contains("Solve ") && on_home(&phone).await.ends_with("1 day in a row"));
    // It was opened before midnight, and is solved just after.
    let begun = todays(&phone, "Win in 1").await;
    site.pass_seconds(DAY / 2 + 60);
    solve(&phone, &begun).await;
    assert!(on_home(&laptop).await.ends_with("2 days in a row"));
    site.pass_seconds(DAY);
    assert!(!on_home(&laptop).await.contains("in a row"));

    in_json(&phone, "/chess/puzzles/1", MATE).await;
    let cookie = phone.get("/").await.header("set-cookie").split(';').next().unwrap().to_owned();
    assert_ne!(chess_progress(&laptop).await, "0 of 150 solved");
    phone.act("/forget", "").await;
    for visitor in [laptop, site.stranger().sending("cookie", &cookie)] {
        assert_eq!(chess_progress(&visitor).await, "0 of 150 solved");
    }
}

async fn a_host_sets_ten_and_sees_who_solved_which_in_how_many_tries(database: &str) {
    let (mut site, host) = arrive_with(&[database]);
    let (room, [ann, bea]) = room_of(&host, ["Ann", "Bea"]).await;
    let [setting, results] = ["set-puzzles", "puzzles"].map(|rest| format!("{room}/{rest}"));
    assert_eq!((ann.post(&setting, "game=chess").await.status, ann.get(&results).await.status), (403, 403));
    for fields in ["game=jewels", "game=chess&win_in=9", ""] {
        assert_eq!(host.post(&setting, fields).await.status, 422, "{fields}");
    }
    join_all([(); 2].map(|()| host.act(&setting, "game=chess&win_in=1&after=0"))).await;
    let puzzles = ann.get(&room).await.all("#puzzle-set li a", "href");
    assert_eq!((puzzles.len(), puzzles[0].starts_with("/chess/puzzles/1?")), (10, true));

    for fields in [WRONG, WRONG, "moves=b7b6", MATE, WRONG] {
        join_all([&ann, &site.stranger()].map(|solver| in_json(solver, &puzzles[0], fields))).await;
    }
    in_json(&bea, &puzzles[0], WRONG).await;
    assert_eq!(solve(&bea, &puzzles[1]).await.one("#next", "href"), puzzles[2]);
    site.stop();
    site.resume();
    let page = host.get(&results).await;
    assert_eq!(
        page.all("tbody tr :is(th, b, [aria-hidden]:not(:empty))", ""),
        ["Ann", "1", "✓3", "Bea", "1", "✗1", "✓1*"]
    );
    let own = json!([{ "member": 1, "puzzle": 1, "tries": 3, "solved": true, "hint": false }]);
    assert_eq!(ann.state(&room).await["puzzles"]["results"], own);

    host.act(&setting, "game=chess&win_in=1&after=1").await;
    assert_eq!(host.state(&room).await["puzzles"]["numbers"][0], 11);
    host.act(&format!("{room}/end-puzzles"), "set=1").await;
    assert!(ann.get(&room).await.has("#puzzle-set"), "an old page ends no newer set");
    host.press(&results, "#end-puzzles").await;
    assert!(!ann.get(&room).await.has("#puzzle-set"));
    assert!(host.get(&format!("{results}?set=1")).await.has("td.solved"));
}

async fn on_a_shared_tablet_progress_is_the_members(database: &str) {
    let (site, host) = arrive_with(&[database]);
    let (room, [ann]) = room_of(&host, ["Ann"]).await;
    host.act(&format!("{room}/add"), "names=Bea").await;
    let [red, blue] = [(); 2].map(|()| site.stranger());
    sign_in(&red, &host, &room, 2).await;
    in_json(&red, "/chess/puzzles/1", MATE).await;
    sign_in(&red, &host, &room, 1).await;
    assert_eq!(chess_progress(&red).await, "0 of 150 solved");
    solve(&red, "/chess/puzzles/2").await;
    sign_in(&blue, &host, &room, 2).await;
    for (visitor, solved) in [(&blue, "/chess/puzzles/1"), (&ann, "/chess/puzzles/2")] {
        assert_eq!(visitor.get("/chess/puzzles").await.all(".solved", "href"), [solved]);
    }
}

async fn keep_days_forgets_a_solver_who_has_stopped(database: &str) {
    let (mut site, idle) = arrive_with(&[database, "--keep-days=10"]);
    let keen = site.stranger();
    for solver in [&idle, &keen] {
        in_json(solver, "/chess/puzzles/1", MATE).await;
    }
    site.pass_seconds(11 * DAY);
    solve(&keen, "/chess/puzzles/2").await;
    site.stop();
    site.resume();
    crate::visitor::eventually(async || (chess_progress(&idle).await == "0 of 150 solved").then_some(())).await;
    assert_eq!(chess_progress(&keen).await, "2 of 150 solved");
}
