//! The host's own text, and the account of what is stored.

use std::fs;

use tempfile::TempDir;

use crate::{
    arrive, arrive_with,
    commands::{assert_fails_in_one_line, file},
};

#[tokio::test]
async fn the_footer_leads_to_the_hosts_text_as_text_however_it_was_saved() {
    let text = "Run by Żaneta <script>alert(1)</script>\nRoom 4\n\nAsk & we answer.\n";
    let of_windows = text.replace('\n', "\r\n");
    let in_utf_16 = format!("\u{feff}{of_windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = TempDir::new().unwrap();
    let path = file(&folder, "about.txt");
    for bytes in [text.as_bytes().to_vec(), format!("\u{feff}{of_windows}").into_bytes(), in_utf_16] {
        fs::write(&path, bytes).unwrap();
        let (_site, ann) = arrive_with(&["--about", &path]);
        let page = ann.get(&ann.get("/").await.one("footer #to-about", "href")).await;
        assert_eq!(page.all("#own-text p", ""), ["Run by Żaneta <script>alert(1)</script> Room 4", "Ask & we answer."]);
    }
}

#[test]
fn a_file_that_is_no_short_text_stops_the_start_with_the_cause() {
    let folder = TempDir::new().unwrap();
    let (path, database) = (file(&folder, "about.txt"), file(&folder, "parlour.db"));
    let starting = ["--listen=127.0.0.1:0", "--database", &database, "--about", &path];
    assert_fails_in_one_line(&starting, "about.txt");
    for (bytes, cause) in [(&b"Caf\xe9"[..], "UTF-8"), (b"PK\x03\x04\0\0", "plain text"), (&[b'a'; 70_000], "64 KB")] {
        fs::write(&path, bytes).unwrap();
        assert_fails_in_one_line(&starting, cause);
    }
}

#[tokio::test]
async fn the_account_of_what_is_stored_follows_the_flags() {
    let (_site, ann) = arrive();
    let usual = ann.get("/about").await.one("#stored", "");
    assert!(usual.contains("until someone deletes") && usual.contains("alerts") && !usual.contains("each day"));
    let folder = TempDir::new().unwrap();
    let (_site, bea) = arrive_with(&["--keep-days=30", "--push-origins=none", "--backup-dir", &file(&folder, "b")]);
    let own = bea.get("/about").await.one("#stored", "");
    assert!(own.contains("after 30 days") && own.contains("the last 7") && !own.contains("alerts"), "{own}");
}
