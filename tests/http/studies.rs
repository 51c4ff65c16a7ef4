//! Analyses and reviews take turns, have their limits, and stop when nobody wants them.

use futures_util::{StreamExt, future::join_all, stream::FuturesUnordered};

use crate::{Visitor, arrive, visitor::eventually};

/// The address of an analysis that takes all the time that it is given. It is of a line, which waits for no review.
async fn long_analysis(visitor: &Visitor, last_move: &str) -> String {
    let table = visitor.act("/gomoku", &format!("seat2=me&moves=h8+h9+{last_move}")).await;
    visitor.act(&format!("{table}/resign"), "").await;
    format!("{table}?move=3&line=g7&analyse=1")
}

/// A long game in which nobody has a threat, so that its review looks at every move.
async fn long_review(visitor: &Visitor) -> String {
    let moves = "h8+i9+h10+h9+g9+i7+i11+f8+j12+k13+i10+j10+g8+g10+k11+j11+j9+h11+f9+e10+g7+f6";
    let table = visitor.act("/gomoku", &format!("seat2=me&moves={moves}")).await;
    visitor.act(&format!("{table}/resign"), "").await;
    format!("{table}/review.json")
}

#[tokio::test]
async fn one_visitors_analyses_are_limited_and_take_turns_with_anothers() {
    let (site, greedy) = arrive();
    let other = site.stranger();
    let own = long_analysis(&other, "j10").await;
    let address = long_analysis(&greedy, "i9").await;
    let mut open: FuturesUnordered<_> = (0..60).map(|_| greedy.get(&address)).collect();
    let mut refused = 0;
    while refused < 40 {
        let answer = open.next().await.unwrap();
        if answer.status != 200 {
            answer.assert_says(429, "Too many analyses");
            refused += 1;
        }
    }
    assert_eq!(other.get(&own).await.status, 200);
    assert!(other.metric("studies").await >= 2, "the other visitor did not wait for them all");
    drop(open);
    eventually(async || (other.metric("studies").await == 0).then_some(())).await;
}

#[tokio::test]
async fn a_class_behind_one_address_is_given_its_analyses_with_cookies_or_without() {
    let (site, teacher) = arrive();
    let address = long_analysis(&teacher, "i9").await;
    let pupil = async |number: usize| {
        let pupil = site.stranger();
        if number.is_multiple_of(2) {
            pupil.act("/tic-tac-toe", "").await;
        }
        pupil.get(&address).await.status
    };
    assert_eq!(join_all((0..60).map(pupil)).await, [200; 60]);
}

#[tokio::test]
async fn one_visitors_reviews_are_limited_and_stop_when_nobody_asks_but_go_on_later() {
    let (site, greedy) = arrive();
    let addresses = join_all((0..40).map(|_| long_review(&greedy))).await;
    let answers = join_all(addresses.iter().map(|address| greedy.get(address))).await;
    assert!(answers.iter().filter(|answer| answer.status == 429).count() >= 20);

    let other = site.stranger();
    let table = other.act("/tic-tac-toe", "seat2=me&moves=a1+b1+a2+b2+a3").await;
    eventually(async || (other.get(&format!("{table}/review.json")).await.status == 200).then_some(())).await;
    eventually(async || (other.metric("studies").await == 0).then_some(())).await;

    let (put_aside, _) = addresses.iter().zip(&answers).rfind(|(_, answer)| answer.status == 202).unwrap();
    eventually(async || (greedy.get(put_aside).await.status == 200).then_some(())).await;
}
