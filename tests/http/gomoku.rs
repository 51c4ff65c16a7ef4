use futures_util::future::join_all;
use serde_json::Value;

use crate::{Visitor, arrive, visitor::eventually};

async fn turning_points(visitor: &Visitor, table: &str) -> Value {
    eventually(async || {
        let reply = visitor.get(&format!("{table}/review.json")).await;
        assert!([200, 202].contains(&reply.status), "{}", reply.status);
        (reply.status == 200).then(|| serde_json::from_str::<Value>(&reply.text).unwrap()["turning_points"].take())
    })
    .await
}

#[tokio::test]
async fn each_way_through_swap2_is_played_by_clicks_and_taken_back() {
    let (_site, ann) = arrive();
    for way in ["black", "white", "more a1 a2 black", "more a1 a2 white"] {
        let table = ann.act("/gomoku", "opening=swap2&seat2=me").await;
        let (moves, mut states) = (format!("h8 h9 i8 {way} c3"), Vec::new());
        for written in moves.split(' ') {
            states.push(ann.state(&table).await["position"].take());
            match written {
                "more" => ann.press(&table, "#gomoku-add-two").await,
                "black" | "white" => ann.press(&table, &format!("#gomoku-take-{written}")).await,
                point => ann.act(&table, &format!("cell={point}")).await,
            };
        }
        assert_eq!(
            (ann.moves(&table).await.join(" "), ann.get(&table).await.one("[value=c3]", "aria-label")),
            (moves, "c3, white stone".into())
        );
        while let Some(earlier) = states.pop() {
            ann.press(&table, "#undo").await;
            assert_eq!(ann.state(&table).await["position"], earlier, "{way}");
        }
    }
}

#[tokio::test]
async fn a_forbidden_point_is_marked_refused_and_left_out_of_an_import() {
    let (_site, ann) = arrive();
    let imported = ann.act("/import", "record=f8a1g8a3h7a5h6b9h8&rule=renju").await;
    let page = ann.get(&imported).await;
    page.assert_says(200, "h8, was left out. Black may not play h8: it makes a double three.");
    assert_eq!(page.one("[value=h8]", "aria-label"), "h8, forbidden to Black");
    let table = imported.split('?').next().unwrap();
    ann.post(table, "cell=h8").await.assert_says(422, "double three");
    assert_eq!(ann.get(&format!("{table}/record?format=moves")).await.text, "f8a1g8a3h7a5h6b9\n");
    assert_eq!(ann.get(&format!("{table}/record?format=pgn")).await.status, 422);
    ann.post("/import", "record=h8&rule=caro").await.assert_says(422, "is not a rule");
}

#[tokio::test]
async fn the_review_opens_at_the_turning_point_and_offers_the_move_again() {
    let (_site, ann) = arrive();
    let table = ann.act("/gomoku", "seat2=me&moves=g9+g8+h7+h8+k10+i8+a15+j8+f8+k8").await;
    let points = turning_points(&ann, &table).await;
    let point = points.as_array().unwrap().iter().find(|point| point["played"] == "a15").unwrap();
    assert!(point["proven"] == true && point["better"] != point["played"], "{points}");
    let review = format!("{table}/review");
    let page = ann.get(&review).await;
    page.assert_says(200, &format!("Move {} of 10", point["move"]));
    assert!(page.has("#chart") && page.status_line().contains("Player 2 can force a win"));
    let first_step = ann.get(&page.one("#forced-win", "href")).await;
    assert!(ann.get(&first_step.one("#last", "href")).await.has("#win"));
    let again = ann.state(&ann.press(&review, "#try-again").await).await;
    assert!(again["moves"].as_array().unwrap().len() as u64 + 1 == point["move"] && again["turn"] == 1);
}

#[tokio::test]
async fn thirty_reviews_at_once_all_arrive() {
    let (_site, ann) = arrive();
    let review = async |_| {
        turning_points(&ann, &ann.act("/tic-tac-toe", "seat2=me&width=6&height=6&moves=c3+a1+c4+a6+c5").await).await
    };
    assert!(join_all((0..30).map(review)).await.iter().all(Value::is_array));
}

#[tokio::test]
async fn analysis_gives_three_lines_and_is_off_while_friends_play() {
    let (site, ann) = arrive();
    let table = ann.act("/gomoku", "seat2=friend&moves=h8+h9").await;
    let analysis = format!("{table}?move=2&analyse=1");
    assert_eq!(ann.get(&analysis).await.all("#analysis a", "").len(), 3);
    site.guest_of(&table, "Bea").await;
    ann.get(&analysis).await.assert_says(403, "Analysis is off");
    assert_eq!(site.stranger().get(&analysis).await.status, 403);
}
