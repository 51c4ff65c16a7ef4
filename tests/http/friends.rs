use futures_util::future::join_all;

use crate::arrive;

#[tokio::test]
async fn only_the_join_button_takes_a_seat() {
    let (site, host) = arrive();
    let table = host.act("/tic-tac-toe", "name=Ala").await;
    host.act(&format!("{table}/seat"), "seat2=friend").await;
    let invitation = host.get(&table).await;
    assert_eq!(invitation.one("#invite-link", "value"), site.url(&table));
    assert!(invitation.one("#invitation .note", "").contains("--listen 0.0.0.0:"));

    let guest = site.stranger();
    assert_eq!(guest.get(&format!("/t?id={}", invitation.one("#invitation code", ""))).await.header("location"), table);
    assert_eq!(guest.get(&table).await.one("title", ""), "Ala invites you to play Tic-tac-toe · Parlour");
    let seq = host.state(&table).await["seq"].as_u64().unwrap();
    for joiner in [&host, &guest, &guest] {
        joiner.act(&format!("{table}/join"), "").await;
    }
    assert_eq!(host.state(&table).await["seq"], seq + 1);
    assert_eq!(host.get(&table).await.one("title", ""), "(1) Your move · Tic-tac-toe · Parlour");
    site.stranger().post(&format!("{table}/join"), "").await.assert_says(409, "you can watch");
}

#[tokio::test]
async fn of_many_racing_for_the_last_seat_or_one_seq_exactly_one_lands() {
    let (site, host) = arrive();
    let table = host.act("/tic-tac-toe", "width=5&height=5&seat2=friend").await;
    let landed = |pages: Vec<crate::visitor::Page>| {
        assert!(pages.iter().all(|page| [303, 409].contains(&page.status)));
        pages.iter().filter(|page| page.status == 303).count()
    };
    let join = async |_| site.stranger().post(&format!("{table}/join"), "").await;
    assert_eq!(landed(join_all((0..10).map(join)).await), 1);
    let click = async |n: u8| host.post(&table, &format!("seq=1&cell={}{}", (b'a' + n % 5) as char, 1 + n / 5)).await;
    assert_eq!(landed(join_all((0..20).map(click)).await), 1);
    assert_eq!(host.moves(&table).await.len(), 1);
}

#[tokio::test]
async fn a_watcher_can_change_nothing() {
    let (site, host) = arrive();
    let table = host.act("/tic-tac-toe", "seat2=me").await;
    host.play(&table, "a1").await;
    let watcher = site.stranger();
    watcher.act("/jewels", "").await;
    for action in ["", "/undo", "/decline", "/resign", "/hint", "/seat", "/name", "/pause", "/resume", "/delete"] {
        for who in [&watcher, &site.stranger()] {
            assert_eq!(
                who.post(&format!("{table}{action}"), "cell=b2&seat2=easy&name=x").await.status,
                403,
                "{action}"
            );
        }
    }
    assert_eq!(host.state(&table).await["seq"], 1);
    let page = watcher.get(&table).await;
    assert!(page.has("#live") && !page.has("#seat-link, #undo, #names"));
}

#[tokio::test]
async fn the_stream_sends_the_seq_at_once_and_after_each_change() {
    let (mut site, host) = arrive();
    let table = host.act("/three-in-a-row", "seat2=friend").await;
    let mut stream = host.listen(&table).await;
    assert_eq!(stream.next().await, Some(0));
    let guest = site.guest_of(&table, "").await;
    assert_eq!(stream.next().await, Some(1));
    assert!(guest.get(&table).await.text.contains("<noscript><meta http-equiv=\"refresh\""));
    assert!(!guest.get(&format!("{table}?still=1")).await.text.contains("http-equiv"));
    host.play(&table, "b3-a2").await;
    assert_eq!(stream.next().await, Some(2));
    site.stop();
    assert_eq!(stream.next().await, None);
}

