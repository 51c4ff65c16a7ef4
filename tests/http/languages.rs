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

#[tokio::test]
async fn the_picker_works_from_an_error_page_whose_address_has_a_language() {
    let (_site, visitor) = arrive();
    for (address, after) in [("/nowhere?lang=fr", "/nowhere"), ("/t/zzzzzzzzzz?lang=fr&move=2", "/t/zzzzzzzzzz?move=2")]
    {
        let picker = visitor.get(address).await.one("#language a", "href");
        let (action, fields) = visitor.get(&picker).await.form_of("[value=de]");
        assert_eq!(visitor.act(&action, &format!("{fields}&lang=de")).await, after);
        assert_eq!(visitor.get(after).await.header("content-language"), "de");
    }
}

#[tokio::test]
async fn persian_has_its_own_digits_outside_notation() {
    let (_site, visitor) = arrive();
    let visitor = visitor.sending("accept-language", "fa");
    let table = visitor.act("/gomoku", "seat2=me&clock=5%2B3&cell=h8").await;
    let page = visitor.get(&table).await;
    assert!(page.one(".timer", "").starts_with("۵:۰") && page.one("[value=h8]", "aria-label").contains("h8"));
    let square = visitor.get("/draughts?rule=english").await.one("[value=a1]", "aria-label");
    assert!(square.contains("4، a1"), "a square's number is notation: {square}");
    visitor.finish(&visitor.act("/jewels", "").await).await;
    for address in ["/t/mine", "/jewels/scores", "/chess/puzzles"] {
        let text = visitor.get(address).await.one("main", "");
        assert!(text.contains('۱') && !text.contains(|sign: char| sign.is_ascii_digit()), "{text}");
    }
}

#[tokio::test]
async fn chinese_and_japanese_have_no_space_between_sentences() {
    let (_site, visitor) = arrive();
    let table = visitor.act("/tic-tac-toe", "seat2=me&cell=b2").await;
    for language in ["ja", "zh-Hans", "zh-Hant"] {
        for (address, part) in [(table.as_str(), "#status"), ("/me", "#devices p")] {
            let text = visitor.get(&format!("{address}?lang={language}")).await.one(part, "");
            assert!(text.matches('。').count() > 1 && !text.contains("。 "), "{text}");
        }
    }
    assert!(visitor.get(&table).await.status_line().contains(". "));
}
