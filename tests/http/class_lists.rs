//! A host adds a whole class, and prints its cards.

use crate::{Visitor, arrive, rooms::room_of, sign_ins::sign_in, visitor::Page};

async fn add(host: &Visitor, room: &str, names: &str) -> Page {
    let (action, fields) = host.get(&format!("{room}/add")).await.form_of("#add");
    let names: String = form_urlencoded::byte_serialize(names.as_bytes()).collect();
    host.post(&action, &format!("{fields}&names={names}")).await
}

#[tokio::test]
async fn a_list_is_read_however_it_was_typed_or_pasted() {
    let (_site, host) = arrive();
    for list in [
        "Ann Lee\nŻaneta\nO\"Neil, Cy",
        "\u{feff}Name\r\nAnn Lee\r\n\r\n Żaneta \r\n\"O\"\"Neil, Cy\"\r\n",
        "Ann\tLee\rŻaneta\t\r\"O\"\"Neil, Cy\"\t",
        "1. Ann\u{a0}Lee\n2) Żaneta\n3\tO\"Neil, Cy",
        "Names:\n- Ann Lee,\n• Żaneta;;\n* O\"Neil, Cy\n;;",
    ] {
        let (room, []) = room_of(&host, []).await;
        assert_eq!(add(&host, &room, list).await.status, 303, "{list:?}");
        assert_eq!(host.get(&room).await.all(".members bdi", ""), ["Ann Lee", "Żaneta", "O\"Neil, Cy"], "{list:?}");
    }
}

#[tokio::test]
async fn a_list_that_cannot_be_added_whole_says_where_and_is_kept() {
    let (_site, host) = arrive();
    let (room, []) = room_of(&host, []).await;
    let crowd: Vec<String> = (0..501).map(|number| format!("Pupil {number}")).collect();
    for (list, status, reason) in [
        ("\nAnn\nBea\nann", 422, "Line 4: “ann” looks the same as the name on line 2"),
        ("Ann\nWilhelmina Maximiliane von Berg", 422, "Line 2: That name is too long"),
        ("Ann, Bea, Cy", 422, "Line 1: Please put each name on a line"),
        (" \n ", 422, "type a name"),
        (&crowd.join("\n"), 409, "500"),
    ] {
        let page = add(&host, &room, list).await;
        page.assert_says(status, reason);
        assert!(page.text.contains(&format!(">\n{list}</textarea>")));
    }
    assert_eq!(host.state(&room).await["members"].as_array().unwrap().len(), 0);
}

#[tokio::test]
async fn the_added_get_cards_eight_to_a_page_and_are_not_here_until_they_sign_in() {
    let (site, host) = arrive();
    let (room, _) = room_of(&host, ["Pupil 3"]).await;
    host.act(&format!("{room}/join"), "name=Teacher").await;
    let class: Vec<String> = (1..=18).map(|number| format!("Pupil {number}")).collect();
    let new_cards = host.get(add(&host, &room, &class.join("\n")).await.header("location")).await;
    new_cards.assert_says(200, "17 names were added. 1 was in the room already.");

    let cards = host.get(&format!("{room}/cards")).await;
    assert_eq!((cards.all(".passes", "").len(), cards.all(".passes:last-of-type .pass", "").len()), (3, 2));
    assert_eq!((cards.all(".pass .qr", "").len(), cards.all(".pass .pin img", "").len()), (18, 72));
    assert_eq!(cards.one(".pass code", "").replace(' ', "").to_lowercase(), room["/r/".len()..]);
    assert_eq!(host.get(&room).await.one("#members h2", ""), "Here now: 2 of 19");
    let tablet = site.stranger();
    sign_in(&tablet, &host, &room, 19).await;
    assert_eq!(tablet.get(&room).await.one(".self bdi", ""), "Pupil 18");
}