#[tokio::test]
async fn taking_back_needs_everyones_consent() {
    let (site, host) = arrive();
    let table = host.act("/chinese-checkers", "players=3&seat2=friend&seat3=friend").await;
    let (second, third) = (site.guest_of(&table, "").await, site.guest_of(&table, "").await);
    let undo = format!("{table}/undo");
    host.play(&table, "o2-m6").await;
    host.act(&undo, "").await;
    third.act(&format!("{table}/decline"), "").await;
    host.get(&table).await.assert_says(200, "Player 3 has declined.");

    host.act(&undo, "").await;
    second.play(&table, "g1-g3").await;
    assert!(!third.get(&table).await.has("#agree"), "a move cancels the request");

    for (person, moves_left) in [(&host, 2), (&host, 2), (&second, 2), (&third, 0)] {
        person.act(&undo, "").await;
        assert_eq!(host.moves(&table).await.len(), moves_left);
    }
}

#[tokio::test]
async fn resigning_loses_and_everyone_goes_on_to_one_table_a_seat_along() {
    let (site, host) = arrive();
    let table = host.act("/tic-tac-toe", "seat2=friend&name=Ala").await;
    let guest = site.guest_of(&table, "Ben").await;
    host.act(&format!("{table}/resign"), "").await;
    let again = format!("{table}/again");
    assert_eq!(site.stranger().post(&again, "").await.status, 403);
    let next = join_all([&host, &guest, &host].map(|person| person.act(&again, ""))).await;
    assert!(next.iter().all(|address| *address == next[0]) && site.stranger().act(&again, "").await == next[0]);
    assert!(guest.get(&next[0]).await.one("#seats li", "").starts_with("Ben You · 1 win"));
    guest.play(&next[0], "b2").await;
    assert_eq!(host.get("/").await.one("#waiting a", "href"), next[0]);
}

#[tokio::test]
async fn names_stay_text_and_keep_to_themselves() {
    let (site, host) = arrive();
    let table = host.act("/tic-tac-toe", "seat2=friend&name=%3C/title%3E%22%3E%3Cb+id=x%3E").await;
    for page in [site.stranger().get(&table).await, host.htmx().get(&table).await, host.get("/").await] {
        assert!(!page.has("#x") && page.all("bdi", "").contains(&"</title>\"><b id=x>".to_owned()));
    }
    site.guest_of(&table, "سلمى").await;
    assert!(host.get(&table).await.text.contains("\u{2068}سلمى\u{2069} has joined."));
}

#[tokio::test]
async fn a_new_game_in_mid_game_takes_the_friend_along() {
    let (site, host) = arrive();
    let table = host.act("/tic-tac-toe", "seat2=friend&name=Ala").await;
    site.stranger().post(&table, "cell=a1").await.assert_says(403, "Press “Join”");
    assert!(host.get(&table).await.text.contains("<noscript><meta http-equiv=\"refresh\""));
    let guest = site.guest_of(&table, "Ben").await;
    host.play(&table, "a1").await;
    assert_eq!(guest.post(&format!("{table}/again"), "").await.status, 409);

    guest.start_from(&table, "").await;
    host.get(&table).await.assert_says(200, "Ben suggests a new game");
    let next = host.press(&table, "#agree").await;
    guest.get(&table).await.assert_says(200, "A new game has started. Press “Next game”");
    assert_eq!(guest.press(&table, "#again").await, next);
    assert_ne!(guest.act(&format!("{next}/again"), "early=1").await, next, "a program need not wait for a result");
    assert_eq!(host.get(&next).await.all("#seats bdi", ""), ["Ala", "Ben"]);
}

#[tokio::test]
async fn agreeing_to_a_withdrawn_request_asks_for_nothing() {
    let (site, host) = arrive();
    let table = host.act("/tic-tac-toe", "seat2=friend").await;
    let guest = site.guest_of(&table, "").await;
    host.play(&table, "a1").await;
    guest.play(&table, "b1").await;
    host.act(&format!("{table}/undo"), "").await;
    let (action, fields) = guest.get(&table).await.form_of("#agree");
    host.act(&format!("{table}/decline"), "").await;
    guest.post(&action, &fields).await.assert_says(409, "no request to answer");
}
