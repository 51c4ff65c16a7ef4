use reqwest::{Method, multipart::Form};

use crate::{arrive, arrive_with, visitor::Page};

#[tokio::test]
async fn a_bad_set_up_gives_the_form_back_with_the_reason() {
    let (_site, visitor) = arrive();
    for (game, form, reason) in [
        ("/tic-tac-toe", "width=20&height=9", "width must be a whole number from 3 to 19"),
        ("/tic-tac-toe", "seat2=genius", "cannot take a seat"),
        ("/tic-tac-toe", "moves=a1+a1", "Move 2"),
        ("/three-in-a-row", "position=212/../121+1", "Row 2"),
        ("/three-in-a-row", "name=aaaaaaaaaaaaaaaaaaaaaaaaa", "too long"),
        ("/chinese-checkers", "players=7", "from 2 to 6"),
        ("/jewels", "seed=x", "not a seed"),
        ("/jewels", "mode=daily&seed=1", "takes no seed"),
    ] {
        let page = visitor.post(game, form).await;
        page.assert_says(422, reason);
        assert!(page.one("#sheet .refusal", "").contains(reason));
    }
    let page = visitor.get("/tic-tac-toe?width=20&height=9").await;
    assert_eq!((page.status, page.one("#sheet [name=height] [selected]", "")), (422, "9".into()));
    assert_eq!(visitor.metric("tables_opened_total").await, 0);
}

#[tokio::test]
async fn a_refused_click_shows_the_board_and_changes_nothing() {
    let (site, visitor) = arrive();
    let table = visitor.act("/tic-tac-toe", "seat2=me").await;
    visitor.play(&table, "b2").await;
    let stranger = site.stranger();
    for (who, form, status, reason) in [
        (&visitor, "cell=a1&seq=0", 409, "had changed"),
        (&stranger, "cell=z9&seq=0", 409, "had changed"),
        (&stranger, "cell=z9&seq=1", 403, "no seat"),
        (&visitor, "cell=z9", 422, "no cell “z9”"),
        (&visitor, "cell=b2", 422, "illegal move"),
        (&visitor, "move=%FF%00%3Cb%3E", 422, "not a move"),
        (&visitor, "cell=a1&seq=soon", 422, "“soon”"),
        (&visitor, "seq=0", 409, "had changed"),
        (&stranger, "", 403, "no seat"),
        (&visitor, "", 422, "Choose a cell"),
    ] {
        for sender in [who.clone(), who.htmx()] {
            let page = sender.post(&table, form).await;
            page.assert_says(status, reason);
            assert!(page.has("#board") && !page.has("#status b"));
        }
    }
    assert_eq!(visitor.state(&table).await["seq"], 1);
}

#[tokio::test]
async fn other_errors_are_translated_pages_with_a_way_on() {
    let (_site, visitor) = arrive();
    let huge = format!("name={}", "a".repeat(200_000));
    for (page, status) in [
        (visitor.get("/backgammon?lang=pl").await, 404),
        (visitor.get("/t/2222222222?lang=pl").await, 404),
        (visitor.get("/t/%FF/state?lang=pl").await, 404),
        (visitor.get("/tic-tac-toe/scores?lang=pl").await, 404),
        (visitor.get("/t/2222222222/undo?lang=pl").await, 405),
        (visitor.get("/jewels/scores?day=soon&lang=pl").await, 422),
        (visitor.post("/tic-tac-toe?lang=pl", &huge).await, 413),
    ] {
        assert_eq!((page.status, page.one("html", "lang").as_str()), (status, "pl"));
        assert!(page.has("main a[href^='/?']") && !page.status_line().is_empty());
    }
}

#[tokio::test]
async fn a_post_from_another_origin_is_refused_and_sets_no_cookie() {
    let (site, visitor) = arrive();
    for (name, value, status) in [
        ("sec-fetch-site", "cross-site", 403),
        ("sec-fetch-site", "same-site", 403),
        ("origin", "http://elsewhere.example", 403),
        ("origin", "null", 403),
        ("sec-fetch-site", "same-origin", 303),
        ("origin", &site.url(""), 303),
    ] {
        let page = visitor.sending(name, value).post("/jewels", "").await;
        assert_eq!((page.status, page.header("set-cookie").is_empty()), (status, status == 403), "{value}");
    }
}

#[tokio::test]
async fn replies_carry_the_policy_and_a_guarded_cookie() {
    let (_site, visitor) = arrive_with(&["--public-url=https://games.example.org"]);
    let page = visitor.post("/jewels", "").await;
    let guards = ["Max-Age=31536000", "Path=/", "HttpOnly", "SameSite=Lax", "Secure"];
    assert!(guards.iter().all(|guard| page.header("set-cookie").split("; ").any(|part| part == *guard)));
    let page = visitor.get("/").await;
    assert!(page.header("content-security-policy").starts_with("default-src 'self';"));
    assert!(
        !page.header("content-security-policy").contains("unsafe") && !page.has("[style], style, script:not([src])")
    );
    assert_eq!(page.header("referrer-policy"), "strict-origin");
    assert!(page.one("[property='og:image']", "content").starts_with("https://games.example.org/static/"));
}

#[tokio::test]
async fn a_multipart_form_is_read_and_json_is_refused() {
    let (_site, visitor) = arrive();
    let opening = || visitor.request(Method::POST, "/tic-tac-toe");
    let opened = Page::of(opening().multipart(Form::new().text("seat2", "me").text("moves", "a1 b2"))).await.unwrap();
    assert_eq!(visitor.moves(opened.header("location")).await, ["a1", "b2"]);
    Page::of(opening().json(&serde_json::json!({"width": 7}))).await.unwrap().assert_says(415, "as a form");
}
