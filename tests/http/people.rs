//! A result is a fact, and wins and names belong to people.

use std::collections::BTreeMap;

use parlour::rules::Random;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use crate::{Visitor, arrive, proposals::friends};

#[tokio::test]
async fn choosing_seats_after_a_loss_changes_only_the_next_game() {
    let (site, ann) = arrive();
    let table = ann.act("/tic-tac-toe", "name=Ann&seat2=hard&moves=a1+b2+a2+a3+c3+c1").await;
    ann.act(&format!("{table}/seat"), "seat1=hard&seat2=me").await;
    let page = ann.get(&table).await;
    assert_eq!(
        (page.one("#result strong", ""), page.all(".player bdi", "")),
        ("Computer wins!".into(), vec!["Ann".into(), "Computer".into()])
    );
    ann.act(&format!("{table}/seat"), "seat1=me&seat2=friend").await;
    let bea = site.guest_of(&table, "Bea").await;
    let next = bea.act(&format!("{table}/again"), "").await;
    assert!(!bea.get(&next).await.one("#seats", "").contains("win"), "nobody inherits the computer's win");
}

#[tokio::test]
async fn a_name_follows_its_person_and_a_long_one_is_refused_beside_its_field() {
    let (_site, ann) = arrive();
    let table = ann.act("/tic-tac-toe", "seat2=me").await;
    ann.act(&format!("{table}/name"), "name1=Ann&name2=Bea").await;
    let refused = ann.post(&format!("{table}/name"), &format!("name1=Ann&name2={}", "x".repeat(40))).await;
    assert!(refused.status == 422 && refused.has("#names[open] #name2 + .refusal"));
    assert_eq!(ann.get("/gomoku").await.one(".player bdi", ""), "Ann");
}

#[tokio::test]
async fn a_record_keeps_the_names_and_how_the_game_ended() {
    let (_site, ann, bea, table) = friends("").await;
    ann.play(&table, "b2").await;
    bea.act(&format!("{table}/resign"), "").await;
    let record = ann.get(&format!("{table}/record")).await.text;
    assert!(record.ends_with("moves: b2\nname1: Ann\nname2: Bea\nending: resigned 2\n"), "{record}");
    let imported = ann.act("/import", &format!("record={record}")).await;
    assert_eq!(ann.get(&imported).await.one("#result", ""), "Ann wins! Bea has resigned.");
}

#[tokio::test]
async fn the_host_can_remove_someone_and_cannot_resign_to_an_empty_seat() {
    let (_site, ann, bea, table) = friends("").await;
    assert_eq!(bea.post(&format!("{table}/remove"), "seat=1").await.status, 403);
    ann.act(&format!("{table}/remove"), "seat=2").await;
    assert!(!ann.get(&table).await.text.contains("Bea"));
    ann.post(&format!("{table}/resign"), "").await.assert_says(409, "Nobody has taken the other seat");
}

#[tokio::test]
async fn someone_who_has_just_joined_is_not_away() {
    let (site, ann) = arrive();
    let table = ann.act("/chinese-checkers", "players=3&seat1=friend&seat2=me&seat3=friend").await;
    site.pass_seconds(600);
    site.guest_of(&table, "Bea").await;
    let page = ann.get(&table).await;
    assert!(page.has(".presence.here") && !page.text.contains("has been away"));
}

#[tokio::test]
async fn a_link_opens_with_whatever_a_chat_program_leaves_after_it() {
    let (_site, ann) = arrive();
    let table = ann.act("/tic-tac-toe", "").await;
    for address in
        [".", ")", "%E3%80%82", "/", ").,"].map(|rest| format!("{table}{rest}")).into_iter().chain(["/jewels/".into()])
    {
        let page = ann.get(&address).await;
        let page = if page.status / 100 == 3 { ann.get(page.header("location")).await } else { page };
        assert!(page.has("#board"), "{address}");
    }
}

#[tokio::test]
async fn deleting_everything_leaves_no_cookie_and_no_daily_claim() {
    let (_site, ann) = arrive();
    let (action, fields) = ann.get("/jewels?mode=daily").await.board_form();
    let cookie = ann.post(&action, &fields).await.header("set-cookie").split(';').next().unwrap().to_owned();
    let home = ann.act("/forget", "").await;
    assert!(ann.get(&home).await.text.contains("has been deleted"));
    let stale = Visitor::at(ann.address).sending("cookie", &cookie);
    assert!(stale.get("/jewels?mode=daily").await.one("#standing", "").contains("This game counts"));
}

#[tokio::test]
async fn under_random_actions_results_stand_and_each_tally_counts_its_persons_wins() {
    const ACTIONS: [(&str, &str); 12] = [
        ("undo", "ask=1"),
        ("agree", ""),
        ("agree", ""),
        ("decline", ""),
        ("draw", ""),
        ("resign", ""),
        ("again", ""),
        ("propose", "game=tic-tac-toe"),
        ("seat", "seat1=friend"),
        ("seat", "seat2=friend"),
        ("join", ""),
        ("join", ""),
    ];
    let mut wins_seen = 0;
    for seed in 0..6 {
        let (site, ann, bea, mut table) = friends("").await;
        let (people, random) =
            ([("Ann", ann), ("Bea", bea), ("Cy", site.stranger())], &mut Random::seed_from_u64(seed));
        // What each finished table tells a watcher.
        let watcher = site.stranger();
        let mut results = BTreeMap::<String, String>::new();
        for _ in 0..250 {
            let ((name, person), (action, form)) = (people.choose(random).unwrap(), ACTIONS.choose(random).unwrap());
            let before = person.state(&table).await;
            let legal = before["legal"].as_array().unwrap().choose(random).filter(|_| random.random_ratio(2, 3));
            let (action, reply) = match legal {
                Some(legal) => ("", person.post(&table, &format!("move={}", legal.as_str().unwrap())).await),
                None => (*action, person.post(&format!("{table}/{action}"), &format!("{form}&name={name}")).await),
            };
            assert!(reply.status < 500, "seed {seed}");
            let told = watcher.get(&table).await.all("#status span", "");
            let result = told.into_iter().find(|sentence| sentence.ends_with("wins!") || sentence == "It’s a draw.");
            match (results.get(&table), result) {
                (Some(known), Some(result)) => assert_eq!(*known, result, "seed {seed}, after {action}"),
                (None, Some(result)) => _ = results.insert(table.clone(), result),
                (Some(_), None) => {
                    assert!(["agree", "undo"].contains(&action) && results.remove(&table).is_some(), "seed {seed}")
                }
                (None, None) => {}
            }
            table = if reply.status == 303 { reply.header("location").to_owned() } else { table };
            for card in person.get(&table).await.all(".player", "") {
                let Some((name, _)) = people.iter().find(|(name, _)| card.starts_with(name)) else { continue };
                let wins = results.values().filter(|result| **result == format!("{name} wins!")).count();
                assert!(
                    if wins == 0 { !card.contains("win") } else { card.contains(&format!("{wins} win")) },
                    "seed {seed}: {card}, not {wins}"
                );
                wins_seen += wins;
            }
        }
    }
    assert!(wins_seen > 100);
}
