use fantoccini::actions::{InputSource, MOUSE_BUTTON_LEFT, PointerAction, TouchActions};

use parlour::i18n::Language;

use crate::{
    NEARLY_HOME, PHONE, PLAIN, SCRIPTED, Site,
    browser::{Engine, Options, playable},
    visitor::{Visitor, eventually},
};

async fn play_every_game_to_its_end(options: Options) {
    let site = Site::start();
    let url = |path: &str| if options.engine == Engine::Chromium { site.lan_url(path) } else { site.url(path) };
    let browser = options.open(&url("/three-in-a-row")).await;
    browser.run("document.body.dataset.loaded = 'once'").await;
    browser.play("b3-a2 b1-b2 a2-b1").await;
    browser.sees("#result", "Player 1 wins!").await;
    let stayed = browser.run("return document.body.dataset.loaded").await == "once";
    assert_eq!(stayed, !options.no_script, "htmx swaps, and a plain form loads a page");
    let finished = browser.table().await;
    browser.click("#again").await;
    browser.sees("#status", "Player 2: Your move.").await;
    browser.sees("#seats", "Player 1 1 win").await;
    assert_ne!(browser.table().await, finished);
    browser.client.back().await.unwrap();
    browser.sees("#result", "Player 1 wins!").await;

    browser.go(&url("/tic-tac-toe")).await;
    for control in ["#new", "[name=level][value=hard]", "#start"] {
        browser.click(control).await;
    }
    let table = browser.table().await;
    while let Some(cell) =
        Visitor::at(site.address).state_once(&table, |state| state["turn"] != 2).await["legal"][0].as_str()
    {
        browser.play(cell).await;
    }
    browser.sees("#result", "Computer wins!").await;

    browser.go(&url("/chinese-checkers?seat2=me&moves=o1-m7+c1-e7")).await;
    browser.play("q1-m5").await;
    assert_eq!(browser.run("return document.querySelectorAll('#last1 .hop').length").await, 2);
    browser.go(&url(&format!("/chinese-checkers?{NEARLY_HOME}"))).await;
    browser.play("e8-d4").await;
    browser.sees("#result", "You won!").await;

    browser.go(&url("/four-in-a-row?seat2=me&moves=4455")).await;
    browser.play("c1 a1 f1").await;
    browser.sees("#result", "Player 1 wins!").await;

    browser.go(&url("/reversi?seat2=me&moves=e6f4e3f6g5d6")).await;
    browser.play("e7 f5 c5").await;
    browser.sees("#result", "Black has 13 and White has 0.").await;

    browser.go(&url("/draughts?seat2=me&rule=russian&position=W:Wa1:Bb2,d4,f6")).await;
    browser.play("a1-g7").await;
    browser.sees("#result", "The last piece is taken.").await;

    browser.go(&url("/chess?seat2=me&position=7k/P7/6K1/8/8/8/8/8+w")).await;
    browser.play("a7-a8").await;
    browser.click("#chess-rook").await;
    browser.sees("#result", "Checkmate.").await;

    browser.go(&url("/jewels?seed=0")).await;
    browser.play("a2-b2").await;
    let table = browser.table().await;
    while let Some(swap) = site.state(&table).await["legal"][0].as_str() {
        browser.play(swap).await;
    }
    let score = Language::english().number(site.state(&table).await["score"].as_u64().unwrap());
    browser.sees("#result", &format!("Final score: {score}")).await;

    browser.go(&url("/gomoku?opening=swap2&rule=renju&seat2=me&moves=h8+a1+h9")).await;
    browser.click("#gomoku-take-black").await;
    for point in ["a3", "h10", "a5", "h11", "a7", "h12"] {
        if options.phone {
            browser.click(&playable(point)).await;
            browser.find(&format!(".selected[value={point}]")).await;
        }
        browser.play(point).await;
    }
    browser.sees("#result", "Player 2 wins!").await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn every_game_with_javascript() {
    play_every_game_to_its_end(SCRIPTED).await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn every_game_without_javascript() {
    play_every_game_to_its_end(PLAIN).await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn every_game_by_touch() {
    play_every_game_to_its_end(PHONE).await;
}

#[tokio::test]
#[ignore = "needs Firefox and geckodriver"]
async fn every_game_in_firefox() {
    play_every_game_to_its_end(Options { engine: Engine::Firefox, ..SCRIPTED }).await;
}

#[tokio::test]
#[ignore = "needs WebKitWebDriver and a display"]
async fn every_game_in_webkit() {
    play_every_game_to_its_end(Options { engine: Engine::WebKit, ..SCRIPTED }).await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_swipe_starts_a_cascade_that_plays_in_order_and_only_once() {
    let site = Site::start();
    let browser = PHONE.open(&site.url("/jewels?seed=0")).await;
    let [from, to] = [browser.find("[value=a2]").await, browser.find("[value=b2]").await];
    let to_cell = |element| PointerAction::MoveToElement { element, duration: None, x: 0.0, y: 0.0 };
    let (down, up) =
        (PointerAction::Down { button: MOUSE_BUTTON_LEFT }, PointerAction::Up { button: MOUSE_BUTTON_LEFT });
    let swipe = TouchActions::new("finger".into()).then(to_cell(from)).then(down).then(to_cell(to)).then(up);
    browser.client.perform_actions(swipe).await.unwrap();
    browser.sees("#status", "1,100 points").await;

    let starts = "return ['swap', 'pop.step-1', 'fall.step-1', 'pop.step-2', 'fall.step-2']
        .map((name) => parseFloat(getComputedStyle(document.querySelector('.' + name)).animationDelay))";
    let starts: Vec<f64> = serde_json::from_value(browser.run(starts).await).unwrap();
    assert!(starts.is_sorted_by(|one, next| one < next), "{starts:?}");
    browser.click("[value=h8]").await;
    browser.sees("#status", "h8 is selected").await;
    assert_eq!(browser.run("return document.getAnimations().length").await, 0);
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn giving_the_computer_the_first_seat_lets_it_start() {
    let site = Site::start();
    let browser = SCRIPTED.open(&site.url("/tic-tac-toe/new")).await;
    for control in ["#rare summary", "[name=starts][value=other]", "#start"] {
        browser.click(control).await;
    }
    browser.sees("#status", "X marked").await;
    browser.sees("#status", "Your move.").await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_timed_page_ends_its_game_by_itself() {
    let site = Site::start();
    let browser = SCRIPTED.open(&site.url("/jewels?mode=timed&seed=0")).await;
    browser.play("a2-b2").await;
    site.pass_seconds(59);
    browser.client.refresh().await.unwrap();
    site.pass_seconds(1);
    browser.sees("#result", "Time is up.").await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn changing_language_keeps_the_game_and_arabic_keeps_the_board() {
    let site = Site::start();
    let browser = SCRIPTED.open(&site.url("/three-in-a-row")).await;
    browser.play("b3-a2").await;
    browser.click("#language a").await;
    browser.click("[name=lang][value=ar]").await;
    browser.find("[dir=rtl] .playable[value=b1]").await;
    let left = async |cell| browser.find(&format!("[value={cell}]")).await.rectangle().await.unwrap().0;
    assert!(left("a1").await < left("c1").await);
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_board_too_wide_for_a_phone_scrolls_and_keeps_its_place() {
    let site = Site::start();
    let browser = PHONE.open(&site.url("/tic-tac-toe?width=19&height=19&line=5&seat2=me")).await;
    browser.run("document.getElementById('frame').scrollLeft = 90").await;
    browser.play("m10").await;
    eventually(async || (browser.run("return document.getElementById('frame').scrollLeft").await == 90).then_some(()))
        .await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn the_computers_move_on_a_wide_board_is_brought_into_view() {
    let site = Site::start();
    let browser =
        PHONE.open(&site.url("/tic-tac-toe?width=19&height=19&line=5&moves=a1+s10+a3+s11+a5+s12+a7+s13")).await;
    browser.play("a9").await;
    browser.sees("#result", "Computer wins!").await;
    let is_shown = "return document.getElementById('board-state').dataset.inSight.split(' ')
        .map((place) => document.querySelectorAll('.cells > div > *')[place].getBoundingClientRect().right < 361)";
    assert_eq!(browser.run(is_shown).await, serde_json::json!([true, true]));
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_tap_on_the_result_card_plays_again_and_a_tap_on_the_board_does_not() {
    let site = Site::start();
    let browser = PHONE.open(&site.url("/tic-tac-toe?seat2=me&moves=a1+b1+a2+b2")).await;
    browser.play("a3").await;
    let finished = browser.table().await;
    // WebDriver's own click would refuse a point that another element covers.
    let tap = "const { left, top } = document.querySelector(arguments[0]).getBoundingClientRect();
        document.elementFromPoint(left + 20, top + 10).dispatchEvent(new MouseEvent('click', { bubbles: true }))";
    let is_card_ready = "return !document.getElementById('again').getAnimations().length";
    eventually(async || (browser.run(is_card_ready).await == true).then_some(())).await;
    browser.client.execute(tap, vec!["#board".into()]).await.unwrap();
    assert_eq!(browser.table().await, finished);
    assert_eq!(Visitor::at(site.address).metric("tables_opened_total").await, 1);
    browser.client.execute(tap, vec!["#result".into()]).await.unwrap();
    browser.sees("#status", "Player 2: Your move.").await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_smaller_board_on_the_sheet_shortens_the_line_to_win() {
    let site = Site::start();
    let browser = SCRIPTED.open(&site.url("/tic-tac-toe/new?width=6&height=3&line=6")).await;
    browser.find("#width").await.select_by_label("4").await.unwrap();
    browser.find("#line:not(:has(:nth-child(3)))").await;
    browser.click("#start").await;
    browser.sees("h1", "4×3, 4 in a line").await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_piece_can_be_dragged_to_its_square() {
    let site = Site::start();
    let browser = PHONE.open(&site.url("/chess?seat2=me")).await;
    for (from, to, told) in [("g1", "f3", "White knight from g1 to f3."), ("e7", "e4", "A pawn moves one square")] {
        let mut drag = TouchActions::new("finger".into());
        let presses =
            [PointerAction::Down { button: MOUSE_BUTTON_LEFT }, PointerAction::Up { button: MOUSE_BUTTON_LEFT }];
        for (square, press) in [from, to].into_iter().zip(presses) {
            let element = browser.find(&format!("[value={square}]")).await;
            drag = drag.then(PointerAction::MoveToElement { element, duration: None, x: 0.0, y: 0.0 }).then(press);
        }
        browser.client.perform_actions(drag).await.unwrap();
        browser.sees("#status", told).await;
        browser.find("body:not(:has(#dragged))").await;
    }
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_column_is_played_by_its_key_and_tells_what_it_holds() {
    let site = Site::start();
    let browser = SCRIPTED.open(&site.url("/four-in-a-row?seat2=me")).await;
    browser.tab_to("#columns button").await;
    for (key, told) in [("b", "Red disc on b1."), ("2", "Yellow disc on b2.")] {
        browser.press(key).await;
        browser.sees("#status", told).await;
        // The same key at once again would be taken for a double press.
        browser.run("document.getElementById('hint').click()").await;
        browser.find(".hinted").await;
    }
    browser.find("[value=b3][aria-description='b1, red disc; b2, yellow disc']").await;
}
