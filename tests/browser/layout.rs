//! The board's size, and the style sheets that give it.

use std::{fs, path::Path};

use serde_json::json;

use crate::{PHONE, SCRIPTED, Site, visitor::Visitor};

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn the_board_fills_a_tablet_and_a_laptop_and_no_button_moves_between_clicks() {
    let site = Site::start();
    let browser = SCRIPTED.open(&site.url("/tic-tac-toe?seat2=me")).await;
    let share = "const { width, height } = document.getElementById('frame').getBoundingClientRect();
        return width * height / innerWidth / innerHeight";
    for (width, height, least) in [(768, 1150, 0.55), (1280, 900, 0.4)] {
        browser.client.set_window_size(width, height).await.unwrap();
        assert!(browser.run(share).await.as_f64().unwrap() > least, "{width}×{height}");
    }
    let places = "return [...document.querySelectorAll('#frame, #buttons > *')].map((part) => [part.offsetLeft, part.getBoundingClientRect().top + scrollY])";
    let before = browser.run(places).await;
    for cell in ["a1", "b1", "a2", "b2", "a3"] {
        browser.play(cell).await;
        assert_eq!(browser.run(places).await, before, "after {cell}");
    }
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn on_a_phone_clocks_leave_names_whole_and_a_seats_choices_make_even_lines() {
    let site = Site::start();
    let browser = PHONE.open(&site.url("/chinese-checkers?players=6&clock=10%2B5")).await;
    let cut = "return [...document.querySelectorAll('.player bdi')].filter((name) => name.scrollWidth > name.clientWidth).length";
    assert_eq!(browser.run(cut).await, 0);
    browser.click("#seating summary").await;
    let lines =
        "const tops = [...document.querySelector('.seat-choice .choices').children].map((choice) => choice.offsetTop);
        return [...new Set(tops)].map((line) => tops.filter((top) => top === line).length)";
    assert_eq!(browser.run(lines).await, json!([3, 3]));
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn on_a_laptop_the_board_stays_in_sight_beside_the_list_of_moves() {
    let site = Site::start();
    let visitor = Visitor::at(site.address);
    let table = visitor.act("/jewels", "").await;
    visitor.finish(&table).await;
    let browser = SCRIPTED.open(&site.url(&format!("{table}/review"))).await;
    browser.client.set_window_size(1280, 760).await.unwrap();
    browser.find("#moves").await;
    let scroll = "document.getElementById('moves').scrollIntoView(false);
        return [scrollY > 100, document.getElementById('frame').getBoundingClientRect().top >= 0]";
    assert_eq!(browser.run(scroll).await, json!([true, true]));
}

/// The minifier drops a space that matters in a few places, such as around `+` inside `min()`.
#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_browser_reads_each_minified_sheet_as_it_reads_its_source() {
    let (site, root) = (Site::start(), Path::new(env!("CARGO_MANIFEST_DIR")).join("static/css"));
    let browser = SCRIPTED.open(&site.url("/healthz")).await;
    let lost = "const [source, served] = [...arguments].map((text) => {
            const sheet = new CSSStyleSheet();
            sheet.replaceSync(text);
            return [...sheet.cssRules].flatMap((rule) => rule.cssText.replace(/\\s+/g, ' ').replace(/ ?([,/*(]) ?| (?=\\))/g, '$1').split(/ ?[;{}] ?/));
        });
        return source.filter((line) => !served.includes(line))";
    for folder in ["", "games/", "screens/"] {
        for file in fs::read_dir(root.join(folder)).unwrap().map(Result::unwrap).filter(|file| file.path().is_file()) {
            let name =
                if folder.is_empty() { "site.css".into() } else { format!("{folder}{}", file.file_name().display()) };
            let served = Visitor::at(site.address).get(&format!("/static/any/css/{name}")).await.text;
            let texts = vec![json!(fs::read_to_string(file.path()).unwrap()), json!(served)];
            assert_eq!(browser.client.execute(lost, texts).await.unwrap(), json!([]), "{name}");
        }
    }
}
