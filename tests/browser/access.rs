//! Keyboard, screen reader, small screens and text browsers.

use std::{
    io::Write,
    process::{Command, Stdio},
};

use fantoccini::key::Key;
use futures_util::future::join_all;
use serde_json::json;

use crate::{
    NEARLY_HOME, PHONE, PLAIN, SCRIPTED, Site,
    browser::{Browser, Options},
    visitor::Visitor,
};

/// How many of those pages have cells that are buttons.
const BOARDS_TO_CLICK: usize = 17;

/// One address for each kind of page and state, as the visitor with this cookie sees them.
async fn every_kind_of_page(site: &Site, cookie: &str) -> Vec<String> {
    let visitor = Visitor::at(site.address).sending("cookie", &format!("parlour={cookie}"));
    let won = visitor.act("/tic-tac-toe", "seat2=me&moves=b2+b1+a1+c3+a3+a2+c1").await;
    let scored = visitor.act("/jewels", "name=Ala").await;
    visitor.finish(&scored).await;
    let paused = visitor.act("/jewels", "mode=timed").await;
    visitor.act(&format!("{paused}/pause"), "").await;
    let asked = visitor.act("/three-in-a-row", "seat1=friend").await;
    let guest = Visitor::at(site.address);
    guest.act(&format!("{asked}/join"), "name=Wilhelmina Maximiliane X").await;
    guest.play(&asked, "b3-a2").await;
    guest.act(&format!("{asked}/undo"), "").await;
    let inviting = visitor.act("/chinese-checkers", "players=6&seat2=friend").await;
    let invited = guest.act("/tic-tac-toe", "seat2=friend").await;
    let room = visitor.act("/rooms", "title=Class+4b").await;
    for (member, name) in [(&visitor, "name=Ala"), (&guest, "name=Wilhelmina Maximiliane X")] {
        member.act(&format!("{room}/join"), name).await;
    }
    visitor.act(&format!("{room}/start"), "game=gomoku").await;
    // Until they have come to their game, every page would take them there.
    let called_to = visitor.state_once(&room, |state| state["table"].is_string()).await["table"].take();
    visitor.get(&format!("/t/{}", called_to.as_str().unwrap())).await;
    let (in_play, podium) = (guest.act("/gomoku", "seat2=friend&clock=5%2B3").await, finished_room(&visitor).await);
    visitor.act(&format!("{in_play}/join"), "").await;
    guest.act(&format!("{in_play}/propose"), "game=tic-tac-toe").await;
    let swapping = visitor.act("/gomoku", "opening=swap2&seat2=me&moves=h8+i9+j7").await;
    let proposing = format!("{asked}/new?game=gomoku");
    visitor.act(&format!("{podium}/set-puzzles"), "game=chess").await;
    let set_puzzle = format!("/chess/puzzles/1?room={}", &podium[3..]);
    visitor.act(&set_puzzle, "moves=e5d3").await;
    let showing = visitor.act("/rooms", "").await;
    visitor.act(&format!("{showing}/show-position"), "game=chess").await;
    let teaching = [format!("{podium}/puzzles"), set_puzzle, format!("{showing}/screen"), showing];
    let in_room =
        ["?still=1", "/screen", "/member?member=2", "/card", "/card?leaving=1", "/cards", "/add", "/sign-in?member=2"]
            .map(|rest| format!("{room}{rest}"));
    let of_club = ["/tournaments", "/standings", "/pairings", "/ladder", "/member?member=1", "/new", "/new?slow=1"]
        .map(|rest| format!("{podium}{rest}"));
    let others_room = guest.act("/rooms", "").await;
    guest.act(&format!("{others_room}/add"), "names=Ann%0AWilhelmina+Maximiliane+X").await;
    let link = guest.post("/me/link", "").await.one("#device-link", "value");
    let arriving = [others_room, link[link.find("/me/").unwrap()..].to_owned()];
    let reviews = [format!("{won}/review?move=2"), format!("{scored}/review"), format!("{won}?move=1&analyse=1")];
    guest.act("/rooms", &format!("title={}", "W".repeat(30))).await;
    let owning = [site.owner_link(), format!("/owner/rooms/{}/host", &room[3..])];
    let fixed = [
        "/",
        "/owner/rooms",
        "/owner/tables?deleted=1",
        "/owner/scores",
        "/owner?token=ended",
        "/about",
        "/address",
        "/tic-tac-toe?width=15&height=15&line=5",
        "/tic-tac-toe?width=19&height=19&line=5",
        "/tic-tac-toe?width=99",
        "/jewels?mode=timed&gems=power",
        "/jewels/scores",
        "/t/mine",
        "/gomoku/new",
        "/chinese-checkers/new",
        "/jewels/new",
        "/three-in-a-row?embed=1",
        "/gomoku?rule=renju&clock=5+3",
        "/chinese-checkers?players=6&clock=10+5",
        "/rooms",
        "/me",
        "/t",
        "/t/zzzzzzzzzz",
        "/language",
        "/import",
        "/puzzles",
        "/draughts/puzzles",
        "/chess/puzzles/1?moves=e5d3",
        "/chess/position",
        "/chess/study?line=e4+e5&analyse=1",
        "/nowhere",
    ];
    [won, scored, paused, asked, inviting, invited, in_play, swapping, proposing, format!("{podium}/screen"), podium]
        .into_iter()
        .chain(reviews)
        .chain(teaching)
        .chain(in_room)
        .chain(of_club)
        .chain(arriving)
        .chain(owning)
        .chain(fixed.map(String::from))
        .collect()
}

