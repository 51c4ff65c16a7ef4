use crate::{
    PHONE, PLAIN, SCRIPTED, Site,
    browser::{Browser, Options},
    visitor::Visitor,
};

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_host_and_three_members_play_two_tournaments_in_four_languages() {
    let site = Site::start();
    let host = SCRIPTED.open(&site.url("/rooms")).await;
    host.click("#open-room").await;
    let link = host.find("#invite-link").await.prop("value").await.unwrap().unwrap();
    let (room, mut members) = (&link[link.find("/r/").unwrap()..], Vec::new());
    for (options, language, name) in [(PHONE, "ko", "Ann"), (SCRIPTED, "he", "Bea"), (PLAIN, "de", "Cy")] {
        let member = Options { language: Some(language), ..options }.open(&link).await;
        member.find("#join-name").await.send_keys(name).await.unwrap();
        member.click("#join").await;
        host.sees("#members", name).await;
        members.push(member);
    }
    start(&host, "round-robin").await;
    for number in 0..3 {
        play_game(&site, room, &members, number).await;
    }
    host.find(".podium").await;
    host.click("#projector").await;
    host.sees(".projection .ranking", "Bea").await;

    // Nobody is in the room when the next begins: one watches an old game, and one has gone home.
    let old_game = Visitor::at(site.address).state(room).await["tournament"]["games"][0]["table"].take();
    members[0].go(&site.url(&format!("/t/{}", old_game.as_str().unwrap()))).await;
    members[1].go(&site.url("/")).await;
    members[2].go(&link).await;
    host.go(&link).await;
    start(&host, "swiss").await;
    for number in 0..3 {
        play_game(&site, room, &members, number).await;
    }
    host.find(".podium").await;
    host.go(&format!("{link}/tournaments")).await;
    host.click("#tournaments li:nth-child(2) a").await;
    host.sees("#tournament", "Everyone plays everyone").await;
    host.go(&format!("{link}/ladder")).await;
    host.sees("#ladder tr:nth-child(3) td:nth-child(3)", "4").await;
}

async fn start(host: &Browser, format: &str) {
    host.click("#to-start").await;
    host.click("#other-games [href*=tic-tac-toe]").await;
    host.click("#kinds label:has([value*='line=3'])").await;
    host.click(&format!("label:has([value={format}])")).await;
    host.click("#start").await;
    host.find("#finishing").await;
}

/// Each player has to be taken to the board, where the first makes a line.
async fn play_game(site: &Site, room: &str, members: &[Browser], number: usize) {
    let state =
        Visitor::at(site.address).state_once(room, |state| state["tournament"]["games"][number].is_object()).await;
    let game = &state["tournament"]["games"][number];
    let players = [0, 1].map(|seat| &members[game["members"][seat].as_u64().unwrap() as usize - 1]);
    for (player, cell) in players.iter().cycle().zip(["a1", "b1", "a2", "b2", "a3"]) {
        player.find(&format!("#board[action*='{}']", game["table"].as_str().unwrap())).await;
        player.play(cell).await;
    }
    for player in players {
        player.find("#tournament").await;
    }
    site.pass_seconds(6);
}
