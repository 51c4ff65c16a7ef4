//! The new-game sheet, alone and between friends.

use parlour::games;

use crate::{arrive, proposals::friends};

#[tokio::test]
async fn the_sheet_opens_nothing_until_start_and_then_one_table_however_often_it_is_pressed() {
    let (_site, ann) = arrive();
    let sheet = ann.get("/gomoku/new").await;
    assert_eq!(ann.metric("tables_opened_total").await, 0);
    let (action, fields) = sheet.filled_sheet("level=hard&gomoku-rule=2&gomoku-opening=1&clock=5%2B3&name1=Ann");
    let (table, twin) = tokio::join!(ann.act(&action, &fields), ann.act(&action, &fields));
    assert_eq!((&twin, ann.metric("tables_opened_total").await), (&table, 1));
    let page = ann.get(&table).await;
    assert_eq!(page.one("h1 small", ""), "Renju, 15×15, Swap2");
    assert_eq!(page.all("#seats li", ""), ["Ann You To move 5:00", "Computer Hard 5:00"]);

    // Back leads to the same page, where other choices are another game.
    let (action, fields) = sheet.filled_sheet("level=easy");
    assert_ne!(ann.act(&action, &fields).await, table);
}

#[tokio::test]
async fn a_tile_plays_the_level_last_chosen_and_the_sheet_remembers_each_game() {
    let (_site, ann) = arrive();
    let opponent_behind_tile = async |slug| {
        let tile = ann.get("/").await.one(&format!("#games [href^='/{slug}']"), "href");
        ann.get(&tile).await.all("#seats li", "").pop().unwrap()
    };
    assert_eq!(opponent_behind_tile("gomoku").await, "Computer Beginner");
    ann.start("/gomoku/new", "level=hard&size=19&clock=3%2B2").await;
    assert_eq!(opponent_behind_tile("gomoku").await, "Computer Hard");
    assert_eq!(opponent_behind_tile("tic-tac-toe").await, "Computer Beginner");
    let sheet = ann.get("/gomoku/new").await;
    assert_eq!([sheet.one("[name=clock][checked]", "value"), sheet.one("#size [selected]", "")], ["3+2", "19"]);
    ann.act("/forget", "").await;
    assert_eq!(opponent_behind_tile("gomoku").await, "Computer Beginner");
}

#[tokio::test]
async fn every_choice_that_a_sheet_offers_is_accepted() {
    let (site, ann) = arrive();
    let table = ann.act("/tic-tac-toe", "seat2=friend").await;
    site.guest_of(&table, "Bea").await;
    let alone = games::ALL.iter().map(|game_type| format!("/{}/new", game_type.about.slug));
    let games = ann.get(&format!("{table}/new")).await.all("#other-games button", "value");
    let with_a_friend: Vec<String> = games.iter().map(|game| format!("{table}/new?game={game}")).collect();
    assert!(!with_a_friend.is_empty() && !with_a_friend.iter().any(|sheet| sheet.contains("jewels")));
    for sheet in alone.chain(with_a_friend) {
        let page = ann.get(&sheet).await;
        let radios = "#sheet [type=radio]:not([value=own])";
        for (name, value) in page.all(radios, "name").into_iter().zip(page.all(radios, "value")) {
            let change = form_urlencoded::Serializer::new(String::new()).append_pair(&name, &value).finish();
            let is_proposal = sheet.starts_with("/t/");
            let chooser = if is_proposal { ann.clone() } else { site.stranger() };
            chooser.start(&sheet, &change).await;
            if is_proposal {
                ann.act(&format!("{table}/decline"), "").await;
            }
        }
    }
}

#[tokio::test]
async fn the_line_to_win_is_offered_only_as_long_as_fits_the_board() {
    let (_site, ann) = arrive();
    let numbers = ann.htmx().get("/tic-tac-toe/new?panel-presets=3&width=4&height=3&line=6").await;
    assert_eq!(numbers.all("#line option", ""), ["3", "4"]);
    assert_eq!(numbers.one("#line [selected]", ""), "4");
}

#[tokio::test]
async fn a_refusal_keeps_what_was_typed() {
    let (_site, ann) = arrive();
    let typed = "who=here&checkers-players=1&clock=own&own-clock=soon&name1=Ann&name3=Cy";
    let page = ann.try_start("/chinese-checkers/new", typed).await;
    page.assert_says(422, "is not a clock");
    assert_eq!(page.one("[name=own-clock]", "value"), "soon");
    let (action, fields) = page.filled_sheet("own-clock=15+10");
    let table = ann.get(&ann.act(&action, &fields).await).await;
    assert_eq!(table.all("#seats bdi", ""), ["Ann", "Player 2", "Cy"], "a third player is on this device too");
    assert_eq!(table.one(".timer", ""), "15:00");
}

