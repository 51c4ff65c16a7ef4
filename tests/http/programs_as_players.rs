//! JSON answers, and the example of `docs/bots.md`.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use parlour::web::codes;
use serde_json::{Value, json};

use crate::{Site, Visitor, arrive, rooms::room_of, sign_ins::pin_of};

pub async fn ask(visitor: &Visitor, path: &str, form: &str) -> (u16, Value) {
    let page = visitor.post(path, &format!("json=1&{form}")).await;
    (page.status, serde_json::from_str(&page.text).unwrap_or_else(|_| panic!("{path}: {}", page.text)))
}

pub async fn refusal_of(visitor: &Visitor, path: &str, form: &str) -> String {
    let (status, answer) = ask(visitor, path, form).await;
    format!("{status} {}", answer["error"].as_str().unwrap_or("none"))
}

#[tokio::test]
async fn a_program_is_told_its_table_its_seat_and_why_it_is_refused() {
    let (site, ann) = arrive();
    let (status, opened) = ask(&ann, "/gomoku", "seat2=friend&rule=renju&clock=5%2B3").await;
    assert_eq!((status, &opened["seats"]), (201, &json!([1])));
    assert_eq!([&opened["setup"]["rule"], &opened["setup"]["clock"]], ["renju", "5+3"]);
    let (table, bea) = (format!("/t/{}", opened["id"].as_str().unwrap()), site.stranger());
    assert_eq!(refusal_of(&bea, &table, "move=h8").await, "403 not-your-seat");
    assert_eq!(ask(&bea, &format!("{table}/join"), "").await.1["seats"], json!([2]));
    assert_eq!(refusal_of(&bea, &table, "move=h8").await, "403 not-your-turn");
    assert_eq!(ask(&ann, &table, "move=h8").await, (200, ann.state(&table).await));
    assert_eq!(refusal_of(&bea, &table, "move=h8").await, "422 illegal-move");
    assert_eq!(refusal_of(&bea, &table, "move=h9&seq=0").await, "409 stale");
    assert_eq!(refusal_of(&site.stranger(), &format!("{table}/join"), "").await, "409 table-full");
    assert_eq!(ask(&bea, &format!("{table}/resign"), "").await.1["ending"], "resigned");
    assert_eq!(refusal_of(&ann, &table, "move=h9").await, "409 game-over");
    assert_eq!(refusal_of(&ann, "/t/2222222222", "move=h9").await, "404 not-found");
    assert_eq!(refusal_of(&ann, "/gomoku", "size=99").await, "422 bad-field");
    assert!(ann.get("/t/2222222222/state?json=1").await.text.contains(r#""error":"not-found""#));
    let german = ask(&ann.sending("accept-language", "de"), &table, "move=h9").await.1;
    assert!(german["message"].as_str().unwrap().contains("Spiel"), "{german}");
}

#[tokio::test]
async fn a_hidden_seed_stays_out_of_the_setup() {
    let (_site, host) = arrive();
    assert_eq!(ask(&host, "/jewels", "seed=7").await.1["setup"]["seed"], "7");
    let (room, [ann]) = room_of(&host, ["Ann"]).await;
    assert_eq!(refusal_of(&ann, &format!("{room}/start"), "game=jewels").await, "403 host-only");
    host.act(&format!("{room}/start"), "game=jewels").await;
    let setup = ann.state(&crate::tournaments::table_of(&ann, &room).await).await["setup"].take();
    assert!(setup["mode"].is_string() && setup.get("seed").is_none(), "{setup}");
}

#[test]
fn the_manual_lists_every_code_and_each_has_its_messages() {
    let manual = include_str!("../../docs/http.md");
    let all = codes::BY_MESSAGE.map(|(code, _)| code).into_iter().chain(codes::BY_STATUS.map(|(code, _)| code));
    for code in all.chain([codes::ILLEGAL_MOVE]) {
        assert!(manual.contains(&format!("`{code}`")), "{code}");
    }
    let catalogues = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/en")).unwrap();
    let english: String = catalogues.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    for id in codes::BY_MESSAGE.iter().flat_map(|(_, ids)| *ids) {
        assert!(english.lines().any(|line| line.starts_with(&format!("{id} ="))), "{id}");
    }
}

struct Bot(Child);

impl Bot {
    /// Returns once it has joined.
    fn start(site: &Site, room: &str, arguments: &[&str]) -> Bot {
        let (_, rest) = include_str!("../../docs/bots.md").split_once("```python\n").unwrap();
        let (example, _) = rest.split_once("```").unwrap();
        let mut command = Command::new("python3");
        command.args(["-I", "-c", example, &site.url(room)]).args(arguments).env("no_proxy", "*");
        let mut bot = Bot(command.stdout(Stdio::piped()).spawn().unwrap());
        let mut line = String::new();
        BufReader::new(bot.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        assert!(line.starts_with("Joined"), "{line}");
        bot
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[tokio::test]
#[ignore = "needs python3"]
async fn two_copies_of_the_example_finish_a_swiss_and_one_comes_back_by_its_pin() {
    let (site, host) = arrive();
    let room = host.act("/rooms", "").await;
    let _ada = Bot::start(&site, &room, &["Ada"]);
    drop(Bot::start(&site, &room, &["Alan"]));
    let _alan = Bot::start(&site, &room, &["Alan", &pin_of(&host, &room, 2).await]);
    for game in ["tic-tac-toe", "gomoku&opening=swap2&size=9", "three-in-a-row"] {
        host.act(&format!("{room}/start"), &format!("game={game}&format=swiss&rounds=1&rest=0")).await;
        let state = host.state_once(&room, |state| state["tournament"]["over"] == true).await;
        assert_eq!(state["tournament"]["games"][0]["ending"], "rules");
        assert_eq!(state["members"].as_array().unwrap().len(), 2);
    }
}
