//! Web Push, against a push service of our own.

use parlour::service::PushOrigins;
use ring::signature::{ECDSA_P256_SHA256_FIXED, UnparsedPublicKey};
use serde_json::{Value, json};

use crate::{
    Site, Visitor, arrive_with,
    both_stores::on_both_stores,
    postgres::Database,
    process::Process,
    push_service::{AUTH, P256DH, PushService, decoded, decrypted},
    rooms::room_of,
    sign_ins::sign_in,
    visitor::eventually,
};

on_both_stores!(
    a_turn_is_told_once_in_the_persons_language,
    someone_who_is_looking_is_not_told,
    a_challenge_reaches_the_browsers_that_are_that_member_now,
    one_reminder_comes_when_a_day_is_left,
);

const DAY: i64 = 86_400;

/// Ann has moved at a new table with Bea, and waits.
async fn waiting_for_bea(ann: &Visitor, fields: &str) -> (Visitor, String) {
    let table = ann.act("/tic-tac-toe", &format!("seat2=friend&{fields}")).await;
    let bea = Visitor::at(ann.address);
    bea.act(&format!("{table}/join"), "name=Bea").await;
    ann.play(&table, "b2").await;
    (bea, table)
}

/// Makes one more alert, and waits for it. Any that was due before has been dealt with by then.
/// Gives the addresses of all the others.
async fn all_told(site: &Site, service: &PushService) -> Vec<String> {
    let latecomer = site.stranger();
    let (bea, table) = waiting_for_bea(&latecomer, "").await;
    latecomer.act("/me/alerts", &service.subscription(&format!("last{table}"))).await;
    bea.play(&table, "a1").await;
    eventually(async || service.received().iter().any(|push| push.message["url"] == table).then_some(())).await;
    let others = service.received().into_iter().filter(|push| !push.path.starts_with("/last"));
    others.map(|push| push.message["url"].as_str().unwrap().to_owned()).collect()
}

async fn endpoints(visitor: &Visitor) -> Value {
    serde_json::from_str::<Value>(&visitor.get("/me/alerts").await.text).unwrap()["endpoints"].take()
}

/// So whatever the other tests can read, a browser can too.
#[test]
fn the_test_browser_reads_the_example_of_rfc_8291() {
    let body = "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEq\
                KK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN";
    assert_eq!(decrypted(decoded(body)), "When I grow up, I want to be a watermelon");
}

async fn a_turn_is_told_once_in_the_persons_language(database: &str) {
    let service = PushService::start().await;
    let (mut site, ann) = arrive_with(&[database, &service.flag()]);
    let (bea, table) = waiting_for_bea(&ann, "").await;
    ann.act("/me/alerts", &service.subscription("ann")).await;
    ann.act("/language", "lang=de").await;
    let key = serde_json::from_str::<Value>(&ann.get("/me/alerts").await.text).unwrap()["key"].take();
    site.stop();
    site.resume();
    bea.play(&table, "a1").await;

    let push = service.push(1).await;
    let title = ann.get(&table).await.one("title", "");
    assert!(title.contains(push.message["title"].as_str().unwrap()) && !title.contains("Your move"));
    assert_eq!(
        [&push.message["url"], &push.message["lang"], &push.message["waiting"]],
        [&json!(table), &json!("de"), &json!(1)]
    );
    assert!(push.message["body"].as_str().unwrap().contains("Bea"));
    assert_eq!([&push.headers["content-encoding"], &push.headers["ttl"]], ["aes128gcm", "86400"]);
    let (token, sent_key) = push.headers["authorization"].strip_prefix("vapid t=").unwrap().split_once(", k=").unwrap();
    let (signed, signature) = token.rsplit_once('.').unwrap();
    assert_eq!(sent_key, key);
    UnparsedPublicKey::new(&ECDSA_P256_SHA256_FIXED, decoded(sent_key))
        .verify(signed.as_bytes(), &decoded(signature))
        .unwrap();
    let claims: Value = serde_json::from_slice(&decoded(signed.split_once('.').unwrap().1)).unwrap();
    assert_eq!(claims["aud"], service.origin());

    ann.play(&table, "c3").await;
    bea.play(&table, "a3").await;
    service.push(2).await;
    bea.act(&format!("{table}/name"), "name=Beatrice").await;
    bea.act(&format!("{table}/draw"), "").await;
    ann.act("/gomoku", "seat2=beginner&cell=h8").await;
    assert_eq!(all_told(&site, &service).await, [table.as_str(); 2]);
}

