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
async fn on_a_phone_clocks_leave_names_and_progress_whole() {
    let site = Site::start();
    let browser = PHONE.open(&site.url("/chinese-checkers?players=6&clock=10%2B5")).await;
    let cut = "const right = (part) => Math.round(part.getBoundingClientRect().right);
        const names = [...document.querySelectorAll('.player bdi')].filter((name) => name.scrollWidth > name.clientWidth);
        const progress = [...document.querySelectorAll('.player b')].filter((count) => right(count) > right(count.parentNode));
        return names.length + progress.length";
    assert_eq!(browser.run(cut).await, 0);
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

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_phones_first_screen_has_every_tile_and_a_table_has_few_controls() {
    let site = Site::start();
    let browser = PHONE.open(&site.url("/")).await;
    let in_sight = "return [...document.querySelectorAll('.tiles a')].filter((tile) => tile.getBoundingClientRect().bottom <= innerHeight).length";
    assert_eq!(browser.run(in_sight).await, parlour::games::ALL.len());
    browser.click("#games [href*=gomoku]").await;
    browser.find("#undo").await;
    let controls =
        "return [...document.querySelectorAll('main :is(a, button, summary, input, select):not([name=cell])')]
        .filter((control) => control.checkVisibility()).length";
    assert_eq!(browser.run(controls).await, 4);
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_goal_of_two_lines_leaves_the_buttons_on_a_phones_screen() {
    let site = Site::start();
    let browser = PHONE.open(&site.url("/reversi?lang=ru")).await;
    let fits = "const box = (id) => document.getElementById(id).getBoundingClientRect();
        return [box('goal').height > 30, box('buttons').bottom <= innerHeight]";
    assert_eq!(browser.run(fits).await, json!([true, true]));
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn an_offer_of_a_draw_does_not_move_the_board() {
    let site = Site::start();
    let friend = Visitor::at(site.address);
    let table = friend.act("/chinese-checkers", "seat1=friend&seat2=me").await;
    let browser = PHONE.open(&site.url(&table)).await;
    browser.click("#join").await;
    browser.find("#draw").await;
    let places = "return ['frame', 'buttons'].map((id) => document.getElementById(id).getBoundingClientRect().top)";
    let before = browser.run(places).await;
    friend.act(&format!("{table}/draw"), "").await;
    browser.find("#agree").await;
    assert_eq!(browser.run(places).await, before);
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
