use crate::arrive;

#[tokio::test]
async fn the_snippet_carries_the_set_up_and_only_embeds_may_be_framed() {
    let (_site, visitor) = arrive();
    let page = visitor.get("/tic-tac-toe?width=7&seat2=hard").await;
    let snippet = page.one("#snippet", "value");
    assert!(["<iframe", "embed=1", "width=7", "seat2=hard"].iter().all(|part| snippet.contains(part)), "{snippet}");
    assert!(page.header("content-security-policy").ends_with("frame-ancestors 'none'"));
    assert!(visitor.get("/tic-tac-toe?embed=1").await.header("content-security-policy").ends_with("frame-ancestors *"));
    visitor.act("/jewels", "").await;
    let home = visitor.get("/?embed=1").await;
    assert!(home.has("#board") && !home.has("#games"));
}

#[tokio::test]
async fn an_embed_plays_without_cookies_keeps_its_fields_and_is_never_ranked() {
    let (site, visitor) = arrive();
    let (action, fields) = visitor.get("/jewels?embed=1&lang=de").await.board_form();
    let opened = site.stranger().post(&action, &format!("{fields}&cell=a1")).await;
    let address = opened.header("location");
    assert!(address.contains("?lang=de&embed=1&key=") && opened.header("set-cookie").is_empty());

    let (table, query) = address.split_once('?').unwrap();
    while let Some(legal) = visitor.state(table).await["legal"][0].as_str() {
        site.stranger().play(address, legal).await;
    }
    assert!(site.stranger().act(&format!("{table}/again?{query}"), "").await.ends_with(query));
    assert!(!visitor.get("/jewels/scores").await.has("tbody tr"));
}