async fn someone_who_is_looking_is_not_told(database: &str) {
    let service = PushService::start().await;
    let (site, ann) = arrive_with(&[database, &service.flag()]);
    ann.act("/me/alerts", &service.subscription("ann")).await;
    let (bea, streamed) = waiting_for_bea(&ann, "").await;
    let _stream = ann.stream(&format!("{streamed}/events?page=1")).await;
    bea.play(&streamed, "a1").await;
    let (cy, out_of_sight) = waiting_for_bea(&ann, "").await;
    cy.play(&out_of_sight, "a1").await;
    ann.htmx().get(&format!("{out_of_sight}?hidden=1")).await;
    service.push(1).await;
    assert_eq!(all_told(&site, &service).await, [out_of_sight]);
}

#[tokio::test]
async fn a_host_is_told_when_their_friend_has_come() {
    let service = PushService::start().await;
    let (site, ann) = arrive_with(&[&service.flag()]);
    ann.act("/me/alerts", &service.subscription("ann")).await;
    let table = ann.act("/tic-tac-toe", "seat2=friend&clock=3d").await;
    assert!(ann.get(&table).await.has("#panel #alerts"));
    site.guest_of(&table, "Bea").await;
    assert_eq!(service.push(1).await.message["title"], "Your move · Tic-tac-toe");
}

async fn a_challenge_reaches_the_browsers_that_are_that_member_now(database: &str) {
    let service = PushService::start().await;
    let (site, host) = arrive_with(&[database, &service.flag()]);
    let (room, [ann, tablet]) = room_of(&host, ["Ann", "Bea"]).await;
    let phone = site.stranger();
    sign_in(&phone, &host, &room, 2).await;
    for (device, name) in [(&ann, "ann"), (&tablet, "tablet"), (&phone, "phone")] {
        device.act("/me/alerts", &service.subscription(name)).await;
    }
    tablet.act(&format!("{room}/sign-out"), "").await;
    let table = ann.act(&format!("{room}/table"), "game=gomoku&member=2").await;
    let push = service.push(1).await;
    assert_eq!([push.path.into(), push.message["title"].clone()], ["/phone", "Come and play Gomoku"]);
    assert_eq!(all_told(&site, &service).await, [table]);
}

async fn one_reminder_comes_when_a_day_is_left(database: &str) {
    let service = PushService::start().await;
    let (site, ann) = arrive_with(&[database, &service.flag()]);
    let (bea, slow) = waiting_for_bea(&ann, "clock=3d").await;
    bea.play(&slow, "a1").await;
    ann.get(&slow).await;
    ann.act("/me/alerts", &service.subscription("ann")).await;
    site.pass_seconds(2 * DAY - 60);
    let (cy, quick) = waiting_for_bea(&ann, "clock=1d").await;
    cy.play(&quick, "a1").await;
    service.push(1).await;
    assert_eq!(all_told(&site, &service).await, [quick.as_str()]);
    site.pass_seconds(120);
    assert_eq!(service.push(3).await.message["title"], "One day is left for your move · Tic-tac-toe");
    site.pass_seconds(3600);
    assert_eq!(all_told(&site, &service).await, [quick, slow]);
}

