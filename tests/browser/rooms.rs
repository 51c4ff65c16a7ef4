use crate::{PHONE, PLAIN, SCRIPTED, Site, browser::Options, visitor::Visitor};

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_host_and_three_members_play_a_tournament_in_four_languages() {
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
    host.find("#starting [name=with]").await.select_by_value("game=tic-tac-toe").await.unwrap();
    host.find("[name=format]").await.select_by_value("round-robin").await.unwrap();
    host.click("#start").await;
    for number in 0..3 {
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
    host.find(".podium").await;
    host.click("#projector").await;
    host.sees(".projection .ranking", "Bea").await;
}
