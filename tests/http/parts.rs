//! A page that says what it shows is sent only what has changed.

use std::collections::BTreeMap;

use crate::{Visitor, arrive, arrive_with, both_stores::on_both_stores, visitor::Page};

on_both_stores!(a_selection_and_a_late_move_are_stored_as_surely_as_any_other);

/// What a page's script keeps track of.
struct OpenPage {
    visitor: Visitor,
    parts: BTreeMap<String, String>,
    seq: String,
}

impl OpenPage {
    async fn at(visitor: &Visitor, address: &str, number: &str) -> OpenPage {
        let visitor = visitor.sending("accept-encoding", "gzip").sending("parlour-page", number);
        let page = visitor.get(address).await;
        OpenPage { visitor, parts: page.parts(), seq: page.one("#live", "data-seq") }
    }

    fn shows(&self) -> String {
        Vec::from_iter(self.parts.values().cloned()).join(".")
    }

    async fn post(&mut self, address: &str, form: &str) -> Page {
        let saying = self.visitor.htmx().sending("parlour-shows", &self.shows());
        let answer = saying.post(address, &format!("{form}&seq={}", self.seq)).await;
        self.take_in(&answer);
        answer
    }

    /// It fails unless the answer's parts and the page's make the whole.
    fn take_in(&mut self, answer: &Page) {
        self.seq = answer.one("#live", "data-seq");
        let Some((_, after_mark)) = answer.text.split_once("<!--sum ") else {
            self.parts = answer.parts();
            return;
        };
        self.parts.extend(answer.parts());
        let sum: u64 = self.parts.values().map(|hash| u64::from_str_radix(hash, 16).unwrap()).sum();
        assert!(after_mark.starts_with(&format!("{sum}-->")), "{}", answer.text);
    }
}

#[tokio::test]
async fn a_stone_between_friends_is_at_most_1_kb_for_each() {
    for clock in ["", "5%2B3"] {
        let heaviest = heaviest_stone(clock).await;
        println!("a stone with clock={clock}: {heaviest} bytes at most");
        assert!(heaviest <= 1000, "{heaviest} with clock={clock}");
    }
}

/// The most bytes in any answer or push of a game.
async fn heaviest_stone(clock: &str) -> usize {
    let (site, ann) = arrive();
    let table = ann.act("/gomoku", &format!("seat2=friend&name=Ann&clock={clock}")).await;
    let bea = site.guest_of(&table, "Bea").await;
    let mut pages = [OpenPage::at(&ann, &table, "1").await, OpenPage::at(&bea, &table, "2").await];
    let events =
        |page: &OpenPage, number| format!("{table}/events?page={number}&seq={}&shows={}", page.seq, page.shows());
    let mut streams = [ann.stream(&events(&pages[0], 1)).await, bea.stream(&events(&pages[1], 2)).await];
    for (page, stream) in pages.iter_mut().zip(&mut streams) {
        page.take_in(&stream.next_drawn().await);
    }
    // Pairs of stones in a chequered pattern never make a line.
    let cells = (0..64).map(|index| (index % 8, index / 8));
    let (black, white): (Vec<(u8, u8)>, Vec<_>) = cells.partition(|(column, row)| (column / 2 + row) % 2 == 0);
    let mut heaviest = 0;
    for (turn, (column, row)) in black.into_iter().zip(white).flat_map(<[_; 2]>::from).enumerate() {
        let cell = format!("cell={}{}", char::from(b'd' + column), row + 4);
        let answer = pages[turn % 2].post(&table, &cell).await;
        let push = streams[1 - turn % 2].next_drawn().await;
        pages[1 - turn % 2].take_in(&push);
        let pushed_bytes = parlour::web::compression::Gzip::default().part(push.text.as_bytes()).len();
        // The first moves also bring the buttons to life.
        if turn >= 2 {
            heaviest = heaviest.max(answer.bytes).max(pushed_bytes);
        }
    }
    heaviest
}

#[tokio::test]
async fn the_first_click_on_a_board_is_answered_in_parts_too() {
    let (_site, ann) = arrive();
    let preview = ann.get("/gomoku?seat2=me").await;
    let mut page = OpenPage { visitor: ann, parts: preview.parts(), seq: "0".into() };
    let (action, fields) = preview.board_form();
    let answer = page.post(&action, &format!("{fields}&cell=h8")).await;
    assert_eq!((answer.has("#table"), answer.all(".cells button, [id^=row] button", "").len()), (false, 15));
}

#[tokio::test]
async fn whoever_does_not_say_what_they_show_or_shows_something_else_gets_everything() {
    let (_site, ann) = arrive();
    let table = ann.act("/gomoku", "seat2=me").await;
    let of_another_game = OpenPage::at(&ann, "/jewels", "1").await.shows();
    for shows in ["", "?", "1.2.3", &"f.".repeat(2000), &of_another_game] {
        let answer = ann.htmx().sending("parlour-shows", shows).get(&table).await;
        assert_eq!(answer.all("#table .cells button", "").len(), 225, "{shows}");
    }
}

#[tokio::test]
async fn what_a_player_writes_cannot_pass_for_a_part() {
    let (_site, ann) = arrive();
    let table = ann.act("/tic-tac-toe", "seat2=me").await;
    let mut page = OpenPage::at(&ann, &table, "1").await;
    let answer = page.post(&format!("{table}/name"), "name1=<!--/part--><!--part-->").await;
    assert_eq!(answer.one(".player bdi", ""), "<!--/part--><!--part-->");
}

#[tokio::test]
async fn a_click_that_is_sent_again_because_its_answer_was_lost_acts_once() {
    let (_site, ann) = arrive();
    let gomoku = ann.act("/gomoku", "seat2=me").await;
    let sliding = ann.act("/three-in-a-row", "").await;
    for (table, click, selected) in [
        (&gomoku, "cell=h8&confirm=1&selected=", vec!["h8"]),
        (&sliding, "cell=b3&selected=", vec!["b3"]),
        (&sliding, "cell=b3&selected=1", vec![]),
    ] {
        for _ in 0..2 {
            assert_eq!(ann.htmx().post(table, click).await.all(".selected", "value"), selected, "{click}");
        }
    }
    ann.htmx().post(&gomoku, "cell=h8&confirm=1&selected=112").await.assert_says(200, "Black stone on h8");
}

async fn a_selection_and_a_late_move_are_stored_as_surely_as_any_other(database: &str) {
    let (mut site, ann) = arrive_with(&[database]);
    let table = ann.act("/three-in-a-row", "seat2=friend").await;
    let bea = site.guest_of(&table, "Bea").await;
    ann.htmx().post(&table, "cell=b3").await;
    site.stop();
    site.resume();
    ann.htmx().post(&table, "cell=a2").await.assert_says(200, "moved b3 to a2");
    // After a long think, the move itself says that its player is here.
    site.pass_seconds(200);
    bea.htmx().post(&table, "move=b1-b2").await.assert_says(200, "moved b1 to b2");
    site.stop();
    site.resume();
    assert!(ann.get(&table).await.has(".presence.here"));
    assert_eq!(ann.get("/").await.one("#waiting a", "href"), table);
}

#[tokio::test]
async fn a_stream_that_is_not_compressed_names_no_encoding() {
    let (_site, ann) = arrive();
    let table = ann.act("/tic-tac-toe", "").await;
    let response = ann.request(reqwest::Method::GET, &format!("{table}/events")).send().await.unwrap();
    assert_eq!(response.headers().get("content-encoding"), None);
}