/// A room whose tournament is over, and has a winner.
async fn finished_room(host: &Visitor) -> String {
    let (room, guest) = (host.act("/rooms", "").await, Visitor::at(host.address));
    host.act(&format!("{room}/join"), "name=Wilhelmina Maximiliane X").await;
    guest.act(&format!("{room}/join"), "name=Bea").await;
    host.act(&format!("{room}/start"), "game=tic-tac-toe&format=round-robin").await;
    let state = guest.state_once(&room, |state| state["table"].is_string()).await;
    guest.act(&format!("/t/{}/resign", state["table"].as_str().unwrap()), "").await;
    guest.state_once(&room, |state| state["tournament"]["over"] == true).await;
    room
}

async fn tour(options: Options, check: impl AsyncFn(&Browser, &str)) {
    let (site, cookie) = (Site::start(), "5".repeat(32));
    let browser = options.open(&site.url("/import")).await;
    browser.run(&format!("document.cookie = 'parlour={cookie}'")).await;
    assert_eq!(browser.run("return matchMedia('(prefers-color-scheme: dark)').matches").await, options.dark);
    for path in every_kind_of_page(&site, &cookie).await {
        browser.go(&site.url(&path)).await;
        browser.run("document.querySelectorAll('details').forEach((drawer) => drawer.open = true)").await;
        check(&browser, &path).await;
    }
}

async fn audit(browser: &Browser, page: &str) {
    let audit =
        "axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] }).then(({ violations }) =>
        arguments[0](violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)))";
    // What is fading in or out has no contrast to speak of.
    let at_rest = "document.getAnimations().filter((one) => one.effect.getComputedTiming().endTime < Infinity)
        .forEach((one) => one.finish())";
    browser.run(at_rest).await;
    browser.run(&std::fs::read_to_string(std::env::var("PARLOUR_TEST_AXE").unwrap()).unwrap()).await;
    assert_eq!(browser.client.execute_async(audit, Vec::new()).await.unwrap(), json!([]), "{page}");
}

#[tokio::test]
#[ignore = "needs Chromium, chromedriver, and axe.min.js at PARLOUR_TEST_AXE"]
async fn axe_finds_no_violation_light_or_dark() {
    for options in [SCRIPTED, Options { dark: true, ..PHONE }] {
        tour(options, audit).await;
    }
}