#[tokio::test]
async fn between_friends_only_the_sheet_proposes() {
    let (_site, ann, bea, table) = friends("").await;
    ann.play(&table, "b2").await;
    assert!(!ann.get(&table).await.has("header form, header button"));
    assert_eq!(ann.start(&format!("{table}/new?game=gomoku"), "clock=3%2B2").await, table);
    bea.get(&table).await.assert_says(200, "Ann suggests a new game: Gomoku · Freestyle, 15×15 · Clock 3+2");
    let next = bea.press(&table, "#agree").await;
    assert_eq!(ann.state(&next).await["game"], "gomoku");
}

#[tokio::test]
async fn the_invitation_follows_the_host_and_shows_the_true_terms() {
    let (site, ann) = arrive();
    let first = ann.start("/tic-tac-toe/new", "who=friend&name1=Ann").await;
    let bea = site.stranger();
    let (join, as_shown) = bea.get(&first).await.form_of("#join");
    let second = ann.start_from(&first, "clock=3%2B2").await;
    let third = ann.start(&format!("{second}/new?game=gomoku"), "").await;

    assert_eq!(site.stranger().get(&first).await.header("location"), third);
    // A page that still shows the first terms must not commit her to others.
    assert_eq!(bea.act(&join, &format!("{as_shown}&name=Bea")).await, third);
    assert_eq!(
        bea.get(&third).await.one("#seat-offer p", ""),
        "A seat is waiting for you. Freestyle, 15×15 · Clock 3+2"
    );
    let (join, as_shown) = bea.get(&third).await.form_of("#join");
    bea.act(&join, &format!("{as_shown}&name=Bea")).await;
    assert_eq!(ann.get(&third).await.all("#seats bdi", ""), ["Ann", "Bea"]);
}

#[tokio::test]
async fn a_clocked_game_that_is_left_for_a_new_one_is_not_lost_on_time() {
    let (site, ann) = arrive();
    let table = ann.act("/tic-tac-toe", "clock=1%2B0").await;
    ann.play(&table, "b2").await;
    ann.state_once(&table, |state| state["turn"] == 1).await;
    assert_ne!(ann.start_from(&table, "").await, table);
    site.pass_seconds(120);
    let state = ann.state(&table).await;
    assert!(state["over"] == true && state["ending"] != "time", "{state}");
    assert_eq!(ann.get("/t/mine").await.all("#tables .tag", ""), ["Finished"]);
}

#[tokio::test]
async fn an_invitation_follows_by_way_of_the_home_page_too_unless_it_is_for_another_friend() {
    let (site, ann) = arrive();
    let first = ann.start("/tic-tac-toe/new", "who=friend").await;
    assert_eq!(ann.get("/").await.one("#invited a", "href"), format!("{first}#invitation"));
    ann.start("/three-in-a-row/new", "who=computer").await;
    assert_eq!(site.stranger().get(&first).await.status, 200, "a game to pass the time is no change of mind");

    let second = ann.start("/gomoku/new", "who=friend").await;
    assert_eq!(site.stranger().get(&first).await.header("location"), second);
    let for_another_friend = ann.start("/chinese-checkers/new", "who=friend&instead-of=").await;
    assert_eq!(site.stranger().get(&second).await.status, 200);

    site.guest_of(&for_another_friend, "Cy").await;
    assert!(!ann.get("/").await.has("#invited") && !ann.get("/gomoku/new").await.has("#instead"));
}

#[tokio::test]
async fn what_was_entered_goes_along_to_another_games_sheet() {
    let (_site, ann) = arrive();
    let sheet = ann.start("/tic-tac-toe/new", "who=here&name1=Ann&name2=Bea&clock=own&switch-to=gomoku").await;
    assert_eq!(ann.metric("tables_opened_total").await, 0);
    let page = ann.get(&ann.start(&sheet, "").await).await;
    assert_eq!([page.one("h1 bdi", ""), page.one(".timer", "")], ["Gomoku", "15:00"]);
    assert_eq!(page.all("#seats bdi", ""), ["Ann", "Bea"]);
}

#[tokio::test]
async fn the_later_of_two_suggestions_leads_to_the_earlier() {
    let (_site, ann, bea, table) = friends("").await;
    let (action, fields) = bea.get(&format!("{table}/new")).await.filled_sheet("clock=1%2B2");
    ann.start_from(&table, "clock=3%2B2").await;
    bea.get(&bea.act(&action, &fields).await).await.assert_says(200, "Ann suggests a new game");
}

#[tokio::test]
async fn a_countdown_that_is_left_for_a_new_game_is_paused() {
    let (site, ann) = arrive();
    let table = ann.act("/jewels", "mode=timed&seed=0&move=a2-b2").await;
    ann.start_from(&table, "").await;
    site.pass_seconds(120);
    assert!(ann.get(&table).await.has("#cover"));
}
