use crate::{arrive, reference::rows};

#[tokio::test]
async fn the_browsers_setting_decides_for_pages_and_fragments() {
    let (_site, visitor) = arrive();
    let table = visitor.act("/tic-tac-toe", "").await;
    for [header, served, _] in rows(include_str!("../fixtures/languages.tsv")) {
        let reader = if header.is_empty() { visitor.clone() } else { visitor.sending("accept-language", header) };
        let (page, fragment) = (reader.get(&table).await, reader.htmx().get(&table).await);
        assert_eq!([page.header("content-language"), fragment.header("content-language")], [served; 2], "{header}");
        assert_eq!(page.one("html", "lang"), served);
        assert_eq!(page.one("html", "dir"), if served == "ar" { "rtl" } else { "ltr" });
        assert_eq!(fragment.one("[value=a1]", "aria-label") == "a1, empty", served == "en", "{header}");
        assert!(["Accept-Language", "Cookie", "HX-Request"].iter().all(|name| page.header("vary").contains(name)));
    }
}

#[tokio::test]
async fn the_picker_overrides_the_browser_until_it_is_put_back() {
    let (_site, visitor) = arrive();
    let visitor = visitor.sending("accept-language", "pl");
    let table = visitor.act("/three-in-a-row", "").await;
    let picker = visitor.get(&format!("{table}?lang=fr")).await.one("#language a", "href");
    let back = visitor.get(&picker).await.one("[name=back]", "value");
    assert_eq!(visitor.act("/language", &format!("lang=de&back={back}")).await, table);
    let page = visitor.get("/language").await;
    assert_eq!((page.header("content-language"), page.one("[aria-pressed=true]", "").as_str()), ("de", "Deutsch"));
    assert_eq!(visitor.act("/language", "lang=&back=//elsewhere.example").await, "/");
    assert_eq!(visitor.get(&table).await.one("h1", ""), "Trzy w linii");
    assert_eq!(visitor.post("/language", "lang=tlh").await.status, 422);
}