#[tokio::test]
async fn a_failing_service_is_tried_six_times() {
    let service = PushService::start().await;
    let (site, ann) = arrive_with(&[&service.flag()]);
    let (bea, table) = waiting_for_bea(&ann, "").await;
    ann.act("/me/alerts", &service.subscription("ann")).await;
    for answer in ["503 Busy", "429 Slow\r\nretry-after: 99999999999", "500 Oops", "502 No", "503 Busy", "503 Busy"] {
        service.answer_next(Some(answer));
    }
    bea.play(&table, "a1").await;
    for number in 1..=6 {
        service.push(number).await;
        // The try has to be written down before the clock jumps.
        tokio::time::sleep(std::time::Duration::from_millis(500)).await;
        site.pass_seconds(7200);
    }
    assert_eq!(all_told(&site, &service).await.len(), 6);
    assert_eq!(endpoints(&ann).await.as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn a_subscription_ends_when_its_service_or_its_browser_says_so() {
    let service = PushService::start().await;
    let (_site, ann) = arrive_with(&[&service.flag()]);
    let (bea, table) = waiting_for_bea(&ann, "").await;
    for (name, answer) in [("one", "404 Not Found"), ("other", "410 Gone")] {
        ann.act("/me/alerts", &service.subscription(name)).await;
        service.answer_next(Some(answer));
    }
    bea.play(&table, "a1").await;
    eventually(async || (endpoints(&ann).await == json!([])).then_some(())).await;
    for (path, form) in [("/me/alerts", "off=1"), ("/forget", "")] {
        let same = Visitor::at(ann.address).sending("cookie", &format!("parlour={}", "7".repeat(32)));
        same.act("/me/alerts", &service.subscription("new")).await;
        assert_ne!(endpoints(&same).await, json!([]));
        same.act(path, form).await;
        assert_eq!(endpoints(&same).await, json!([]));
    }
}

#[tokio::test]
async fn nothing_is_posted_outside_the_list_or_after_a_redirect() {
    let (listed, other) = (PushService::start().await, PushService::start().await);
    let (site, ann) = arrive_with(&[&listed.flag()]);
    ann.post("/me/alerts", &other.subscription("ann")).await.assert_says(422, "does not send alerts to");
    for (field, bad) in [(P256DH, "AAAA"), (AUTH, "AAAA"), ("http://", "http: //")] {
        ann.post("/me/alerts", &listed.subscription("ann").replace(field, bad))
            .await
            .assert_says(422, "cannot be read");
    }
    let (bea, table) = waiting_for_bea(&ann, "").await;
    ann.act("/me/alerts", &listed.subscription("ann")).await;
    listed.answer_next(Some(&format!("307 Elsewhere\r\nlocation: {}/ann", other.origin())));
    bea.play(&table, "a1").await;
    listed.push(1).await;
    site.pass_seconds(DAY);
    assert_eq!((all_told(&site, &listed).await.len(), other.received().len()), (1, 0));

    let (_silent, cy) = arrive_with(&["--push-origins=none"]);
    assert_eq!(cy.post("/me/alerts", &listed.subscription("cy")).await.status, 409);
    assert!(cy.get("/me").await.one("#alerting", "").contains("sends no alerts"));
}

/// Only the text of these addresses is looked at.
#[test]
fn the_usual_origins_are_those_of_the_browser_makers() {
    let usual: PushOrigins = PushOrigins::USUAL.parse().unwrap();
    let allows = |endpoint: &str| endpoint.parse().is_ok_and(|endpoint| usual.allow(&endpoint));
    for good in
        ["https://fcm.googleapis.com/fcm/send/x", "https://web.push.apple.com/x", "https://A.notify.windows.com:443/w"]
    {
        assert!(allows(good), "{good}");
    }
    for bad in [
        "http://fcm.googleapis.com/x",
        "https://fcm.googleapis.com:8443/x",
        "https://fcm.googleapis.com.example.org/x",
        "https://fcm.googleapis.com@example.org/x",
        "https://example.org@fcm.googleapis.com/x",
        "https://notpush.apple.com/x",
        "https://example.org/.push.apple.com",
    ] {
        assert!(!allows(bad), "{bad}");
    }
    assert!("push.example.org".parse::<PushOrigins>().is_err());
}

#[tokio::test]
async fn an_alert_outlives_a_crash_and_a_silent_service_holds_up_no_move() {
    let service = PushService::start().await;
    let folder = tempfile::TempDir::new().unwrap();
    let database = folder.path().join("db").display().to_string();
    let server = Process::start(&database, &[&service.flag()]);
    let ann = Visitor::at(server.address);
    let (bea, table) = waiting_for_bea(&ann, "").await;
    ann.act("/me/alerts", &service.subscription("ann")).await;
    service.answer_next(None);
    bea.play(&table, "a1").await;
    drop(server);

    let server = Process::start(&database, &[&service.flag()]);
    service.push(1).await;
    bea.via(server.address).act("/gomoku", "seat2=me&cell=h8").await;
    // This time it dies while it is sending.
    drop(server);
    let _server = Process::start(&database, &[&service.flag()]);
    assert_eq!(service.push(2).await.message["url"], table);
}

#[tokio::test]
#[ignore = "needs PostgreSQL at PARLOUR_TEST_POSTGRES"]
async fn of_two_servers_one_sends_and_either_sees_who_is_looking() {
    let service = PushService::start().await;
    let database = format!("--database={}", Database::create().await.url);
    let [(site, ann), (other, _)] = [(); 2].map(|()| arrive_with(&[&database, &service.flag()]));
    ann.act("/me/alerts", &service.subscription("ann")).await;
    let (mut unwatched, mut streams) = (Vec::new(), Vec::new());
    for number in 0..12 {
        let (bea, table) = waiting_for_bea(&ann, "").await;
        match number % 3 {
            0 => streams.push(ann.stream(&format!("{table}/events?page=1")).await),
            1 => streams.push(ann.via(other.address).stream(&format!("{table}/events?page=1")).await),
            _ => unwatched.push(table.clone()),
        }
        bea.play(&table, "a1").await;
    }
    service.push(unwatched.len()).await;
    let mut told = all_told(&site, &service).await;
    told.sort();
    unwatched.sort();
    assert_eq!(told, unwatched);
}
