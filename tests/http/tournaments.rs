use serde_json::{Value, json};

use crate::{Visitor, arrive, postgres::Database, process::Process, rooms::room_of};

pub async fn table_of(member: &Visitor, room: &str) -> String {
    format!("/t/{}", member.state_once(room, |state| state["table"].is_string()).await["table"].as_str().unwrap())
}

fn points(state: &Value) -> Vec<u64> {
    state["tournament"]["standings"].as_array().unwrap().iter().map(|row| row["points"].as_u64().unwrap()).collect()
}

#[tokio::test]
async fn an_absent_player_loses_and_sits_out_and_the_standings_download_as_text() {
    let (site, host) = arrive();
    let (room, [ann, bea]) = room_of(&host, ["%3D1%2B1", "李,+Ż"]).await;
    host.act(&format!("{room}/start"), "game=tic-tac-toe&format=arena&minutes=5").await;
    let table = table_of(&ann, &room).await;
    assert_eq!(bea.get(&room).await.one("#onward", "data-address"), table);
    for (action, who) in [("join", &site.stranger()), ("undo", &ann), ("hint", &ann), ("seat", &ann)] {
        assert_eq!(who.post(&format!("{table}/{action}"), "seat2=hard").await.status / 100, 4, "{action}");
    }
    ann.play(&table, "b2").await;
    site.pass_seconds(46);
    assert_eq!(ann.state(&table).await["ending"], "absent");
    assert!(bea.get(&room).await.has("#resting"));
    site.pass_seconds(300);
    host.state_once(&room, |state| state["tournament"]["over"] == true).await;
    let sheet = host.get(&format!("{room}/results.csv")).await.text;
    assert_eq!(sheet, "\u{feff}Place,Name,Points,Games,Tie-break\r\n1,\"'=1+1\",2,1,0\r\n2,\"李, Ż\",0,1,0\r\n");
    assert_eq!(host.get(&format!("{room}/screen")).await.one(".podium", ""), "=1+1 1");
}

#[tokio::test]
async fn on_the_same_board_nobody_watches_before_their_own_try_is_over() {
    let (_site, host) = arrive();
    let (room, [ann, bea]) = room_of(&host, ["Ann", "Bea"]).await;
    host.act(&format!("{room}/start"), "game=jewels&format=same-board&minutes=5").await;
    let (one, other) = (table_of(&ann, &room).await, table_of(&bea, &room).await);
    assert_eq!(ann.state(&one).await["position"], bea.state(&other).await["position"]);
    let score = ann.finish(&one).await["score"].as_u64().unwrap();
    assert_eq!(points(&ann.state(&room).await), [score, 0]);
    assert_eq!([bea.get(&one).await.status, ann.get(&other).await.status], [403, 200]);
    assert!(!ann.get(&format!("{one}/record")).await.text.contains("seed"));
}

#[tokio::test]
async fn finishing_stops_the_games_in_play_and_they_do_not_count() {
    let (_site, host) = arrive();
    let (room, [ann, _]) = room_of(&host, ["Ann", "Bea"]).await;
    host.act(&format!("{room}/start"), "game=gomoku&format=round-robin").await;
    let table = table_of(&ann, &room).await;
    host.act(&format!("{room}/finish"), "").await;
    assert_eq!(
        (ann.state(&table).await["ending"].take(), points(&ann.state(&room).await)),
        (json!("stopped"), vec![0, 0])
    );
}

#[tokio::test]
async fn those_who_share_a_place_share_a_step_and_a_tiebreak_is_shown_where_it_decides() {
    let (site, host) = arrive();
    let (room, members) = room_of(&host, ["Ann", "Bea", "Cy", "Di"]).await;
    let podium_after = async |wins: &[[u64; 2]]| {
        host.act(&format!("{room}/start"), "game=tic-tac-toe&format=round-robin").await;
        for number in 0..wins.len() {
            // Players are given five seconds to see a result.
            site.pass_seconds(6);
            let state = host.state_once(&room, |state| state["tournament"]["games"][number].is_object()).await;
            let game = &state["tournament"]["games"][number];
            let has_met =
                |pair: &&[u64; 2]| pair.iter().all(|id| game["members"][0] == *id || game["members"][1] == *id);
            let loser = &members[wins.iter().find(has_met).unwrap()[1] as usize - 1];
            loser.act(&format!("/t/{}/resign", game["table"].as_str().unwrap()), "").await;
            host.state_once(&room, |state| state["tournament"]["games"][number]["over"] == true).await;
        }
        host.state_once(&room, |state| state["tournament"]["over"] == true).await;
        host.get(&format!("{room}/screen")).await
    };
    let shared = podium_after(&[[1, 2], [1, 3], [1, 4], [2, 3], [3, 4], [4, 2]]).await;
    assert_eq!(shared.all(".podium li", ""), ["Ann 1", "Bea Cy Di 2"]);
    assert!(!shared.has("#tiebreak"));
    let parted = podium_after(&[[1, 2], [1, 3], [4, 1], [2, 3], [2, 4], [3, 4]]).await;
    assert_eq!(parted.all(".ranking td:last-child", ""), ["4 (6)", "4 (4)", "2 (4)", "2 (2)"]);
    assert!(parted.has("#tiebreak"));
}

/// A round robin of four in which whoever is asked first resigns. `between` may replace the first server.
async fn round_robin(database: &str, servers: usize, between: impl Fn(&mut Process)) {
    let mut servers: Vec<_> = (0..servers).map(|_| Process::start(database, &[])).collect();
    let host = Visitor::at(servers[0].address);
    let (room, members) = room_of(&host, ["Ann", "Bea", "Cy", "Di"]).await;
    host.act(&format!("{room}/start"), "game=tic-tac-toe&format=round-robin").await;
    for number in 0.. {
        let member = members[number % 4].via(servers[number % servers.len()].address);
        let state = member.state(&room).await;
        if state["tournament"]["over"] == true {
            assert_eq!((state["tournament"]["games"].as_array().unwrap().len(), points(&state).iter().sum()), (6, 12));
            return;
        } else if let Some(table) = state["table"].as_str() {
            member.post(&format!("/t/{table}/resign"), "").await;
            between(&mut servers[0]);
        }
        assert!(number < 3000, "the tournament hangs");
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    }
}

#[tokio::test]
async fn a_tournament_goes_on_after_kill_9_and_each_result_counts_once() {
    let folder = tempfile::TempDir::new().unwrap();
    let database = folder.path().join("db").display().to_string();
    round_robin(&database, 1, |server| {
        server.child.kill().and_then(|()| server.child.wait()).unwrap();
        *server = Process::start(&database, &[]);
    })
    .await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL at PARLOUR_TEST_POSTGRES"]
async fn two_servers_make_each_pairing_once() {
    round_robin(&Database::create().await.url, 2, |_| {}).await;
}