/// The page that a review shows while it is worked out. The faster the machine, the more reviews that takes.
async fn progress_page(visitor: &Visitor) -> String {
    // Pairs of stones in a chequered pattern never make a line.
    let cells = (0..120).map(|index| (index % 20, index / 20));
    let (black, white): (Vec<(u8, u8)>, Vec<_>) = cells.partition(|(column, row)| (column / 2 + row) % 2 == 0);
    let by_turns = black.into_iter().zip(white).flat_map(<[_; 2]>::from);
    let moves: Vec<_> = by_turns.map(|(column, row)| format!("{}{}", char::from(b'a' + column), row + 1)).collect();
    let review = async || {
        let table = visitor.act("/gomoku", &format!("size=20&seat2=me&moves={}", moves.join("+"))).await;
        visitor.act(&format!("{table}/resign"), "").await;
        visitor.get(&format!("{table}/review")).await
    };
    for count in [2, 8, 32] {
        let pages = join_all((0..count).map(|_| review())).await;
        if let Some(page) = pages.into_iter().find(|page| page.has("progress")) {
            return page.text;
        }
    }
    panic!("every review was ready at once");
}

#[tokio::test]
#[ignore = "needs Chromium, chromedriver, and axe.min.js at PARLOUR_TEST_AXE"]
async fn axe_finds_no_violation_at_the_door_or_while_a_review_is_worked_out() {
    let busy = Site::start();
    let working = progress_page(&Visitor::at(busy.address)).await;
    drop(busy);
    let site = Site::with(&["--passphrase=open sesame"]);
    for options in [SCRIPTED, Options { dark: true, ..PHONE }] {
        let browser = options.open(&site.url("/")).await;
        audit(&browser, "the passphrase").await;
        browser.press(&format!("wrong{}", char::from(Key::Enter))).await;
        browser.find(".refusal").await;
        audit(&browser, "a wrong passphrase").await;
        // At its own address, the page would reload in the middle of the audit.
        let show = "document.body = new DOMParser().parseFromString(arguments[0], 'text/html').body";
        browser.client.execute(show, vec![json!(working)]).await.unwrap();
        audit(&browser, "a review's progress").await;
    }
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn at_360_px_nothing_overflows_and_cells_are_24_px() {
    let measure = "const cell = document.querySelector('.cells button')?.getBoundingClientRect();
        return [document.documentElement.scrollWidth, cell ? Math.min(cell.width, cell.height) : null]";
    let boards = std::cell::Cell::new(0);
    for language in ["de", "ru", "he"] {
        tour(Options { language: Some(language), ..PHONE }, async |browser, path| {
            let (width, cell): (u32, Option<f64>) = serde_json::from_value(browser.run(measure).await).unwrap();
            assert!(width == 360 && cell.is_none_or(|side| side >= 24.0), "{path} in {language}: {width}, {cell:?}");
            boards.set(boards.get() + usize::from(cell.is_some()));
        })
        .await;
        assert_eq!(boards.take(), BOARDS_TO_CLICK);
    }
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn with_large_text_on_a_phone_nothing_overflows() {
    tour(Options { language: Some("de"), ..PHONE }, async |browser, path| {
        browser.command("Page.setFontSizes", json!({ "fontSizes": { "standard": 24 } })).await;
        let measure = "return [document.documentElement.scrollWidth, getComputedStyle(document.body).fontSize]";
        assert_eq!(browser.run(measure).await, json!([360, "24px"]), "{path}");
    })
    .await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn every_game_can_be_finished_by_keyboard() {
    let site = Site::start();
    let browser = SCRIPTED.open(&site.url("/three-in-a-row?moves=b3-a2+b1-b2")).await;
    let focus = async || browser.run("return document.activeElement.getAttribute('aria-label')").await;
    let [left, right, up, down, tab, enter] =
        [Key::Left, Key::Right, Key::Up, Key::Down, Key::Tab, Key::Enter].map(char::from);
    let enter_board = async || {
        while browser.run("return document.activeElement.name").await != "cell" {
            browser.press(&tab.to_string()).await;
        }
    };
    enter_board().await;
    browser.press(&String::from_iter([left, left, down, down, up, enter])).await;
    browser.sees("#status", "a2 is selected").await;
    assert_eq!(focus().await, "a2, blue piece, selected");
    browser.press(&String::from_iter([down, right])).await;
    assert_eq!(focus().await, "b1, empty, reachable");
    browser.press(" ").await;
    browser.sees("#status", "Blue moved a2 to b1. Three in a row. Player 1 wins!").await;
    browser.press(&String::from_iter([enter])).await;
    assert!(browser.text("#result").await.contains("wins"), "a second Enter leaves the result standing");
    browser.press(&tab.to_string()).await;
    assert_eq!(browser.run("return document.activeElement.id").await, "again", "the board is one tab stop");

    browser.go(&site.url(&format!("/chinese-checkers?{NEARLY_HOME}"))).await;
    enter_board().await;
    browser.press(&(up.to_string().repeat(4) + &down.to_string().repeat(16))).await;
    assert_eq!(focus().await, "q1, empty");
    for (path, moves) in [
        (format!("/chinese-checkers?{NEARLY_HOME}"), vec!["E8 D4".to_owned()]),
        ("/tic-tac-toe?seat2=me".into(), ["a1", "b1", "a2", "b2", "a3"].map(String::from).into()),
        ("/jewels?seed=0".into(), known_jewels_game(&site).await),
    ] {
        browser.go(&site.url(&path)).await;
        browser.click("#more > summary").await;
        browser.click("#typing summary").await;
        browser.click("#typed").await;
        for (seq, typed) in moves.iter().enumerate() {
            browser.find(&format!("#live[data-seq='{seq}']")).await;
            browser.client.active_element().await.unwrap().send_keys(&format!("{typed}{enter}")).await.unwrap();
        }
        browser.find("#result").await;
    }

    browser.go(&site.url(&format!("{}?move=0", browser.table().await))).await;
    for (key, news) in [(right, "Move 1 of 30"), (Key::End.into(), "Move 30 of 30"), (left, "Move 29 of 30")] {
        browser.press(&key.to_string()).await;
        browser.sees("#status", news).await;
    }
    assert_eq!(browser.client.current_url().await.unwrap().query(), Some("move=29"));
}

async fn known_jewels_game(site: &Site) -> Vec<String> {
    let visitor = Visitor::at(site.address);
    let table = visitor.act("/jewels", "seed=0").await;
    visitor.finish(&table).await;
    visitor.moves(&table).await
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn without_javascript_a_link_skips_the_board_and_the_focus_comes_back() {
    let site = Site::start();
    let browser = PLAIN.open(&site.url("/tic-tac-toe?seat2=me")).await;
    browser.find("a[href='#status']").await;
    browser.play("c1").await;
    browser.find("[value=c1]:focus").await;
}

#[tokio::test]
#[ignore = "needs w3m"]
async fn a_text_browser_shows_the_board_as_a_grid() {
    let site = Site::start();
    let page = Visitor::at(site.address).get("/tic-tac-toe?seat2=me&moves=b2+a1").await;
    let mut w3m = Command::new("w3m")
        .args(["-dump", "-T", "text/html"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    w3m.stdin.take().unwrap().write_all(page.text.as_bytes()).unwrap();
    let screen = String::from_utf8(w3m.wait_with_output().unwrap().stdout).unwrap();
    assert!(screen.contains("a3:. b3:. c3:.\na2:. b2:X c2:.\na1:O b1:. c1:.\n"), "{screen}");
}
